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

/// What a player does with a quest.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum QuestAction {
    /// Reads its dialog.
    Dialog = 0,
    /// Completes it.
    Achieve = 1,
    /// Starts one that is waiting, such as that of a sound flower.
    Start = 2,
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
#[packet(example = "script 0 2 30")]
#[packet(example = "script 1 7")]
#[packet(example = "script 4 1500 2 30")]
#[packet(example = "script 3 2 30")]
pub enum Script {
    /// A step is done, so the next one can start.
    #[packet(tag = 0)]
    Finish {
        /// The script.
        script: i32,
        /// Its step.
        step: i32,
    },
    /// A step asks the server to run an action.
    #[packet(tag = 1, new)]
    Run {
        /// Which action.
        id: i32,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i32>,
    },
    /// A step starts a quest.
    #[packet(tag = 4)]
    StartQuest {
        /// The quest.
        quest: i32,
        /// The script.
        script: i32,
        /// Its step.
        step: i32,
    },
    /// A request that has no name here.
    Other {
        /// The number of the request.
        request: i32,
        /// What follows it.
        #[packet(separator = ' ')]
        arguments: Vec<i32>,
    },
}
