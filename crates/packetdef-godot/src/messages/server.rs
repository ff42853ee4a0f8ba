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

/// Starts another phase of the game.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 16)]
pub struct SetPhase<'a> {
    /// Its name.
    pub phase: Cow<'a, str>,
}

/// A player's health.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 33)]
pub struct UpdateHealth {
    /// The player.
    pub player_id: u32,
    /// What it has left.
    pub health: u32,
}

/// A player has picked an item up.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 48)]
pub struct GrabItem {
    /// The player.
    pub player_id: u32,
    /// The item.
    pub entity_id: u32,
}

/// A player has dropped an item. The game has an id for it, and never sends it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 49)]
pub struct DropItem;

/// A player holds another item. The game has an id for it, and never sends it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 50)]
pub struct SwitchItem;

/// A player has used an item. The game has an id for it, and never sends it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 51)]
pub struct UseItem;

/// A player is hurt. The game has an id for it, and never sends it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 52)]
pub struct TakeDamage;

/// A player has died.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 53)]
pub struct Die<'a> {
    /// The player.
    pub player_id: u32,
    /// What of.
    pub reason: Cow<'a, str>,
    /// What is shown.
    pub message: Cow<'a, str>,
}

/// A player is alive again. The game's client reads a position too, which its server does not write.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 54)]
pub struct Respawn<'a> {
    /// The player.
    pub player_id: u32,
    /// The scene that it is in.
    pub phase_scene: Cow<'a, str>,
}

/// A player is moved. The game has an id for it, and never sends it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq)]
#[packet(id = 56)]
pub struct TeleportPlayer;
