//! Commanding mates, and their skills.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, SkillVnum};

/// Puts a mate under the player's control.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ctl")]
#[packet(example = "ctl 2 7001 3")]
#[packet(example = "ctl 2 7001 3 0")]
pub struct Ctl {
    /// What is controlled.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The kind of control, usually 3.
    pub action: i32,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the skill of the player's pet.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "petski")]
#[packet(example = "petski 660")]
#[packet(example = "petski -1")]
#[packet(example = "petski 790 1 2")]
pub struct Petski {
    /// The skill.
    pub skill: Option<SkillVnum>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the cooldowns of a pet's skills.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pet_cool2", example = "pet_cool2  0 150 0")]
pub struct PetCool2 {
    /// The time to wait for each.
    #[packet(double_space, separator = ' ')]
    pub cooldowns: [i64; 3],
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the skills of the partner's specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pski", example = "pski 1235 1236 -1")]
pub struct Pski {
    /// The skills.
    #[packet(separator = ' ')]
    pub skills: Vec<Option<SkillVnum>>,
}

/// Takes away the skills that [`Pski`] listed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dpski")]
#[packet(example = "dpski")]
#[packet(example = "dpski 1")]
pub struct Dpski {
    /// The state of the skills.
    #[packet(optional)]
    pub state: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the time until the partner can take its specialist's shape again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "psd", example = "psd 30")]
pub struct Psd {
    /// The time to wait.
    pub cooldown: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows a bar over the partner, after which the client sends a packet back.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pdelay", example = "pdelay 3000 3 #psl^1")]
pub struct Pdelay {
    /// How long the bar takes.
    pub milliseconds: i64,
    /// What the bar says.
    pub style: i32,
    /// What the client sends when it is full.
    pub answer: ReturnPacket,
}

/// Gives the tiny pet that follows an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "minipet")]
#[packet(example = "minipet 1 42 3100")]
#[packet(example = "minipet 1 42 -1")]
pub struct Minipet {
    /// What it follows.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The pet.
    pub pet: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives two numbers about the player's mates, of unknown meaning.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ib", example = "ib 1 0")]
pub struct Ib {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A number of unknown meaning.
    pub unknown_2: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
