//! Entering, playing and leaving time-spaces, which are the game's dungeons.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Leaves a time-space or a raid that has ended.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "escape", example = "escape")]
pub struct Escape;

/// Pulls a lever.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "git", example = "git 2200")]
pub struct Git {
    /// The lever.
    pub id: EntityId,
}

/// Gives the bearing of a hidden time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "hidn", example = "hidn 90 40 52")]
pub struct Hidn {
    /// The bearing.
    pub angle: i32,
    /// The column that it is taken from.
    pub x: i16,
    /// The row.
    pub y: i16,
}

/// Starts the time-space that the player has entered.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rstart", new)]
#[packet(example = "rstart")]
#[packet(example = "rstart 1")]
pub struct Rstart {
    /// 1 to start.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Gives up a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rxit", new, example = "rxit 1")]
pub struct Rxit {
    /// 1 to leave.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Asks to enter a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sreq", example = "sreq")]
pub struct Sreq;

/// Asks to watch a player's match in the talent arena.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "taw", example = "taw Ann")]
pub struct Taw {
    /// The player.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Looks at the time-space at a place on the map, or enters it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "treq", new)]
#[packet(example = "treq 40 52")]
#[packet(example = "treq 40 52 1 0")]
#[packet(example = "treq 40 52 1 1 1")]
pub struct Treq {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// 0 to look, 1 to enter, 3 to join a player inside, and 5 for the easier mode.
    #[packet(optional)]
    pub start: Option<i32>,
    /// 1 to play for the record or, with a `start` of 3, the id of the player to join.
    #[packet(optional)]
    pub record: Option<i64>,
    /// 1 in answer to the server's question whether to pay to play for the record.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Asks to enter the time-space that the player stands at.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "wreq", new)]
#[packet(example = "wreq 1")]
#[packet(example = "wreq 3 42")]
#[packet(example = "wreq")]
pub struct Wreq {
    /// In which way. It is absent when the character has only stepped up to the entrance.
    #[packet(optional)]
    pub entry: Option<TimeSpaceEntry>,
    /// What that way needs, such as the player to join.
    #[packet(optional)]
    pub argument: Option<i64>,
}

/// A way to enter a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceEntry {
    /// With a team, for the daily one.
    DailyTeam = 0,
    /// In the usual way.
    Normal = 1,
    /// By joining a team.
    Team = 3,
    /// In the easier mode.
    Practice = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
