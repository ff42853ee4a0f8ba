//! Buffs starting and ending.

use packetdef::prelude::*;

use crate::types::{CardVnum, EntityId, EntityKind};

/// Starts a buff on an entity, or ends it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bf", new, example = "bf 1 42 0.72.3000 90")]
pub struct Bf {
    /// What has the buff.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The buff.
    pub buff: TimedBuff,
    /// The level that it was cast at.
    pub level: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// A buff with the time that it has left.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimedBuff {
    /// The amount that it has stored, or 0.
    #[packet(default = 0)]
    pub charge: i64,
    /// Which one.
    pub card: CardVnum,
    /// Tenths of a second until it ends. 0 ends it now.
    pub duration: i64,
}

/// Starts or ends the visual effect of a buff.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bf_e", new, example = "bf_e 1 42 540 1200")]
pub struct BfE {
    /// What has the buff.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The buff.
    pub card: CardVnum,
    /// How long the effect lasts. 0 ends it now.
    pub duration: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives what is probably a bonus to the range of attacks.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bf_d", new, example = "bf_d 2 1")]
pub struct BfD {
    /// The bonus.
    pub range_bonus: i32,
    /// 1 while it applies, and otherwise 0.
    pub active: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Starts or ends a lasting buff of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "vb", new)]
#[packet(example = "vb 340 1 36000")]
#[packet(example = "vb 630 1 -1")]
pub struct Vb {
    /// The buff.
    pub card: CardVnum,
    /// Whether the character has it.
    pub active: bool,
    /// The time that it has left, or `None` if it has no end.
    pub duration: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists numbered slots, each with a value, on entering the game.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "tbf", example = "tbf  1.0 2.3")]
pub struct Tbf {
    /// The slots.
    #[packet(double_space)]
    pub slots: Vec<TbfSlot>,
}

/// One slot of a [`Tbf`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct TbfSlot {
    /// Its number, from 1.
    pub slot: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
}
