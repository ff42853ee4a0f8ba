//! Descriptions of specialist cards.

use packetdef::prelude::*;

use crate::server::PartnerSkill;
use crate::types::{Element, ItemVnum, MorphVnum, Resistances, SkillVnum, SpecialistPoints};

/// Describes a specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "slinfo")]
#[packet(
    example = "slinfo 0 903 4 60 35 5 0 1 0 0 0 0 0 2 0 4 0 0 150 90000 811.812.813 6001 2 40 10 30 20 7 0 0 0 0 0 0 0 5 1 1 1 1 0 0 1 0"
)]
#[packet(
    example = "slinfo 2 903 4 1 35 5 0 0 0 0 0 0 0 2 0 4 0 0 0 1500 -1 6001 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0"
)]
#[packet(
    example = "slinfo 0 903 4 1 35 5 0 0 0 0 0 0 0 2 0 4 0 0 0 1500 811.812 6001 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 500 0 0"
)]
pub struct Slinfo {
    /// 0 if the character has it at hand, and 2 if it is elsewhere.
    #[packet(default = 0)]
    pub place: i32,
    /// What it is.
    pub vnum: ItemVnum,
    /// The shape that it gives.
    pub morph: MorphVnum,
    /// Its level.
    pub level: i16,
    /// The job level needed to wear it.
    pub min_job_level: i16,
    /// The rank of reputation needed to wear it.
    pub min_reputation: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The speed that it adds.
    pub speed: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_3: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_4: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_5: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_6: i32,
    /// The kind of card.
    pub card_type: i32,
    /// The resistances that it gives.
    pub resistances: Resistances,
    /// Its experience.
    pub experience: i64,
    /// The experience at which it gains a level.
    pub experience_needed: i64,
    /// Its skills.
    pub skills: Option<Vec<SkillVnum>>,
    /// Its id, by which points are spent on it.
    pub id: i64,
    /// The points left to spend.
    pub free_points: i32,
    /// The points spent on it.
    pub points: SpecialistPoints,
    /// Its upgrade.
    pub upgrade: i16,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_7: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_8: i32,
    /// 1 if its soul is destroyed.
    #[packet(default = 0)]
    pub destroyed: i32,
    /// The points that shells add.
    pub shell_points: SpecialistPoints,
    /// Its perfection.
    pub stone_upgrade: i16,
    /// What its perfection adds.
    pub bonus: SpecialistBonus,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_9: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_10: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_11: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_12: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// What perfecting a specialist card has added.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct SpecialistBonus {
    /// To its strengths.
    pub points: SpecialistPoints,
    /// To its resistances.
    pub resistances: Resistances,
}

/// Describes a partner's specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pslinfo")]
#[packet(example = "pslinfo  4325 1 20 30 2 10 0 5 0 0.0 0.0 0.0")]
#[packet(example = "pslinfo  4325 1 20 30 2 10 0 5 0 1235.3 1236.1 1237.5 4 1 1 0 1 0 0 1 0")]
pub struct Pslinfo {
    /// The card.
    #[packet(double_space)]
    pub card: PartnerCard,
}

/// A partner's specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct PartnerCard {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its element.
    pub element: Element,
    /// Its element's strength in percent.
    pub element_rate: i16,
    /// The level needed to wear it.
    pub min_level: i16,
    /// The speed that it adds.
    pub speed: i32,
    /// The resistances that it gives.
    pub resistances: Resistances,
    /// Its skills.
    pub skills: [PartnerSkill; 3],
    /// Its upgrade.
    #[packet(optional)]
    pub upgrade: Option<PartnerCardUpgrade>,
}

/// The upgrade of a partner's specialist card, and what it adds.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct PartnerCardUpgrade {
    /// The upgrade.
    pub level: i16,
    /// Points in attack.
    pub attack: i32,
    /// Points in defence.
    pub defence: i32,
    /// Points against critical hits.
    pub critical_defence: i32,
    /// Points in health and mana.
    pub energy: i32,
    /// Points in each resistance.
    pub resistances: Resistances,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
