//! Forming a raid team and starting its raid.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Starts the raid of the team that the player leads.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mkraid", example = "mkraid 0 275")]
pub struct Mkraid {
    /// What is asked for.
    #[packet(optional)]
    pub action: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// Manages the player's raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rd")]
#[packet(example = "rd 1 42")]
#[packet(example = "rd 1 42 1")]
pub struct Rd {
    /// What to do, such as to invite a player or to leave.
    pub action: i32,
    /// The player concerned.
    #[packet(optional)]
    pub player: Option<EntityId>,
    /// 1 in answer to the server's question.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Uses the list of raid teams that look for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rl")]
#[packet(example = "rl 0")]
#[packet(example = "rl 3 Ann")]
pub struct Rl {
    /// What to do, such as to show the list or to join a team.
    #[packet(optional)]
    pub action: Option<i32>,
    /// The leader of the team concerned.
    #[packet(optional)]
    pub leader: Option<CompactString>,
}
