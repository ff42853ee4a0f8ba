//! The player's own character and its equipment.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, ItemVnum};

/// Compliments another player.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "compl", example = "compl 1 43")]
pub struct Compl {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// The player.
    pub id: EntityId,
}

/// Asks for the details of an item, which the server gives in `e_info`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eqinfo")]
#[packet(example = "eqinfo 1 4")]
#[packet(example = "eqinfo 6 2 0 43")]
pub struct Eqinfo {
    /// A number for where the item is, such as worn, in a bag or in a shop.
    pub place: i32,
    /// Its slot there.
    pub slot: i16,
    /// The mate that has it.
    #[packet(optional)]
    pub mate_slot: Option<i32>,
    /// The player whose shop has it.
    #[packet(optional)]
    pub shop_owner: Option<Option<EntityId>>,
}

/// Asks for a page of the character's details and mates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "npinfo", example = "npinfo 1")]
pub struct Npinfo {
    /// The page, from 0.
    pub page: i32,
}

/// Says that the player has taken a screenshot.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "snap", example = "snap")]
pub struct Snap;

/// Chooses a title.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "tit_eq", example = "tit_eq 2 9310")]
pub struct TitEq {
    /// Whether the title is to be shown or to take effect.
    pub mode: i32,
    /// The title.
    pub title: ItemVnum,
}

/// Improves or combines items.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "up_gr")]
#[packet(example = "up_gr 1 0 4")]
#[packet(example = "up_gr 8 0 4 0 5")]
#[packet(example = "up_gr 3 0 4 -1 -1 1 9")]
pub struct UpGr {
    /// What is done.
    pub action: UpgradeAction,
    /// The item's bag.
    pub bag: Bag,
    /// Its slot.
    pub slot: i16,
    /// The bag of a second item.
    #[packet(optional)]
    pub second_bag: Option<Option<Bag>>,
    /// Its slot.
    #[packet(optional)]
    pub second_slot: Option<Option<i16>>,
    /// The bag of a cellon.
    #[packet(optional)]
    pub cellon_bag: Option<Option<Bag>>,
    /// Its slot.
    #[packet(optional)]
    pub cellon_slot: Option<Option<i16>>,
}

/// What an [`UpGr`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum UpgradeAction {
    /// Makes equipment fit a partner.
    GiveToPartner = 0,
    /// Upgrades equipment.
    Upgrade = 1,
    /// Sets a cellon in an accessory.
    AddCellon = 3,
    /// Draws a new rarity.
    Rarify = 7,
    /// Combines two gloves or two boots.
    SumResistances = 8,
    /// Upgrades a specialist card.
    UpgradeSpecialist = 9,
    /// Upgrades equipment, with a scroll.
    UpgradeProtected = 20,
    /// Draws a new rarity, with a scroll.
    RarifyProtected = 21,
    /// Upgrades a specialist card, with a scroll.
    UpgradeSpecialistProtected = 25,
    /// Upgrades a specialist card, with the second kind of scroll.
    UpgradeSpecialistProtectedHigh = 26,
    /// Upgrades the chicken card.
    UpgradeChicken = 35,
    /// Upgrades the pyjama card.
    UpgradePyjama = 38,
    /// Perfects a specialist card.
    PerfectSpecialist = 41,
    /// Upgrades the pirate card.
    UpgradePirate = 42,
    /// Upgrades equipment, with a golden scroll.
    UpgradeWithGoldScroll = 43,
    /// Makes the fairy of Zenas.
    CreateZenas = 50,
    /// Makes the fairy of Erenia.
    CreateErenia = 51,
    /// Makes the fairy of Fernon.
    CreateFernon = 52,
    /// Fuses two items.
    Fuse = 53,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}
