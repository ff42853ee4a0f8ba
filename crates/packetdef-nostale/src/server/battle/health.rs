//! Damage, healing, death and revival.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Shows damage that no skill did.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dm", new)]
#[packet(example = "dm 3 1701 120")]
#[packet(example = "dm 1 42 300 2")]
pub struct Dm {
    /// What is hurt.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The health that it loses.
    pub damage: i64,
    /// Where the damage comes from.
    #[packet(optional)]
    pub cause: Option<DamageCause>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Where the damage of a [`Dm`] comes from.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum DamageCause {
    /// Healing.
    Heal = 0,
    /// Nothing in particular.
    Plain = 1,
    /// A reflected hit.
    Reflection = 2,
    /// A player.
    Player = 3,
    /// A mate.
    Mate = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Shows an entity being healed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc", example = "rc 1 42 850 0")]
pub struct Rc {
    /// What is healed.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The health that it gains.
    pub health: i64,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an entity dying.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "die", new, example = "die 1 42 3 1701")]
pub struct Die {
    /// What dies.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The other party to its death, or the same entity again.
    pub other_kind: EntityKind,
    /// Which one.
    pub other_id: EntityId,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Brings an entity back to life.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "revive", example = "revive 1 42 2")]
pub struct Revive {
    /// What comes back.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The lives that it has left in a time-space.
    #[packet(optional, default = Some(0))]
    pub lives: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
