//! The skills of the player's character.

use packetdef::prelude::*;

use crate::types::SkillVnum;

/// Lists the skills of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ski")]
#[packet(example = "ski 0 220 221 220 221 690|3")]
#[packet(example = "ski 220 221 220 221 235")]
pub enum Ski {
    /// The layout of 2023, which starts with a number too low for a basic attack.
    Prefixed {
        /// A number of unknown meaning, usually 0.
        #[packet(range = -1..=99, default = 0)]
        unknown_1: i32,
        /// The skills.
        skills: SkillSet,
    },
    /// The layout up to 2019.
    Plain {
        /// The skills.
        skills: SkillSet,
    },
}

impl Ski {
    /// The skills, in either layout.
    pub fn skills(&self) -> &SkillSet {
        let (Self::Prefixed { skills, .. } | Self::Plain { skills }) = self;
        skills
    }
}

/// The skills that a character can use.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct SkillSet {
    /// The basic attack of its main weapon.
    pub primary: SkillVnum,
    /// The basic attack of its secondary weapon.
    pub secondary: SkillVnum,
    /// All of its skills.
    #[packet(item_separator = '|')]
    pub known: Vec<KnownSkill>,
}

/// A skill that a character has learnt.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, new)]
pub struct KnownSkill {
    /// The skill.
    pub vnum: SkillVnum,
    /// Its rank, if it has ranks.
    #[packet(optional)]
    pub rank: Option<i32>,
}

/// Lists skills with their ranks.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stp", example = "stp 1500 1 2 0 1501 0 1 0")]
pub struct Stp {
    /// The skills.
    #[packet(item_separator = ' ')]
    pub skills: Vec<RankedSkill>,
}

/// Lists a second set of skills with their ranks.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stp2", example = "stp2 1510 2 2 0")]
pub struct Stp2 {
    /// The skills.
    #[packet(item_separator = ' ')]
    pub skills: Vec<RankedSkill>,
}

/// A skill of an [`Stp`] or an [`Stp2`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RankedSkill {
    /// The skill.
    pub vnum: SkillVnum,
    /// The first of its two ranks.
    pub first_rank: i32,
    /// The second.
    pub second_rank: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
}

/// Gives the character's twenty masteries.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stpm")]
#[packet(example = "stpm 1 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3")]
pub struct Stpm {
    /// The level of each.
    #[packet(separator = ' ', default = [0; 20])]
    pub masteries: [i32; 20],
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives numbers about the character, of unknown meaning.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stbm")]
#[packet(example = "stbm -1")]
#[packet(example = "stbm 0 1 0 0 2 0")]
pub struct Stbm {
    /// One negative number, or a list.
    #[packet(separator = ' ')]
    pub values: Vec<i64>,
}
