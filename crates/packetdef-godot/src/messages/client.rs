//! What a client sends.

use std::borrow::Cow;

use packetdef::Packet;

/// Asks to join the game.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 0)]
pub struct Authenticate;

/// Chooses the name that others see in the chat.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 16)]
pub struct SetChatName<'a> {
    /// The name.
    pub name: Cow<'a, str>,
}

/// Where the player is and what it is doing.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(id = 32)]
pub struct Movement<'a> {
    /// Its place, as x, y and z.
    pub position: [f32; 3],
    /// Its speed along each axis.
    pub velocity: [f32; 3],
    /// Its turn about each axis.
    pub rotation: [f32; 3],
    /// The animation that it plays.
    pub animation: Cow<'a, str>,
    /// Its health.
    pub health: u32,
}

/// Says something in the chat.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 55)]
pub struct Chat<'a> {
    /// What is said.
    pub message: Cow<'a, str>,
}

/// Chooses the model that shows the player.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 17)]
pub struct SetModelVariant<'a> {
    /// Which one.
    pub model_variant: Cow<'a, str>,
}

/// Picks an item up.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 48)]
pub struct GrabItem {
    /// The item.
    pub entity_id: u32,
}

/// Drops the item in hand.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 49)]
pub struct DropItem;

/// Takes another item in hand.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 50)]
pub struct SwitchItem {
    /// Its place in the inventory.
    pub slot: u8,
}

/// Uses the item in hand.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 51)]
pub struct UseItem;

/// Reports damage.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 52)]
pub struct TakeDamage {
    /// The game's client sends the health that is left, and its server takes it for the damage.
    pub value: u32,
}

/// Reports that the player has died.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 53)]
pub struct Die;

/// Asks to come back to life.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 54)]
pub struct Respawn;
