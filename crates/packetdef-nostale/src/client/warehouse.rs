//! Using the character's warehouse, the family's and a mate's backpack.

use packetdef::prelude::*;

use crate::types::Bag;

/// Puts items in the warehouse or a mate's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "deposit", example = "deposit 1 4 20 9 0")]
pub struct Deposit {
    /// What goes where.
    pub items: WarehouseDeposit,
    /// Whether they go in the backpack.
    #[packet(default = false)]
    pub backpack: bool,
}

/// Puts items in the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_deposit", new, example = "f_deposit 1 4 20 9 0")]
pub struct FDeposit {
    /// What goes where.
    pub items: WarehouseDeposit,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i32>>,
}

/// Items that go from a bag to a store.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct WarehouseDeposit {
    /// Their bag.
    pub bag: Bag,
    /// Their place in the bag.
    pub slot: i16,
    /// How many to store.
    pub amount: i32,
    /// Their place in the store.
    pub to_slot: i16,
}

/// Moves items within the warehouse or a mate's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "repos", example = "repos 9 20 3 0")]
pub struct Repos {
    /// What goes where.
    pub items: WarehouseMove,
    /// Whether they are in the backpack.
    #[packet(default = false)]
    pub backpack: bool,
}

/// Moves items within the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_repos", new, example = "f_repos 9 20 3 0")]
pub struct FRepos {
    /// What goes where.
    pub items: WarehouseMove,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i32>>,
}

/// Items that move within a store.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct WarehouseMove {
    /// Their place.
    pub slot: i16,
    /// How many to move.
    pub amount: i32,
    /// Their new place.
    pub to_slot: i16,
}

/// Takes items out of the warehouse or a mate's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "withdraw", example = "withdraw 9 20 0")]
pub struct Withdraw {
    /// Their place.
    pub slot: i16,
    /// How many to take.
    pub amount: i32,
    /// Whether they are in the backpack.
    #[packet(optional, default = Some(false))]
    pub backpack: Option<bool>,
}

/// Takes items out of the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_withdraw", new, example = "f_withdraw 9 20 0")]
pub struct FWithdraw {
    /// Their place.
    pub slot: i16,
    /// How many to take.
    pub amount: i32,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i32>>,
}

/// Closes the warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stash_end", example = "stash_end")]
pub struct StashEnd;

/// Closes the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "f_stash_end", example = "f_stash_end")]
pub struct FStashEnd;

/// Asks for the history of the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fslog_cts", example = "fslog_cts")]
pub struct FslogCts;
