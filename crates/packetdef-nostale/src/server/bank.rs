//! The character's bank account.

use packetdef::prelude::*;

use crate::types::BankAction;

/// Shows the character's bank account.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gb", new, example = "gb 3 250 81000 6 1000")]
pub struct Gb {
    /// What was done.
    pub action: BankAction,
    /// The gold in the bank, in thousands.
    pub thousands: i64,
    /// The gold that the character carries.
    pub gold: i64,
    /// The account's rank.
    pub rank: BankRank,
    /// What a withdrawal costs.
    pub fee: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the character's bank account for a trade.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gbex", new, example = "gbex 250 81000 6 1000")]
pub struct Gbex {
    /// The gold in the bank, in thousands.
    pub thousands: i64,
    /// The gold that the character carries.
    pub gold: i64,
    /// The account's rank.
    pub rank: BankRank,
    /// What a withdrawal costs.
    pub fee: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// The rank of a bank account, which sets its fee.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum BankRank {
    /// The highest rank.
    Vip = 0,
    /// First diamond rank.
    Diamond1 = 1,
    /// Second diamond rank.
    Diamond2 = 2,
    /// First gold rank.
    Gold1 = 3,
    /// Second gold rank.
    Gold2 = 4,
    /// Third gold rank.
    Gold3 = 5,
    /// First silver rank.
    Silver1 = 6,
    /// Second silver rank.
    Silver2 = 7,
    /// Third silver rank.
    Silver3 = 8,
    /// First bronze rank.
    Bronze1 = 9,
    /// Second bronze rank.
    Bronze2 = 10,
    /// Third bronze rank.
    Bronze3 = 11,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
