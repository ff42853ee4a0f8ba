//! Descriptions of beads and card holders.

use packetdef::prelude::*;

use crate::server::{FairyUpgrades, PartnerCardUpgrade, SkillRank, SpecialistBonus};
use crate::types::{Element, ItemVnum, NpcVnum, Resistances, SkillVnum, SpecialistPoints};

/// A mate's bead, or a specialist card's holder.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct HolderDescription {
    /// What it is.
    pub vnum: ItemVnum,
    /// Whether it holds anything.
    pub filled: bool,
    /// What it holds.
    #[packet(optional)]
    pub content: Option<HolderContent>,
}

/// What is in a bead or a card holder.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum HolderContent {
    /// A specialist card.
    Specialist {
        /// What it is.
        vnum: ItemVnum,
        /// How far it has come.
        progress: HeldProgress,
        /// Its upgrade.
        upgrade: i16,
        /// The points spent on it.
        points: SpecialistPoints,
        /// The points left to spend.
        free_points: i32,
        /// Its perfection.
        stone_upgrade: i16,
        /// The resistances that it gives.
        resistances: Resistances,
        /// What its perfection adds.
        bonus: SpecialistBonus,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A pet or a partner.
    Mate {
        /// What it is.
        vnum: NpcVnum,
        /// How far it has come.
        progress: HeldProgress,
        /// Its attack level.
        attack_upgrade: i32,
        /// Its defence level.
        defence_upgrade: i32,
        /// A pet's stars.
        #[packet(optional)]
        stars: Option<i32>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

/// The level of what is in a bead or a card holder.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct HeldProgress {
    /// Its level.
    pub level: i16,
    /// Its experience.
    pub experience: i64,
    /// The experience at which it gains a level.
    pub experience_needed: i64,
}

/// A fairy's bead.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct FairyBeadDescription {
    /// What it is.
    pub vnum: ItemVnum,
    /// Whether it holds a fairy.
    pub filled: bool,
    /// The fairy.
    #[packet(optional)]
    pub fairy: Option<Option<ItemVnum>>,
    /// The fairy's strength in percent.
    #[packet(optional)]
    pub element_rate: Option<i16>,
    /// What has been added to the fairy.
    #[packet(optional)]
    pub upgrades: Option<FairyUpgrades>,
}

/// The holder of a partner's specialist card.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct PartnerHolderDescription {
    /// What it is.
    pub vnum: ItemVnum,
    /// Whether it holds a card.
    pub filled: bool,
    /// The card.
    #[packet(optional)]
    pub card: Option<HeldPartnerCard>,
}

/// A partner's specialist card in its holder.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct HeldPartnerCard {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its element.
    pub element: Element,
    /// Its first skill.
    pub skill_1: HeldSkill,
    /// Its second skill.
    pub skill_2: HeldSkill,
    /// Its third skill.
    pub skill_3: HeldSkill,
    /// Its upgrade.
    #[packet(optional)]
    pub upgrade: Option<PartnerCardUpgrade>,
}

/// A skill of a card in its holder, whose rank is a field of its own.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct HeldSkill {
    /// The skill, or 0 until it is learnt.
    pub vnum: SkillVnum,
    /// How good it is.
    pub rank: SkillRank,
}
