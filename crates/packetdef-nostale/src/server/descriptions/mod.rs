//! What the client shows when the player inspects an item or a creature.

mod accessories;
mod cards;
mod equipment;
mod holders;

pub use accessories::*;
pub use cards::*;
pub use equipment::*;
pub use holders::*;
use packetdef::prelude::*;

use crate::types::{Element, ItemVnum, NpcName, NpcVnum, Rarity, Resistances};

/// Describes an item or a creature.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "e_info")]
#[packet(example = "e_info 0 20 5 3 0 20 80 110 60 4 70 0 100 900 -1 0 0 0")]
#[packet(
    example = "e_info 1 35 5 3 1 20 80 110 60 4 70 30 100 900 -1 5 42 1 1.10.8 3 0 1 44.1.8.0.1"
)]
#[packet(
    example = "e_info 5 50 7 9 0 60 400 450 90 0 0 0 100 7000 -1 0 42 2 70 1.16.40.0 2.12.6.1 15"
)]
#[packet(example = "e_info 2 110 4 2 0 25 70 75 80 40 1200 -1 0 0 0")]
#[packet(example = "e_info 2 740 0 0 0 1 0 0 0 0 500 -1 1 72 741")]
#[packet(example = "e_info 3 220 15 5 5 6 10 0 4 0 0 600 0 0 -1")]
#[packet(example = "e_info 4 310 40 3 2 1 7000 1 2 60")]
#[packet(example = "e_info 4 802 3 45 0 0 0 0 0")]
#[packet(example = "e_info 4 802 3 45 0 310 250 0 2 900")]
#[packet(example = "e_info 4 802 3 80 0 310 250 2 2 900 42 1 1 1 2.7.4")]
#[packet(example = "e_info 7 4240 0")]
#[packet(example = "e_info 7 286 1 333 20 150 9000 2 1")]
#[packet(example = "e_info 7 4240 1 903 60 150 90000 7 40 10 30 20 2 5 0 4 0 0 1 1 1 1 0 0 1 0")]
#[packet(example = "e_info 8 302 4 6")]
#[packet(example = "e_info 9 570 55 4 300 2 1.10.8 2.26.8")]
#[packet(
    example = "e_info 10 333 12 2 0 10 1 40 60 30 4 70 1 25 30 25 30 20 0 15 -10 0 900 120 -1 Big^Otter"
)]
#[packet(example = "e_info 10 25 8 0 1 0 0 30 45 20 0 0 0 15 20 15 20 10 0 0 0 0 400 60 -1 @ 0 0")]
#[packet(example = "e_info 11 4106 1 5008")]
#[packet(example = "e_info 12 4194 1 802 45")]
#[packet(example = "e_info 12 4194 1 802 80 1 0 1 2.7.4")]
#[packet(example = "e_info 13 4801 1 4325 1 1235 3 1236 0 1237 5 4 1 1 0 1 0 0 1 0")]
#[packet(example = "e_info 4 310 40 3 2 1 7000 1 2 60 0")]
#[packet(example = "e_info 3 220 15 5 5 6 10 0 4 0 0 600 -1 1 -1 0")]
#[packet(example = "e_info 2 740 0 0 0 1 0 0 0 0 500 -1 0 -1 0")]
pub enum EInfo {
    /// A monster, an NPC or a mate.
    #[packet(tag = 10)]
    Creature(Box<CreatureDescription>),
    /// An item.
    Item(ItemDescription),
}

/// An item's description, laid out by its kind.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ItemDescription {
    /// A weapon for close combat.
    #[packet(tag = 0)]
    MeleeWeapon(Box<WeaponDescription>),
    /// A weapon that shoots.
    #[packet(tag = 1)]
    RangedWeapon(Box<WeaponDescription>),
    /// Armour, or a costume.
    #[packet(tag = 2)]
    Armour(Box<ArmourDescription>),
    /// A hat, a mask, gloves or boots.
    #[packet(tag = 3)]
    Clothing(ClothingDescription),
    /// Jewellery, an amulet or a fairy.
    #[packet(tag = 4)]
    Accessory(Box<AccessoryDescription>),
    /// A weapon that casts.
    #[packet(tag = 5)]
    MagicWeapon(Box<WeaponDescription>),
    /// A mate's bead, or a specialist card's holder.
    #[packet(tag = 7)]
    Holder(Box<HolderDescription>),
    /// A raid box or the like.
    #[packet(tag = 8)]
    Chest {
        /// What it is.
        vnum: ItemVnum,
        /// Which raid it comes from.
        #[packet(optional)]
        design: Option<i32>,
        /// Its rarity.
        #[packet(optional)]
        rarity: Option<Rarity>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A shell, which gives its effects to a weapon or an armour.
    #[packet(tag = 9)]
    Shell {
        /// What it is.
        vnum: ItemVnum,
        /// Its level.
        level: i16,
        /// Its rarity.
        rarity: Rarity,
        /// What it is worth.
        price: i64,
        /// Its effects.
        #[packet(counted)]
        effects: Vec<ItemEffect>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A mount's bead.
    #[packet(tag = 11)]
    MountBead {
        /// What it is.
        vnum: ItemVnum,
        /// Whether it holds a mount.
        filled: bool,
        /// The mount.
        #[packet(optional)]
        mount: Option<Option<ItemVnum>>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A fairy's bead.
    #[packet(tag = 12)]
    FairyBead(Box<FairyBeadDescription>),
    /// The holder of a partner's specialist card.
    #[packet(tag = 13)]
    PartnerCardHolder(Box<PartnerHolderDescription>),
}

/// How a monster, an NPC or a mate fights.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct CreatureDescription {
    /// What it is.
    pub vnum: NpcVnum,
    /// Its level.
    pub level: i16,
    /// Its element.
    pub element: Element,
    /// 0 for melee, 1 for ranged and 2 for magic.
    pub attack_class: i32,
    /// Its element's strength in percent.
    pub element_rate: i32,
    /// Its attack level.
    pub attack_upgrade: i32,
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
    /// Its defence level.
    pub defence_upgrade: i32,
    /// Its defence in close combat.
    pub melee_defence: i32,
    /// How well it dodges in close combat.
    pub melee_dodge: i32,
    /// Its defence against shots.
    pub ranged_defence: i32,
    /// How well it dodges shots.
    pub ranged_dodge: i32,
    /// Its defence against magic.
    pub magic_defence: i32,
    /// Its resistances.
    pub resistances: Resistances,
    /// Its full health.
    pub max_hp: i64,
    /// Its full mana.
    pub max_mp: i64,
    /// A number of unknown meaning.
    #[packet(default = -1)]
    pub unknown_1: i32,
    /// What it is called.
    #[packet(optional, default = Some(NpcName::Stock))]
    pub name: Option<NpcName>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_3: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
