//! Where rows come from. A new source is one module here, and every sink then takes it.

mod hex_lines;
mod json_lines;
mod log;
mod message;

use std::io;

pub use self::hex_lines::HexLines;
pub use self::json_lines::JsonLines;
pub use self::log::Log;
pub use self::message::Message;
use crate::input::Input;
use crate::row::Row;

/// Bytes that are cut into batches, each of which can be read as rows by itself.
///
/// One thread at a time cuts, and several read, so [`fill`](Self::fill) should do as little as it can.
pub trait RowSource: Send + 'static {
    /// What is worked on at once. It is filled again and again.
    type Batch: Default;

    /// Puts the next piece of the input in `batch` and tells its size in bytes, unless it has ended.
    fn fill(&mut self, batch: &mut Self::Batch) -> io::Result<Option<usize>>;

    /// Lends each row of `batch` to `visit`.
    fn rows(batch: &Self::Batch, input: &Input, visit: &mut dyn FnMut(Row<'_>));
}
