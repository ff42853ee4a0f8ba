//! From the bytes of a log to its packets.
//!
//! [`Chunks`] decodes any input and cuts it into runs of whole lines, which threads can work on
//! apart. [`Entry::read`] turns a line into a packet of a [`Game`](crate::game::Game).

mod chunks;
mod entry;
mod line;
mod unicode;

pub use chunks::{Chunk, Chunks};
pub use encoding_rs::Encoding;
pub use entry::{Entry, Origin, longest_line};
pub use line::Line;
