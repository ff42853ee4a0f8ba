//! What stands on a map.

use packetdef::prelude::*;

/// What an [`EntityId`](super::EntityId) refers to.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum EntityKind {
    /// The map itself.
    Map = 0,
    /// A player's character.
    Player = 1,
    /// An NPC, or a player's mate.
    Npc = 2,
    /// A monster.
    Monster = 3,
    /// An item on the ground.
    Object = 9,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// What kind of companion a mate is.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum MateKind {
    /// A partner, who wears equipment.
    Partner = 0,
    /// A pet.
    Pet = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// The side that an entity fights for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum Faction {
    /// Neither side.
    Neutral = 0,
    /// The angels.
    Angel = 1,
    /// The demons.
    Demon = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// What an NPC, a mate or a monster is called.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum NpcName {
    /// The server gives no name.
    #[packet(tag = "-")]
    Blank,
    /// The client shows the name that it has for the vnum.
    #[packet(tag = "@")]
    Stock,
    /// A name of its own.
    Given {
        /// The name.
        #[packet(space = '^')]
        name: CompactString,
    },
}
