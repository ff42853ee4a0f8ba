//! Entities moving on the map.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Makes an entity walk to a cell.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mv", new, example = "mv 3 1701 40 52 5")]
pub struct Mv {
    /// What walks.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// How fast it walks.
    pub speed: i16,
}

/// Turns an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dir", example = "dir 1 42 6")]
pub struct Dir {
    /// What turns.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Where it faces.
    #[packet(range = 0..=7)]
    pub direction: u8,
}

/// Puts an entity on a cell at once.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "tp", example = "tp 1 42 40 52 0")]
pub struct Tp {
    /// What moves.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
