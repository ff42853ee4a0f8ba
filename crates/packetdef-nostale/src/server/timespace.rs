//! Time-spaces, which are the game's dungeons.

use packetdef::prelude::*;

use crate::types::ItemVnum;

/// Shows the objectives of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "minfo")]
#[packet(example = "minfo 0 1 25.2/6 -1.0/0 -1/0 1100.1/4 0 3 0")]
#[packet(example = "minfo 2 0 -1.0/0 1050.3/3 1/2 -1.0/0 1 1 0")]
pub struct Minfo {
    /// Not 0 if every monster must be killed.
    pub kill_all: i32,
    /// Not 0 if the exit must be reached.
    pub reach_exit: i32,
    /// The monsters to kill.
    pub kills: TimeSpaceObjective,
    /// The items to collect.
    pub items: TimeSpaceObjective,
    /// The conversations to have.
    pub conversations: TimeSpaceConversations,
    /// The objects to use.
    pub objects: TimeSpaceObjective,
    /// Not 0 if an NPC must be kept alive.
    pub protect: i32,
    /// The player's lives.
    pub lives: i32,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Something to be counted in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpaceObjective {
    /// The kind of monster or item, if there is such an objective.
    pub vnum: Option<i32>,
    /// The count so far.
    pub done: i32,
    /// The count to reach.
    #[packet(before = '/')]
    pub required: i32,
}

/// The conversations to be had in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '/')]
pub struct TimeSpaceConversations {
    /// The count so far, if there is such an objective.
    pub done: Option<i32>,
    /// The count to reach.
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
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// How far the player has completed it, or 0.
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
    pub hidden: bool,
    /// Whether it is in the easier mode.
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
    pub vnum: Option<ItemVnum>,
    /// How many there are.
    pub amount: i32,
}

/// The best score in a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct TimeSpaceRecord {
    /// The score.
    pub score: i64,
    /// Who reached it. It is empty or absent if nobody has.
    #[packet(optional, to_end)]
    pub holder: Option<CompactString>,
}

/// Shows the rewards of a finished time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "repay")]
#[packet(example = "repay 2010.0.2 -1.0.0 -1.0.0 1012.0.5 -1.0.0 20.0.1")]
pub struct Repay {
    /// The bonus rewards.
    pub bonus: [TimeSpacePrize; 3],
    /// The special rewards.
    pub special: [TimeSpacePrize; 2],
    /// The reward that was drawn.
    pub drawn: TimeSpacePrize,
}

/// A reward that the player has won in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpacePrize {
    /// What it is, unless the place is empty.
    pub vnum: Option<ItemVnum>,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// How many there are.
    pub amount: i32,
}

/// Gives the score so far in a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rnsc", example = "rnsc 340")]
pub struct Rnsc {
    /// The score.
    pub score: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Sets up the map of a time-space's rooms. The meanings of its fields are guesses.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfm", example = "rsfm 7 1 3 9")]
pub struct Rsfm {
    /// The time-space.
    pub id: i32,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A column of the map.
    pub x: i16,
    /// A row of it.
    pub y: i16,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Marks a room on the map of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfn", example = "rsfn 14 15 1")]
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

/// Shows the result of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "score", example = "score 5 950 27 47 18 3 24 1 6 1 1 1 1")]
pub struct Score {
    /// How it ended.
    pub outcome: TimeSpaceOutcome,
    /// The score.
    pub score: i64,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A number of unknown meaning.
    pub unknown_2: i32,
    /// A number of unknown meaning.
    pub unknown_3: i32,
    /// How many rewards there are to draw from.
    pub draws: i32,
    /// The monsters killed.
    pub kills: i32,
    /// The NPCs left alive.
    pub survivors: i32,
    /// The rooms visited.
    pub rooms: i32,
    /// Not 0 if every monster was killed.
    pub all_killed: i32,
    /// Not 0 if no NPC died.
    pub all_survived: i32,
    /// A number of unknown meaning.
    pub unknown_4: i32,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_5: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How a time-space ended.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceOutcome {
    /// The player lost.
    Failed = 2,
    /// The time ran out.
    TimeUp = 3,
    /// The player won.
    Cleared = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
