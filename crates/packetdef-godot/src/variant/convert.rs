//! Making a value from Rust's types. Every conversion is exact.
//!
//! Math types convert only with `f32`, so that a literal such as `1.0` is taken for one.

use packetdef::CompactString;

use super::{
    Aabb, Array, Basis, Color, Dictionary, Double, NodePath, Object, Plane, Projection, Quaternion,
    Rect2, Rect2i, Signal, Transform2d, Transform3d, Variant, Vector2, Vector2i, Vector3, Vector3i,
    Vector4, Vector4i,
};

macro_rules! from {
    ($($variant:ident: $($type:ty),+;)*) => {$($(
        impl From<$type> for Variant {
            #[inline]
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)*};
}

from! {
    Bool: bool;
    Int: i8, i16, i32, i64, u8, u16, u32;
    Float: f32, f64;
    String: &str, &String, String, CompactString;
    Vector2: Vector2, [f32; 2];
    Vector3: Vector3, [f32; 3];
    Vector4: Vector4, [f32; 4];
    Vector2i: Vector2i, [i32; 2];
    Vector3i: Vector3i, [i32; 3];
    Vector4i: Vector4i, [i32; 4];
    Rect2: Rect2;
    Rect2i: Rect2i;
    Aabb: Aabb;
    Plane: Plane;
    Quaternion: Quaternion;
    Transform2d: Transform2d;
    Basis: Basis;
    Transform3d: Transform3d;
    Projection: Projection;
    Color: Color;
    NodePath: NodePath;
    Object: Object;
    Signal: Signal;
    Dictionary: Dictionary;
    Array: Array;
    PackedByteArray: Vec<u8>, &[u8];
    PackedInt32Array: Vec<i32>;
    PackedInt64Array: Vec<i64>;
    PackedFloat32Array: Vec<f32>;
    PackedFloat64Array: Vec<f64>;
    PackedStringArray: Vec<CompactString>;
    PackedVector2Array: Vec<Vector2>;
    PackedVector3Array: Vec<Vector3>;
    PackedVector4Array: Vec<Vector4>;
    PackedColorArray: Vec<Color>;
    Double: Double;
}

/// An untyped `Array`.
impl From<Vec<Self>> for Variant {
    fn from(items: Vec<Self>) -> Self {
        Self::Array(Array { items, item_type: None })
    }
}

/// `None` is `null`.
impl<V: Into<Self>> From<Option<V>> for Variant {
    fn from(value: Option<V>) -> Self {
        value.map_or(Self::Nil, V::into)
    }
}
