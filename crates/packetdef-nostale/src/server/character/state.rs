//! The player's own character, and the shape and pace of any entity.

use packetdef::prelude::*;

use crate::types::{
    Appearance, Authority, EntityId, EntityKind, FamilyMembership, GroupId, MorphVnum,
};

/// Introduces the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_info")]
#[packet(example = "c_info Ann - -1 310 Otters(Member) 42 0 1 0 9 2 16 0 0 0 4 0 0")]
#[packet(example = "c_info Ann - 6 310.918 Sea^Otters 42 0 1 0 9 2 -2 50 12 0 4 15 1 0")]
#[packet(example = "c_info Ann - -1 -1 - 42 0 1 0 9 2 16 0 12 0 0 9 9 0")]
pub struct CInfo {
    /// Its name.
    pub name: CompactString,
    /// A text of unknown meaning, usually absent.
    #[packet(default = None)]
    pub unknown_1: Option<CompactString>,
    /// Its group.
    #[packet(default = None)]
    pub group: Option<GroupId>,
    /// Its family.
    #[packet(default = None)]
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^', default = None)]
    pub family_name: Option<CompactString>,
    /// Its id.
    pub id: EntityId,
    /// The account's standing.
    #[packet(default = Authority::User)]
    pub authority: Authority,
    /// Its body.
    #[packet(default = Appearance::new())]
    pub appearance: Appearance,
    /// Its reputation icon or, if negative, its dignity icon.
    #[packet(default = 1)]
    pub icon: i16,
    /// The compliments that it has received.
    #[packet(default = 0)]
    pub compliments: i32,
    /// The shape that it has taken.
    #[packet(default = MorphVnum(0))]
    pub morph: MorphVnum,
    /// Whether it is hidden from others.
    #[packet(default = false)]
    pub invisible: bool,
    /// The family's level.
    #[packet(default = Some(0))]
    pub family_level: Option<i16>,
    /// The upgrade of its specialist card.
    #[packet(default = 0)]
    pub morph_upgrade: i32,
    /// 1 if it has won the arena. Some servers repeat the specialist's upgrade here, and put this
    /// flag in the next field.
    #[packet(default = 0)]
    pub arena_winner: i32,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(-1))]
    pub unknown_3: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Changes the shape of an entity.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_mode")]
#[packet(example = "c_mode 2 7001 -1 0 0")]
#[packet(example = "c_mode 1 42 12 15 3 0")]
#[packet(example = "c_mode 1 42 12 15 3 1 10 0")]
#[packet(example = "c_mode 1 42 1000300 0 0 0 100 7500")]
pub struct CMode {
    /// What changes.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its new shape.
    #[packet(optional, default = Some(Some(MorphVnum(0))))]
    pub morph: Option<Option<MorphVnum>>,
    /// The upgrade of its specialist card.
    #[packet(optional, default = Some(0))]
    pub upgrade: Option<i32>,
    /// The design of the specialist's wings.
    #[packet(optional, default = Some(0))]
    pub design: Option<i32>,
    /// 1 if the character has won the arena, which adds to its look.
    #[packet(optional)]
    pub bonus: Option<i32>,
    /// Its size. Normal is 100 in the current game, and was 10 in 2023.
    #[packet(optional)]
    pub size: Option<i32>,
    /// The specialist's skin, or 0.
    #[packet(optional)]
    pub skin: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Says whether an entity may attack and move, and how fast.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "cond", example = "cond 1 42 0 1 11")]
pub struct Cond {
    /// What it is about.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Whether it is kept from attacking.
    #[packet(default = false)]
    pub cannot_attack: bool,
    /// Whether it is kept from moving.
    #[packet(default = false)]
    pub cannot_move: bool,
    /// Its speed.
    pub speed: i32,
}

/// Gives the health and mana of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "stat", example = "stat 16000 20000 4100 5200 0 1024")]
pub struct Stat {
    /// The health left.
    pub hp: i64,
    /// Full health.
    pub max_hp: i64,
    /// The mana left.
    pub mp: i64,
    /// Full mana.
    pub max_mp: i64,
    /// 1 if the values follow a change of shape, and otherwise 0.
    #[packet(formerly = "unknown_1", default = 0)]
    pub transformed: i64,
    /// The player's game options, one to a bit.
    #[packet(default = 0)]
    pub options: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
