//! The server's other packets.

use packetdef::prelude::*;

#[derive(Protocol)]
pub(super) enum Society {
    Placeholder(Placeholder),
}

#[derive(Packet)]
#[packet(header = "placeholder_s")]
pub(super) struct Placeholder;
