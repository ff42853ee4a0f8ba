//! Casting skills, and waiting for them.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, SkillVnum};

/// Shows an entity starting to cast a skill at a target.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ct", new)]
#[packet(example = "ct 1 42 3 1701 14 590 261")]
#[packet(example = "ct 3 1701 0 -1 -1 -1 1200")]
pub struct Ct {
    /// The cast.
    pub cast: SkillCast,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an entity starting to cast a skill at a place.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ct_n", new, example = "ct_n 1 42 3 -1 30 4370 1100")]
pub struct CtN {
    /// The cast, which has no target id.
    pub cast: SkillCast,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// The start of a skill.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct SkillCast {
    /// What casts the skill.
    pub caster_kind: EntityKind,
    /// Which one.
    pub caster_id: EntityId,
    /// What it aims at.
    pub target_kind: EntityKind,
    /// Which one.
    pub target_id: Option<EntityId>,
    /// The caster's animation.
    pub animation: Option<i32>,
    /// The visual effect of casting.
    pub effect: Option<i32>,
    /// The skill. A monster's plain attack is 0.
    pub skill: Option<SkillVnum>,
}

/// Shows a skill landing on a cell.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bs", example = "bs 1 42 40 52 1100 250 41 4360 0 0 1 1 0 0 0")]
pub struct Bs {
    /// What casts the skill.
    pub caster_kind: EntityKind,
    /// Which one.
    pub caster_id: EntityId,
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// The skill.
    pub skill: SkillVnum,
    /// Tenths of a second until it can be cast again.
    pub cooldown: i32,
    /// The caster's animation.
    pub animation: Option<i32>,
    /// The skill's visual effect.
    pub effect: Option<i32>,
    /// Seven numbers of unknown meaning.
    #[packet(separator = ' ', default = [0, 0, 1, 1, 0, 0, 0])]
    pub unknown_1: [i32; 7],
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Ends what the player's character was about to do.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "cancel")]
#[packet(example = "cancel 2 1701")]
#[packet(example = "cancel 0 0 -1")]
pub struct Cancel {
    /// What ends.
    pub action: CancelledAction,
    /// What it was aimed at, or 0.
    #[packet(optional, default = Some(EntityId(0)))]
    pub target: Option<EntityId>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(-1))]
    pub unknown_1: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// What a [`Cancel`] ends.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum CancelledAction {
    /// Casting a skill.
    Cast = 0,
    /// Picking an item up.
    PickUp = 1,
    /// Attacking again and again.
    AutoAttack = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Says that a skill is ready again, or when it will be.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sr")]
#[packet(example = "sr 4")]
#[packet(example = "sr -10 4 80")]
pub enum Sr {
    /// It will be ready after a delay.
    #[packet(tag = -10, new)]
    Later {
        /// The skill's place among the character's skills.
        cast_id: i32,
        /// The time to wait.
        delay: i64,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// It is ready.
    #[packet(new)]
    Now {
        /// The skill's place among the character's skills.
        cast_id: i32,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

/// Offers the next skill of a combination.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mslot", example = "mslot 12 -1")]
pub struct Mslot {
    /// The skill's place among the character's skills.
    pub cast_id: i32,
    /// The key that casts it, or `None` for the one just pressed.
    #[packet(default = None)]
    pub key: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Ends the offer of an [`Mslot`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ms_c", example = "ms_c 1")]
pub struct MsC {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives a cooldown that belongs to the rankings.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rank_cool", example = "rank_cool 0 0 12000")]
pub struct RankCool {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// The time to wait.
    #[packet(default = 18_000)]
    pub cooldown: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Names an entity, probably the prey of a scout's falcon.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "hawk_s", new, example = "hawk_s 3 1701")]
pub struct HawkS {
    /// What it is about.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
