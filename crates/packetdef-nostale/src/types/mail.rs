//! Notes between players.

use packetdef::prelude::*;

/// Where a note is kept.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum Mailbox {
    /// With the notes from others.
    Received = 1,
    /// With the notes to others.
    Sent = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
