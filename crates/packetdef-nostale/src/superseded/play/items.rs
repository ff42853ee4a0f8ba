//! Bags, shops and crafting.

use packetdef::prelude::*;

use crate::server::{CraftingRecipe, GearChange, ShopFamilySkill};
use crate::types::{Bag, EntityId, EntityKind, ItemVnum, Rarity, SkillVnum};

#[derive(Packet)]
#[packet(header = "exts")]
pub(in crate::superseded) struct Exts {
    unknown_1: i32,
    equipment: i16,
    main: i16,
    etc: i16,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "ivn")]
pub(in crate::superseded) enum Ivn {
    #[packet(tag = 0)]
    Equipment {
        slots: Vec<GearChange>,
    },
    #[packet(tag = 6)]
    Specialist {
        slots: Vec<GearChange>,
    },
    #[packet(tag = 7)]
    Costume {
        slots: Vec<GearChange>,
    },
    Stacks {
        bag: Bag,
        slots: Vec<StackChange>,
    },
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct StackChange {
    slot: i16,
    vnum: Option<ItemVnum>,
    amount: i32,
    #[packet(optional)]
    unknown_1: Option<i32>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "m_list")]
pub(in crate::superseded) enum MList {
    #[packet(tag = 2)]
    Products(CraftingProducts),
    #[packet(tag = 3)]
    Recipe(CraftingRecipe),
    #[packet(tag = 4)]
    SpecialProducts(CraftingProducts),
    #[packet(tag = 5)]
    SpecialRecipe(CraftingRecipe),
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct CraftingProducts {
    #[packet(separator = ' ', end = "-100")]
    vnums: Vec<ItemVnum>,
}

#[derive(Packet)]
#[packet(header = "n_inv")]
pub(in crate::superseded) struct NInv {
    kind: EntityKind,
    id: EntityId,
    unknown_1: i32,
    shop_kind: i32,
    entries: Vec<ShopEntry>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum ShopEntry {
    #[packet(tag = -1)]
    Empty,
    #[packet(tag = 0)]
    Gear {
        slot: i16,
        vnum: ItemVnum,
        rarity: Rarity,
        upgrade: i16,
        price: i64,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    Stack {
        bag: Bag,
        slot: i16,
        vnum: ItemVnum,
        amount: Option<i32>,
        price: i64,
        #[packet(optional, range = -1..=0)]
        padding: Option<i8>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    Skill(SkillVnum),
    FamilySkill(ShopFamilySkill),
}
