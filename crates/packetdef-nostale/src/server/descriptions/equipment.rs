//! Descriptions of what can be worn.

use packetdef::prelude::*;

use crate::types::{Element, EntityId, ItemVnum, Rarity, Resistances};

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
    /// The layout without a shell's level. A costume with no skin reads as this too.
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
    /// A costume, which has no shell.
    Costume {
        /// Whether it has yet to be worn.
        unbound: bool,
        /// How long it lasts, if not for ever.
        hours_left: Option<i64>,
        /// The costume that it looks like.
        #[packet(optional)]
        skin: Option<ItemVnum>,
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
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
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
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// How long it lasts, if not for ever.
    pub hours_left: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Jewellery or a fairy, which share a kind and differ in shape.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum AccessoryDescription {
    /// A fairy.
    Fairy {
        /// What it is.
        vnum: ItemVnum,
        /// Its element.
        element: Element,
        /// Its strength in percent.
        element_rate: i16,
        /// Always 0, which tells it from jewellery with options.
        #[packet(range = 0..=0)]
        unknown_1: i32,
        /// Its experience.
        experience: i64,
        /// What it is worth.
        price: i64,
        /// 2 if it cannot be traded.
        binding: i32,
        /// 1 if it is at its strongest, and 2 if it can grow.
        growth: i32,
        /// What it needs to grow.
        #[packet(optional)]
        experience_left: Option<i64>,
        /// The character that it is bound to, or 0.
        #[packet(optional)]
        owner: Option<Option<EntityId>>,
        /// What has been added to it.
        #[packet(optional)]
        upgrades: Option<FairyUpgrades>,
    },
    /// A necklace, a ring, a bracelet or an amulet.
    Jewellery {
        /// What it is.
        vnum: ItemVnum,
        /// The level needed to wear it.
        min_level: i16,
        /// The best option that it takes or, for an amulet, its durability or time.
        max_option_level: i64,
        /// How many options it takes.
        max_options: i32,
        /// How many it has.
        option_count: i32,
        /// What it is worth.
        price: i64,
        /// Its first option.
        #[packet(optional)]
        option_1: Option<JewelleryOption>,
        /// Its second option.
        #[packet(optional)]
        option_2: Option<JewelleryOption>,
        /// Its third option.
        #[packet(optional)]
        option_3: Option<JewelleryOption>,
        /// Its fourth option.
        #[packet(optional)]
        option_4: Option<JewelleryOption>,
        /// Its fifth option.
        #[packet(optional)]
        option_5: Option<JewelleryOption>,
        /// Its sixth option.
        #[packet(optional)]
        option_6: Option<JewelleryOption>,
    },
}

/// What newer servers tell of a fairy.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct FairyUpgrades {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A number of unknown meaning.
    pub unknown_2: i32,
    /// Its effects.
    #[packet(optional, counted)]
    pub effects: Option<Vec<ItemEffect>>,
}

/// What a cellon adds to a piece of jewellery.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct JewelleryOption {
    /// What it does.
    pub effect: i32,
    /// The cellon's level.
    pub level: i32,
    /// How strong it is.
    pub value: i32,
}
