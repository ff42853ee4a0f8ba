//! Godot's Variant, EntityData trees and scene messages, with no engine.
//!
//! ```
//! use packetdef::prelude::*;
//! use packetdef_godot::{EntityData, Node};
//!
//! let bytes = EntityData::from(Node::new("Label3D").with("text", "Halt!")?).to_binary()?;
//!
//! let label: EntityData = EntityData::from_binary(&bytes)?;
//! assert_eq!(label.class(), Some("Label3D"));
//! assert_eq!(label.variant("text")?, Some("Halt!".into()));
//! # Ok::<(), packetdef::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | read and write what `var_to_bytes` does | [`Variant`] |
//! | the same for `store_var` and `put_var` | [`variant::StoredVariants`] |
//! | build a tree of nodes, and query one | [`Node`] and [`EntityData`] |
//! | send trees and their updates | [`messages`] |
//! | work out what a server must tell its clients | [`EntityTable`] |
//!
//! The traits that read and write are those of [`packetdef`], so depend on that crate too. This one
//! has no features. The guides are the repository's `docs/variant.md` and `docs/entities.md`.

pub mod variant;

pub use variant::Variant;

mod entity;
pub mod messages;
mod table;

pub use table::{EntityTable, TableError};

pub use entity::{
    Changes, Collection, Descendants, Entity, EntityData, EntityInfo, IntoValue, Name, Node,
    Property, PropertyName, RemoveEntities, Resource, TreePath, Unnamed, UpdateEntity, Value,
    reserved,
};
