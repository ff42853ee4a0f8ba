//! Advancing quests and the story.

use packetdef::prelude::*;

/// Acts on one of the player's quests.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qt", example = "qt 3 2")]
pub struct Qt {
    /// What to do.
    pub action: QuestAction,
    /// The quest's place in the list.
    pub slot: i32,
}

/// What a player does with a quest or a step of the story.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum QuestAction {
    /// Reads its dialog.
    Dialog = 0,
    /// Completes it.
    Achieve = 1,
    /// Gives it up.
    GiveUp = 3,
    /// Hands it in.
    Validate = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Acts on a step of the story.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "script")]
#[packet(example = "script 1 2 30")]
#[packet(example = "script 4 1 2 30")]
pub struct Script {
    /// What to do.
    pub action: QuestAction,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_3: Option<i32>,
}
