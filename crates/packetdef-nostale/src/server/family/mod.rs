//! Families, which are the game's guilds.

mod history;
mod members;
mod standings;

pub use history::*;
pub use members::*;
pub use standings::*;
