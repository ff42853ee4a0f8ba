//! What a server sends, besides [`EntityInfo`](crate::EntityInfo) and
//! [`UpdateEntity`](crate::UpdateEntity).

use std::borrow::Cow;

use packetdef::Packet;

/// The state of the server.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 0)]
pub struct ServerInfo<'a> {
    /// For how many seconds it has run.
    pub uptime_s: u32,
    /// How many players it has.
    pub player_count: u32,
    /// How many it takes.
    pub player_limit: u32,
    /// The phase that the game is in.
    pub phase: Cow<'a, str>,
}

/// Tells a client which player it is.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 1)]
pub struct GameInfo {
    /// The client's own player.
    pub player_id: u32,
}

/// Who is in the game.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 2)]
pub struct PlayersInfo<'a> {
    /// At most 65,535 players.
    #[packet(len = u16)]
    pub players: Vec<Player<'a>>,
}

/// One player of a [`PlayersInfo`].
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(binary)]
pub struct Player<'a> {
    /// The player's number.
    pub id: i32,
    /// Its name in the chat.
    pub chat_name: Cow<'a, str>,
    /// Which model shows it.
    pub model_variant: Cow<'a, str>,
}

/// Where a player is and what it is doing.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(id = 32)]
pub struct Movement<'a> {
    /// The player.
    pub id: u32,
    /// The scene that it is in.
    pub phase_scene: Cow<'a, str>,
    /// Its place, as x, y and z.
    pub position: [f32; 3],
    /// Its speed along each axis.
    pub velocity: [f32; 3],
    /// Its turn about each axis.
    pub rotation: [f32; 3],
    /// The animation that it plays.
    pub animation: Cow<'a, str>,
}

/// A line of the chat.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 55)]
pub struct Chat<'a> {
    /// Who said it.
    pub player_id: i32,
    /// What was said.
    pub message: Cow<'a, str>,
}
