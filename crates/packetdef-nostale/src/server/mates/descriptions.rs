//! Descriptions of the player's pets and partners.

use packetdef::prelude::*;

use crate::types::{
    Element, EntityId, ItemVnum, MorphVnum, NpcVnum, Rarity, Resistances, SkillVnum,
};

/// Describes one of the player's pets.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sc_p")]
#[packet(
    example = "sc_p 0 333 7001 15 1000 420 0 1 60 95 70 4 70 2 40 65 42 65 38 2 -10 8 5 4 850 900 120 120 1 2800 0 Big^Otter 0"
)]
#[packet(
    example = "sc_p 1 334 7003 2 990 10 1 0 30 40 25 4 70 0 15 30 15 30 12 0 0 0 0 0 150 150 20 20 0 90 1 Pip 1 0"
)]
#[packet(
    example = "sc_p 1 334 7003 2 990 10 0 0 30 40 25 4 70 0 15 30 15 30 12 0 0 0 0 0 150 150 20 20 0 90 0 @ 0 0 2 0 0 0 0 1"
)]
pub struct ScP {
    /// Which pet it is.
    pub mate: Mate,
    /// Whether it fights in melee (0), at range (1) or with magic (2).
    #[packet(formerly = "unknown_1", default = 0)]
    pub attack_type: i32,
    /// How it fights.
    pub stats: MateStats,
    /// Whether it goes with the player.
    pub in_team: bool,
    /// The experience that completes its level.
    pub level_experience: i64,
    /// Whether it picks items up.
    #[packet(default = false)]
    pub picks_up: bool,
    /// Its name.
    #[packet(space = '^')]
    pub name: Option<CompactString>,
    /// Whether it can be summoned.
    #[packet(default = false)]
    pub summonable: bool,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_3: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_4: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_5: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_6: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_7: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(1))]
    pub unknown_8: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Describes one of the player's partners.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sc_n")]
#[packet(
    example = "sc_n 0 318 7002 60 1000 5000 990.5.4 996.0.0 -1 -1 0 0 1 4 300 350 220 4 70 0 140 260 130 260 110 0 0 0 0 0 7000 7200 3000 3000 1 3500000 Tom -1 0 -1 -1 -1 -1"
)]
#[packet(
    example = "sc_n 1 319 7004 70 1000 0 -1 -1 -1 -1 0 0 2 0 210 240 150 0 0 0 100 150 80 150 120 3 10 10 20 5 9000 9000 6000 6000 0 9000000 Old^Meg 2380 0 4800.100 1235.2 1236.7 0.0  0 0 0 0 0"
)]
#[packet(
    example = "sc_n 0 318 7002 20 1000 50 -1 -1 -1 -1 0 0 1 0 50 55 120 0 0 0 20 60 30 60 20 0 0 0 0 0 1500 1600 700 700 0 90000 @ -1 0 -1 -1 -1 -1 0 1"
)]
pub struct ScN {
    /// Which partner it is.
    pub mate: Mate,
    /// Its weapon.
    #[packet(default = None)]
    pub weapon: Option<PartnerGear>,
    /// Its armour.
    #[packet(default = None)]
    pub armour: Option<PartnerGear>,
    /// Its gloves.
    #[packet(default = None)]
    pub gloves: Option<PartnerGear>,
    /// Its boots.
    #[packet(default = None)]
    pub boots: Option<PartnerGear>,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// Whether it fights in melee (0), at range (1) or with magic (2).
    pub attack_type: i16,
    /// How it fights.
    pub stats: MateStats,
    /// Whether it goes with the player.
    pub in_team: bool,
    /// The experience that completes its level.
    pub level_experience: i64,
    /// Its name.
    #[packet(space = '^')]
    pub name: Option<CompactString>,
    /// The shape that it has taken.
    #[packet(default = None)]
    pub morph: Option<MorphVnum>,
    /// Whether it can be summoned.
    #[packet(default = false)]
    pub summonable: bool,
    /// Its specialist card.
    #[packet(default = None)]
    pub specialist: Option<PartnerSpecialist>,
    /// The card's skills, and the numbers after them.
    #[packet(default = PartnerSkills::usual())]
    pub skills: PartnerSkills,
}

/// The end of an [`ScN`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum PartnerSkills {
    /// A layout of 2023, which has two spaces after the skills once one is learnt.
    #[packet(valid = skill_1.vnum + skill_2.vnum + skill_3.vnum > 0)]
    Spaced {
        /// The card's first skill.
        skill_1: PartnerSkill,
        /// The card's second skill.
        skill_2: PartnerSkill,
        /// The card's third skill.
        skill_3: PartnerSkill,
        /// Five numbers of unknown meaning.
        #[packet(double_space, separator = ' ')]
        unknown_3: [i32; 5],
    },
    /// Every other layout.
    Usual {
        /// The card's first skill.
        #[packet(default = None)]
        skill_1: Option<PartnerSkill>,
        /// The card's second skill.
        #[packet(default = None)]
        skill_2: Option<PartnerSkill>,
        /// The card's third skill.
        #[packet(default = None)]
        skill_3: Option<PartnerSkill>,
        /// Numbers of unknown meaning: none up to 2019, five in 2023 and two in the current game.
        #[packet(separator = ' ', default = vec![0, 1])]
        unknown_3: Vec<i32>,
    },
}

impl PartnerSkills {
    /// The card's three skills, in either layout.
    pub fn skills(&self) -> [Option<PartnerSkill>; 3] {
        match *self {
            Self::Spaced { skill_1, skill_2, skill_3, .. } => [skill_1, skill_2, skill_3].map(Some),
            Self::Usual { skill_1, skill_2, skill_3, .. } => [skill_1, skill_2, skill_3],
        }
    }
}

/// Which mate a description is of, and how far it has come.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Mate {
    /// Its place among the player's pets or partners.
    pub slot: i32,
    /// What it is.
    pub vnum: NpcVnum,
    /// Its id on a map.
    pub id: EntityId,
    /// Its level.
    pub level: i16,
    /// Its loyalty, up to 1000.
    pub loyalty: i32,
    /// The experience that it has towards the next level.
    pub experience: i64,
}

/// How a mate fights.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MateStats {
    /// The upgrade of its attack.
    pub attack_upgrade: i16,
    /// The least damage that it does.
    pub min_damage: i32,
    /// The most damage that it does.
    pub max_damage: i32,
    /// How well it aims.
    pub hit_rate: i32,
    /// The chance of a critical hit, in percent.
    pub critical_chance: i32,
    /// What a critical hit adds, in percent.
    pub critical_damage: i32,
    /// The upgrade of its defence.
    pub defence_upgrade: i16,
    /// Its defence in melee.
    pub melee_defence: i32,
    /// How well it dodges in melee.
    pub melee_dodge: i32,
    /// Its defence against ranged attacks.
    pub ranged_defence: i32,
    /// How well it dodges ranged attacks.
    pub ranged_dodge: i32,
    /// Its defence against magic.
    pub magic_defence: i32,
    /// Its element.
    pub element: Element,
    /// Its resistances.
    pub resistances: Resistances,
    /// The health left.
    pub hp: i64,
    /// Full health.
    pub max_hp: i64,
    /// The mana left.
    pub mp: i64,
    /// Full mana.
    pub max_mp: i64,
}

/// A piece of equipment that a partner wears.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct PartnerGear {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its rarity.
    pub rarity: Rarity,
    /// Its upgrade.
    pub upgrade: i16,
}

/// The specialist card that a partner wears.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct PartnerSpecialist {
    /// What it is.
    pub vnum: ItemVnum,
    /// How near it is to learning a skill.
    pub agility_percent: i16,
}

/// A skill of a partner's specialist card.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct PartnerSkill {
    /// The skill, or 0 until it is learnt.
    pub vnum: SkillVnum,
    /// How good it is.
    pub rank: SkillRank,
}

/// How good a partner's skill is.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum SkillRank {
    /// Not learnt yet.
    Unlearnt = 0,
    /// The worst rank.
    F = 1,
    /// Rank E.
    E = 2,
    /// Rank D.
    D = 3,
    /// Rank C.
    C = 4,
    /// Rank B.
    B = 5,
    /// Rank A.
    A = 6,
    /// The best rank.
    S = 7,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// Gives how many more mates the character may keep.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sc_p_stc")]
#[packet(example = "sc_p_stc 1")]
#[packet(example = "sc_p_stc 2 0")]
pub struct ScPStc {
    /// The places added, in tens.
    #[packet(default = 0)]
    pub extensions: i32,
    /// The places added for partners.
    #[packet(optional, formerly = "unknown_1", default = Some(0))]
    pub partner_extensions: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
