//! How families and factions stand: rankings, goals and upgrades.

use packetdef::prelude::*;

use crate::types::{Faction, ItemVnum};

/// Shows how near each faction is to its raid in Glacernon.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fc", new)]
#[packet(example = "fc 1 9000 60 0 0 0 0 0 0 0 0 0 3 120 3600 1 0 0 0 0")]
pub struct Fc {
    /// The player's side.
    pub faction: Faction,
    /// The time until the standings start anew.
    pub minutes_until_reset: i64,
    /// How the angels stand.
    pub angels: FactionProgress,
    /// How the demons stand.
    pub demons: FactionProgress,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How near a faction is to its raid in Glacernon.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct FactionProgress {
    /// How full its gauge is.
    #[packet(default = 0)]
    pub percent: i16,
    /// What the gauge has unlocked.
    #[packet(default = FactionPhase::Filling)]
    pub phase: FactionPhase,
    /// The phase's clock, in seconds.
    #[packet(default = 0)]
    pub time: i64,
    /// How long the phase lasts, in seconds.
    #[packet(default = 0)]
    pub total_time: i64,
    /// Whether the raid is against Morcos.
    #[packet(default = false)]
    pub morcos: bool,
    /// Whether it is against Hatus.
    #[packet(default = false)]
    pub hatus: bool,
    /// Whether it is against Calvina.
    #[packet(default = false)]
    pub calvina: bool,
    /// Whether it is against Berios.
    #[packet(default = false)]
    pub berios: bool,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
}

/// What a faction's gauge in Glacernon has unlocked.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FactionPhase {
    /// Nothing yet.
    Filling = 0,
    /// Lord Mukraju has appeared.
    Mukraju = 1,
    /// The raid is open.
    Raid = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Lists a ranking of families.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "frank_stc")]
#[packet(example = "frank_stc 2 1|Otters|12|880000")]
#[packet(example = "frank_stc 1|Otters|12|880000 2|Herons|9|41000")]
pub enum FrankStc {
    /// The current layout.
    Tabbed {
        /// The tab of the window that it fills.
        tab: i32,
        /// The families, best first.
        families: Vec<RankedFamily>,
    },
    /// The older layout, for the tab that the client asked for.
    Plain {
        /// The families, best first.
        families: Vec<RankedFamily>,
    },
}

/// A family in a ranking.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct RankedFamily {
    /// Its place.
    pub rank: i32,
    /// Its name.
    #[packet(space = '^')]
    pub name: CompactString,
    /// Its level.
    pub level: i16,
    /// What it is ranked by.
    pub score: i64,
}

/// Lists the family's missions and achievements.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fmi")]
#[packet(example = "fmi")]
#[packet(example = "fmi 0|9005|2|4|11 1|9020|1|20240131|0")]
pub struct Fmi {
    /// Those that it has begun.
    pub goals: Vec<FamilyGoal>,
}

/// A mission or an achievement of a family.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '|')]
pub struct FamilyGoal {
    /// Which of the two.
    pub kind: FamilyGoalKind,
    /// The item that stands for it.
    pub vnum: ItemVnum,
    /// Whether it is reached.
    pub state: FamilyGoalState,
    /// The count so far or, once it is reached, the day as `yyyyMMdd`.
    pub count_or_date: i64,
    /// How often a mission has been completed.
    #[packet(default = 0)]
    pub completions: i32,
}

/// What sort of goal a family has.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyGoalKind {
    /// A mission, which can be repeated.
    Mission = 0,
    /// An achievement.
    Achievement = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Whether a family has reached a goal.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyGoalState {
    /// It has.
    Reached = 1,
    /// Not yet.
    Underway = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Lists the family's upgrades and skills.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fmp")]
#[packet(example = "fmp")]
#[packet(example = "fmp 9600|0 9610|1")]
pub struct Fmp {
    /// The highest of each kind.
    pub upgrades: Vec<FamilyUpgrade>,
}

/// An upgrade or a skill that a family has bought.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '|')]
pub struct FamilyUpgrade {
    /// The item that stands for it.
    pub vnum: ItemVnum,
    /// Whether it can be used.
    pub state: FamilyUpgradeState,
}

/// Whether a family's upgrade can be used.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyUpgradeState {
    /// It is always in force.
    Passive = 0,
    /// It can be used.
    Ready = 1,
    /// It has been used today.
    Used = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
