//! Entities moving on the map.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Makes an entity walk to a cell.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mv", example = "mv 3 1701 40 52 5")]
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
