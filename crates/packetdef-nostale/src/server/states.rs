//! Passing states of a character, and of its own and its mates' skills.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, MorphVnum};

/// Follows a player's `in`, for a purpose that is not known.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gmapr", example = "gmapr 42 2")]
pub struct Gmapr {
    /// The player.
    pub player: EntityId,
    /// A number of unknown meaning.
    #[packet(default = 2)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Takes away the icon of a skill that waits to be set off, such as the falcon.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ob_ar", example = "ob_ar")]
pub struct ObAr;

/// Tells that a pet's skill is ready again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "petsr", new)]
#[packet(example = "petsr 0")]
#[packet(example = "petsr -1")]
pub struct Petsr {
    /// Its place on the pet's bar, or `None` for all of them.
    pub slot: Option<i16>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Tells that a partner's skill is ready again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "psr", new, example = "psr 1")]
pub struct Psr {
    /// Its place on the partner's bar.
    pub slot: i16,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Reverses the directions that a player walks in, or restores them.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rv_m", example = "rv_m 42 1 1")]
pub struct RvM {
    /// The player.
    pub player: EntityId,
    /// A number of unknown meaning.
    #[packet(default = 1)]
    pub unknown_1: i32,
    /// Whether they are reversed.
    pub reversed: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Names the specialist that a character wears, even while it is shown in another shape.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "s_mode", example = "s_mode 1 42 12 0")]
pub struct SMode {
    /// What wears it.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The specialist's shape.
    pub morph: MorphVnum,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
