//! Skills, buffs, damage and death.

mod buffs;
mod health;
mod hits;
mod skills;

pub use buffs::*;
pub use health::*;
pub use hits::*;
pub use skills::*;
