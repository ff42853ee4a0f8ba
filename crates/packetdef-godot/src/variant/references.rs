//! Values that stand for something in a running engine. Here they are only data.

use std::fmt;

use packetdef::CompactString;
use packetdef::reflect::Reflect;

use super::Variant;

/// A path to a node or to one of its properties, such as `../Door:position:x`.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct NodePath {
    /// Whether it starts at the root of the scene tree.
    pub absolute: bool,
    /// The nodes along it.
    pub names: Vec<CompactString>,
    /// The properties after them.
    pub subnames: Vec<CompactString>,
}

/// Splits a path at `/` and `:`, and passes over empty parts.
impl From<&str> for NodePath {
    fn from(path: &str) -> Self {
        let (names, subnames) = path.split_once(':').unwrap_or((path, ""));
        let split = |parts: &str, separator| {
            parts.split(separator).filter(|part| !part.is_empty()).map(Into::into).collect()
        };
        let absolute = path.starts_with('/');
        Self { absolute, names: split(names, '/'), subnames: split(subnames, ':') }
    }
}

/// The path as the engine joins it, with nothing escaped.
impl fmt::Display for NodePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.absolute { "/" } else { "" }, self.names.join("/"))?;
        self.subnames.iter().try_for_each(|subname| write!(f, ":{subname}"))
    }
}

/// An object written in full. Nothing is instantiated or loaded.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
pub struct Object {
    /// Its native class. An empty one stands for null, and can have no properties.
    pub class: CompactString,
    /// What it stores, in order. Its script is the path in the property `script`.
    pub properties: Vec<Property>,
}

/// A stored property of an [`Object`].
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
pub struct Property {
    /// Its name.
    pub name: CompactString,
    /// Its value.
    pub value: Variant,
}

impl Object {
    /// The last value that is given for the property `name`.
    pub fn get(&self, name: &str) -> Option<&Variant> {
        self.properties.iter().rfind(|property| property.name == name).map(|found| &found.value)
    }
}

/// A signal of an object.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Signal {
    /// Its name.
    pub name: CompactString,
    /// The instance id of the object, in the process that wrote it.
    pub object_id: u64,
}
