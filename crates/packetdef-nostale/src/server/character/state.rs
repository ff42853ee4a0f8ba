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
pub struct CInfo {
    /// Its name.
    pub name: CompactString,
    /// A text of unknown meaning, usually absent.
    pub unknown_1: Option<CompactString>,
    /// Its group.
    pub group: Option<GroupId>,
    /// Its family.
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^')]
    pub family_name: Option<CompactString>,
    /// Its id.
    pub id: EntityId,
    /// The account's standing.
    pub authority: Authority,
    /// Its body.
    pub appearance: Appearance,
    /// Its reputation icon or, if negative, its dignity icon.
    pub icon: i16,
    /// The compliments that it has received.
    pub compliments: i32,
    /// The shape that it has taken.
    pub morph: MorphVnum,
    /// Whether it is hidden from others.
    pub invisible: bool,
    /// The family's level.
    pub family_level: Option<i16>,
    /// The upgrade of its specialist card.
    pub morph_upgrade: i32,
    /// Whether it has won the arena.
    pub arena_winner: bool,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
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
pub struct CMode {
    /// What changes.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its new shape.
    #[packet(optional)]
    pub morph: Option<Option<MorphVnum>>,
    /// The upgrade of its specialist card.
    #[packet(optional)]
    pub upgrade: Option<i32>,
    /// The design of the specialist's wings.
    #[packet(optional)]
    pub design: Option<i32>,
    /// A bonus to the shape's look.
    #[packet(optional)]
    pub bonus: Option<i32>,
    /// Its size, where 10 is normal.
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
    pub cannot_attack: bool,
    /// Whether it is kept from moving.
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
    /// A number of unknown meaning.
    pub unknown_1: i64,
    /// The player's game options, one to a bit.
    pub options: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
