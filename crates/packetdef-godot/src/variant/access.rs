//! Looking into a value without a `match`.

use super::{
    Array, Color, Dictionary, NodePath, Object, Quaternion, Transform2d, Transform3d, Variant,
    Vector2, Vector2i, Vector3, Vector3i,
};

macro_rules! accessors {
    ($($method:ident: $variant:ident($payload:ident) => $value:expr, $type:ty;)*) => {$(
        #[doc = concat!("The value, if this is a [`Variant::", stringify!($variant), "`].")]
        #[inline]
        pub fn $method(&self) -> Option<$type> {
            match self {
                Self::$variant($payload) => Some($value),
                _ => None,
            }
        }
    )*};
}

impl Variant {
    accessors! {
        as_bool: Bool(value) => *value, bool;
        as_int: Int(value) => *value, i64;
        as_float: Float(value) => *value, f64;
        as_vector2: Vector2(value) => *value, Vector2;
        as_vector2i: Vector2i(value) => *value, Vector2i;
        as_vector3: Vector3(value) => *value, Vector3;
        as_vector3i: Vector3i(value) => *value, Vector3i;
        as_quaternion: Quaternion(value) => *value, Quaternion;
        as_color: Color(value) => *value, Color;
        as_transform2d: Transform2d(value) => *value, Transform2d;
        as_transform3d: Transform3d(value) => **value, Transform3d;
        as_bytes: PackedByteArray(bytes) => bytes, &[u8];
        as_node_path: NodePath(path) => path, &NodePath;
        as_object: Object(object) => object, &Object;
        as_array: Array(array) => array, &Array;
        as_dictionary: Dictionary(dictionary) => dictionary, &Dictionary;
    }

    /// Whether this is `null`.
    #[inline]
    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    /// The text, if this is a `String` or a `StringName`.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) | Self::StringName(text) => Some(text),
            _ => None,
        }
    }

    /// The values directly inside it: items, keys and values in turn, or properties.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Self> {
        let items = self.as_array().into_iter().flat_map(|array| &array.items);
        let entries = self.as_dictionary().into_iter().flat_map(|dictionary| &dictionary.entries);
        let properties = self.as_object().into_iter().flat_map(|object| &object.properties);
        items
            .chain(entries.flat_map(|entry| [&entry.key, &entry.value]))
            .chain(properties.map(|property| &property.value))
    }

    /// This value and every one inside it, in the order of the wire. It does not recurse.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let (mut first, mut pending) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let value = first.take().or_else(|| pending.pop())?;
            pending.extend(value.children().rev());
            Some(value)
        })
    }
}
