//! Talking to other players.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Says something to everyone on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say", example = "say Anyone for a raid?")]
pub struct Say {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Says something to one player, wherever they are.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "/", prefix, example = "/Bob see you (soon)")]
pub struct Whisper {
    /// What the player typed: the recipient's name, a space and the text.
    #[packet(to_end)]
    pub message: CompactString,
}

impl Whisper {
    /// A whisper to `recipient`, or `None` if that name is empty or has a space.
    pub fn new(recipient: &str, text: &str) -> Option<Self> {
        let is_name = !recipient.is_empty() && !recipient.contains(' ');
        is_name.then(|| Self { message: [recipient, " ", text].into_iter().collect() })
    }

    /// The name of the player that it is for.
    pub fn recipient(&self) -> &str {
        self.message.split_once(' ').map_or(&self.message, |(recipient, _)| recipient)
    }

    /// What follows the name. It may be empty.
    pub fn text(&self) -> &str {
        self.message.split_once(' ').map_or("", |(_, text)| text)
    }
}

/// Says something to the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = ":", prefix, example = ":good morning")]
pub struct FamilyChat {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Says something to the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = ";", prefix, example = ";wait for me")]
pub struct GroupChat {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Says something to everyone in the time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "!", prefix, example = "!pull the lever")]
pub struct TimeSpaceChat {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Says something to a friend, in the messenger.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "btk", example = "btk 43 Are you there?")]
pub struct Btk {
    /// The friend.
    pub friend: EntityId,
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Says something to the whole server, as one of its heroes.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "hero", example = "hero Good luck to all!")]
pub struct Hero {
    /// What the player typed.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Shows the character's speech bubble to everyone on the map again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp", example = "csp 42 Seeds\x0Bwanted")]
pub struct Csp {
    /// The character.
    pub player: EntityId,
    /// The text, with vertical tabs for spaces.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Takes the character's speech bubble away.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp_e", example = "csp_e")]
pub struct CspE;

/// Gives the text of the character's own speech bubble. It is usually the server that sends it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "csp_r", example = "csp_r Seeds\x0Bwanted")]
pub struct CspR {
    /// The text, with vertical tabs for spaces.
    #[packet(to_end)]
    pub message: CompactString,
}
