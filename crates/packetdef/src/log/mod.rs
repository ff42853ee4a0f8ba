//! From the bytes of a log to its packets.
//!
//! [`Reader`] is an iterator over the packets of a [`Game`](crate::game::Game) in any input. It is
//! made of two parts, which the command runs on several threads: [`Chunks`] decodes the input and
//! cuts it into runs of whole lines, and [`Chunk::visit`] reads the packets of one run.

mod chunks;
mod damage;
mod entry;
mod line;
mod line_ends;
mod reader;
mod unicode;
mod wrapped;

pub use chunks::{Breaks, Chunk, Chunks};
pub use encoding_rs::Encoding;
pub use entry::{Origin, longest_line};
pub use line::Line;
pub use reader::{Options, Reader, Row};
