//! The talent arena, where two teams of three fight in turns.

use packetdef::prelude::*;

use crate::types::{Class, EntityId, Gender, MorphVnum};

/// Shows the result of a match.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_f", example = "ta_f 0 1 2 3 2 4 1 0 5")]
pub struct TaF {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The team that won.
    pub winner: i32,
    /// The receiver's team.
    #[packet(formerly = "arena")]
    pub team: i32,
    /// How that team did.
    pub first: ArenaResult,
    /// How the other team did.
    pub second: ArenaResult,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How a team did in the talent arena.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ArenaResult {
    /// Its points.
    pub score: i32,
    /// Its count of lives.
    pub lives: i32,
    /// Its count of calls for help.
    pub calls: i32,
}

/// Shows who fights now.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_fc", new, example = "ta_fc 0 42")]
pub struct TaFc {
    /// The side that they are shown on.
    pub side: i32,
    /// The player.
    pub id: EntityId,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows the score and the clock of a match.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_m", example = "ta_m 3 1 2 60 0")]
pub struct TaM {
    /// What the clock counts down to.
    pub phase: i32,
    /// The first team's points.
    pub first_score: i32,
    /// The second team's points.
    pub second_score: i32,
    /// The time left.
    pub seconds: i64,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the fighters of both teams.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_p", example = "ta_p 0 2 5 3 1.42.2.1.12 -1.-1.-1.-1.-1")]
pub struct TaP {
    /// The kind of match.
    pub arena: i32,
    /// The player's team.
    pub team: i32,
    /// The calls for help that the first team has left.
    #[packet(default = 5)]
    pub first_calls: i32,
    /// The calls that the second team has left.
    #[packet(default = 5)]
    pub second_calls: i32,
    /// The places of both teams, in order.
    pub fighters: Vec<ArenaFighter>,
}

/// A place in a team of the talent arena. An empty or hidden one is all `None`.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ArenaFighter {
    /// Whether the player can still fight.
    pub alive: Option<bool>,
    /// Their id.
    pub id: Option<EntityId>,
    /// Their class.
    pub class: Option<Class>,
    /// Their gender.
    pub gender: Option<Gender>,
    /// The shape that they have taken.
    pub morph: Option<MorphVnum>,
}

/// Gives the player's place in the team's order.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_pn", new, example = "ta_pn 2")]
pub struct TaPn {
    /// The place, from 1.
    pub position: i16,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows how the fighters are faring.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_ps")]
#[packet(example = "ta_ps 42.80.95 -1.-1.-1")]
#[packet(example = "ta_ps 42.80.95.0 -1.-1.-1.-1.-1")]
pub struct TaPs {
    /// The places of both teams, in order.
    pub fighters: Vec<ArenaHealth>,
}

/// The health and mana of a fighter in the talent arena. An empty place has none.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, new)]
pub struct ArenaHealth {
    /// The player.
    pub id: Option<EntityId>,
    /// Their health in percent.
    pub hp_percent: Option<i16>,
    /// Their mana in percent.
    pub mp_percent: Option<i16>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
}

/// Signals the start of a fight.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_s", example = "ta_s")]
pub struct TaS;

/// Switches the talent arena's display.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_st", new, example = "ta_st 2")]
pub struct TaSt {
    /// Which display, such as a spectator's.
    pub mode: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Tells that the player enters or leaves the talent arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_sv", new, example = "ta_sv 0")]
pub struct TaSv {
    /// Which of the two.
    pub change: ArenaPassage,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Whether the player enters the talent arena or leaves it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum ArenaPassage {
    /// The player enters.
    Entering = 0,
    /// The player leaves.
    Leaving = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Tells that a team mate is called into the fight.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_t", example = "ta_t 0 42 30")]
pub struct TaT {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The player.
    pub id: EntityId,
    /// How long they may stay.
    pub seconds: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Tells that a fighter has died.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "taw_d", new, example = "taw_d 42")]
pub struct TawD {
    /// The player.
    pub id: EntityId,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Opens the spectators' window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "taw_open", example = "taw_open")]
pub struct TawOpen;

/// Tells that the player enters or leaves the talent arena as a spectator.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "taw_sv", new, example = "taw_sv 1")]
pub struct TawSv {
    /// Which of the two.
    pub change: ArenaPassage,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
