//! Descriptions of weapons, armour and clothes.

use packetdef::prelude::*;

use crate::types::{EntityId, ItemVnum, Rarity, Resistances};

/// A weapon.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WeaponDescription {
    /// What it is, and how good.
    pub grade: GearGrade,
    /// The least damage that it does.
    pub min_damage: i64,
    /// The most damage that it does.
    pub max_damage: i64,
    /// How well it hits.
    pub hit_rate: i32,
    /// Its chance of a critical hit, in percent.
    pub critical_chance: i32,
    /// What a critical hit adds, in percent.
    pub critical_damage: i32,
    /// The shots left.
    pub ammo: i32,
    /// The shots that it holds.
    pub max_ammo: i32,
    /// What it is worth.
    pub price: i64,
    /// What it was before it became a partner's.
    pub original: Option<ItemVnum>,
    /// Its shell and its runes.
    pub finish: GearFinish,
}

/// An armour or a costume.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ArmourDescription {
    /// What it is, and how good.
    pub grade: GearGrade,
    /// How it protects.
    pub defence: GearDefence,
    /// What it is worth.
    pub price: i64,
    /// What it was before it became a partner's.
    pub original: Option<ItemVnum>,
    /// Its shell and its runes.
    pub finish: GearFinish,
}

/// What a weapon's and an armour's descriptions start with.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct GearGrade {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its rarity.
    pub rarity: Rarity,
    /// Its upgrade.
    pub upgrade: i16,
    /// Whether a failed upgrade has locked its level.
    pub fixed: bool,
    /// The level needed to wear it.
    pub min_level: i16,
}

/// How a piece of equipment protects.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct GearDefence {
    /// In close combat.
    pub melee: i32,
    /// Against shots.
    pub ranged: i32,
    /// Against magic.
    pub magic: i32,
    /// How much it helps to dodge.
    pub dodge: i32,
}

/// The end of a weapon's or an armour's description.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum GearFinish {
    /// A costume, which has no shell.
    #[packet(valid = hours_left < 0 || unbound == 1 || skin != 0)]
    Costume {
        /// Whether it has yet to be worn.
        unbound: bool,
        /// How long it lasts, if not for ever.
        hours_left: Option<i64>,
        /// The costume that it looks like.
        #[packet(optional)]
        skin: Option<ItemVnum>,
    },
    /// The layout without a shell's level. A costume that has been worn, will expire and has no
    /// skin has the same tokens, and reads as this with its hours for an owner.
    Shell {
        /// The shell's rarity.
        rarity: Rarity,
        /// The character that it is bound to, or 0.
        owner: Option<EntityId>,
        /// The shell's effects.
        #[packet(counted)]
        effects: Vec<ItemEffect>,
        /// Its runes.
        #[packet(optional)]
        runes: Option<GearRunes>,
    },
    /// The newest layout, where the shell's level parts its effects from their count.
    LevelledShell {
        /// The shell's rarity.
        rarity: Rarity,
        /// The character that it is bound to, or 0.
        owner: Option<EntityId>,
        /// How many of the parts are effects.
        effect_count: i32,
        /// The shell's level.
        level: i16,
        /// The effects; then, if it has runes, the fields of [`GearRunes`]; then the pity gauge.
        parts: Vec<GearFinishPart>,
    },
}

/// One token of the newest [`GearFinish`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum GearFinishPart {
    /// A rune upgrade, a flag, a count or the pity gauge.
    Number(i64),
    /// One of the shell's effects.
    Effect(ItemEffect),
    /// A rune.
    Rune(RuneEffect),
}

/// An effect of a shell or a fairy.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ItemEffect {
    /// Its grade.
    pub grade: i32,
    /// What it does.
    pub effect: i32,
    /// How strong it is.
    pub value: i32,
    /// How far the effect has been upgraded.
    #[packet(optional, formerly = "unknown_1")]
    pub upgrade: Option<i32>,
}

/// The runes carved in a piece of equipment.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct GearRunes {
    /// How many carvings have succeeded.
    pub upgrade: i16,
    /// Whether a failed carving has to be repaired.
    pub damaged: bool,
    /// What the runes do.
    #[packet(counted)]
    pub effects: Vec<RuneEffect>,
}

/// What a rune does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RuneEffect {
    /// The kind of effect.
    pub effect: i32,
    /// The choice within that kind.
    pub subtype: i32,
    /// The effect's first number.
    pub first_value: i32,
    /// The effect's second number.
    pub second_value: i32,
    /// The rune's level.
    pub level: i32,
}

/// A hat, a mask, gloves or boots.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ClothingDescription {
    /// What it is.
    pub vnum: ItemVnum,
    /// The level needed to wear it.
    pub min_level: i16,
    /// How it protects.
    pub defence: GearDefence,
    /// The resistances that it gives.
    pub resistances: Resistances,
    /// What it is worth.
    pub price: i64,
    /// How often its resistances have been combined.
    pub upgrade: i16,
    /// 1 if it has yet to be worn, and otherwise 0 or 2.
    #[packet(formerly = "unknown_1")]
    pub binding: i32,
    /// How long it lasts, if not for ever.
    pub hours_left: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
