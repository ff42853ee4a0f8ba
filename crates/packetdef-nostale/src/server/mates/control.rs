//! Commanding mates, and their skills.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, ItemVnum, SkillVnum};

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
    #[packet(default = 3)]
    pub action: i32,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the skills of the player's pet.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "petski", new)]
#[packet(example = "petski 660")]
#[packet(example = "petski -1")]
#[packet(example = "petski 660 661 -1")]
pub struct Petski {
    /// Its first skill. The current game also sends -2, alone.
    pub skill: Option<SkillVnum>,
    /// Its second skill.
    #[packet(optional, formerly = "unknown_1")]
    pub second_skill: Option<Option<SkillVnum>>,
    /// Its third skill.
    #[packet(optional, formerly = "unknown_2")]
    pub third_skill: Option<Option<SkillVnum>>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the cooldowns of a pet's skills.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pet_cool2", example = "pet_cool2  0 150 0")]
pub struct PetCool2 {
    /// The time to wait for each.
    #[packet(double_space, separator = ' ', default = [0; 3])]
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
#[packet(header = "dpski", new)]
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
#[packet(header = "psd", new, example = "psd 30")]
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
#[packet(header = "minipet", new)]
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

/// Says whether the player has the pet's basket or the partner's backpack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ib", new, example = "ib 1278 0")]
pub struct Ib {
    /// 1278 for the basket, and 1275 for the backpack.
    #[packet(formerly = "unknown_1")]
    pub storage: ItemVnum,
    /// 1 if the player has it, and otherwise 0.
    #[packet(formerly = "unknown_2")]
    pub available: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
