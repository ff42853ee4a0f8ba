//! Moving the character.

use packetdef::prelude::*;

/// Walks to a cell of the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "walk", example = "walk 40 52 0 11")]
pub struct Walk {
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// A check on the two coordinates.
    pub checksum: u8,
    /// The speed that the client believes it has.
    pub speed: i16,
}
