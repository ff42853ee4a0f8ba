//! The rankings that a character gets on entering the world.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Ranks characters by compliments.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "clinit")]
#[packet(example = "clinit")]
#[packet(example = "clinit 7|90|12|Ann")]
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
    /// The rest, as the server's version lays it out.
    pub rank: Rank,
}

/// The end of a [`RankedCharacter`], in front of which servers have put the hero level since 2016.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum Rank {
    /// Today's layout.
    WithHeroLevel {
        /// The character's hero level.
        hero_level: i16,
        /// What it is ranked by.
        score: i64,
        /// Its name.
        #[packet(to_end)]
        name: CompactString,
    },
    /// The oldest layout.
    WithoutHeroLevel {
        /// What the character is ranked by.
        score: i64,
        /// Its name.
        name: CompactString,
    },
}

impl RankedCharacter {
    /// What it is ranked by.
    pub fn score(&self) -> i64 {
        let (Rank::WithHeroLevel { score, .. } | Rank::WithoutHeroLevel { score, .. }) = self.rank;
        score
    }

    /// Its name.
    pub fn name(&self) -> &str {
        let (Rank::WithHeroLevel { name, .. } | Rank::WithoutHeroLevel { name, .. }) = &self.rank;
        name
    }
}
