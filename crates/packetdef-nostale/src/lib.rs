//! The packets of NosTale.
//!
//! [`Client`] and [`Server`] are the protocols of the two senders. Their packets are in [`client`]
//! and [`server`], each named after its header, and the values that they share are in [`types`].
//!
//! ```
//! use packetdef::prelude::*;
//! use packetdef_nostale::Server;
//! use packetdef_nostale::types::{EntityId, EntityKind};
//!
//! let Server::Mv(mv) = Server::from_text("mv 3 1701 40 52 5")? else { panic!("not a move") };
//! assert_eq!((mv.kind, mv.id, mv.x, mv.y), (EntityKind::Monster, EntityId(1701), 40, 52));
//! # Ok::<(), packetdef::Error>(())
//! ```
//!
//! A field named `unknown_N` is one whose meaning is not known. With the `serde` feature both
//! protocols are `Serialize`, and so is any one packet inside `packetdef::serde::Serialized`.

pub mod client;
pub mod framing;
pub mod log;
#[cfg(feature = "serde")]
mod serialize;
pub mod server;
pub mod types;

pub use client::Client;
pub use log::NosTale;
pub use server::Server;
