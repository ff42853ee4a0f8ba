//! What tools for packets are made of. The `packetdef` command is a thin layer on this crate.
//!
//! An [`AnyGame`] is a game with its types erased, so that a tool is compiled once for all games and
//! both wires. It turns one packet into a [`DynamicPacket`] and back.
//!
//! Whole inputs go one way: a [`source`] cuts bytes into batches and reads each as [`Row`]s, and a
//! [`sink`] makes something of those. [`Input::read`] runs them on several cores, and keeps the order.
//!
//! ```
//! use packetdef_nostale::NosTale;
//! use packetdef_tools::sink::{Listing, Page};
//! use packetdef_tools::{AnyGame, Input};
//!
//! let input = Input::new("session.plog", AnyGame::text::<NosTale>("nostale"));
//! let mut shown = Vec::<u8>::new();
//! input.read(&b"[Send]\tChar_DEL 0 hunter2\n"[..], &Listing::default(), |page: &mut Page| {
//!     page.drain(|data, _messages| Ok::<_, std::io::Error>(shown.extend(data)))
//! })?;
//! assert_eq!(shown, b"1   client Char_DEL slot=0 password=\"<hidden>\"\n");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A sink gets its rows with their secrets hidden, unless it says that it is a faithful copy.

mod filter;
mod game;
mod input;
mod packet;
mod pipeline;
pub mod reference;
mod row;
pub mod show;
pub mod sink;
pub mod source;

pub use filter::Filter;
pub use game::{AnyGame, BinaryValue};
pub use input::{Format, Input};
pub use packet::DynamicPacket;
pub use pipeline::{Totals, deep_thread};
pub use row::{RawKind, Row, Typed};
