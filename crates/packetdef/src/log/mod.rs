//! From the bytes of a log to its packets.
//!
//! [`Reader`] is an iterator over the packets of a [`Game`](crate::game::Game) in any input. It is
//! made of two parts, which the command runs on several threads: [`Chunks`] decodes the input and
//! cuts it into runs of whole lines, and [`Chunk::visit`] reads the packets of one run.

mod chunks;
mod damage;
mod handshake;
mod line;
mod line_ends;
mod origin;
mod reader;
mod unicode;
mod visit;
mod wrapped;

pub use chunks::{Breaks, Chunk, Chunks};
pub use encoding_rs::Encoding;
pub use line::{Line, longest_line};
pub use origin::Origin;
pub use reader::{Options, Reader, Row};
