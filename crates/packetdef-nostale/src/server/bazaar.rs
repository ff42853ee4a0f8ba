//! The bazaar's offers, and its answers.

use packetdef::prelude::*;

use super::{ItemDescription, PartnerCard, Slinfo};
use crate::types::{BazaarOfferId, BazaarStatus, EntityId, ItemVnum, Rarity};

/// Lists the offers that a search has found.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc_blist")]
#[packet(example = "rc_blist 0")]
#[packet(
    example = "rc_blist 1 7001|42|Ann|1012|20|0|300|1400|2|0|0|0| 7002|43|Bob|35|1|0|90000|600|2|0|5|3|1^35^5^3^0^20^80^110^60^4^70^0^100^900^-1^5^43^2^1.10.8^2.26.8"
)]
#[packet(
    example = "rc_blist 0 7003|42|Ann|1012|20|1|300|1400|2|0|0|0|0|0| 7004|43|Bob|4240|1|0|5000|90|2|0|0|0|0|0|7^4240^0"
)]
#[packet(example = "rc_blist 0 7006|42|Ann|1012|20|0|300|1400|2|0|0|0|0|0|^0")]
pub struct RcBlist {
    /// The page, from 0.
    pub page: i32,
    /// The offers on it.
    #[packet(item_separator = '|')]
    pub offers: Vec<BazaarOffer>,
}

/// An offer as buyers see it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BazaarOffer {
    /// Its id.
    pub id: BazaarOfferId,
    /// Who sells.
    pub seller: EntityId,
    /// The seller's name.
    pub seller_name: Option<CompactString>,
    /// What is sold.
    pub vnum: ItemVnum,
    /// How many are left.
    pub amount: i32,
    /// Whether they are sold only all together.
    #[packet(default = false)]
    pub package: bool,
    /// The price of one.
    pub price: i64,
    /// How long the offer lasts.
    pub minutes_left: i64,
    /// A number of unknown meaning.
    #[packet(default = 2)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// What the item is like.
    pub item: BazaarItem,
}

/// Lists the player's own offers.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc_slist")]
#[packet(example = "rc_slist 0")]
#[packet(
    example = "rc_slist 0 7001|42|1012|5|20|0|300|1|1400|2|0|0|0| 7005|42|310|0|1|0|8000|3|-1|0|0|0|0|4^310^40^3^2^1^7000^1^2^60"
)]
pub struct RcSlist {
    /// The page, from 0.
    pub page: i32,
    /// The offers on it.
    #[packet(item_separator = '|')]
    pub offers: Vec<BazaarOwnOffer>,
}

/// An offer as its seller sees it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BazaarOwnOffer {
    /// Its id.
    pub id: BazaarOfferId,
    /// Who sells.
    pub seller: EntityId,
    /// What is sold.
    pub vnum: ItemVnum,
    /// How many are sold.
    pub sold: i32,
    /// How many were offered.
    pub amount: i32,
    /// Whether they are sold only all together.
    #[packet(default = false)]
    pub package: bool,
    /// The price of one.
    pub price: i64,
    /// What has become of it.
    pub status: BazaarStatus,
    /// How long it lasts.
    pub minutes_left: i64,
    /// The merchant's medal that it was made with, or 0.
    #[packet(default = 0)]
    pub medal: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What the item is like.
    pub item: BazaarItem,
}

/// The quality of an item on offer.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BazaarItem {
    /// Its rarity.
    pub rarity: Rarity,
    /// Its upgrade.
    pub upgrade: i16,
    /// The rest, as the server's version lays it out.
    pub details: BazaarDetails,
}

/// The end of a [`BazaarItem`], in front of which newer servers put two numbers.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum BazaarDetails {
    /// The layout up to 2019.
    Short {
        /// Its description, unless it is a plain item.
        #[packet(null = "", separator = '^')]
        description: Option<Box<BazaarDescription>>,
    },
    /// The newer layout.
    Long {
        /// How many runes are carved in it. Some servers leave this empty for a plain item.
        #[packet(formerly = "unknown_1", null = "")]
        runes: Option<i32>,
        /// A number of unknown meaning.
        unknown_2: i32,
        /// Its description, unless it is a plain item.
        #[packet(null = "", separator = '^')]
        description: Option<Box<BazaarDescription>>,
    },
}

/// What describes an item on offer. It has no header, so its shape tells which it is.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum BazaarDescription {
    /// A specialist card.
    Specialist(Box<Slinfo>),
    /// Equipment, a shell or a container.
    Item(ItemDescription),
    /// A partner's specialist card.
    PartnerCard(PartnerCard),
    /// The same after an empty field, which stands for the second space of
    /// [`Pslinfo`](super::Pslinfo).
    PaddedPartnerCard {
        /// The empty field.
        #[packet(null = "")]
        padding: Option<i32>,
        /// The card.
        card: PartnerCard,
    },
    /// A plain item in the current game: an empty field and one number.
    Plain {
        /// The empty field.
        #[packet(null = "", range = 0..=0, default = None)]
        padding: Option<i32>,
        /// A number of unknown meaning.
        #[packet(default = 0)]
        unknown_1: i64,
    },
}

/// Confirms a purchase.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc_buy", example = "rc_buy 1 1012 Ann 5 300 0 0 0")]
pub struct RcBuy {
    /// 1 if it went through.
    #[packet(default = 1)]
    pub result: i32,
    /// What was bought.
    pub vnum: Option<ItemVnum>,
    /// The seller's name.
    pub seller: Option<CompactString>,
    /// How many were bought.
    pub amount: i32,
    /// The price of one.
    pub price: i64,
    /// Their place in the bag.
    #[packet(default = 0)]
    pub slot: i16,
    /// Their upgrade.
    #[packet(default = 0)]
    pub upgrade: i16,
    /// Their rarity.
    #[packet(default = Rarity(0))]
    pub rarity: Rarity,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Confirms that items are up for sale.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc_reg", example = "rc_reg 1")]
pub struct RcReg {
    /// 1 if it went through.
    #[packet(default = 1)]
    pub result: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Settles an offer that has ended. If that fails, the numbers are absent.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rc_scalc")]
#[packet(example = "rc_scalc 1 300 5 20 150 1500")]
#[packet(example = "rc_scalc 1 300 5 20 150 1500 1012")]
#[packet(example = "rc_scalc 1 300 5 20 150 1500 Seed^of^Luck")]
#[packet(example = "rc_scalc 0 -1 -1 -1 -1 -1 -1")]
pub struct RcScalc {
    /// 1 if it went through.
    #[packet(default = 1)]
    pub result: i32,
    /// The price of one.
    pub price: Option<i64>,
    /// How many were sold.
    pub sold: Option<i32>,
    /// How many were offered.
    pub amount: Option<i32>,
    /// What the bazaar keeps.
    pub tax: Option<i64>,
    /// What the sales brought in.
    pub total: Option<i64>,
    /// What was sold.
    #[packet(optional)]
    pub item: Option<Option<BazaarSettledItem>>,
}

/// How a settlement names its item.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum BazaarSettledItem {
    /// By its number.
    Vnum(ItemVnum),
    /// By its name.
    Named {
        /// The name.
        #[packet(space = '^')]
        name: CompactString,
    },
}
