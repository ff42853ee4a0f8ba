//! The engine's types, and what a container may be restricted to.

use std::fmt;

use packetdef::CompactString;
use packetdef::reflect::Reflect;

use super::Variant;

macro_rules! types {
    ($($id:literal $type:ident $name:literal)*) => {
        /// One of the engine's 39 types. Its number is that of `typeof`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Type {
            $(#[doc = concat!("`", $name, "`.")] $type = $id,)*
        }

        /// The type of a typed array's items, or of a typed dictionary's keys or values.
        #[derive(Reflect, Debug, Clone, PartialEq, Eq, Hash)]
        pub enum ElementType {
            $(#[doc = concat!("`", $name, "`.")] $type,)*
            /// Objects of the native class with this name.
            Class(CompactString),
            /// Objects of the script at this path. An engine that allows objects loads it.
            Script(CompactString),
        }

        impl Type {
            /// The type with this number.
            #[inline]
            pub const fn from_id(id: u32) -> Option<Self> {
                match id {
                    $($id => Some(Self::$type),)*
                    _ => None,
                }
            }

            /// Its name in GDScript.
            #[inline]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$type => $name,)*
                }
            }
        }

        impl ElementType {
            /// The type of the elements: [`Type::Object`] for a class or a script.
            #[inline]
            pub const fn base(&self) -> Type {
                match self {
                    $(Self::$type => Type::$type,)*
                    Self::Class(_) | Self::Script(_) => Type::Object,
                }
            }
        }

        impl From<Type> for ElementType {
            fn from(builtin: Type) -> Self {
                match builtin {
                    $(Type::$type => Self::$type,)*
                }
            }
        }
    };
}

types! {
    0 Nil "Nil"
    1 Bool "bool"
    2 Int "int"
    3 Float "float"
    4 String "String"
    5 Vector2 "Vector2"
    6 Vector2i "Vector2i"
    7 Rect2 "Rect2"
    8 Rect2i "Rect2i"
    9 Vector3 "Vector3"
    10 Vector3i "Vector3i"
    11 Transform2d "Transform2D"
    12 Vector4 "Vector4"
    13 Vector4i "Vector4i"
    14 Plane "Plane"
    15 Quaternion "Quaternion"
    16 Aabb "AABB"
    17 Basis "Basis"
    18 Transform3d "Transform3D"
    19 Projection "Projection"
    20 Color "Color"
    21 StringName "StringName"
    22 NodePath "NodePath"
    23 Rid "RID"
    24 Object "Object"
    25 Callable "Callable"
    26 Signal "Signal"
    27 Dictionary "Dictionary"
    28 Array "Array"
    29 PackedByteArray "PackedByteArray"
    30 PackedInt32Array "PackedInt32Array"
    31 PackedInt64Array "PackedInt64Array"
    32 PackedFloat32Array "PackedFloat32Array"
    33 PackedFloat64Array "PackedFloat64Array"
    34 PackedStringArray "PackedStringArray"
    35 PackedVector2Array "PackedVector2Array"
    36 PackedVector3Array "PackedVector3Array"
    37 PackedColorArray "PackedColorArray"
    38 PackedVector4Array "PackedVector4Array"
}

impl ElementType {
    /// Whether `value` may be an element. Only the engine knows classes, so any object or null
    /// passes for one. As in the engine, `Nil` restricts nothing.
    #[inline]
    pub fn admits(&self, value: &Variant) -> bool {
        match (self.base(), value.type_of()) {
            (Type::Nil, _) | (Type::Object, Type::Nil) => true,
            (wanted, found) => wanted == found,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
