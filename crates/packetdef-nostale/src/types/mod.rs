//! The values that packets share.

mod character;
mod combat;
mod entity;
mod ids;
mod item;

pub use character::*;
pub use combat::*;
pub use entity::*;
pub use ids::*;
pub use item::*;
