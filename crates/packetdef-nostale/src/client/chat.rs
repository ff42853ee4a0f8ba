//! Talking to other players.

use packetdef::prelude::*;

/// Says something to everyone on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say", example = "say Anyone for a raid?")]
pub struct Say {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}
