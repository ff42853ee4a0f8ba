//! The server's other packets.

mod stores;

use packetdef::prelude::*;

use crate::server::{
    FamilyItems, FamilyWarehouseRight, QuestVnum, RaidKind, Raider, RankedFamily, SayStyle,
    TimeSpaceOutcome,
};
use crate::types::{
    Class, EntityId, EntityKind, FamilyAuthority, FamilyRight, FamilyTitle, Gender, HairStyle,
    ItemVnum, LocalisedMessage, Mailbox, MapId, MorphVnum, NpcVnum, Outfit,
};

#[derive(Protocol)]
pub(super) enum Society {
    Bpt(Bpt),
    FrankStc(FrankStc),
    Ghis(Ghis),
    Ginfo(Ginfo),
    Gmbr(Gmbr),
    Guri(Guri),
    Post(Post),
    Qr(Qr),
    Rboss(Rboss),
    Rdlstf(Rdlstf),
    Rp(Rp),
    Rsfm(Rsfm),
    Sayi(Sayi),
    Sayi2(Sayi2),
    Score(Score),
    #[packet(fallback)]
    Stores(stores::Stores),
}

#[derive(Packet)]
#[packet(header = "bpt")]
pub(super) struct Bpt {
    minutes_left: i64,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "frank_stc")]
pub(super) struct FrankStc {
    families: Vec<RankedFamily>,
}

#[derive(Packet)]
#[packet(header = "ghis")]
pub(super) enum Ghis {
    #[packet(tag = 0)]
    First {
        entries: Vec<FamilyHistoryEntry>,
    },
    Further {
        entries: Vec<FamilyHistoryEntry>,
    },
}

#[derive(Packet)]
#[packet(header = "ginfo")]
pub(super) struct Ginfo {
    #[packet(space = '^')]
    name: Option<CompactString>,
    head: Option<CompactString>,
    head_gender: Gender,
    level: i16,
    experience: i64,
    next_level_experience: i64,
    members: i32,
    max_members: i32,
    authority: FamilyAuthority,
    keepers_invite: bool,
    keepers_set_notice: bool,
    keepers_shout: bool,
    keepers_see_history: bool,
    keepers_warehouse: FamilyWarehouseRight,
    members_see_history: bool,
    members_warehouse: FamilyWarehouseRight,
    #[packet(to_end, space = '^')]
    notice: CompactString,
}

#[derive(Packet)]
#[packet(header = "gmbr")]
pub(super) struct Gmbr {
    unknown_1: i32,
    members: Vec<FamilyMember>,
}

#[derive(Packet)]
#[packet(header = "guri")]
pub(super) enum Guri {
    #[packet(tag = 2)]
    Dance {
        entity_kind: EntityKind,
        id: EntityId,
        #[packet(optional)]
        unknown_1: Option<i64>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 3)]
    Push {
        entity_kind: EntityKind,
        id: EntityId,
        x: i16,
        y: i16,
        #[packet(optional)]
        unknown_1: Option<i32>,
        #[packet(optional)]
        unknown_2: Option<i32>,
        #[packet(optional)]
        unknown_3: Option<i32>,
        #[packet(optional)]
        unknown_4: Option<i32>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 6)]
    Animation {
        entity_kind: EntityKind,
        id: EntityId,
        #[packet(optional)]
        animation: Option<i32>,
        #[packet(optional)]
        unknown_1: Option<i32>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 33)]
    Unknown33 {
        #[packet(double_space)]
        unknown_1: i64,
        #[packet(optional)]
        unknown_2: Option<i64>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    #[packet(tag = 34)]
    Unknown34 {
        #[packet(double_space)]
        unknown_1: i64,
        #[packet(extra)]
        extra: Extra<i64>,
    },
    Other {
        effect: i32,
        argument: i64,
        target: i64,
        #[packet(optional)]
        value: Option<i64>,
        #[packet(optional)]
        second_value: Option<i64>,
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

#[derive(Packet)]
#[packet(header = "post")]
pub(super) enum Post {
    #[packet(tag = 1)]
    Listed {
        note: NoteHeading,
        date: CompactString,
        correspondent: Option<CompactString>,
        #[packet(optional, to_end)]
        title: Option<String>,
    },
    #[packet(tag = 2)]
    Removed { mailbox: Mailbox, id: i64 },
    #[packet(tag = 5)]
    Opened(Box<OpenedNote>),
}

#[derive(Packet)]
#[packet(header = "qr")]
pub(super) struct Qr {
    reward: i32,
    unknown_1: i64,
    unknown_2: i64,
    unknown_3: i64,
    unknown_4: i64,
    unknown_5: i64,
    unknown_6: i64,
    unknown_7: i64,
    unknown_8: i64,
    unknown_9: i64,
    unknown_10: i64,
    unknown_11: i64,
    quest: QuestVnum,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "rboss")]
pub(super) struct Rboss {
    kind: Option<EntityKind>,
    id: Option<EntityId>,
    hp: i64,
    max_hp: i64,
    #[packet(optional)]
    vnum: Option<NpcVnum>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "rdlstf")]
pub(super) struct Rdlstf {
    min_level: i16,
    max_level: i16,
    unknown_1: i32,
    raid: RaidKind,
    members: Vec<Raider>,
}

#[derive(Packet)]
#[packet(header = "rp")]
pub(super) struct Rp {
    map: MapId,
    x: i16,
    y: i16,
    #[packet(to_end)]
    unknown_1: CompactString,
}

#[derive(Packet)]
#[packet(header = "rsfm")]
pub(super) struct Rsfm {
    id: i32,
    unknown_1: i32,
    x: i16,
    y: i16,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(header = "sayi")]
pub(super) struct Sayi {
    kind: EntityKind,
    id: Option<EntityId>,
    style: SayStyle,
    message: LocalisedMessage,
}

#[derive(Packet)]
#[packet(header = "sayi2")]
pub(super) struct Sayi2 {
    kind: EntityKind,
    id: Option<EntityId>,
    style: SayStyle,
    message: LocalisedMessage,
}

#[derive(Packet)]
#[packet(header = "score")]
pub(super) struct Score {
    outcome: TimeSpaceOutcome,
    score: i64,
    unknown_1: i32,
    unknown_2: i32,
    unknown_3: i32,
    draws: i32,
    kills: i32,
    survivors: i32,
    rooms: i32,
    all_killed: i32,
    all_survived: i32,
    unknown_4: i32,
    #[packet(optional)]
    unknown_5: Option<i32>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(text, separator = '|')]
pub(super) struct FamilyHistoryEntry {
    event: FamilyEvent,
    hours_ago: i64,
}

#[derive(Packet)]
#[packet(text)]
pub(super) enum FamilyEvent {
    #[packet(tag = 1)]
    DailyMessage {
        name: CompactString,
        #[packet(null = "", space = '\x0B')]
        message: Option<CompactString>,
    },
    #[packet(tag = 2)]
    RaidWon { raid: i32 },
    #[packet(tag = 3)]
    RainbowBattle { opponent: CompactString },
    #[packet(tag = 4)]
    Experience { name: CompactString, experience: i64 },
    #[packet(tag = 5)]
    FamilyLevel { level: i16 },
    #[packet(tag = 6)]
    MemberLevel { name: CompactString, level: i16 },
    #[packet(tag = 7)]
    ItemUpgraded { name: CompactString, vnum: ItemVnum, upgrade: i16 },
    #[packet(tag = 8)]
    RightChanged { name: CompactString, right: FamilyRight },
    #[packet(tag = 9)]
    AuthorityChanged { name: CompactString, authority: FamilyAuthority, target: CompactString },
    #[packet(tag = 10)]
    FamilyManaged { name: CompactString },
    #[packet(tag = 11)]
    MemberManaged { name: CompactString, target: CompactString },
    #[packet(tag = 12)]
    Deposit(FamilyItems),
    #[packet(tag = 13)]
    Withdrawal(FamilyItems),
}

#[derive(Packet)]
#[packet(text, separator = '|')]
pub(super) struct FamilyMember {
    id: EntityId,
    unknown_1: i64,
    name: CompactString,
    level: i16,
    class: Class,
    authority: FamilyAuthority,
    title: FamilyTitle,
    online: bool,
    #[packet(optional)]
    hero_level: Option<i16>,
    #[packet(extra)]
    extra: Extra<i64>,
}

#[derive(Packet)]
#[packet(text)]
pub(super) struct NoteHeading {
    mailbox: Mailbox,
    id: i64,
    unknown_1: i32,
    read: bool,
}

#[derive(Packet)]
#[packet(text)]
pub(super) struct OpenedNote {
    note: NoteHeading,
    class: Class,
    gender: Gender,
    morph: Option<MorphVnum>,
    hair_style: HairStyle,
    hair_colour: u8,
    outfit: Outfit,
    sender: Option<CompactString>,
    #[packet(optional)]
    title: Option<CompactString>,
    #[packet(optional, to_end)]
    text: Option<String>,
}
