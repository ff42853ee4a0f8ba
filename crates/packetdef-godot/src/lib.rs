//! Godot's Variant, EntityData trees and scene messages, with no engine.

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
