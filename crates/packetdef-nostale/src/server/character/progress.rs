//! How far the player's character has come.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, Faction, ItemVnum};

/// Gives the levels and experience of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "lev")]
#[packet(example = "lev 30 1200 20 300 90000 14500 2500 4")]
#[packet(example = "lev 90 1200 60 300 900000 145000 25000 4 10 2 940000 0")]
pub struct Lev {
    /// Its level.
    pub level: i16,
    /// The experience that it has towards the next level.
    pub experience: i64,
    /// Its job level, or that of its specialist card.
    pub job_level: i16,
    /// The experience that it has towards the next job level.
    pub job_experience: i64,
    /// The experience that completes its level.
    pub level_experience: i64,
    /// The experience that completes its job level.
    pub job_level_experience: i64,
    /// Its reputation.
    pub reputation: i64,
    /// The points that it can spend on skills.
    pub skill_points: i32,
    /// The experience that it has towards the next hero level.
    #[packet(optional, default = Some(0))]
    pub hero_experience: Option<i64>,
    /// Its hero level.
    #[packet(optional, default = Some(0))]
    pub hero_level: Option<i16>,
    /// The experience that completes its hero level.
    #[packet(optional, default = Some(0))]
    pub hero_level_experience: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows a character gaining a level.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "levelup", new, example = "levelup 42")]
pub struct Levelup {
    /// The character.
    pub id: EntityId,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the reputation and dignity of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fd", example = "fd 25000 14 -120 2")]
pub struct Fd {
    /// Its reputation.
    pub reputation: i64,
    /// The icon for that.
    pub reputation_icon: i32,
    /// Its dignity, up to 100.
    #[packet(default = 100)]
    pub dignity: i32,
    /// The icon for that.
    #[packet(default = 1)]
    pub dignity_icon: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the side that the player's own character fights for.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fs", new, example = "fs 2")]
pub struct Fs {
    /// The side.
    pub faction: Faction,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the rage that the player's own character has built up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rage", example = "rage 1500 200000")]
pub struct Rage {
    /// The rage so far.
    #[packet(default = 0)]
    pub points: i64,
    /// Full rage.
    #[packet(default = 250_000)]
    pub max_points: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives how well fed the player's own character is.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "food", new, example = "food 2500")]
pub struct Food {
    /// The food points that it has.
    pub satiety: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives how far the player has come in the story.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rsfi", example = "rsfi 3 2 0 4 1 4")]
pub struct Rsfi {
    /// The act.
    pub act: i32,
    /// The part of the act.
    pub part: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// The time-spaces completed.
    pub time_spaces: i32,
    /// The time-spaces that there are.
    pub max_time_spaces: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Fills or updates the player's record of fish caught.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fish", example = "fish 0 0.3.41 1.0.0 2 0")]
pub struct Fish {
    /// What the entries are for.
    pub mode: i32,
    /// The entries.
    pub entries: Vec<FishEntry>,
}

/// An entry of a [`Fish`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub enum FishEntry {
    /// One kind of fish.
    Species {
        /// Its place in the record.
        slot: i32,
        /// How many were caught.
        caught: i32,
        /// The length of the longest.
        max_length: i32,
    },
    /// A plain number, as follows the last species.
    Number {
        /// A number of unknown meaning.
        unknown_1: i64,
    },
}

/// Lists the titles that the player owns.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "title")]
#[packet(example = "title")]
#[packet(example = "title 2.1 7.3")]
#[packet(example = "title 4.")]
pub struct Title {
    /// The titles.
    pub titles: Vec<OwnedTitle>,
}

/// A title that the player owns.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct OwnedTitle {
    /// Its place in the game's list of titles.
    pub index: i32,
    /// Whether it is shown and in effect, one to a bit.
    #[packet(null = "")]
    pub status: Option<i32>,
}

/// Gives the titles that a character uses.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "titinfo", example = "titinfo 1 42 9310 0")]
pub struct Titinfo {
    /// What has the titles.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The title that it shows, or 0.
    #[packet(default = ItemVnum(0))]
    pub shown: ItemVnum,
    /// The title whose effect it has, or 0.
    #[packet(default = ItemVnum(0))]
    pub effective: ItemVnum,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
