//! Choosing and hitting targets.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Lists the targets that an area skill hits.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mtlist", example = "mtlist 2 3 1701 1 42")]
pub struct Mtlist {
    /// The targets.
    #[packet(counted, item_separator = ' ')]
    pub targets: Vec<Target>,
}

/// An entity that a skill hits.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Target {
    /// What it is.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Asks for the state of the selected entity, which the server gives in `st`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ncif", example = "ncif 3 1701")]
pub struct Ncif {
    /// What is selected.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Casts a skill at an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "u_s", new)]
#[packet(example = "u_s 1 3 1701")]
#[packet(example = "u_s 2 3 1701 40 52")]
pub struct US {
    /// The skill's place among the character's skills.
    pub cast_id: i32,
    /// What it aims at.
    pub target: Target,
    /// The column that the skill moves the character to.
    #[packet(optional)]
    pub x: Option<Option<i16>>,
    /// The row that the skill moves the character to.
    #[packet(optional)]
    pub y: Option<Option<i16>>,
}

/// Casts a skill at a cell.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "u_as", example = "u_as 5 40 52")]
pub struct UAs {
    /// The skill's place among the character's skills.
    pub cast_id: i32,
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
}

/// Sets off what the character's skill has placed on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ob_a", example = "ob_a")]
pub struct ObA;
