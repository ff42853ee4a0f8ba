//! Trading with another player.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId};

/// Offers gold and items in a trade.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "exc_list")]
#[packet(example = "exc_list 500 0 1 4 20 0 7 1")]
#[packet(example = "exc_list 500 1 4 20")]
pub enum ExcList {
    /// The layout of clients that know the bank.
    WithBank {
        /// The gold from the purse.
        gold: i64,
        /// The gold from the bank.
        bank_gold: i64,
        /// The items.
        #[packet(item_separator = ' ')]
        items: Vec<TradeOffering>,
    },
    /// The older layout.
    WithoutBank {
        /// The gold.
        gold: i64,
        /// The items.
        #[packet(item_separator = ' ')]
        items: Vec<TradeOffering>,
    },
}

/// Items that the player offers.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct TradeOffering {
    /// Their bag.
    pub bag: Bag,
    /// Their place in the bag.
    pub slot: i16,
    /// How many to give.
    pub amount: i32,
}

/// Starts, answers or ends a trade.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "req_exc", new)]
#[packet(example = "req_exc 1 43")]
#[packet(example = "req_exc 3")]
pub struct ReqExc {
    /// What to do.
    pub step: TradeStep,
    /// The other player.
    #[packet(optional)]
    pub partner: Option<EntityId>,
}

/// A step of a trade.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum TradeStep {
    /// It is proposed.
    Request = 1,
    /// The proposal is accepted, which opens the window.
    Accept = 2,
    /// Both offers are agreed to.
    Confirm = 3,
    /// It is broken off.
    Cancel = 4,
    /// The proposal is refused.
    Decline = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
