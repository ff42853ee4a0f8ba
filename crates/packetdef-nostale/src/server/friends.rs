//! Friends and blocked players.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Lists the character's friends.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "finit")]
#[packet(example = "finit")]
#[packet(example = "finit 43|0|1|Bob 44|5|0|Cleo")]
pub struct Finit {
    /// The friends.
    #[packet(item_separator = '|')]
    pub friends: Vec<Friend>,
}

/// A player on the list of friends.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Friend {
    /// Their id.
    pub id: EntityId,
    /// What they are to the character.
    pub relation: FriendRelation,
    /// Whether they are playing.
    pub online: bool,
    /// Their name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// What one character is to another.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum FriendRelation {
    /// Blocked.
    Blocked = -1,
    /// A friend.
    Friend = 0,
    /// A spouse, not shown as one.
    HiddenSpouse = 2,
    /// A spouse.
    Spouse = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Tells which friends are online.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "finfo")]
#[packet(example = "finfo 43.1.Bob 44.0.Dr.Cleo")]
#[packet(example = "finfo  43.1 44.0")]
pub enum Finfo {
    /// The layout of 2023.
    Named {
        /// The friends.
        friends: Vec<NamedFriendPresence>,
    },
    /// The layout up to 2019.
    Unnamed {
        /// The friends.
        #[packet(double_space)]
        friends: Vec<FriendPresence>,
    },
}

/// Whether a friend is online.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct FriendPresence {
    /// Their id.
    pub id: EntityId,
    /// Whether they are playing.
    pub online: bool,
}

/// Whether a friend is online, with their name.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct NamedFriendPresence {
    /// Who, and whether.
    pub presence: FriendPresence,
    /// Their name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Lists the players that the character has blocked.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "blinit")]
#[packet(example = "blinit")]
#[packet(example = "blinit 43|Bob 44|Cleo")]
pub struct Blinit {
    /// The players.
    #[packet(item_separator = '|')]
    pub players: Vec<BlockedPlayer>,
}

/// A player that the character has blocked.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BlockedPlayer {
    /// Their id.
    pub id: EntityId,
    /// Their name.
    #[packet(to_end)]
    pub name: CompactString,
}
