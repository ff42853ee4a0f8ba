//! Commanding pets and partners.

use packetdef::prelude::*;

use crate::types::{EntityId, MapId};

/// Moves the player's mates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ptctl")]
#[packet(example = "ptctl 145 2 7001 40 52 7002 41 53 7001 12")]
pub struct Ptctl {
    /// The map that they are on.
    pub map: MapId,
    /// Where each one goes.
    #[packet(counted, item_separator = ' ')]
    pub steps: SmallVec<[MateStep; 2]>,
    /// The mate whose speed follows.
    pub id: EntityId,
    /// Its speed.
    pub speed: i16,
}

/// Where a mate goes.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MateStep {
    /// The mate.
    pub id: EntityId,
    /// The column that it goes to.
    pub x: i16,
    /// The row that it goes to.
    pub y: i16,
}
