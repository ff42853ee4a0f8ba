//! The client's packets.

use packetdef::prelude::*;

#[derive(Protocol)]
pub(super) enum Client {
    Placeholder(Placeholder),
}

#[derive(Packet)]
#[packet(header = "placeholder_c")]
pub(super) struct Placeholder;
