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
