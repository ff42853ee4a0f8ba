//! The bank.

use packetdef::prelude::*;

/// What is done at the bank.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum BankAction {
    /// It is opened with a savings book.
    OpenFromBook = 0,
    /// Gold is paid in.
    Deposit = 1,
    /// Gold is taken out.
    Withdraw = 2,
    /// It is opened at the counter.
    Open = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
