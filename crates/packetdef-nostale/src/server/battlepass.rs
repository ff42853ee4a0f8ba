//! The state of the battle pass.

use packetdef::prelude::*;

use crate::types::{BattlePassQuests, BattlePassRewards};

/// Lists the quests of the battle pass, or gives only its state.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpm")]
#[packet(example = "bpm 70 1 1800 24010100 24030100 12 2 0 1 3 10 600")]
#[packet(example = "bpm 1 0 0")]
pub enum Bpm {
    /// A season with its quests.
    Season {
        /// The quests.
        season: BattlePassQuests,
    },
    /// The short layout.
    State {
        /// The state of the pass.
        state: i32,
        /// A number of unknown meaning.
        unknown_1: i32,
        /// A number of unknown meaning.
        unknown_2: i32,
    },
}

/// Lists the rewards of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpp", example = "bpp 1 40 0 0 1012 5 1244 2 1 0 0")]
pub struct Bpp {
    /// The rewards.
    pub rewards: BattlePassRewards,
}

/// Gives the time left in the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpt")]
#[packet(example = "bpt 43200")]
#[packet(example = "bpt 43200 43200 1300 -140")]
pub struct Bpt {
    /// The minutes left on each of its timers. One that has run out is negative.
    #[packet(separator = ' ')]
    pub minutes: Vec<i64>,
}

/// Shows the window of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpo", example = "bpo")]
pub struct Bpo;
