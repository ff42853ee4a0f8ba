//! Entering the arenas and fighting in the talent arena.

use packetdef::prelude::*;

/// Enters an arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "arena", example = "arena 0 1")]
pub struct Arena {
    /// Which one. 0 seems to be for single players, and 1 for families.
    pub arena: i32,
    /// 1 in answer to the server's question.
    #[packet(optional, default = Some(1))]
    pub confirmed: Option<i32>,
}

/// Leaves the queue or the match of a contest, such as the talent arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bsc", new)]
#[packet(example = "bsc 2")]
#[packet(example = "bsc 2 1")]
pub struct Bsc {
    /// Which contest, or which step of it. 2 is the talent arena.
    pub contest: i32,
    /// The player's choice.
    #[packet(optional)]
    pub option: Option<i32>,
}

/// Calls a team mate into a fight of the talent arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_call", example = "ta_call 2")]
pub struct TaCall {
    /// Their place in the team's order.
    pub position: i16,
}
