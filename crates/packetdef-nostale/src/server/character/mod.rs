//! The player's own character, and the profiles of others.

mod profile;
mod progress;
mod skills;
mod state;

pub use profile::*;
pub use progress::*;
pub use skills::*;
pub use state::*;
