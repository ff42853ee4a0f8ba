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
pub struct ScP {
    /// Which pet it is.
    pub mate: Mate,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// How it fights.
    pub stats: MateStats,
    /// Whether it goes with the player.
    pub in_team: bool,
    /// The experience that completes its level.
    pub level_experience: i64,
    /// Whether it picks items up.
    pub picks_up: bool,
    /// Its name.
    #[packet(space = '^')]
    pub name: Option<CompactString>,
    /// Whether it can be summoned.
    pub summonable: bool,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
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
    example = "sc_n 1 319 7004 70 1000 0 -1 -1 -1 -1 0 0 2 0 210 240 150 0 0 0 100 150 80 150 120 3 10 10 20 5 9000 9000 6000 6000 0 9000000 Old^Meg 2380 0 4800.100 1235.2 1236.7 0.0 0 0 0 0 0"
)]
pub struct ScN {
    /// Which partner it is.
    pub mate: Mate,
    /// Its weapon.
    pub weapon: Option<PartnerGear>,
    /// Its armour.
    pub armour: Option<PartnerGear>,
    /// Its gloves.
    pub gloves: Option<PartnerGear>,
    /// Its boots.
    pub boots: Option<PartnerGear>,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A number of unknown meaning.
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
    pub morph: Option<MorphVnum>,
    /// Whether it can be summoned.
    pub summonable: bool,
    /// Its specialist card.
    pub specialist: Option<PartnerSpecialist>,
    /// The card's first skill.
    pub skill_1: Option<PartnerSkill>,
    /// The card's second skill.
    pub skill_2: Option<PartnerSkill>,
    /// The card's third skill.
    pub skill_3: Option<PartnerSkill>,
    /// Five numbers of unknown meaning.
    #[packet(optional, separator = ' ')]
    pub unknown_3: Option<[i32; 5]>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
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
    pub extensions: i32,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
