//! Making a tree in Rust. Trees are built with names; `into_unnamed` gives the other form.

use std::borrow::Cow;

use packetdef::Result;
use packetdef::binary::Lazy;

use super::{Entity, EntityData, Name, Node, Property, Resource, UpdateEntity, Value};
use crate::Variant;

/// What a property can be set to: anything that converts to a [`Variant`], a [`Node`], a
/// [`Resource`], an [`EntityData`] or a [`Value`].
pub trait IntoValue<'a> {
    /// The value. A Variant is encoded here, so one that cannot be written is an error.
    fn into_value(self) -> Result<Value<'a>>;
}

impl<'a, T: Into<Variant>> IntoValue<'a> for T {
    fn into_value(self) -> Result<Value<'a>> {
        Lazy::new(&self.into()).map(|variant| Value::Variant { variant })
    }
}

impl<'a> IntoValue<'a> for Value<'a> {
    fn into_value(self) -> Result<Value<'a>> {
        Ok(self)
    }
}

impl<'a> IntoValue<'a> for EntityData<'a> {
    fn into_value(self) -> Result<Value<'a>> {
        Ok(Value::InlineNode { node: Box::new(self) })
    }
}

impl<'a> IntoValue<'a> for Node<'a> {
    fn into_value(self) -> Result<Value<'a>> {
        EntityData::from(self).into_value()
    }
}

impl<'a> IntoValue<'a> for Resource<'a> {
    fn into_value(self) -> Result<Value<'a>> {
        Ok(Value::InlineResource(Box::new(self)))
    }
}

impl<'a> Value<'a> {
    /// A resource that the receiver loads from `path`.
    pub fn file(path: impl Into<Cow<'a, str>>) -> Self {
        Self::FilesystemResource { path: path.into() }
    }
}

impl<'a> EntityData<'a> {
    /// A scene that the receiver loads from `path`.
    pub fn file(path: impl Into<Cow<'a, str>>) -> Self {
        Self::FilesystemNode { path: path.into() }
    }
}

impl<'a, N> From<Node<'a, N>> for EntityData<'a, N> {
    fn from(node: Node<'a, N>) -> Self {
        Self::InlineNode(node)
    }
}

impl<'a> Node<'a> {
    /// A node of `class` with no properties and no children.
    pub fn new(class: impl Into<Cow<'a, str>>) -> Self {
        Self { class: class.into(), properties: Vec::new(), children: Vec::new() }
    }

    /// Sets the `name` property, as the `StringName` that the engine has for it. A name with any
    /// of `. : / " %` is an error, since the engine would change it.
    pub fn named(self, name: &str) -> Result<Self> {
        super::check::node_name(name)?;
        self.with("name", Variant::StringName(name.into()))
    }

    /// Adds a last child.
    #[must_use]
    pub fn with_child(mut self, child: impl Into<EntityData<'a>>) -> Self {
        self.children.push(child.into());
        self
    }
}

impl<'a> Resource<'a> {
    /// A resource of `class` with no properties.
    pub fn new(class: impl Into<Cow<'a, str>>) -> Self {
        Self { class: class.into(), properties: Vec::new() }
    }
}

impl<'a, N> Entity<'a, N> {
    /// The entity `id`, to be spawned in the scene that the game calls `parent_scene`.
    pub fn new(
        id: u32,
        parent_scene: impl Into<Cow<'a, str>>,
        data: impl Into<EntityData<'a, N>>,
    ) -> Self {
        Self { id, parent_scene: parent_scene.into(), data: data.into() }
    }
}

impl UpdateEntity<'_> {
    /// An update of the entity `id` that changes nothing yet.
    pub fn new(id: u32) -> Self {
        Self { id, properties: Vec::new() }
    }
}

macro_rules! settable {
    ($($type:ident)*) => {$(
        impl<'a> $type<'a> {
            /// Sets a property: in its place if it is there, or else after the others.
            /// After an error nothing has changed.
            pub fn set(&mut self, name: impl Into<Name<'a>>, value: impl IntoValue<'a>) -> Result<()> {
                value.into_value().map(|value| set(&mut self.properties, name.into(), value))
            }

            /// [`set`](Self::set), for a chain of calls.
            pub fn with(mut self, name: impl Into<Name<'a>>, value: impl IntoValue<'a>) -> Result<Self> {
                self.set(name, value).map(|()| self)
            }
        }
    )*};
}

settable!(Node Resource UpdateEntity);

fn set<'a>(properties: &mut Vec<Property<'a>>, name: Name<'a>, value: Value<'a>) {
    match properties.iter_mut().rfind(|property| property.name == name) {
        Some(property) => property.value = value,
        None => properties.push(Property { name, value }),
    }
}
