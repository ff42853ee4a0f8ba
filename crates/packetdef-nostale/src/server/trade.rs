//! Trading with another player.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, ItemVnum};

/// Ends a trade.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "exc_close", new, example = "exc_close 1")]
pub struct ExcClose {
    /// How it ended.
    pub outcome: TradeOutcome,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How a trade ended.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum TradeOutcome {
    /// Nothing changed hands.
    Failed = 0,
    /// The offers changed hands.
    Done = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Opens the trade window, or shows the other side's offer.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "exc_list")]
#[packet(example = "exc_list 1 43 -1")]
#[packet(example = "exc_list 1 43 500 0 -1")]
#[packet(example = "exc_list 1 43 500 0 0.1.1012.20.0 1.0.35.5.3")]
#[packet(example = "exc_list 1 43 500 0.1.1012.20")]
#[packet(example = "exc_list 1 43 0 2 0.0.35.5.3.2")]
pub enum ExcList {
    /// The offer of a player, who is the only kind of entity that trades.
    #[packet(tag = 1)]
    Player {
        /// Which one.
        id: EntityId,
        /// The gold from their purse, or `None` while they have made no offer.
        gold: Option<i64>,
        /// The rest, as the server's version lays it out.
        goods: TradeGoods,
    },
}

/// The end of an offer, in front of which newer servers put gold from the bank.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum TradeGoods {
    /// The layout of servers that have a bank.
    WithBank {
        /// The gold from the bank, in thousands.
        bank_gold: Option<i64>,
        /// The items. A lone `None` stands for no items.
        items: Vec<Option<TradeItem>>,
    },
    /// The older layout.
    WithoutBank {
        /// The items.
        items: Vec<Option<TradeItem>>,
    },
}

/// Items that the other side offers.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new)]
pub struct TradeItem {
    /// Their place in the trade window.
    pub slot: i16,
    /// The bag that they go in.
    pub bag: Bag,
    /// What they are.
    pub vnum: ItemVnum,
    /// The rarity of equipment, and otherwise how many there are.
    pub amount_or_rarity: i32,
    /// The upgrade of equipment.
    #[packet(optional)]
    pub upgrade: Option<i16>,
    /// How many runes are carved on equipment.
    #[packet(optional)]
    pub runes: Option<i16>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
