//! The rankings that a character gets on entering the world.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Ranks characters by compliments.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "clinit")]
#[packet(example = "clinit")]
#[packet(example = "clinit 7|90|0|12|Ann 8|80|1|5|Bob")]
pub struct Clinit {
    /// The characters, best first.
    #[packet(item_separator = '|')]
    pub characters: Vec<RankedCharacter>,
}

/// Ranks characters by reputation.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "flinit")]
#[packet(example = "flinit 7|90|0|5000000000|Ann 8|80|1|250000|Bob")]
pub struct Flinit {
    /// The characters, best first.
    #[packet(item_separator = '|')]
    pub characters: Vec<RankedCharacter>,
}

/// Ranks characters by their points in the war of angels and demons.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "kdlinit", example = "kdlinit 7|90|0|1200|Ann")]
pub struct Kdlinit {
    /// The characters, best first.
    #[packet(item_separator = '|')]
    pub characters: Vec<RankedCharacter>,
}

/// Gives one of several further rankings by points.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "skyinit")]
#[packet(example = "skyinit 0")]
#[packet(example = "skyinit 2 7|90|0|35|Ann")]
pub struct Skyinit {
    /// Which ranking.
    pub ranking: i32,
    /// The characters, best first.
    #[packet(item_separator = '|')]
    pub characters: Vec<RankedCharacter>,
}

/// A character's place in a ranking.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct RankedCharacter {
    /// Its id.
    pub id: EntityId,
    /// Its level.
    pub level: i16,
    /// Its hero level.
    pub hero_level: i16,
    /// What it is ranked by.
    pub score: i64,
    /// Its name.
    #[packet(to_end)]
    pub name: CompactString,
}
