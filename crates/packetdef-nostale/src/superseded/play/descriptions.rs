//! Descriptions of items, and the packets that carry them.

use packetdef::prelude::*;

use crate::server::{
    AccessoryDescription, CreatureDescription, FairyBeadDescription, GearDefence, GearFinishPart,
    GearGrade, GearRunes, HeldProgress, ItemEffect, PartnerCard, PartnerHolderDescription, Pslinfo,
    SayStyle, SpecialistBonus,
};
use crate::types::{
    BazaarOfferId, BazaarStatus, EntityId, EntityKind, ItemVnum, MorphVnum, NpcVnum, Rarity,
    Resistances, SkillVnum, SpecialistPoints,
};

#[derive(Packet)]
#[packet(header = "e_info")]
pub(in crate::superseded) enum EInfo {
    #[packet(tag = 10)]
    Creature(Box<CreatureDescription>),
    Item(ItemDescription),
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum ItemDescription {
    #[packet(tag = 0)]
    MeleeWeapon(Box<WeaponDescription>),
    #[packet(tag = 1)]
    RangedWeapon(Box<WeaponDescription>),
    #[packet(tag = 2)]
    Armour(Box<ArmourDescription>),
    #[packet(tag = 3)]
    Clothing(ClothingDescription),
    #[packet(tag = 4)]
    Accessory(Box<AccessoryDescription>),
    #[packet(tag = 5)]
    MagicWeapon(Box<WeaponDescription>),
    #[packet(tag = 7)]
    Holder(Box<HolderDescription>),
    #[packet(tag = 8)]
    Chest {
        vnum: ItemVnum,
        #[packet(optional)]
        design: Option<i32>,
        #[packet(optional)]
        rarity: Option<Rarity>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 9)]
    Shell {
        vnum: ItemVnum,
        level: i16,
        rarity: Rarity,
        price: i64,
        #[packet(counted)]
        effects: Vec<ItemEffect>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 11)]
    MountBead {
        vnum: ItemVnum,
        filled: bool,
        #[packet(optional)]
        mount: Option<Option<ItemVnum>>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 12)]
    FairyBead(Box<FairyBeadDescription>),
    #[packet(tag = 13)]
    PartnerCardHolder(Box<PartnerHolderDescription>),
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct WeaponDescription {
    grade: GearGrade,
    min_damage: i64,
    max_damage: i64,
    hit_rate: i32,
    critical_chance: i32,
    critical_damage: i32,
    ammo: i32,
    max_ammo: i32,
    price: i64,
    original: Option<ItemVnum>,
    finish: GearFinish,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct ArmourDescription {
    grade: GearGrade,
    defence: GearDefence,
    price: i64,
    original: Option<ItemVnum>,
    finish: GearFinish,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum GearFinish {
    Shell {
        rarity: Rarity,
        owner: Option<EntityId>,
        #[packet(counted)]
        effects: Vec<ItemEffect>,
        #[packet(optional)]
        runes: Option<GearRunes>,
    },
    Costume {
        unbound: bool,
        hours_left: Option<i64>,
        #[packet(optional)]
        skin: Option<ItemVnum>,
    },
    LevelledShell {
        rarity: Rarity,
        owner: Option<EntityId>,
        effect_count: i32,
        level: i16,
        parts: Vec<GearFinishPart>,
    },
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct ClothingDescription {
    vnum: ItemVnum,
    min_level: i16,
    defence: GearDefence,
    resistances: Resistances,
    price: i64,
    upgrade: i16,
    unknown_1: i32,
    hours_left: Option<i64>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct HolderDescription {
    vnum: ItemVnum,
    filled: bool,
    #[packet(optional)]
    content: Option<HolderContent>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum HolderContent {
    Specialist {
        vnum: ItemVnum,
        progress: HeldProgress,
        upgrade: i16,
        points: SpecialistPoints,
        free_points: i32,
        stone_upgrade: i16,
        resistances: Resistances,
        bonus: SpecialistBonus,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    Mate {
        vnum: NpcVnum,
        progress: HeldProgress,
        attack_upgrade: i32,
        defence_upgrade: i32,
        #[packet(optional)]
        stars: Option<i32>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

#[derive(Packet)]
#[packet(header = "slinfo")]
pub(in crate::superseded) struct Slinfo {
    place: i32,
    vnum: ItemVnum,
    morph: MorphVnum,
    level: i16,
    min_job_level: i16,
    min_reputation: i32,
    unknown_1: i32,
    speed: i32,
    unknown_2: i32,
    unknown_3: i32,
    unknown_4: i32,
    unknown_5: i32,
    unknown_6: i32,
    card_type: i32,
    resistances: Resistances,
    experience: i64,
    experience_needed: i64,
    skills: Option<Vec<SkillVnum>>,
    id: i64,
    free_points: i32,
    points: SpecialistPoints,
    upgrade: i16,
    unknown_7: i32,
    unknown_8: i32,
    destroyed: i32,
    shell_points: SpecialistPoints,
    stone_upgrade: i16,
    bonus: SpecialistBonus,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "sayitem")]
pub(in crate::superseded) struct Sayitem {
    kind: EntityKind,
    id: EntityId,
    style: SayStyle,
    #[packet(optional)]
    line: Option<LinkedLine>,
}

#[derive(Packet)]
#[packet(header = "sayitemt")]
pub(in crate::superseded) struct Sayitemt {
    kind: EntityKind,
    id: EntityId,
    style: SayStyle,
    occasion: i32,
    vnum: ItemVnum,
    #[packet(space = '^')]
    name: Option<CompactString>,
    #[packet(optional)]
    line: Option<LinkedLine>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum LinkedLine {
    Item(ItemLink),
    Text {
        #[packet(space = '|')]
        text: CompactString,
        #[packet(optional)]
        item: Option<ItemLink>,
    },
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum ItemLink {
    #[packet(tag = "IconInfo")]
    Icon(ItemVnum),
    #[packet(tag = "e_info")]
    Item(ItemDescription),
    #[packet(tag = "slinfo")]
    Specialist(Box<Slinfo>),
    #[packet(tag = "pslinfo")]
    PartnerCard(Box<Pslinfo>),
}

#[derive(Packet)]
#[packet(header = "rc_blist")]
pub(in crate::superseded) struct RcBlist {
    page: i32,
    #[packet(item_separator = '|')]
    offers: Vec<BazaarOffer>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct BazaarOffer {
    id: BazaarOfferId,
    seller: EntityId,
    seller_name: Option<CompactString>,
    vnum: ItemVnum,
    amount: i32,
    package: bool,
    price: i64,
    minutes_left: i64,
    unknown_1: i32,
    unknown_2: i32,
    item: BazaarItem,
}

#[derive(Packet)]
#[packet(header = "rc_slist")]
pub(in crate::superseded) struct RcSlist {
    page: i32,
    #[packet(item_separator = '|')]
    offers: Vec<BazaarOwnOffer>,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct BazaarOwnOffer {
    id: BazaarOfferId,
    seller: EntityId,
    vnum: ItemVnum,
    sold: i32,
    amount: i32,
    package: bool,
    price: i64,
    status: BazaarStatus,
    minutes_left: i64,
    medal: i32,
    unknown_1: i32,
    item: BazaarItem,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct BazaarItem {
    rarity: Rarity,
    upgrade: i16,
    details: BazaarDetails,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum BazaarDetails {
    Short {
        #[packet(null = "", separator = '^')]
        description: Option<Box<BazaarDescription>>,
    },
    Long {
        unknown_1: i32,
        unknown_2: i32,
        #[packet(null = "", separator = '^')]
        description: Option<Box<BazaarDescription>>,
    },
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum BazaarDescription {
    Specialist(Box<Slinfo>),
    Item(ItemDescription),
    PartnerCard(PartnerCard),
    PaddedPartnerCard {
        #[packet(null = "")]
        padding: Option<i32>,
        card: PartnerCard,
    },
}
