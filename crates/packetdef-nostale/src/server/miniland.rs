//! Minilands, which are the players' own gardens, and their games.

use packetdef::prelude::*;

use crate::types::{ItemVnum, MinilandAccess};

/// Describes the player's own miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlinfo")]
#[packet(example = "mlinfo 3801 1500 100 2 75 10 1 Spring^Tune Mind^the^otters.")]
pub struct Mlinfo {
    /// The tune that plays there.
    #[packet(default = 3800)]
    pub music: i32,
    /// The points that the player has for minigames.
    pub points: i64,
    /// A number of unknown meaning.
    #[packet(default = 100)]
    pub unknown_1: i32,
    /// Today's visits.
    pub visits_today: i32,
    /// All visits.
    pub visits: i32,
    /// How many visitors it has room for.
    #[packet(default = 10, formerly = "unknown_2")]
    pub capacity: i32,
    /// Who may enter.
    #[packet(default = MinilandAccess::Open)]
    pub access: MinilandAccess,
    /// The tune's name. Newer servers repeat its number.
    #[packet(space = '^')]
    pub music_name: CompactString,
    /// What visitors are told.
    #[packet(to_end, space = '^')]
    pub welcome: CompactString,
}

/// Describes the miniland that the player visits.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlinfobr")]
#[packet(example = "mlinfobr 3801 Ann 2 75 25 Mind^the^otters.")]
pub struct Mlinfobr {
    /// The tune that plays there.
    #[packet(default = 3800)]
    pub music: i32,
    /// Whose it is.
    #[packet(space = '^')]
    pub owner: Option<CompactString>,
    /// Today's visits.
    pub visits_today: i32,
    /// All visits.
    pub visits: i32,
    /// How many visitors it has room for.
    #[packet(default = 10, formerly = "unknown_1")]
    pub capacity: i32,
    /// What visitors are told.
    #[packet(to_end, space = '^')]
    pub welcome: CompactString,
}

/// Gives the miniland's message for visitors.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlintro", example = "mlintro Mind^the^otters.")]
pub struct Mlintro {
    /// The message.
    #[packet(to_end, space = '^')]
    pub welcome: CompactString,
}

/// Opens a minigame's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_info")]
#[packet(example = "mlo_info 1 3117 3 1500 0 0 0 999 1000 4999")]
pub struct MloInfo {
    /// Whether the game is the player's own.
    pub owned: bool,
    /// Which game it is.
    pub vnum: ItemVnum,
    /// Its place in its owner's miniland bag.
    pub slot: i16,
    /// Whether it can be played.
    pub status: MinigameStatus,
    /// The scores that earn each level of reward.
    #[packet(item_separator = ' ')]
    pub levels: Vec<MinigameLevel>,
}

/// What decides whether a minigame can be played.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MinigameStatus {
    /// The points that the player has for minigames.
    pub points: i64,
    /// Whether the game's durability is low.
    #[packet(default = false)]
    pub worn: bool,
    /// Whether its store of rewards is full.
    #[packet(default = false)]
    pub full: bool,
}

/// The scores that earn one level of a minigame's rewards.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MinigameLevel {
    /// The least.
    pub min_score: i64,
    /// The greatest.
    pub max_score: i64,
}

/// Gives the level of reward that a score has earned.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_lv", new, example = "mlo_lv 3")]
pub struct MloLv {
    /// The level from 0, or -1 if the score earns nothing.
    pub level: i16,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows a minigame's durability to its owner.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_mg", new, example = "mlo_mg 3117 1500 0 0 4200 5000")]
pub struct MloMg {
    /// Which game it is.
    pub vnum: ItemVnum,
    /// Whether it can be played.
    pub status: MinigameStatus,
    /// The durability left.
    pub durability: i64,
    /// Full durability.
    pub max_durability: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows a minigame's stored rewards to its owner.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_pmg", example = "mlo_pmg 3117 1500 0 0 392 2 0 0")]
pub struct MloPmg {
    /// Which game it is.
    pub vnum: ItemVnum,
    /// Whether it can be played.
    pub status: MinigameStatus,
    /// The places of its store. An empty one has zeros.
    #[packet(item_separator = ' ')]
    pub rewards: Vec<MinigameReward>,
}

/// A reward of a minigame.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MinigameReward {
    /// What it is.
    pub vnum: ItemVnum,
    /// How many there are.
    pub amount: i32,
}

/// Shows what the player has won in a minigame.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_rw", new, example = "mlo_rw 2099 3")]
pub struct MloRw {
    /// The reward.
    pub reward: MinigameReward,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Starts a minigame.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlo_st", new, example = "mlo_st 2")]
pub struct MloSt {
    /// Which one: 0 is the quarry, 1 the sawmill, 2 the shooting range and 3 the pond.
    pub game: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Tells that an object was placed in the miniland or taken out.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlobj", example = "mlobj 1 3 12 7 2 2 0 100 0 0")]
pub struct Mlobj {
    /// Whether it stands in the miniland now.
    pub placed: bool,
    /// Its place in the miniland bag.
    pub slot: i16,
    /// The object.
    pub object: MinilandObject,
}

/// An object of the player's own miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct MinilandObject {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// The columns that it covers.
    pub width: i32,
    /// The rows that it covers.
    pub height: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The durability left.
    pub durability: i64,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// Whether it is a warehouse.
    #[packet(default = false)]
    pub warehouse: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the objects in the player's miniland bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlobjlst")]
#[packet(example = "mlobjlst")]
#[packet(example = "mlobjlst 0.1.12.7.2.2.0.100.0.1 3.0.0.0.4.3.0.5000.0.0")]
pub struct Mlobjlst {
    /// The objects.
    pub objects: Vec<MinilandSlot>,
}

/// A place in the miniland bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct MinilandSlot {
    /// Which one.
    pub slot: i16,
    /// Whether its object stands in the miniland.
    pub placed: bool,
    /// The object.
    pub object: MinilandObject,
}

/// Gives the points that the player has for minigames.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mlpt", example = "mlpt 1500 100")]
pub struct Mlpt {
    /// The points.
    pub points: i64,
    /// The points that one game costs.
    #[packet(optional, default = Some(100), formerly = "unknown_1")]
    pub cost: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the objects that stand in a miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mltobj")]
#[packet(example = "mltobj")]
#[packet(example = "mltobj 3117.3.12.7 3210.0.24.6")]
pub struct Mltobj {
    /// The objects.
    pub objects: Vec<MinilandFixture>,
}

/// An object of a miniland as visitors see it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct MinilandFixture {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its place in its owner's miniland bag.
    pub slot: i16,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
}

/// Tells that an object of a miniland is used.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "useobj", example = "useobj Ann 3")]
pub struct Useobj {
    /// Whose miniland it is.
    pub owner: Option<CompactString>,
    /// Which object.
    pub object: i64,
}
