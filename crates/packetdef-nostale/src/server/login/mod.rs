//! From the login to the first sight of the world.

mod channels;
mod characters;
mod rankings;

pub use channels::*;
pub use characters::*;
pub use rankings::*;
