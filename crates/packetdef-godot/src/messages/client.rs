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
