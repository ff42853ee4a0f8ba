//! Asking one node, resource or update what it holds.

use packetdef::Result;

use super::{EntityData, Node, Property, PropertyName, Resource, UpdateEntity, Value};
use crate::Variant;

impl<'a, N> EntityData<'a, N> {
    /// The node, unless it is a file.
    pub fn as_node(&self) -> Option<&Node<'a, N>> {
        match self {
            Self::InlineNode(node) => Some(node),
            Self::FilesystemNode { .. } => None,
        }
    }

    /// The node to change, unless it is a file.
    pub fn as_node_mut(&mut self) -> Option<&mut Node<'a, N>> {
        match self {
            Self::InlineNode(node) => Some(node),
            Self::FilesystemNode { .. } => None,
        }
    }

    /// The node's class. That of a file is not in the message.
    pub fn class(&self) -> Option<&str> {
        self.as_node().map(|node| &*node.class)
    }

    /// The node's properties. A file has none.
    pub fn properties(&self) -> &[Property<'a, N>] {
        self.as_node().map_or(&[], |node| &node.properties)
    }

    /// The node's children. A file has none.
    pub fn children(&self) -> &[Self] {
        self.as_node().map_or(&[], |node| &node.children)
    }
}

impl<N: PropertyName> EntityData<'_, N> {
    /// The `name` property, if that is text. [`variant`](Self::variant) tells why it is not.
    pub fn name(&self) -> Option<String> {
        match self.variant("name") {
            Ok(Some(Variant::StringName(name) | Variant::String(name))) => Some(name.into()),
            _ => None,
        }
    }
}

impl<N: PropertyName> Resource<'_, N> {
    /// Whether each instance of a scene has a copy of its own.
    pub fn is_local_to_scene(&self) -> bool {
        match self.variant("resource_local_to_scene") {
            Ok(Some(Variant::Bool(local))) => local,
            // The one class that is local by default.
            _ => self.class == "ViewportTexture",
        }
    }
}

impl<N> Value<'_, N> {
    /// Parses the Variant. It is `None` for a node or a resource.
    pub fn to_variant(&self) -> Result<Option<Variant>> {
        match self {
            Self::Variant { variant } => variant.decode().map(Some),
            _ => Ok(None),
        }
    }
}

macro_rules! queryable {
    ($($type:ident: |$this:ident| $properties:expr;)*) => {$(
        impl<'a, N: PropertyName> $type<'a, N> {
            /// The value of the property `name`. Of two with one name, the last is in effect.
            pub fn property(&self, name: &str) -> Option<&Value<'a, N>> {
                let $this = self;
                let found = $properties.iter().rfind(|property| property.name.text() == Some(name));
                found.map(|property| &property.value)
            }

            /// Parses the property `name`. It is `None` if there is none, or if it holds a node or
            /// a resource.
            pub fn variant(&self, name: &str) -> Result<Option<Variant>> {
                self.property(name).map_or(Ok(None), Value::to_variant)
            }
        }
    )*};
}

queryable! {
    EntityData: |data| data.properties();
    Node: |node| node.properties;
    Resource: |resource| resource.properties;
    UpdateEntity: |update| update.properties;
}
