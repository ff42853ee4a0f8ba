//! The packets of the game NosTale, defined with [`packetdef`].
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
//! A field named `unknown_N` is one whose meaning is not known.
//!
//! [`framing`] has the ciphers and code pages of the connections, and [`log`] the formats of
//! loggers. [`NosTale`] is the game, for a server or a command. The guide is the repository's
//! `docs/nostale.md`.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `connect` | `connect::Login`, a client on `packetdef-net` that logs in and enters the world. |
//! | `log`, a default | `log::Reader`, which gives the packets of a log. |
//! | `serde` | `Serialize` for both protocols, and for any one packet inside `packetdef::serde::Serialized`. |

pub mod client;
#[cfg(feature = "connect")]
pub mod connect;
pub mod framing;
pub mod log;
#[cfg(feature = "serde")]
mod serialize;
pub mod server;
mod superseded;
pub mod types;

pub use client::Client;
pub use log::NosTale;
pub use server::Server;
