//! Friends and blocked players.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Offers friendship, or answers an offer.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fins", example = "fins 1 43")]
pub struct Fins {
    /// Whether the player wants it.
    pub answer: FriendAnswer,
    /// The other player.
    pub player: EntityId,
}

/// What a player says to a friendship.
///
/// An answer repeats the number in the server's dialog, and some servers use others: 2 to accept
/// and 0 to refuse, or negative numbers for a proposal of marriage.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum FriendAnswer {
    /// Yes.
    Accept = 1,
    /// No.
    Refuse = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Offers friendship to a player by name.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fl", example = "fl Bob")]
pub struct Fl {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Ends a friendship.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fdel", example = "fdel 43")]
pub struct Fdel {
    /// The friend.
    pub friend: EntityId,
}

/// Asks which friends are online.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "reloadfinfo", example = "reloadfinfo")]
pub struct Reloadfinfo;

/// Blocks a player.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "blins", example = "blins 43")]
pub struct Blins {
    /// The player.
    pub player: EntityId,
}

/// Blocks a player by name.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "$bl", example = "$bl Bob")]
pub struct BlockByName {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Stops blocking a player.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bldel", example = "bldel 43")]
pub struct Bldel {
    /// The player.
    pub player: EntityId,
}
