//! Buying and selling in the bazaar.

use packetdef::prelude::*;

use crate::types::{BazaarOfferId, BazaarStatus, ItemVnum};

/// Searches the bazaar. A filter of 0 lets everything through.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_blist")]
#[packet(example = "c_blist  0 0 0 0 0 0 0 0 0")]
#[packet(example = "c_blist  2 9 1 0 0 0 1 0 2 1012 1013")]
pub struct CBlist {
    /// The page of results, from 0.
    #[packet(double_space, default = 0)]
    pub page: i32,
    /// The kind of item.
    #[packet(default = BazaarCategory::Any)]
    pub category: BazaarCategory,
    /// The choice within the category.
    #[packet(default = 0)]
    pub subcategory: i32,
    /// The choice of levels.
    #[packet(default = 0)]
    pub level_filter: i32,
    /// The choice of rarity.
    #[packet(default = 0)]
    pub rarity_filter: i32,
    /// The choice of upgrade.
    #[packet(default = 0)]
    pub upgrade_filter: i32,
    /// How the results are sorted: 0 and 1 by price, 2 and 3 by amount, rising and then falling.
    #[packet(default = 0)]
    pub order: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The items whose names match what the player typed.
    #[packet(counted, separator = ' ', default = Vec::new())]
    pub vnums: Vec<ItemVnum>,
}

/// A kind of item that the bazaar can be searched for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum BazaarCategory {
    /// Everything.
    Any = 0,
    /// Weapons.
    Weapon = 1,
    /// Armour.
    Armour = 2,
    /// Hats, gloves, boots and costumes.
    Clothing = 3,
    /// Jewellery.
    Jewellery = 4,
    /// Specialist cards.
    Specialist = 5,
    /// Pets.
    Pet = 6,
    /// Partners.
    Partner = 7,
    /// Shells.
    Shell = 8,
    /// What goes in the main bag.
    Main = 9,
    /// Things that are used up.
    Consumable = 10,
    /// Everything else.
    Miscellaneous = 11,
    /// Mounts.
    Vehicle = 12,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Buys from an offer.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_buy", example = "c_buy 7001 1012 5 300")]
pub struct CBuy {
    /// The offer.
    pub offer: BazaarOfferId,
    /// What it sells.
    pub vnum: ItemVnum,
    /// How many to buy.
    pub amount: i32,
    /// The price of one, as the player saw it.
    pub price: i64,
}

/// Changes the price of an offer.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_mod", new)]
#[packet(example = "c_mod 7001 1012 5 280")]
#[packet(example = "c_mod 7001 0 0 280 1")]
pub struct CMod {
    /// The offer.
    pub offer: BazaarOfferId,
    /// What it sells. It may be 0 in answer to the server's question.
    pub vnum: ItemVnum,
    /// How many it holds.
    pub amount: i32,
    /// The new price of one.
    pub price: i64,
    /// 1 in answer to the server's question.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Puts items up for sale.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_reg", example = "c_reg 0 1 12 9 0 4 0 20 300 60 1")]
pub struct CReg {
    /// The kind of sale.
    #[packet(default = 0)]
    pub mode: i32,
    /// Their bag, as the bazaar's window numbers it: 4 is also the equipment bag.
    pub bag: i32,
    /// Their place in the bag.
    pub slot: i16,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// How long the offer lasts: 1 to 4 stand for 1, 7, 15 and 30 days.
    pub duration: i32,
    /// 1 if they are sold only all together.
    #[packet(default = 0)]
    pub package: i32,
    /// How many to sell.
    pub amount: i32,
    /// The price of one.
    pub price: i64,
    /// The fee that the client worked out.
    pub fee: i64,
    /// The merchant's medal in use, or 0.
    #[packet(default = 0)]
    pub medal: i32,
}

/// Ends an offer, to collect its gold and what is left of it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_scalc", example = "c_scalc 7001 1012 5 20 300")]
pub struct CScalc {
    /// The offer.
    pub offer: BazaarOfferId,
    /// What it sells.
    pub vnum: ItemVnum,
    /// How many were sold.
    pub sold: i32,
    /// How many were offered.
    pub amount: i32,
    /// The price of one.
    pub price: i64,
}

/// Opens the bazaar from afar, with a merchant's medal.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_skill", example = "c_skill")]
pub struct CSkill;

/// Asks for the player's own offers.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_slist", example = "c_slist 1 2")]
pub struct CSlist {
    /// The page, from 0.
    #[packet(default = 0)]
    pub page: i32,
    /// Which offers to list.
    #[packet(default = BazaarStatus::Any)]
    pub status: BazaarStatus,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}
