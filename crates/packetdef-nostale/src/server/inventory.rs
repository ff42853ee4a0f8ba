//! What the character wears and carries.

use packetdef::prelude::*;

use crate::types::{
    Appearance, Authority, Element, EntityId, EntityKind, EquipmentSlot, ItemVnum, MorphVnum,
    Outfit, Rarity, UpgradeRarity,
};

/// Lists what the character wears.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "equip")]
#[packet(example = "equip 108 5 0.35.8.10.0 1.110.5.0.0")]
#[packet(example = "equip -2 0 0.35.-2.0.0.0 12.903.0.15.20.0")]
pub struct Equip {
    /// The quality of the main weapon.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub weapon: UpgradeRarity,
    /// The quality of the armour.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub armour: UpgradeRarity,
    /// The slots that are not empty.
    #[packet(default = Vec::new())]
    pub items: Vec<WornItem>,
}

/// A piece of equipment that the character wears.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WornItem {
    /// Where it is worn.
    pub slot: EquipmentSlot,
    /// What it is.
    pub gear: Gear,
}

/// A piece of equipment, a specialist card or a costume.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Gear {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its rarity.
    #[packet(default = Rarity(0))]
    pub rarity: Rarity,
    /// Its upgrade or, if it can be dyed, its colour.
    #[packet(default = 0)]
    pub upgrade: i16,
    /// A specialist card's perfection.
    #[packet(default = 0)]
    pub stone_upgrade: i16,
    /// How many runes are carved in it.
    #[packet(optional, default = Some(0))]
    pub runes: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists what is in one of the character's bags.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "inv")]
#[packet(example = "inv 0 0.35.7.9.0 3.110.-1.0.0")]
#[packet(example = "inv 0 0.35.7.9.0.4")]
#[packet(example = "inv 1 0.1012.7 3.1242.9")]
#[packet(example = "inv 2 5.2010.999.0")]
#[packet(example = "inv 3")]
#[packet(example = "inv 6 0.903.0.15.20")]
#[packet(example = "inv 7 2.740.0.0.0")]
#[packet(example = "inv 9 0.5008.1.0")]
#[packet(example = "inv 10 1.1127.4.0")]
pub enum Inv {
    /// Weapons, armour and accessories.
    #[packet(tag = 0)]
    Equipment {
        /// The slots that are not empty.
        items: Vec<StoredGear>,
    },
    /// Potions and other things to use.
    #[packet(tag = 1)]
    Main {
        /// The slots that are not empty.
        items: Vec<Stack>,
    },
    /// Food and materials.
    #[packet(tag = 2)]
    Etc {
        /// The slots that are not empty.
        items: Vec<Stack>,
    },
    /// Objects for the miniland.
    #[packet(tag = 3)]
    Miniland {
        /// The slots that are not empty.
        items: Vec<Stack>,
    },
    /// Specialist cards.
    #[packet(tag = 6)]
    Specialist {
        /// The slots that are not empty.
        items: Vec<StoredGear>,
    },
    /// Costumes.
    #[packet(tag = 7)]
    Costume {
        /// The slots that are not empty.
        items: Vec<StoredGear>,
    },
    /// Mounts.
    #[packet(tag = 9)]
    Mount {
        /// The slots that are not empty.
        items: Vec<Stack>,
    },
    /// Raid items.
    #[packet(tag = 10)]
    Raid {
        /// The slots that are not empty.
        items: Vec<Stack>,
    },
}

/// A piece of equipment in a bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct StoredGear {
    /// Its place in the bag.
    pub slot: i16,
    /// What it is.
    pub gear: Gear,
}

/// Items of one kind that share a place in a bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Stack {
    /// Their place in the bag.
    pub slot: i16,
    /// What they are.
    pub vnum: ItemVnum,
    /// How many there are.
    pub amount: i32,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows how a character looks after a change of equipment.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eq")]
#[packet(example = "eq 42 0 1 0 9 2 220.110.35.80.-1.802.-1.-1 75 5")]
#[packet(example = "eq 42 0 1 0 9 2 -1.110.35.80.-1.-1.-1.-1.-1.-1 108 5 10")]
pub struct Equipped {
    /// The character.
    pub id: EntityId,
    /// The account's standing.
    #[packet(default = Authority::User)]
    pub authority: Authority,
    /// Its body.
    #[packet(default = Appearance::new())]
    pub appearance: Appearance,
    /// What it wears.
    #[packet(default = Outfit::new())]
    pub outfit: Outfit,
    /// The quality of its main weapon.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub weapon: UpgradeRarity,
    /// The quality of its armour.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub armour: UpgradeRarity,
    /// Its size. Normal is 100 in the current game, and was 10 in 2023.
    #[packet(optional, default = Some(100))]
    pub size: Option<i16>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives what seems to be the quality of the weapon and the armour, as [`Equip`] does.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "equp", new, example = "equp 75 53")]
pub struct Equp {
    /// The quality of the main weapon.
    pub weapon: UpgradeRarity,
    /// The quality of the armour.
    pub armour: UpgradeRarity,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the size of the character's bags.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "exts", example = "exts 0 60 60 72")]
#[packet(example = "exts 0 60 60 96 0")]
pub struct Exts {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The slots for equipment.
    #[packet(default = 48)]
    pub equipment: i16,
    /// The slots of the main bag.
    #[packet(default = 48)]
    pub main: i16,
    /// The slots for food and materials.
    #[packet(default = 84)]
    pub etc: i16,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_2: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the gold that the character carries.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gold", example = "gold 81000 0")]
pub struct Gold {
    /// The gold.
    pub gold: i64,
    /// The money in the bank. Servers differ in its unit.
    #[packet(optional, formerly = "unknown_1", default = Some(0))]
    pub bank: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows the fairy that follows a character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pairy", example = "pairy 1 42 4 3 65 7")]
pub struct Pairy {
    /// What it follows.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// How it moves, or 0 if there is none.
    #[packet(default = 0)]
    pub movement: i32,
    /// Its element.
    #[packet(default = Element::Neutral)]
    pub element: Element,
    /// Its strength in percent.
    #[packet(default = 0)]
    pub element_rate: i16,
    /// Its shape.
    #[packet(default = MorphVnum(0))]
    pub morph: MorphVnum,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
