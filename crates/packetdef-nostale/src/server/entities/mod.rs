//! Entities on the map.

mod effects;
mod presence;

pub use effects::*;
pub use presence::*;
