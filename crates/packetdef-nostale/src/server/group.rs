//! The player's group, which includes their mates.

use packetdef::prelude::*;

use crate::types::{
    Buff, Class, EntityId, EntityKind, Gender, GroupId, MateKind, MorphVnum, NpcVnum, Vitals,
};

/// Lists the members of the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pinit")]
#[packet(example = "pinit 0")]
#[packet(example = "pinit 2 2|7001|1|15|Big^Otter|-1|333|0 1|42|2|81|Ann|6|1|2|12|0")]
#[packet(example = "pinit 2 2|7002|0|60|Tom|-1|318|-1|0|-1 1|42|2|99|Ann|6|1|2|12|30|0")]
pub struct Pinit {
    /// The members.
    #[packet(counted, item_separator = '|', default = Vec::new())]
    pub members: Vec<GroupMember>,
}

/// A player or a mate in a group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum GroupMember {
    /// A player.
    #[packet(tag = 1)]
    Player {
        /// Their id.
        id: EntityId,
        /// Their place in the list.
        position: i16,
        /// Their level.
        level: i16,
        /// Their name.
        name: CompactString,
        /// The group.
        group: Option<GroupId>,
        /// Their gender.
        gender: Gender,
        /// Their class.
        class: Class,
        /// The shape that they have taken.
        #[packet(default = MorphVnum(0))]
        morph: MorphVnum,
        /// Their hero level.
        #[packet(optional, default = Some(0))]
        hero_level: Option<i16>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(0))]
        unknown_1: Option<i32>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// One of the player's own mates.
    #[packet(tag = 2, formerly = "mate")]
    Npc {
        /// Its id.
        id: EntityId,
        /// Whether it is a partner or a pet.
        mate_kind: MateKind,
        /// Its level.
        level: i16,
        /// Its name.
        #[packet(space = '^')]
        name: Option<CompactString>,
        /// The group, which is usually left out.
        #[packet(default = None)]
        group: Option<GroupId>,
        /// What it is, or the shape that it has taken.
        vnum: NpcVnum,
        /// 1 if it has taken its specialist's shape, and otherwise -1 or 0.
        #[packet(formerly = "unknown_1", default = -1)]
        transformed: i32,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(0))]
        unknown_2: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(-1))]
        unknown_3: Option<i32>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

/// Gives the health and buffs of a member of the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pst")]
#[packet(example = "pst 1 42 2 80 100 16000 5200 2 1 12 72.90 89.91")]
#[packet(example = "pst 2 7001 1 100 100 900 120 0 0 0")]
#[packet(example = "pst 1 42 2 80 100 16000 5200 2 1 0 72 89")]
pub enum Pst {
    /// A player.
    #[packet(tag = 1)]
    Player {
        /// Their id.
        id: EntityId,
        /// Their place in the list.
        position: i16,
        /// Their health and mana.
        vitals: Vitals,
        /// Their class.
        class: Class,
        /// Their gender.
        gender: Gender,
        /// The shape that they have taken.
        #[packet(default = MorphVnum(0))]
        morph: MorphVnum,
        /// Their buffs.
        #[packet(default = Vec::new())]
        buffs: Vec<Buff>,
    },
    /// One of the player's own mates.
    #[packet(tag = 2, formerly = "mate")]
    Npc {
        /// Its id.
        id: EntityId,
        /// Whether it is a partner or a pet.
        mate_kind: MateKind,
        /// Its health and mana.
        vitals: Vitals,
        /// Zeros, where a player has a class, a gender and a shape.
        #[packet(separator = ' ', default = [0; 3])]
        unused: [i16; 3],
        /// Its buffs.
        #[packet(default = Vec::new())]
        buffs: Vec<Buff>,
    },
}

/// Names the leader of the group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ftpt", new)]
#[packet(example = "ftpt 42")]
#[packet(example = "ftpt -1")]
pub struct Ftpt {
    /// The leader, if there is one.
    pub leader: Option<EntityId>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Tells everyone on the map who is in a group.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pidx")]
#[packet(example = "pidx 6 1.42 1.43")]
#[packet(example = "pidx -1 1.42")]
pub struct Pidx {
    /// The group, or `None` for someone who has left theirs.
    pub group: Option<GroupId>,
    /// Who is in it.
    pub members: Vec<PidxMember>,
}

/// Someone whose group is announced.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct PidxMember {
    /// What they are.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}
