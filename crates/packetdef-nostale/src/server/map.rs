//! The map, and what is fixed on it.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, ItemVnum, MapId};

/// Puts the player's own character on a map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "at")]
#[packet(example = "at 42 145 40 52 2 0 12 1")]
#[packet(example = "at 42 145 40 52 2 0 12 2 -1")]
pub struct At {
    /// The character.
    pub id: EntityId,
    /// The map whose ground the client shows.
    pub map: MapId,
    /// Its column.
    #[packet(default = 0)]
    pub x: i16,
    /// Its row.
    #[packet(default = 0)]
    pub y: i16,
    /// Where it faces, from 0 to 7.
    #[packet(optional, default = Some(2))]
    pub direction: Option<i16>,
    /// 2 for a game master, and otherwise 0.
    #[packet(optional, formerly = "unknown_1", default = Some(0))]
    pub authority: Option<i32>,
    /// The music to play.
    #[packet(optional, default = Some(0))]
    pub music: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(1))]
    pub unknown_2: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(-1))]
    pub unknown_3: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_4: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_5: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Names the map that the player enters or leaves.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_map", example = "c_map 0 146 1")]
pub struct CMap {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The map.
    pub map: MapId,
    /// 1 or 0. It is read as either entering the map or the map being no instance.
    #[packet(default = 1)]
    pub flag: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Takes the player off the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mapout", example = "mapout")]
pub struct Mapout;

/// Removes everything from the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mapclear", example = "mapclear")]
pub struct Mapclear;

/// Puts a portal on the map, or changes one.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gp", example = "gp 40 2 146 -1 3 0")]
pub struct Gp {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// The map that it leads to.
    pub destination: MapId,
    /// What it looks like, and whether it is open.
    #[packet(default = PortalKind::Map)]
    pub portal_kind: PortalKind,
    /// Its id on this map.
    pub id: i64,
    /// Whether it is out of use.
    #[packet(optional, default = Some(false))]
    pub disabled: Option<bool>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// What a portal looks like, and whether it is open.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum PortalKind {
    /// An ordinary way to another map.
    Map = -1,
    /// A way to another room of a time-space.
    TimeSpaceRoom = 0,
    /// A closed portal.
    Closed = 1,
    /// An open portal.
    Open = 2,
    /// A way to a miniland.
    Miniland = 3,
    /// The end of a time-space.
    TimeSpaceEnd = 4,
    /// The end of a time-space, still closed.
    TimeSpaceEndClosed = 5,
    /// An exit.
    Exit = 6,
    /// An exit, still closed.
    ExitClosed = 7,
    /// The way into a raid.
    Raid = 8,
    /// A portal that is shown as an effect.
    Effect = 9,
    /// A blue way into a raid.
    BlueRaid = 10,
    /// A dark way into a raid.
    DarkRaid = 11,
    /// The way into a time-space.
    TimeSpace = 12,
    /// A way to a shop.
    Shop = 20,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Puts the entrance of a time-space on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "wp", example = "wp 40 52 7 4 20 99")]
pub struct Wp {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// The time-space.
    pub id: i32,
    /// Its kind, and whether the player has completed it.
    #[packet(default = TimeSpaceMarker::Normal)]
    pub state: TimeSpaceMarker,
    /// The lowest level that may enter.
    #[packet(default = 1)]
    pub min_level: i16,
    /// The highest level that may enter.
    #[packet(default = 99)]
    pub max_level: i16,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How the entrance of a time-space is shown.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum TimeSpaceMarker {
    /// An ordinary one.
    Normal = 0,
    /// An ordinary one that the player has reached but not completed.
    NormalReached = 1,
    /// An ordinary one that the player has completed.
    NormalDone = 4,
    /// One for heroes.
    Hero = 8,
    /// One for heroes that the player has completed.
    HeroDone = 12,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Marks the player's room on the plan of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfp")]
#[packet(example = "rsfp 2 3")]
#[packet(example = "rsfp 0 -1")]
pub struct Rsfp {
    /// The room's column.
    #[packet(default = Some(0))]
    pub x: Option<i16>,
    /// The room's row.
    #[packet(default = None)]
    pub y: Option<i16>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an item flying to the cell where it drops.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "throw", example = "throw 1046 90001 30 35 40 52 2500")]
pub struct Throw {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its id on the map.
    pub id: EntityId,
    /// The column that it starts from.
    pub from_x: i16,
    /// The row that it starts from.
    pub from_y: i16,
    /// The column where it lands.
    pub x: i16,
    /// The row where it lands.
    pub y: i16,
    /// How many there are, or how much gold.
    #[packet(default = 1)]
    pub amount: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an effect on the ground, or removes it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff_g", example = "eff_g  2100 4052 40 52 0")]
pub struct EffG {
    /// The effect.
    #[packet(double_space)]
    pub effect: i32,
    /// What tells it from others, often its column and row run together.
    pub id: i64,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// Whether it ends.
    #[packet(default = false)]
    pub removed: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows an effect over the whole view.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff_ob")]
#[packet(example = "eff_ob 1 420042 1 4260")]
#[packet(example = "eff_ob  -1 -1 0 4260")]
pub enum EffOb {
    /// It belongs to an entity.
    Entity {
        /// What it belongs to.
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// A number of unknown meaning, 0 or 1.
        #[packet(default = 1)]
        unknown_1: i32,
        /// The effect.
        effect: i32,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// It belongs to no entity.
    Nobody {
        /// Both are -1.
        #[packet(double_space, separator = ' ', range = -1..=-1, default = [-1; 2])]
        unused: [i8; 2],
        /// A number of unknown meaning, 0 or 1.
        #[packet(default = 0)]
        unknown_1: i32,
        /// The effect.
        effect: i32,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

/// Plays a piece of music.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bgm", new, example = "bgm 12")]
pub struct Bgm {
    /// The piece.
    pub music: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Plays a piece of music, in the same layout as [`Bgm`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bgm2", new, example = "bgm2 12")]
pub struct Bgm2 {
    /// The piece.
    pub music: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the state of the three heads of Hatus. On other maps it has three zeros.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bc", example = "bc 1 0 0")]
#[packet(example = "bc 1 2 5 30 40 50")]
pub struct Bc {
    /// 1 on the map of Hatus, and otherwise 0.
    #[packet(formerly = "unknown_1", default = 0)]
    pub active: i32,
    /// What the heads do.
    #[packet(formerly = "unknown_2", default = 0)]
    pub state: i32,
    /// Which heads do it, one to a bit.
    #[packet(formerly = "unknown_3", default = 0)]
    pub heads: i32,
    /// The column of the blue head.
    #[packet(optional)]
    pub blue_x: Option<i64>,
    /// The column of the red head.
    #[packet(optional)]
    pub red_x: Option<i64>,
    /// The column of the green head.
    #[packet(optional)]
    pub green_x: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
