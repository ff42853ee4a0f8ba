//! Who may visit a miniland.

use packetdef::prelude::*;

/// Who may enter a miniland.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum MinilandAccess {
    /// Any friend.
    Open = 0,
    /// Only those who are invited.
    Private = 1,
    /// Nobody but its owner.
    Locked = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
