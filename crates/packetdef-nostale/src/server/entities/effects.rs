//! How entities look, and the effects shown on them.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Shows an effect on an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff", new, example = "eff 1 42 198")]
pub struct Eff {
    /// What it is shown on.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The effect.
    pub effect: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an effect on an entity, in the same layout as [`Eff`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff_s", new, example = "eff_s 1 42 4280")]
pub struct EffS {
    /// What it is shown on.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The effect.
    pub effect: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an effect that goes from one entity to another.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff_t", new, example = "eff_t 2 7001 1 42 4760")]
pub struct EffT {
    /// Where it starts.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Where it goes.
    pub target_kind: EntityKind,
    /// Which one.
    pub target_id: EntityId,
    /// The effect.
    pub effect: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Changes the size of an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "char_sc", new, example = "char_sc 1 42 15")]
pub struct CharSc {
    /// What changes.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its size. Normal is 100 in the current game, and was 10 in 2023.
    pub size: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Hides a character or shows it again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "cl", example = "cl 42 1 0")]
pub struct Cl {
    /// The character.
    pub id: EntityId,
    /// Whether a skill hides it.
    #[packet(default = false)]
    pub camouflaged: bool,
    /// Whether it is hidden altogether, as a game master can be.
    #[packet(default = false)]
    pub invisible: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives a time that belongs to an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ca_t", new, example = "ca_t 42 2000")]
pub struct CaT {
    /// The entity.
    pub id: EntityId,
    /// The time.
    pub milliseconds: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Makes an entity sit down or stand up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rest", example = "rest 1 42 1")]
pub struct Rest {
    /// What it is about.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Whether it rests.
    pub sitting: bool,
}

/// Makes everyone on the map dance, or stop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dance", new)]
#[packet(example = "dance 2")]
#[packet(example = "dance")]
pub struct Dance {
    /// The dance. With none, they stop.
    #[packet(optional)]
    pub style: Option<i32>,
}
