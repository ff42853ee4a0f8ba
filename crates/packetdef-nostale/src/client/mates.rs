//! Commanding pets and partners.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, MapId};

/// Moves the player's mates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ptctl")]
#[packet(example = "ptctl 145 2 7001 40 52 7002 41 53 7001 12")]
pub struct Ptctl {
    /// The map that they are on.
    pub map: MapId,
    /// Where each one goes.
    #[packet(counted, item_separator = ' ')]
    pub steps: SmallVec<[MateStep; 2]>,
    /// The mate whose speed follows.
    pub id: EntityId,
    /// Its speed.
    pub speed: i16,
}

/// Where a mate goes.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MateStep {
    /// The mate.
    pub id: EntityId,
    /// The column that it goes to.
    pub x: i16,
    /// The row that it goes to.
    pub y: i16,
}

/// Makes the player's mates use their plain attack.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "suctl")]
#[packet(example = "suctl 145 1 7001 3 1701")]
#[packet(example = "suctl 145 2 7001 3 1701 7002 3 1701")]
pub struct Suctl {
    /// The map that they are on.
    pub map: MapId,
    /// The attacks.
    #[packet(counted, item_separator = ' ')]
    pub attacks: SmallVec<[MateAttack; 1]>,
}

/// A mate and what it attacks.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MateAttack {
    /// The mate.
    pub id: EntityId,
    /// What it attacks.
    pub target_kind: EntityKind,
    /// Which one.
    pub target_id: EntityId,
}

/// Makes a pet use its skill.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "u_pet")]
#[packet(example = "u_pet 7001 3 1701 0")]
#[packet(example = "u_pet 7001 3 1701 1 40 52")]
pub struct UPet {
    /// The pet and its target.
    pub attack: MateAttack,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The column that the skill moves the pet to.
    #[packet(optional)]
    pub x: Option<i16>,
    /// The row that the skill moves the pet to.
    #[packet(optional)]
    pub y: Option<i16>,
}

/// Makes a partner use a skill of its specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "u_ps", new)]
#[packet(example = "u_ps 7002 3 1701 2")]
#[packet(example = "u_ps 7002 3 1701 0 40 52")]
pub struct UPs {
    /// The partner and its target.
    pub attack: MateAttack,
    /// Which of the card's skills, from 0.
    pub skill_slot: i16,
    /// The column that the skill moves the partner to.
    #[packet(optional)]
    pub x: Option<i16>,
    /// The row that the skill moves the partner to.
    #[packet(optional)]
    pub y: Option<i16>,
}

/// Makes the partner take or leave the shape of its specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "psl", example = "psl 1")]
pub struct Psl {
    /// Which of the two.
    pub action: PartnerTransformation,
}

/// What a [`Psl`] asks for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum PartnerTransformation {
    /// The partner's own shape. A client also starts the change with it.
    Unwear = 0,
    /// The shape of the card.
    Wear = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Makes a partner learn a skill of its specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ps_op", new)]
#[packet(example = "ps_op 0 2 1")]
#[packet(example = "ps_op 0 2")]
pub struct PsOp {
    /// The partner's place among the player's partners.
    pub partner_slot: i16,
    /// Which of the card's skills, from 0.
    pub skill_slot: i16,
    /// The step of the dialog.
    #[packet(optional)]
    pub option: Option<i32>,
}

/// Makes a mate speak.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "say_p", example = "say_p 7001 Time for a snack")]
pub struct SayP {
    /// The mate.
    pub id: EntityId,
    /// What it says.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Asks about the player's mates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sc_p_cts", new)]
#[packet(example = "sc_p_cts")]
#[packet(example = "sc_p_cts 1")]
pub struct ScPCts {
    /// A token of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<CompactString>,
}
