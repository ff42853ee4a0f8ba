//! The server's packets about characters, entities, battle and items.

use packetdef::prelude::*;

use crate::server::{
    CraftingRecipe, GearChange, Mate, MateStats, PartnerGear, PartnerSkill, PartnerSpecialist,
    ShopEntry, StackChange,
};
use crate::types::{
    Appearance, Authority, Bag, Buff, EntityId, EntityKind, FamilyMembership, GroupId, ItemVnum,
    MorphVnum, SkillVnum, Vitals,
};

#[derive(Protocol)]
pub(super) enum Play {
    CInfo(Box<CInfo>),
    EffOb(EffOb),
    Ivn(Ivn),
    MList(MList),
    NInv(NInv),
    Petski(Petski),
    ScN(Box<ScN>),
    Sr(Sr),
    St(St),
    Stbm(Stbm),
    #[packet(fallback)]
    Society(super::society::Society),
}

#[derive(Packet)]
#[packet(header = "c_info")]
pub(super) struct CInfo {
    name: CompactString,
    unknown_1: Option<CompactString>,
    group: Option<GroupId>,
    family: Option<FamilyMembership>,
    #[packet(space = '^')]
    family_name: Option<CompactString>,
    id: EntityId,
    authority: Authority,
    appearance: Appearance,
    icon: i16,
    compliments: i32,
    morph: MorphVnum,
    invisible: bool,
    family_level: Option<i16>,
    morph_upgrade: i32,
    arena_winner: bool,
    #[packet(optional)]
    unknown_2: Option<i32>,
    #[packet(optional)]
    unknown_3: Option<i32>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "eff_ob")]
pub(super) struct EffOb {
    #[packet(double_space)]
    x: Option<i16>,
    y: Option<i16>,
    unknown_1: i32,
    effect: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "ivn")]
pub(super) enum Ivn {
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
#[packet(header = "m_list")]
pub(super) enum MList {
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
pub(super) struct CraftingProducts {
    #[packet(separator = ' ', end = "-100")]
    vnums: Vec<ItemVnum>,
}

#[derive(Packet)]
#[packet(header = "n_inv")]
pub(super) struct NInv {
    kind: EntityKind,
    id: EntityId,
    unknown_1: i32,
    shop_kind: i32,
    entries: Vec<ShopEntry>,
}

#[derive(Packet)]
#[packet(header = "petski")]
pub(super) struct Petski {
    skill: Option<SkillVnum>,
    #[packet(optional)]
    unknown_1: Option<i32>,
    #[packet(optional)]
    unknown_2: Option<i32>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "sc_n")]
pub(super) struct ScN {
    mate: Mate,
    weapon: Option<PartnerGear>,
    armour: Option<PartnerGear>,
    gloves: Option<PartnerGear>,
    boots: Option<PartnerGear>,
    unknown_1: i32,
    unknown_2: i32,
    attack_type: i16,
    stats: MateStats,
    in_team: bool,
    level_experience: i64,
    #[packet(space = '^')]
    name: Option<CompactString>,
    morph: Option<MorphVnum>,
    summonable: bool,
    specialist: Option<PartnerSpecialist>,
    skill_1: Option<PartnerSkill>,
    skill_2: Option<PartnerSkill>,
    skill_3: Option<PartnerSkill>,
    #[packet(optional, separator = ' ')]
    unknown_3: Option<[i32; 5]>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "sr")]
pub(super) struct Sr {
    cast_id: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "st")]
pub(super) struct St {
    kind: EntityKind,
    id: EntityId,
    level: i16,
    status: Status,
}

#[derive(Packet)]
#[packet(text)]
pub(super) enum Status {
    Heroic {
        hero_level: i16,
        vitals: Vitals,
        buffs: Vec<Buff>,
    },
    Early {
        vitals: Vitals,
        buffs: Vec<Buff>,
    },
    WithMaximums {
        hero_level: i16,
        vitals: Vitals,
        max_hp: i64,
        max_mp: i64,
        buffs: Vec<Buff>,
    },
    Extended {
        hero_level: i16,
        vitals: Vitals,
        max_hp: i64,
        max_mp: i64,
        unknown_1: i32,
        buffs: Vec<Buff>,
    },
}

#[derive(Packet)]
#[packet(header = "stbm")]
pub(super) struct Stbm {
    unknown_1: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}
