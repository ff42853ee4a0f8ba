//! What is made of rows. A new sink is one module here, and it then takes every source.

pub mod check;
mod explain;
pub mod infer;
mod json_lines;
mod listing;
mod output;
mod packets;
mod page;
pub mod stats;

pub use self::explain::Explain;
pub use self::json_lines::JsonLines;
pub use self::listing::Listing;
pub use self::output::{Output, RowSink};
pub use self::packets::Packets;
pub use self::page::Page;
