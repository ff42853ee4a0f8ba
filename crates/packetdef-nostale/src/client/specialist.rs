//! Using specialist cards.

use packetdef::prelude::*;

use crate::types::SpecialistPoints;

/// Puts a specialist card in a holder.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "s_carrier", new)]
#[packet(example = "s_carrier 4 7")]
#[packet(example = "s_carrier 4 7 1")]
pub struct SCarrier {
    /// The card's place in its bag.
    pub slot: i16,
    /// The holder's place in its bag.
    pub holder_slot: i16,
    /// The kind of holder.
    #[packet(optional)]
    pub holder_kind: Option<i32>,
}

/// Changes into the specialist or back, or spends a card's points.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sl", new)]
#[packet(example = "sl 0")]
#[packet(example = "sl 10 0 0 6001 5 0 3 0")]
#[packet(example = "sl 10 6001 5 0 3 0")]
pub struct Sl {
    /// What to do.
    pub action: SpecialistAction,
    /// The points to spend.
    #[packet(optional)]
    pub spending: Option<SpecialistSpending>,
}

/// What is done with a specialist card.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum SpecialistAction {
    /// The character starts to change, or changes back.
    Toggle = 0,
    /// The wait is over, and the character changes.
    Transform = 1,
    /// Points are spent.
    SpendPoints = 10,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Points to spend on a card, with two numbers in front or without.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum SpecialistSpending {
    /// The layout with them.
    Long {
        /// A number of unknown meaning.
        unknown_1: i32,
        /// A number of unknown meaning.
        unknown_2: i32,
        /// The card's id.
        card: i64,
        /// The points to add.
        points: SpecialistPoints,
    },
    /// The layout without them.
    Short {
        /// The card's id.
        card: i64,
        /// The points to add.
        points: SpecialistPoints,
    },
}
