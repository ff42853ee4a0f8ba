//! Characters, mates, battle and the map.

use packetdef::prelude::*;

use crate::server::{
    Entrance, GroundItem, Mate, MateStats, PartnerGear, PartnerSkill, PartnerSpecialist, Player,
};
use crate::types::{
    Appearance, Authority, CardVnum, EntityId, EntityKind, Faction, FamilyMembership, GroupId,
    MessageId, MorphVnum, NpcName, NpcVnum, SkillVnum, Vitals,
};

#[derive(Packet)]
#[packet(header = "bc")]
pub(in crate::superseded) struct Bc {
    unknown_1: i32,
    unknown_2: i32,
    unknown_3: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "c_info")]
pub(in crate::superseded) struct CInfo {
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
pub(in crate::superseded) struct EffOb {
    #[packet(double_space)]
    x: Option<i16>,
    y: Option<i16>,
    unknown_1: i32,
    effect: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "in")]
pub(in crate::superseded) enum In {
    #[packet(tag = 1)]
    Player(Box<Player>),
    #[packet(tag = 2)]
    Npc(Creature),
    #[packet(tag = 3)]
    Monster(Creature),
    #[packet(tag = 9)]
    Object(GroundItem),
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) struct Creature {
    vnum: NpcVnum,
    id: EntityId,
    x: i16,
    y: i16,
    direction: u8,
    hp_percent: i16,
    mp_percent: i16,
    dialog: i16,
    faction: Faction,
    group_effect: i16,
    owner: Option<EntityId>,
    entrance: Entrance,
    sitting: bool,
    morph: Option<MorphVnum>,
    name: NpcName,
    partner_mask: i8,
    unknown_1: i16,
    unknown_2: i16,
    #[packet(separator = ' ')]
    skills: [SkillVnum; 3],
    #[packet(separator = ' ')]
    skill_ranks: [i16; 3],
    invisible: bool,
    #[packet(optional)]
    title: Option<MessageId>,
    #[packet(optional, null = "0", space = '^')]
    unknown_3: Option<Option<CompactString>>,
    #[packet(optional)]
    unknown_4: Option<i8>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "petski")]
pub(in crate::superseded) struct Petski {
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
pub(in crate::superseded) struct ScN {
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
#[packet(header = "sc_p")]
pub(in crate::superseded) struct ScP {
    mate: Mate,
    unknown_1: i32,
    stats: MateStats,
    in_team: bool,
    level_experience: i64,
    picks_up: bool,
    #[packet(space = '^')]
    name: Option<CompactString>,
    summonable: bool,
    #[packet(optional)]
    unknown_2: Option<i32>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "sr")]
pub(in crate::superseded) struct Sr {
    cast_id: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "st")]
pub(in crate::superseded) struct St {
    kind: EntityKind,
    id: EntityId,
    level: i16,
    status: Status,
}

#[derive(Packet)]
#[packet(text)]
pub(in crate::superseded) enum Status {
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
#[packet(text)]
pub(in crate::superseded) struct Buff {
    card: CardVnum,
    level: i32,
}

#[derive(Packet)]
#[packet(header = "stbm")]
pub(in crate::superseded) struct Stbm {
    unknown_1: i32,
    #[packet(extra)]
    extra: Extra<i64>,
}
