//! Messages, dialogs, windows and what else is drawn over the map.

mod cues;
mod messages;
mod scores;
mod windows;

pub use cues::*;
pub use messages::*;
pub use scores::*;
pub use windows::*;
