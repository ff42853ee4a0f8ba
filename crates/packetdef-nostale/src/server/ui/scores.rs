//! The scores and timers of arenas and events.

use packetdef::prelude::*;

use crate::types::{Class, Gender, MorphVnum};

/// Shows the character's score in the arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ascr", example = "ascr  4 1 0 0 0 0 0 0 1")]
pub struct Ascr {
    /// The character's current score.
    #[packet(double_space)]
    pub current: ArenaTally,
    /// Its score in this arena.
    pub arena: ArenaTally,
    /// The kills of its group.
    #[packet(default = 0)]
    pub group_kills: i32,
    /// The deaths of its group.
    #[packet(default = 0)]
    pub group_deaths: i32,
    /// Which board is shown.
    #[packet(default = ArenaBoard::Alone)]
    pub board: ArenaBoard,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// A score in the arena.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ArenaTally {
    /// Players beaten.
    pub kills: i32,
    /// Defeats.
    pub deaths: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
}

/// Which of the arena's boards is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum ArenaBoard {
    /// None.
    Closed = -1,
    /// The player's.
    Alone = 0,
    /// The group's.
    Group = 1,
    /// The family's.
    Family = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Shows or hides the gauges of the sixth act.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "act6", new)]
#[packet(example = "act6")]
#[packet(example = "act6 1 0 20 0 0 0 35 0 0 0")]
pub struct Act6 {
    /// The gauges, if they are shown.
    #[packet(optional)]
    pub status: Option<Act6Status>,
}

/// The state of the sixth act.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Act6Status {
    /// A number of unknown meaning.
    #[packet(default = 1)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// One for each side.
    #[packet(item_separator = ' ')]
    pub gauges: [Act6Gauge; 2],
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How near one side of the sixth act is to its raid.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Act6Gauge {
    /// How full the gauge is.
    pub percent: i16,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i64,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_3: i64,
}

/// Shows the wait for an event.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bsinfo", new, example = "bsinfo 1 18 300 3")]
pub struct Bsinfo {
    /// 0 if the panel opens, 1 if it changes and 2 if it closes.
    pub mode: i32,
    /// The event that it is titled after, such as 2 for the talent arena.
    pub title: i32,
    /// The time left, or -1 if there is no countdown.
    pub time: i64,
    /// Which text it has.
    pub text: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows the damage that each side has done to a boss that both fight.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ch_dm", new, example = "ch_dm 9000000 120000 95000 1800")]
pub struct ChDm {
    /// The boss's full health.
    pub max_hp: i64,
    /// The angels' damage.
    pub angel_damage: i64,
    /// The demons' damage.
    pub demon_damage: i64,
    /// The time left.
    pub time: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the time of day on the server's clock.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "nowtime", new, example = "nowtime  21 5 48")]
pub struct Nowtime {
    /// The hour.
    #[packet(double_space)]
    pub hour: u8,
    /// The minute.
    pub minute: u8,
    /// The second.
    pub second: u8,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Closes the panel of the team arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_close", example = "ta_close")]
pub struct TaClose;

/// Lists the best fighters of the team arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ta_rank")]
#[packet(example = "ta_rank 900.99.30.Ann.1.1.0 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 \
    -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 \
    -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 \
    -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 -1.-1.-1.-.-1.-1.-1 \
    -1.-1.-1.-.-1.-1.-1 2401311200")]
pub struct TaRank {
    /// The best three of each class from swordsman to martial artist, then each class's last
    /// winner.
    pub fighters: [ArenaChampion; 16],
    /// When it was drawn up, as `yyMMddHHmm`.
    #[packet(to_end)]
    pub date: CompactString,
}

/// A place in a [`TaRank`]. Every field of an empty one is `None`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ArenaChampion {
    /// Their points.
    pub score: Option<i32>,
    /// Their level.
    pub level: Option<i16>,
    /// Their hero level.
    pub hero_level: Option<i16>,
    /// Their name.
    pub name: Option<CompactString>,
    /// Their class.
    pub class: Option<Class>,
    /// Their gender.
    pub gender: Option<Gender>,
    /// The shape that they have taken.
    pub morph: Option<MorphVnum>,
}
