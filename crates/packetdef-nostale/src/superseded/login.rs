//! The server's packets for logging in and choosing a character.

use packetdef::prelude::*;

use crate::server::WorldTicket;
use crate::types::{EntityId, Region};

#[derive(Protocol)]
pub(super) enum Login {
    NsTeST(Box<NsTeST>),
    Clinit(Clinit),
    Flinit(Flinit),
    Kdlinit(Kdlinit),
    Skyinit(Skyinit),
    #[packet(fallback)]
    Play(super::play::Play),
}

#[derive(Packet)]
#[packet(header = "NsTeST")]
pub(super) enum NsTeST {
    Regional(Regional<7>),
    ShortRegional(Regional<6>),
}

#[derive(Packet)]
#[packet(text)]
pub(super) struct Regional<const N: usize> {
    #[packet(double_space)]
    region: Region,
    account: CompactString,
    #[packet(separator = ' ')]
    unknown_1: [i32; N],
    #[packet(item_separator = ' ')]
    worlds: [WorldCharacters; 60],
    ticket: WorldTicket,
}

#[derive(Packet)]
#[packet(text)]
struct WorldCharacters {
    world: i32,
    characters: i32,
}

#[derive(Packet)]
#[packet(header = "clinit")]
pub(super) struct Clinit {
    #[packet(item_separator = '|')]
    characters: Vec<RankedCharacter>,
}

#[derive(Packet)]
#[packet(header = "flinit")]
pub(super) struct Flinit {
    #[packet(item_separator = '|')]
    characters: Vec<RankedCharacter>,
}

#[derive(Packet)]
#[packet(header = "kdlinit")]
pub(super) struct Kdlinit {
    #[packet(item_separator = '|')]
    characters: Vec<RankedCharacter>,
}

#[derive(Packet)]
#[packet(header = "skyinit")]
pub(super) struct Skyinit {
    ranking: i32,
    #[packet(item_separator = '|')]
    characters: Vec<RankedCharacter>,
}

#[derive(Packet)]
#[packet(text)]
struct RankedCharacter {
    id: EntityId,
    level: i16,
    hero_level: i16,
    score: i64,
    #[packet(to_end)]
    name: CompactString,
}
