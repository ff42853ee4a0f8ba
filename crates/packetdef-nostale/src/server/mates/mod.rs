//! The player's pets and partners.

mod control;
mod descriptions;

pub use control::*;
pub use descriptions::*;
