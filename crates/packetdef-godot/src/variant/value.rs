//! The value itself.

use packetdef::CompactString;
use packetdef::reflect::Reflect;

use super::{
    Aabb, Array, Basis, Color, Dictionary, NodePath, Object, Plane, Projection, Quaternion, Rect2,
    Rect2i, Signal, Transform2d, Transform3d, Type, Vector2, Vector2i, Vector3, Vector3i, Vector4,
    Vector4i,
};

/// Any value of Godot 4.
///
/// Two are equal when they are written alike: floats compare by their bits, and the order of keys
/// and the types of containers count.
#[derive(Reflect, Debug, Clone, Default)]
pub enum Variant {
    /// `null`, which is also how the engine writes a null or freed object.
    #[default]
    Nil,
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i64),
    /// A `float`.
    Float(f64),
    /// A `String`.
    String(CompactString),
    /// A `Vector2`.
    Vector2(Vector2),
    /// A `Vector2i`.
    Vector2i(Vector2i),
    /// A `Rect2`.
    Rect2(Rect2),
    /// A `Rect2i`.
    Rect2i(Rect2i),
    /// A `Vector3`.
    Vector3(Vector3),
    /// A `Vector3i`.
    Vector3i(Vector3i),
    /// A `Transform2D`.
    Transform2d(Transform2d),
    /// A `Vector4`.
    Vector4(Vector4),
    /// A `Vector4i`.
    Vector4i(Vector4i),
    /// A `Plane`.
    Plane(Plane),
    /// A `Quaternion`.
    Quaternion(Quaternion),
    /// An `AABB`.
    Aabb(Aabb),
    /// A `Basis`.
    Basis(Box<Basis>),
    /// A `Transform3D`.
    Transform3d(Box<Transform3d>),
    /// A `Projection`.
    Projection(Box<Projection>),
    /// A `Color`.
    Color(Color),
    /// A `StringName`.
    StringName(CompactString),
    /// A `NodePath`.
    NodePath(Box<NodePath>),
    /// An `RID`, which means nothing in another process.
    Rid(u64),
    /// An `Object` in full, as inert data. An engine that allows objects instantiates it.
    Object(Box<Object>),
    /// An `Object` by its instance id, as `var_to_bytes` writes one.
    ObjectId(u64),
    /// A `Callable`. The engine writes nothing of it.
    Callable,
    /// A `Signal`.
    Signal(Box<Signal>),
    /// A `Dictionary`.
    Dictionary(Box<Dictionary>),
    /// An `Array`.
    Array(Array),
    /// A `PackedByteArray`.
    PackedByteArray(Vec<u8>),
    /// A `PackedInt32Array`.
    PackedInt32Array(Vec<i32>),
    /// A `PackedInt64Array`.
    PackedInt64Array(Vec<i64>),
    /// A `PackedFloat32Array`.
    PackedFloat32Array(Vec<f32>),
    /// A `PackedFloat64Array`.
    PackedFloat64Array(Vec<f64>),
    /// A `PackedStringArray`.
    PackedStringArray(Vec<CompactString>),
    /// A `PackedVector2Array`.
    PackedVector2Array(Vec<Vector2>),
    /// A `PackedVector3Array`.
    PackedVector3Array(Vec<Vector3>),
    /// A `PackedColorArray`.
    PackedColorArray(Vec<Color>),
    /// A `PackedVector4Array`.
    PackedVector4Array(Vec<Vector4>),
    /// A value made of `real`s, as a double-precision build of the engine writes it.
    Double(Box<Double>),
}

const _: () = assert!(size_of::<Variant>() <= 32);

/// The types that are made of `real`s, with 64 bits to each.
#[derive(Reflect, Debug, Clone, PartialEq)]
pub enum Double {
    /// A `Vector2`.
    Vector2(Vector2<f64>),
    /// A `Rect2`.
    Rect2(Rect2<f64>),
    /// A `Vector3`.
    Vector3(Vector3<f64>),
    /// A `Transform2D`.
    Transform2d(Transform2d<f64>),
    /// A `Vector4`.
    Vector4(Vector4<f64>),
    /// A `Plane`.
    Plane(Plane<f64>),
    /// A `Quaternion`.
    Quaternion(Quaternion<f64>),
    /// An `AABB`.
    Aabb(Aabb<f64>),
    /// A `Basis`.
    Basis(Basis<f64>),
    /// A `Transform3D`.
    Transform3d(Transform3d<f64>),
    /// A `Projection`.
    Projection(Projection<f64>),
    /// A `PackedVector2Array`.
    PackedVector2Array(Vec<Vector2<f64>>),
    /// A `PackedVector3Array`.
    PackedVector3Array(Vec<Vector3<f64>>),
    /// A `PackedVector4Array`.
    PackedVector4Array(Vec<Vector4<f64>>),
}

/// Calls a macro with the variants of [`Double`], after the tokens that it is given.
macro_rules! with_reals {
    ($call:ident! { $($before:tt)* }) => {
        $call! {
            $($before)*
            Vector2 Rect2 Vector3 Transform2d Vector4 Plane Quaternion Aabb Basis Transform3d
            Projection PackedVector2Array PackedVector3Array PackedVector4Array
        }
    };
}

/// Calls a macro with the variants of [`Variant`] whose payload alone says how they are written
/// and shown: first those of one width, then those that [`Double`] has too.
macro_rules! with_plain_types {
    ($call:ident) => {
        $crate::variant::value::with_reals! {
            $call! {
                Vector2i Rect2i Vector3i Vector4i Color Rid PackedByteArray PackedInt32Array
                PackedInt64Array PackedFloat32Array PackedFloat64Array PackedColorArray;
            }
        }
    };
}
pub(super) use {with_plain_types, with_reals};

macro_rules! type_of {
    ($($plain:ident)*; $($real:ident)*) => {
        impl Variant {
            /// What `typeof` would say of it.
            #[inline]
            pub fn type_of(&self) -> Type {
                match self {
                    Self::Nil => Type::Nil,
                    Self::Bool(_) => Type::Bool,
                    Self::Int(_) => Type::Int,
                    Self::Float(_) => Type::Float,
                    Self::String(_) => Type::String,
                    Self::StringName(_) => Type::StringName,
                    Self::NodePath(_) => Type::NodePath,
                    Self::Signal(_) => Type::Signal,
                    Self::Dictionary(_) => Type::Dictionary,
                    Self::Array(_) => Type::Array,
                    Self::PackedStringArray(_) => Type::PackedStringArray,
                    Self::Callable => Type::Callable,
                    Self::Object(_) | Self::ObjectId(_) => Type::Object,
                    Self::Double(double) => double.type_of(),
                    $(Self::$plain(_) => Type::$plain,)*
                    $(Self::$real(_) => Type::$real,)*
                }
            }
        }

        impl Double {
            /// What `typeof` would say of it.
            pub fn type_of(&self) -> Type {
                match self {
                    $(Self::$real(_) => Type::$real,)*
                }
            }
        }
    };
}

with_plain_types!(type_of);

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(a), Self::Array(b)) => a == b,
            (Self::Dictionary(a), Self::Dictionary(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => a == b,
            // Reflection compares floats by their bits.
            _ => self.type_of() == other.type_of() && self.value() == other.value(),
        }
    }
}

impl Eq for Variant {}
