//! The values that packets share.

mod bank;
mod battlepass;
mod bazaar;
mod character;
mod combat;
mod entity;
mod event;
mod family;
mod ids;
mod item;
mod login;
mod mail;
mod message;
mod miniland;
mod specialist;

pub use bank::*;
pub use battlepass::*;
pub use bazaar::*;
pub use character::*;
pub use combat::*;
pub use entity::*;
pub use event::*;
pub use family::*;
pub use ids::*;
pub use item::*;
pub use login::*;
pub use mail::*;
pub use message::*;
pub use miniland::*;
pub use specialist::*;
