//! Health, elements and buffs.

use packetdef::prelude::*;

use super::CardVnum;

/// The element of a fairy, a mate or a monster.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum Element {
    /// No element.
    Neutral = 0,
    /// Fire.
    Fire = 1,
    /// Water.
    Water = 2,
    /// Light.
    Light = 3,
    /// Shadow.
    Dark = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// The health and mana that an entity has left.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Vitals {
    /// Health in percent. Buffs can take it above 100.
    pub hp_percent: i16,
    /// Mana in percent. Buffs can take it above 100.
    pub mp_percent: i16,
    /// Health in points.
    pub hp: i64,
    /// Mana in points.
    pub mp: i64,
}

/// Resistance to each element, in percent. A weakness is negative.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Resistances {
    /// To fire.
    pub fire: i16,
    /// To water.
    pub water: i16,
    /// To light.
    pub light: i16,
    /// To shadow.
    pub dark: i16,
}

/// A buff or a debuff on an entity.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, new)]
pub struct Buff {
    /// Which one.
    pub card: CardVnum,
    /// The level that it was cast at. Some servers leave it out.
    #[packet(optional)]
    pub level: Option<i32>,
}
