//! What is said on a map, in a group and between friends.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, ItemVnum, LocalisedMessage};

/// Shows a line in the chat, or in a bubble over the speaker.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say")]
#[packet(example = "say 1 42 0 Anyone for a raid?")]
#[packet(example = "say 1 -1 6 [Bob]:see  you ^^")]
pub struct Say {
    /// What speaks.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one, unless the speaker is elsewhere.
    pub id: Option<EntityId>,
    /// How the line is shown.
    #[packet(default = SayStyle::Normal)]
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
    /// As what a mate or an object says.
    Mate = 2,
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
    /// In black and purple.
    BlackAndPurple = 17,
    /// In white, for a while.
    WhiteTimeout = 20,
    /// In purple, marked as from NosVille.
    PurpleFromNosville = 30,
    /// In purple, marked as from Cylloan.
    PurpleFromCylloan = 31,
    /// In bright green.
    BrightGreen = 54,
    /// In bright blue.
    BrightBlue = 55,
    /// In bright red.
    BrightRed = 56,
    /// In bright yellow.
    BrightYellow = 57,
    /// In bright cyan.
    BrightCyan = 59,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Shows a translated line in the chat.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sayi")]
#[packet(example = "sayi 1 42 10 715 4 30 0 0 0")]
#[packet(example = "sayi 1 -1  10 715 0 0 0 0 0")]
pub struct Sayi {
    /// What speaks.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one, and how the line is shown.
    pub voice: Voice,
    /// The message.
    pub message: LocalisedMessage,
}

/// Shows a translated line that has names in it in the chat.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sayi2")]
#[packet(example = "sayi2 1 42 12 716 99 Ann 007 3")]
#[packet(example = "sayi2 1 -1  10 716 999 Back in an hour")]
pub struct Sayi2 {
    /// What speaks.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one, and how the line is shown.
    pub voice: Voice,
    /// The message.
    pub message: LocalisedMessage,
}

/// Who says a translated line, and how it is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub enum Voice {
    /// The server itself.
    #[packet(tag = -1)]
    Announcement {
        /// How the line is shown.
        #[packet(double_space)]
        style: SayStyle,
    },
    /// An entity, usually the player that the line is for.
    Entity {
        /// Which one.
        id: EntityId,
        /// How the line is shown.
        style: SayStyle,
    },
}

/// Shows a line in the chat under a given name.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sayt", example = "sayt 1 42 7 Ann This way!")]
pub struct Sayt {
    /// What speaks.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one, unless the speaker is elsewhere.
    pub id: Option<EntityId>,
    /// How the line is shown.
    pub style: SayStyle,
    /// The speaker's name.
    #[packet(space = '^')]
    pub name: CompactString,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Passes on a whisper, or what is said in a group or a family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "spk", example = "spk 1 42 5 Ann see you (soon)")]
pub struct Spk {
    /// What speaks.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one, unless the speaker is elsewhere.
    pub id: Option<EntityId>,
    /// Who is spoken to.
    pub audience: SpeechAudience,
    /// The speaker's name.
    #[packet(space = '^')]
    pub name: CompactString,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Who hears a [`Spk`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum SpeechAudience {
    /// Everyone on the map.
    Everyone = 0,
    /// The family.
    Family = 1,
    /// The group.
    Group = 3,
    /// One player.
    Whisper = 5,
    /// Everyone in the time-space.
    TimeSpace = 7,
    /// One player, from a game master.
    GameMaster = 15,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Passes on what a friend says in the messenger.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "talk", example = "talk  43 Are you there?")]
pub struct Talk {
    /// The friend.
    #[packet(double_space)]
    pub friend: EntityId,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Shows a bubble over a mate.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say_p", example = "say_p 7001 I am hungry.")]
pub struct SayP {
    /// The mate.
    pub mate: EntityId,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Passes on what a hero says to the whole server.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "hero", example = "hero 1 Ann Good luck to all!")]
pub struct Hero {
    /// A number of unknown meaning.
    #[packet(default = 1)]
    pub unknown_1: i32,
    /// The hero's name.
    pub name: Option<CompactString>,
    /// The line.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Shows a lasting bubble over a player.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp", example = "csp 42 Buying\x0Bfeathers")]
pub struct Csp {
    /// The player.
    pub player: EntityId,
    /// The text, in which a vertical tab may stand for a space.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Puts a lasting bubble over the player's own character. The client then announces it with `csp`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp_r", example = "csp_r Buying\x0Bfeathers")]
pub struct CspR {
    /// The text, in which a vertical tab may stand for a space.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Ends a lasting bubble.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp_e", example = "csp_e")]
pub struct CspE;

/// Shows an item's icon in the chat.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "IconInfo", new, example = "IconInfo 1012")]
pub struct IconInfo {
    /// The item.
    pub item: ItemVnum,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Asks the player to type something.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "inbox", new)]
#[packet(example = "inbox #glmk^")]
#[packet(example = "inbox #glmk^ 12 1 Name your family.")]
pub struct Inbox {
    /// What the client sends back, with the text added.
    pub answer: ReturnPacket,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// The question or, from newer servers, the id of a translated one.
    #[packet(optional, to_end)]
    pub prompt: Option<CompactString>,
}
