//! Time-spaces, which are the game's dungeons.

use packetdef::prelude::*;

use crate::types::ItemVnum;

/// Shows the objectives of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "minfo")]
#[packet(example = "minfo 0 1 25.2/6 -1.0/0 -1/0 1100.1/4 0 3 0")]
#[packet(example = "minfo 2 0 -1.0/0 1050.3/3 1/2 -1.0/0 1 1 0")]
pub struct Minfo {
    /// 1 if every monster must be killed, and 2 once they have been.
    #[packet(default = 0)]
    pub kill_all: i32,
    /// Not 0 if the exit must be reached.
    #[packet(default = 0)]
    pub reach_exit: i32,
    /// The monsters to kill.
    #[packet(default = TimeSpaceObjective::new())]
    pub kills: TimeSpaceObjective,
    /// The items to collect.
    #[packet(default = TimeSpaceObjective::new())]
    pub items: TimeSpaceObjective,
    /// The conversations to have.
    #[packet(default = TimeSpaceConversations::new())]
    pub conversations: TimeSpaceConversations,
    /// The objects to use.
    #[packet(default = TimeSpaceObjective::new())]
    pub objects: TimeSpaceObjective,
    /// Not 0 if an NPC must be kept alive.
    #[packet(default = 0)]
    pub protect: i32,
    /// The player's lives.
    pub lives: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows what is to be done in a room of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sinfo", example = "sinfo Pull both levers.")]
pub struct Sinfo {
    /// The task.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Something to be counted in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpaceObjective {
    /// The kind of monster or item, if there is such an objective.
    #[packet(default = None)]
    pub vnum: Option<i32>,
    /// The count so far.
    #[packet(default = 0)]
    pub done: i32,
    /// The count to reach.
    #[packet(before = '/', default = 0)]
    pub required: i32,
}

/// The conversations to be had in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '/')]
pub struct TimeSpaceConversations {
    /// The count so far, if there is such an objective.
    #[packet(default = None)]
    pub done: Option<i32>,
    /// The count to reach.
    #[packet(default = 0)]
    pub required: i32,
}

/// Describes a time-space before the player enters it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rbr")]
#[packet(
    example = "rbr 7.0.1 4 15 12.99 2 20.1 34.1 -1.0 -1.0 -1.0 1012.5 -1.0 2010.2 -1.0 -1.0 950.Ann 0 0 The duel\rBeat him."
)]
#[packet(
    example = "rbr 600.4.1 4 0 40.99 1 -1.0 -1.0 -1.0 -1.0 -1.0 -1.0 -1.0 -1.0 -1.0 -1.0 0. 0 0 The cave"
)]
pub struct Rbr {
    /// Which one it is.
    pub identity: TimeSpaceIdentity,
    /// 0 if the player's level is too low, 1 if they may enter and 4 if they have cleared it.
    #[packet(default = 4, formerly = "unknown_1")]
    pub state: i32,
    /// How far the player has completed it, or 0.
    #[packet(default = 15)]
    pub completion: i32,
    /// Who may enter.
    pub levels: TimeSpaceLevels,
    /// The seeds of power that it costs.
    pub seeds: i32,
    /// The rewards of which one is drawn.
    pub drawn_rewards: [TimeSpaceReward; 5],
    /// The special rewards.
    pub special_rewards: [TimeSpaceReward; 2],
    /// The bonus rewards.
    pub bonus_rewards: [TimeSpaceReward; 3],
    /// The best score.
    pub record: TimeSpaceRecord,
    /// Whether it is a hidden one.
    #[packet(default = false)]
    pub hidden: bool,
    /// Whether it offers the easier mode.
    #[packet(default = false)]
    pub practice: bool,
    /// Its title.
    #[packet(to_end)]
    pub title: CompactString,
    /// Its story, which may hold carriage returns of its own.
    #[packet(optional, before = '\r', to_end)]
    pub description: Option<CompactString>,
}

/// Which time-space is meant, and what sort it is.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpaceIdentity {
    /// Its number.
    pub id: i32,
    /// Its place in the story.
    pub category: TimeSpaceCategory,
    /// Who enters it.
    pub party: TimeSpaceParty,
}

/// A time-space's place in the story.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceCategory {
    /// A main mission.
    Main = 0,
    /// A hero's mission.
    Hero = 1,
    /// Neither.
    Miscellaneous = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Who enters a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceParty {
    /// The player's group is taken along.
    Group = 0,
    /// The player may enter alone.
    Alone = 1,
    /// It takes a full group.
    FullGroup = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// The levels that may enter a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpaceLevels {
    /// The least.
    pub min: i16,
    /// The greatest.
    pub max: i16,
}

/// A reward that a time-space offers.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct TimeSpaceReward {
    /// What it is, unless the place is empty.
    #[packet(default = None)]
    pub vnum: Option<ItemVnum>,
    /// How many there are.
    #[packet(default = 0)]
    pub amount: i32,
}

/// The best score in a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new, separator = '.')]
pub struct TimeSpaceRecord {
    /// The score.
    pub score: i64,
    /// Who reached it. It is empty or absent if nobody has.
    #[packet(optional, to_end)]
    pub holder: Option<CompactString>,
}

/// Gives the score so far in a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rnsc", new, example = "rnsc 340")]
pub struct Rnsc {
    /// The score.
    pub score: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Sets up the map of a time-space's rooms.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfm")]
#[packet(example = "rsfm 7 1 3 9")]
#[packet(example = "rsfm 7 0 3 9 0")]
pub struct Rsfm {
    /// The time-space.
    pub id: i32,
    /// Why it is sent.
    #[packet(formerly = "unknown_1")]
    pub occasion: RoomMapOccasion,
    /// The width of the map, in rooms.
    #[packet(formerly = "x")]
    pub columns: i16,
    /// Its height.
    #[packet(formerly = "y")]
    pub rows: i16,
    /// The floor, in a time-space that is a tower.
    #[packet(optional, default = Some(0))]
    pub floor: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Why the map of a time-space is sent.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum RoomMapOccasion {
    /// The player has entered.
    Entered = 0,
    /// The time-space is cleared.
    Cleared = 1,
    /// A mission starts in a room, with a warning sound.
    Mission = 2,
    /// The same without the sound.
    SilentMission = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Marks a room on the map of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfn", new, example = "rsfn 14 15 1")]
pub struct Rsfn {
    /// The room's column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// How it is drawn.
    pub state: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
