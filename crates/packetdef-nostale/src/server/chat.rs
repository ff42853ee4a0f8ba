//! What is said on a map.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Shows a line in the chat, or in a bubble over the speaker.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say")]
#[packet(example = "say 1 42 0 Anyone for a raid?")]
#[packet(example = "say 1 -1 6 [Bob]:see  you ^^")]
pub struct Say {
    /// What speaks.
    pub kind: EntityKind,
    /// Which one, unless the speaker is elsewhere.
    pub id: Option<EntityId>,
    /// How the line is shown.
    pub style: SayStyle,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// How a line of chat is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum SayStyle {
    /// In the chat and in a bubble.
    Normal = 0,
    /// In a bubble alone.
    BubbleOnly = 1,
    /// In light green.
    LightGreen = 3,
    /// In dark grey.
    DarkGrey = 4,
    /// In orange.
    Orange = 5,
    /// In blue.
    Blue = 6,
    /// In light yellow.
    LightYellow = 7,
    /// In orange, after the speaker's name.
    OrangeWithName = 8,
    /// In yellow.
    Yellow = 10,
    /// In red.
    Red = 11,
    /// In green.
    Green = 12,
    /// In light purple.
    LightPurple = 13,
    /// In light purple, after the speaker's name.
    LightPurpleWithName = 14,
    /// In dark purple, after the speaker's name.
    DarkPurpleWithName = 15,
    /// In white, for a while.
    WhiteTimeout = 20,
    /// In purple, marked as from NosVille.
    PurpleFromNosville = 30,
    /// In purple, marked as from Cylloan.
    PurpleFromCylloan = 31,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
