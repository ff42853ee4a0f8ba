//! `EntityData`: a tree of nodes and their properties, as the specification draws it.
//!
//! The type parameter `N` is a property's name: [`Name`] by default, or [`Unnamed`] for none.
//! The names of the variants are the specification's, and in snake case they are the JSON's `kind`.

mod build;
mod changes;
mod check;
mod convert;
mod name;
mod numbering;
mod query;
pub mod reserved;
mod walk;

use std::borrow::Cow;

use packetdef::Packet;
use packetdef::binary::Lazy;

pub use build::IntoValue;
pub use changes::{Changes, RemoveEntities};
pub use name::{Name, PropertyName, Unnamed};
pub use walk::{Descendants, TreePath};

use crate::Variant;

/// A node with all that is under it.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub enum EntityData<'a, N = Name<'a>> {
    /// A node that the message describes.
    #[packet(tag = 0)]
    InlineNode(Node<'a, N>),
    /// A scene that the receiver has as a file.
    #[packet(tag = 1)]
    FilesystemNode {
        /// The file, such as `res://crate.tscn`.
        path: Cow<'a, str>,
    },
}

/// A node's class, properties and children.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Node<'a, N = Name<'a>> {
    /// The engine's class, such as `MeshInstance3D`.
    pub class: Cow<'a, str>,
    /// The properties, in the order in which they are set. The node's `name` is one of them.
    pub properties: Vec<Property<'a, N>>,
    /// The children, in order.
    pub children: Vec<EntityData<'a, N>>,
}

/// A resource that has no file of its own, such as a mesh that lives inside a scene.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Resource<'a, N = Name<'a>> {
    /// The engine's class, such as `BoxMesh`.
    pub class: Cow<'a, str>,
    /// The properties, in the order in which they are set.
    pub properties: Vec<Property<'a, N>>,
}

/// One property of a node or a resource.
// `Inner`, the name of the properties inside its value, differs only in an unnamed update.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Property<'a, N = Name<'a>, Inner = N> {
    /// Its name, such as `transform` or `metadata/slot`.
    pub name: N,
    /// Its value.
    pub value: Value<'a, Inner>,
}

/// What a property holds.
// The rare kinds are boxed, which keeps a value at four words.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub enum Value<'a, N = Name<'a>> {
    /// A node that is not a child.
    #[packet(tag = 0)]
    InlineNode {
        /// The node, which has a tag of its own.
        node: Box<EntityData<'a, N>>,
    },
    /// A resource that the message describes.
    #[packet(tag = 2)]
    InlineResource(Box<Resource<'a, N>>),
    /// A resource that the receiver has as a file.
    #[packet(tag = 3)]
    FilesystemResource {
        /// The file, such as `res://red.tres`.
        path: Cow<'a, str>,
    },
    /// Any other value.
    #[packet(tag = 5)]
    Variant {
        /// The engine's own bytes for it, parsed only when asked for.
        variant: Lazy<'a, Variant>,
    },
    /// Another node of the same entity.
    #[packet(tag = 6)]
    NodeReference {
        /// Its path from the entity's root, which is `.`.
        path: Cow<'a, str>,
    },
    /// An inline resource that the entity has described already.
    #[packet(tag = 7)]
    SharedResource {
        /// Which one, counting from 0 in the order in which they begin.
        #[packet(flint)]
        number: u32,
    },
    /// An array that holds nodes or resources, which a Variant cannot carry.
    #[packet(tag = 8)]
    Array(Box<Collection<'a, N>>),
    /// A dictionary that does. Its items are a key, its value, the next key and so on.
    #[packet(tag = 9)]
    Dictionary(Box<Collection<'a, N>>),
}

/// An array or a dictionary of [`Value`]s.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Collection<'a, N = Name<'a>> {
    /// The same container with nothing in it, which tells the types of its elements.
    pub empty: Lazy<'a, Variant>,
    /// What it holds.
    pub items: Vec<Value<'a, N>>,
}

/// A tree with its id and its place in the world.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Entity<'a, N = Name<'a>> {
    /// The number by which later messages refer to it.
    pub id: u32,
    /// The game's key for the scene that it belongs in, such as `roof`. It is not a node path.
    pub parent_scene: Cow<'a, str>,
    /// Its nodes.
    pub data: EntityData<'a, N>,
}

/// Entities for the client to spawn.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 3)]
pub struct EntityInfo<'a, N = Name<'a>> {
    /// At most 65,535 entities.
    #[packet(len = u16)]
    pub entities: Vec<Entity<'a, N>>,
}

/// New values for some properties of an entity.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 36)]
pub struct UpdateEntity<'a, N = Name<'a>> {
    /// The entity.
    pub id: u32,
    /// What changed. These have names in either form, as nothing else says which they are.
    pub properties: Vec<Property<'a, Name<'a>, N>>,
}
