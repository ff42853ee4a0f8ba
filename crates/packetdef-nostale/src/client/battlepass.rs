//! Using the battle pass.

use packetdef::prelude::*;

use crate::types::{BattlePassQuests, BattlePassRewards};

/// Opens the window of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bp_open", example = "bp_open")]
pub struct BpOpen;

/// Closes the window of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bp_close", example = "bp_close")]
pub struct BpClose;

/// Claims the points for a quest of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bp_msel", example = "bp_msel 12")]
pub struct BpMsel {
    /// The quest's id.
    pub quest: i64,
}

/// Claims the rewards of a tier of the battle pass.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bp_psel", example = "bp_psel 1 4")]
pub struct BpPsel {
    /// Which of its rewards.
    pub track: BattlePassTrack,
    /// The tier's id.
    pub tier: i64,
}

/// Which rewards of a tier are meant.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum BattlePassTrack {
    /// The one for everyone.
    Free = 0,
    /// The one for the premium pass.
    Premium = 1,
    /// Both.
    Both = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Lists the quests of the battle pass, as the server's `bpm` does.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpm")]
#[packet(example = "bpm 70 1 1800 24010100 24030100 12 2 0 1 3 10 600")]
pub struct Bpm {
    /// The quests.
    pub season: BattlePassQuests,
}

/// Lists the rewards of the battle pass, as the server's `bpp` does.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpp", example = "bpp 1 40 0 0 1012 5 1244 2 1 0 0")]
pub struct Bpp {
    /// The rewards.
    pub rewards: BattlePassRewards,
}

/// Gives the time left in the season, as the server's `bpt` does.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpt", example = "bpt 43200")]
pub struct Bpt {
    /// The minutes until the season ends.
    pub minutes_left: i64,
}

/// Shows the window of the battle pass, as the server's `bpo` does.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bpo", example = "bpo")]
pub struct Bpo;
