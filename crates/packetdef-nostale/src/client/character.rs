//! The player's own character and its equipment.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, ItemVnum};

/// Compliments another player.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "compl", example = "compl 1 43")]
pub struct Compl {
    /// A number of unknown meaning.
    #[packet(default = 1)]
    pub unknown_1: i32,
    /// The player.
    pub id: EntityId,
}

/// Asks for the details of an item, which the server gives in `e_info`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eqinfo", new)]
#[packet(example = "eqinfo 1 4")]
#[packet(example = "eqinfo 6 2 0 43")]
pub struct Eqinfo {
    /// Where the item is.
    pub place: ItemPlace,
    /// Its slot there, unless the place says otherwise.
    pub slot: i16,
    /// Where a partner wears it.
    #[packet(optional, formerly = "mate_slot")]
    pub partner_equipment_slot: Option<i32>,
    /// The player whose shop has it.
    #[packet(optional)]
    pub shop_owner: Option<Option<EntityId>>,
}

/// Where the item is that an [`Eqinfo`] asks about.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum ItemPlace {
    /// The character wears it.
    Worn = 0,
    /// In the equipment bag.
    EquipmentBag = 1,
    /// In an NPC's shop. The slot is the item's vnum.
    NpcShop = 2,
    /// In the other player's offer.
    Trade = 5,
    /// In a player's shop.
    PlayerShop = 6,
    /// A partner wears it. The slot is the partner's number, from 1.
    Partner = 7,
    /// In the warehouse.
    Warehouse = 8,
    /// In the partner's backpack.
    PartnerBackpack = 9,
    /// In the bag of specialist cards.
    SpecialistBag = 10,
    /// In the bag of costumes.
    CostumeBag = 11,
    /// In the family's warehouse.
    FamilyWarehouse = 12,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Asks for a page of the character's details and mates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "npinfo", example = "npinfo 1")]
pub struct Npinfo {
    /// The page, from 0.
    #[packet(default = 0)]
    pub page: i32,
}

/// Uses a skill that comes with a top place in the ranking by reputation.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ranksk", example = "ranksk 1")]
pub struct Ranksk {
    /// Which of those skills.
    pub slot: i16,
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
    pub mode: TitleUse,
    /// The title.
    pub title: ItemVnum,
}

/// What a title is chosen for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum TitleUse {
    /// Other players see it.
    Shown = 1,
    /// Its effect holds.
    Effect = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Improves or combines items.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "up_gr", new)]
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
    /// Applies a tattoo from its pattern.
    ApplyTattoo = 81,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}
