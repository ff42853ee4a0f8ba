//! Families, which are the game's guilds.

mod history;
mod members;

pub use history::*;
pub use members::*;
