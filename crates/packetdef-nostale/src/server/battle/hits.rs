//! Skills, and the state of their targets.

use packetdef::prelude::*;

use crate::types::{Buff, EntityId, EntityKind, SkillVnum, Vitals};

/// Gives the level, health and buffs of the selected entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "st")]
#[packet(example = "st 1 42 95 12 80 100 16000 5200 72.90 89.91")]
#[packet(example = "st 3 1701 30 50 100 600 250 7.30")]
#[packet(example = "st 1 42 95 12 80 100 16000 5200 20000 5200 72.90")]
#[packet(example = "st 1 42 95 12 80 100 16000 5200 20000 5200 0 72.90")]
#[packet(example = "st 1 42 95 12 80 100 16000 5200 72 89")]
pub struct St {
    /// What is selected.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its level.
    pub level: i16,
    /// The rest, as the server's version lays it out.
    pub status: Status,
}

/// The part of [`St`] that has changed over the years.
///
/// A buff without its level is a plain number, as a maximum is. So two numbers are the maximums only
/// if they agree with the health, the mana and their percentages, to within two points.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum Status {
    /// The newest layout, with the maximums and one more number.
    #[packet(valid = max_hp >= vitals.hp || vitals.hp_percent > 100)]
    #[packet(valid = (vitals.hp_percent - 2) * max_hp <= 100 * vitals.hp)]
    #[packet(valid = (vitals.hp_percent + 2) * max_hp >= 100 * vitals.hp)]
    #[packet(valid = max_mp >= vitals.mp || vitals.mp_percent > 100)]
    #[packet(valid = (vitals.mp_percent - 2) * max_mp <= 100 * vitals.mp)]
    #[packet(valid = (vitals.mp_percent + 2) * max_mp >= 100 * vitals.mp)]
    Extended {
        /// The hero level.
        hero_level: i16,
        /// The health and mana left.
        vitals: Vitals,
        /// Full health.
        max_hp: i64,
        /// Full mana.
        max_mp: i64,
        /// A number of unknown meaning.
        #[packet(default = 0)]
        unknown_1: i32,
        /// The buffs.
        buffs: Vec<Buff>,
    },
    /// The first layout with the maximums.
    #[packet(valid = max_hp >= vitals.hp || vitals.hp_percent > 100)]
    #[packet(valid = (vitals.hp_percent - 2) * max_hp <= 100 * vitals.hp)]
    #[packet(valid = (vitals.hp_percent + 2) * max_hp >= 100 * vitals.hp)]
    #[packet(valid = max_mp >= vitals.mp || vitals.mp_percent > 100)]
    #[packet(valid = (vitals.mp_percent - 2) * max_mp <= 100 * vitals.mp)]
    #[packet(valid = (vitals.mp_percent + 2) * max_mp >= 100 * vitals.mp)]
    WithMaximums {
        /// The hero level.
        hero_level: i16,
        /// The health and mana left.
        vitals: Vitals,
        /// Full health.
        max_hp: i64,
        /// Full mana.
        max_mp: i64,
        /// The buffs.
        buffs: Vec<Buff>,
    },
    /// The layout from 2019 to 2023.
    Heroic {
        /// The hero level.
        hero_level: i16,
        /// The health and mana left.
        vitals: Vitals,
        /// The buffs.
        buffs: Vec<Buff>,
    },
    /// The oldest layout, which has no hero level.
    Early {
        /// The health and mana left.
        vitals: Vitals,
        /// The buffs.
        buffs: Vec<Buff>,
    },
}

impl Status {
    /// The health and mana left, in any layout.
    pub fn vitals(&self) -> &Vitals {
        self.common().0
    }

    /// The buffs, in any layout.
    pub fn buffs(&self) -> &[Buff] {
        self.common().1
    }

    fn common(&self) -> (&Vitals, &[Buff]) {
        let (Self::Heroic { vitals, buffs, .. }
        | Self::Early { vitals, buffs }
        | Self::WithMaximums { vitals, buffs, .. }
        | Self::Extended { vitals, buffs, .. }) = self;
        (vitals, buffs)
    }
}

/// Shows a skill hitting one target.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "su")]
#[packet(example = "su 1 42 3 1701 240 8 11 257 0 0 1 64 1350 3 0")]
#[packet(example = "su 1 42 1 42 -1 0 -1 -1 -1 -1 1 100 0 -2 0 20000 20000")]
pub struct Su {
    /// What casts the skill.
    pub caster_kind: EntityKind,
    /// Which one.
    pub caster_id: EntityId,
    /// What it hits.
    pub target_kind: EntityKind,
    /// Which one.
    pub target_id: EntityId,
    /// The skill. A monster's plain attack is 0.
    pub skill: Option<SkillVnum>,
    /// Tenths of a second until it can be cast again.
    pub cooldown: i32,
    /// The caster's animation.
    pub animation: Option<i32>,
    /// The skill's visual effect.
    pub effect: Option<i32>,
    /// The column that the skill moves the caster to, or 0.
    #[packet(default = Some(0))]
    pub x: Option<i16>,
    /// The row that the skill moves the caster to, or 0.
    #[packet(default = Some(0))]
    pub y: Option<i16>,
    /// Whether the target survives.
    #[packet(default = true)]
    pub target_alive: bool,
    /// The target's health afterwards, in percent.
    pub target_hp_percent: i32,
    /// The health that the target loses.
    pub damage: i64,
    /// How the skill lands.
    #[packet(default = Hit::Normal)]
    pub hit: Hit,
    /// The skill's type in the game's data, less one.
    #[packet(default = 0)]
    pub skill_type: i32,
    /// The target's health afterwards.
    #[packet(optional)]
    pub target_hp: Option<i64>,
    /// The target's full health.
    #[packet(optional)]
    pub target_max_hp: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// How a skill lands.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum Hit {
    /// A skill that does no damage fails.
    HarmlessFailure = -2,
    /// A skill that does no damage works.
    HarmlessSuccess = -1,
    /// A plain hit.
    Normal = 0,
    /// A miss.
    Miss = 1,
    /// The target is too far away.
    OutOfRange = 2,
    /// A critical hit.
    Critical = 3,
    /// An area skill misses.
    AreaMiss = 4,
    /// An area skill hits.
    Area = 5,
    /// An area skill hits critically.
    AreaCritical = 6,
    /// A reflected area skill misses.
    ReflectedAreaMiss = 7,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
