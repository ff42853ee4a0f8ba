//! Moving the character.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Walks to a cell of the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "walk", example = "walk 40 52 0 11")]
pub struct Walk {
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// A check on the two coordinates.
    pub checksum: i16,
    /// The speed that the client believes it has.
    pub speed: i16,
}

/// Turns an entity that the player controls.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dir", example = "dir 6 1 42")]
pub struct Dir {
    /// Where it faces.
    #[packet(range = 0..=7)]
    pub direction: u8,
    /// What turns.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Makes the character and its mates sit down or stand up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rest", example = "rest 2 1 42 2 7001")]
pub struct Rest {
    /// Who does.
    #[packet(counted, item_separator = ' ')]
    pub entities: Vec<RestingEntity>,
}

/// An entity that sits down or stands up.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RestingEntity {
    /// What it is.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Asks to go through the portal that the character stands on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "preq")]
#[packet(example = "preq")]
#[packet(example = "preq 1")]
pub struct Preq {
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// Says once a minute that the client is still there.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pulse")]
#[packet(example = "pulse 180 0")]
#[packet(example = "pulse 180")]
pub struct Pulse {
    /// The seconds since it entered the game.
    pub seconds: i64,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}
