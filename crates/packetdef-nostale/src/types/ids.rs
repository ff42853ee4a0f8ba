//! Numbers that name something, each with a type so that one cannot pass for another.
//!
//! A *vnum* is a row of the game's data files; an *id* is given out by the server.

use packetdef::prelude::*;

/// A player, an NPC, a monster or an object. It is unique only within its [`EntityKind`].
///
/// [`EntityKind`]: super::EntityKind
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct EntityId(pub i64);

/// A family, which is the game's word for a guild.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct FamilyId(pub i64);

/// A group of players.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct GroupId(pub i64);

/// A map.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct MapId(pub i32);

/// A line of the client's table of translated messages.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct MessageId(pub i16);

/// A kind of item. In a bag or a store, the vnum of a limited item is negated.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct ItemVnum(pub i32);

/// A kind of NPC, mate or monster.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct NpcVnum(pub i16);

/// A shape that an entity takes, such as a specialist's or a vehicle's. 0 is its own.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct MorphVnum(pub i32);

/// A skill.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct SkillVnum(pub i16);

/// A card, which is the game's word for a buff or a debuff.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct CardVnum(pub i32);
