//! The bazaar, where players sell to each other.

use packetdef::prelude::*;

/// An offer in the bazaar.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct BazaarOfferId(pub i64);

/// What has become of an offer.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum BazaarStatus {
    /// In a filter, every offer.
    Any = 0,
    /// It can be bought.
    OnSale = 1,
    /// All of it is sold.
    Sold = 2,
    /// Its time has run out.
    Expired = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
