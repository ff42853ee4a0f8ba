//! The messages of the game that the specification comes from: a whole binary protocol.

pub mod client;
pub mod server;

use packetdef::Protocol;
use packetdef::game::Game;

/// Any message of a client.
#[derive(Protocol, Debug, Clone, PartialEq)]
pub enum Client<'a> {
    /// Asks to join the game.
    Authenticate(client::Authenticate),
    /// Chooses a name for the chat.
    SetChatName(client::SetChatName<'a>),
    /// Where the player is.
    Movement(client::Movement<'a>),
    /// Says something.
    Chat(client::Chat<'a>),
    /// Chooses the model that shows the player.
    SetModelVariant(client::SetModelVariant<'a>),
    /// Picks an item up.
    GrabItem(client::GrabItem),
    /// Drops the item in hand.
    DropItem(client::DropItem),
    /// Takes another item in hand.
    SwitchItem(client::SwitchItem),
    /// Uses the item in hand.
    UseItem(client::UseItem),
    /// Reports damage.
    TakeDamage(client::TakeDamage),
    /// Reports that the player has died.
    Die(client::Die),
    /// Asks to come back to life.
    Respawn(client::Respawn),
}

/// A protocol's schema is a constant, so it takes no type parameter: each form gets its own enum.
macro_rules! server_protocol {
    ($($name:ty)?) => {
        /// Any message of a server.
        #[derive(packetdef::Protocol, Debug, Clone, PartialEq)]
        pub enum Server<'a> {
            /// The state of the server.
            ServerInfo(server::ServerInfo<'a>),
            /// Which player the client is.
            GameInfo(server::GameInfo),
            /// Who is in the game.
            PlayersInfo(server::PlayersInfo<'a>),
            /// Entities to spawn.
            EntityInfo(crate::EntityInfo<'a, $($name)?>),
            /// Where a player is.
            Movement(server::Movement<'a>),
            /// New values for an entity.
            UpdateEntity(crate::UpdateEntity<'a, $($name)?>),
            /// A line of the chat.
            Chat(server::Chat<'a>),
            /// Starts another phase of the game.
            SetPhase(server::SetPhase<'a>),
            /// A player's health.
            UpdateHealth(server::UpdateHealth),
            /// A player has picked an item up.
            GrabItem(server::GrabItem),
            /// A player has dropped an item.
            DropItem(server::DropItem),
            /// A player holds another item.
            SwitchItem(server::SwitchItem),
            /// A player has used an item.
            UseItem(server::UseItem),
            /// A player is hurt.
            TakeDamage(server::TakeDamage),
            /// A player has died.
            Die(server::Die<'a>),
            /// A player is alive again.
            Respawn(server::Respawn<'a>),
            /// A player is moved.
            TeleportPlayer(server::TeleportPlayer),
            /// Entities to remove. The game has no such message.
            RemoveEntities(crate::RemoveEntities),
            /// What a tick changed. The game has no such message.
            Changes(crate::Changes<'a, $($name)?>),
        }
    };
}

server_protocol!();

/// The protocols whose trees have no property names. A client sends no tree, so its is the same.
pub mod unnamed {
    pub use super::Client;
    use super::server;

    server_protocol!(crate::Unnamed);
}

/// The game in the named form.
#[derive(Debug, Clone, Copy)]
pub struct Godot;

impl Game for Godot {
    type Client = Client<'static>;
    type Server = Server<'static>;
}

/// The game in the unnamed form, which is the specification's diagram to the byte.
#[derive(Debug, Clone, Copy)]
pub struct GodotUnnamed;

impl Game for GodotUnnamed {
    type Client = unnamed::Client<'static>;
    type Server = unnamed::Server<'static>;
}
