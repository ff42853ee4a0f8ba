//! Items that come and go.

use packetdef::prelude::*;

use super::GroundItem;
use crate::types::{Bag, EntityId, EntityKind, ItemVnum, Rarity};

/// Drops an item on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "drop")]
#[packet(example = "drop 1012 90001 71 33 3 0 42")]
#[packet(example = "drop 1012 90001 71 33 3 0 0 -1")]
pub struct ItemDrop {
    /// The item.
    pub item: GroundItem,
}

/// Shows an item being picked up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "get", example = "get 1 42 90001 0")]
pub struct Get {
    /// What picks it up.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The item.
    pub item: EntityId,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Changes slots in one of the character's bags.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ivn")]
#[packet(example = "ivn 0 3.35.7.9.0.0")]
#[packet(example = "ivn 0 3.-1.0.0.0")]
#[packet(example = "ivn 1 5.1012.7.0")]
#[packet(example = "ivn 2 6.-1.0.0")]
#[packet(example = "ivn 6 0.903.0.15.20")]
#[packet(example = "ivn 7 2.740.0.0.0")]
#[packet(example = "ivn 1 5.-1.0.0.0.0")]
#[packet(example = "ivn 9  4.5008.1.0")]
#[packet(example = "ivn 10  1.1127.4.0")]
pub enum Ivn {
    /// Weapons, armour and accessories.
    #[packet(tag = 0)]
    Equipment {
        /// The slots that change.
        slots: Vec<GearChange>,
    },
    /// Potions and other things to use.
    #[packet(tag = 1)]
    Main {
        /// The slots that change.
        slots: Vec<StackChange>,
    },
    /// Food and materials.
    #[packet(tag = 2)]
    Etc {
        /// The slots that change.
        slots: Vec<StackChange>,
    },
    /// Objects for the miniland.
    #[packet(tag = 3)]
    Miniland {
        /// The slots that change.
        slots: Vec<StackChange>,
    },
    /// Specialist cards.
    #[packet(tag = 6)]
    Specialist {
        /// The slots that change.
        slots: Vec<GearChange>,
    },
    /// Costumes.
    #[packet(tag = 7)]
    Costume {
        /// The slots that change.
        slots: Vec<GearChange>,
    },
    /// Mounts.
    #[packet(tag = 9)]
    Mount {
        /// The slots that change.
        #[packet(double_space)]
        slots: Vec<StackChange>,
    },
    /// Raid items.
    #[packet(tag = 10)]
    Raid {
        /// The slots that change.
        #[packet(double_space)]
        slots: Vec<StackChange>,
    },
    /// Any other bag, whose items stack.
    Other {
        /// The bag.
        bag: Bag,
        /// The slots that change.
        slots: Vec<StackChange>,
    },
}

/// What a slot for equipment now holds.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct GearChange {
    /// Its place in the bag.
    pub slot: i16,
    /// The item, or `None` if the slot is now empty.
    pub vnum: Option<ItemVnum>,
    /// Its rarity.
    #[packet(default = Rarity(0))]
    pub rarity: Rarity,
    /// Its upgrade or, if it can be dyed, its colour.
    #[packet(optional, default = Some(0))]
    pub upgrade: Option<i16>,
    /// A specialist card's perfection.
    #[packet(optional, default = Some(0))]
    pub stone_upgrade: Option<i16>,
    /// How many runes are carved in it.
    #[packet(optional, default = Some(0))]
    pub runes: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// What a slot for items that stack now holds.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct StackChange {
    /// Its place in the bag.
    pub slot: i16,
    /// The items, or `None` if the slot is now empty.
    pub vnum: Option<ItemVnum>,
    /// How many there are.
    pub amount: i32,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_3: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an item that was just made, changed or found.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pdti", example = "pdti 11 35 1 29 0 4")]
pub struct Pdti {
    /// What happened.
    pub occasion: ItemOccasion,
    /// The item.
    pub vnum: ItemVnum,
    /// How many there are.
    #[packet(default = 1)]
    pub amount: i32,
    /// Its place in the bag.
    pub slot: i16,
    /// Its upgrade.
    #[packet(default = 0)]
    pub upgrade: i16,
    /// Its rarity.
    #[packet(default = Rarity(0))]
    pub rarity: Rarity,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Why an item is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum ItemOccasion {
    /// A skill was learnt.
    Skill = 0,
    /// It was upgraded.
    Strengthened = 2,
    /// It got a new rarity.
    Gambled = 3,
    /// It became a partner's equipment.
    ConvertedForPartner = 9,
    /// Its resistances were combined with another's.
    ResistanceFused = 10,
    /// It was crafted.
    Produced = 11,
    /// It was changed.
    Changed = 12,
    /// It was obtained.
    Obtained = 13,
    /// It was gathered.
    Collected = 14,
    /// It was acquired.
    Acquired = 15,
    /// It was identified.
    Identified = 16,
    /// It was caught with a rod.
    Fished = 17,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
