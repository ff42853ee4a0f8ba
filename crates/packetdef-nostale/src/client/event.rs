//! Choices that a player makes during an event.

use packetdef::prelude::*;

/// Manages the player's part in a rainbow battle.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fb", new)]
#[packet(example = "fb 2")]
#[packet(example = "fb")]
pub struct Fb {
    /// What to do.
    #[packet(optional)]
    pub action: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i64>,
}

/// Chooses how to come back to life.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "revival", example = "revival 2")]
pub struct Revival {
    /// One of the numbers that the server's dialog offered. Usually 0 pays to revive on the spot,
    /// 1 returns to the revival point, and 2 pays to revive in the arena.
    pub choice: i32,
}

/// Draws the reward of a finished time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsel", example = "rsel")]
pub struct Rsel;
