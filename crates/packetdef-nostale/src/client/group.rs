//! Joining and leaving a group.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Makes or answers a request about a group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pjoin", example = "pjoin 3 42")]
pub struct Pjoin {
    /// What is asked or answered.
    pub request: GroupRequest,
    /// The other player.
    pub player: EntityId,
}

/// A step in forming a group, or in sharing its revival point.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum GroupRequest {
    /// Asks to join.
    Request = 0,
    /// Invites.
    Invite = 1,
    /// Agrees to join.
    Accept = 3,
    /// Refuses to join.
    Decline = 4,
    /// Offers to share.
    Share = 5,
    /// Agrees to share.
    AcceptShare = 6,
    /// Refuses to share.
    DeclineShare = 7,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Invites a player into the group by name.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pinv", example = "pinv Bob")]
pub struct Pinv {
    /// The player's name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Leaves the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pleave", example = "pleave")]
pub struct Pleave;
