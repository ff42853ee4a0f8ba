//! The character's warehouse, the family's and a mate's backpack.

use packetdef::prelude::*;

use crate::types::{Bag, ItemVnum, Rarity};

/// Changes slots of the warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stash")]
#[packet(example = "stash 9.1012.1.20.0.0")]
#[packet(example = "stash 9.-1.0.0.0")]
#[packet(example = "stash 4.35.0.1.7.8.3.0")]
pub struct Stash {
    /// The slots that change.
    pub slots: Vec<WarehouseSlot>,
}

/// Lists what is in the warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stash_all", example = "stash_all 28 0.35.0.1.5.3 9.1012.1.20.0.0")]
pub struct StashAll {
    /// What it holds.
    pub content: WarehouseContent,
}

/// Changes slots of the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_stash", example = "f_stash 9.1012.1.20.0.0")]
pub struct FStash {
    /// The slots that change.
    pub slots: Vec<WarehouseSlot>,
}

/// Lists what is in the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_stash_all", example = "f_stash_all 21 0.35.0.1.5.3 9.1012.1.20.0.0")]
pub struct FStashAll {
    /// What it holds.
    pub content: WarehouseContent,
}

/// Changes slots of a partner's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "p_stash", example = "p_stash 9.1012.1.20.0.0")]
pub struct PStash {
    /// The slots that change.
    pub slots: Vec<WarehouseSlot>,
}

/// Lists what is in a partner's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "p_stash_all", example = "p_stash_all 50 9.1012.1.20.0.0")]
pub struct PStashAll {
    /// What it holds.
    pub content: WarehouseContent,
}

/// Changes a slot of a pet's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pstash", example = "pstash 9.1012.1.20.0.0")]
pub struct Pstash {
    /// The slot that changes.
    #[packet(separator = '.')]
    pub slot: WarehouseSlot,
}

/// Lists what is in a pet's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pstash_all")]
#[packet(example = "pstash_all 0")]
#[packet(example = "pstash_all 50 9.1012.1.20.0.0")]
pub struct PstashAll {
    /// What it holds.
    pub content: WarehouseContent,
}

/// All that is in a store.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WarehouseContent {
    /// How many slots it has.
    pub size: i16,
    /// The slots that are not empty.
    pub slots: Vec<WarehouseSlot>,
}

/// What a slot of a store holds.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WarehouseSlot {
    /// Its place.
    pub slot: i16,
    /// The items, or `None` if it is empty. The vnum of a limited item is negated.
    pub vnum: Option<ItemVnum>,
    /// The bag that they came from.
    pub bag: Bag,
    /// How many there are or, from the specialists' bag, the card's upgrade.
    pub amount: i32,
    /// Their rarity or, from the specialists' bag, the card's perfection.
    #[packet(optional, default = Some(Rarity(0)))]
    pub rarity: Option<Rarity>,
    /// Their upgrade or, if they can be dyed, their colour.
    #[packet(optional, default = Some(0))]
    pub upgrade: Option<i16>,
    /// How many runes are carved on them.
    #[packet(optional, default = Some(0))]
    pub runes: Option<i16>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
