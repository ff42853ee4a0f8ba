//! Declare a game packet once, as a Rust type, and get its reader, writer and schema.
//!
//! ```
//! use packetdef::prelude::*;
//!
//! #[derive(Packet, Debug, PartialEq)]
//! #[packet(header = "walk")]
//! struct Walk { x: i16, y: i16, checksum: u8, speed: u8 }
//!
//! let walk = Walk::from_text("walk 22 10 1 2")?;
//! assert_eq!((walk.x, walk.y), (22, 10));
//! assert_eq!(walk.to_text()?, "walk 22 10 1 2");
//! # Ok::<(), packetdef::Error>(())
//! ```
//!
//! A `header` puts a type on the [`text`] wire, and an `id` on the [`binary`] one.
//!
//! | To | See |
//! |---|---|
//! | define a packet, or a set of them | the derives [`Packet`](macro@Packet) and [`Protocol`](macro@Protocol) |
//! | read and write one | [`FromText`] and [`ToText`], [`FromBinary`] and [`ToBinary`] |
//! | learn what failed, and where | [`Error`], and the [`Limits`] on input |
//! | cut packets out of a stream | [`framing`] |
//! | name the protocols of both senders | [`game`] |
//! | learn how packets are laid out | [`schema`] |
//! | look inside any packet | [`reflect`] |
//!
//! `packetdef-net` adds a server and `packetdef-cli` a command. `packetdef-nostale` and
//! `packetdef-godot` have the packets of those two. The manual is in the repository's `docs` folder.
//!
//! # Features
//!
//! None is on by default. Each adds the module of its name.
//!
//! | Feature | Gives |
//! |---|---|
//! | `json` | Any packet to JSON and back. |
//! | `serde` | Any packet to any serde format. |
//! | `log` | The lines and packets of a log. |
//! | `laws` | Seeded property tests for your own packets. |

// The derives name this crate, and some of its own types use them.
extern crate self as packetdef;

pub mod binary;
mod decimal;
mod error;
mod extra;
pub mod framing;
pub mod game;
#[cfg(feature = "json")]
pub mod json;
#[cfg(feature = "laws")]
pub mod laws;
mod limits;
#[cfg(feature = "log")]
pub mod log;
#[cfg(any(feature = "json", feature = "serde"))]
mod non_finite;
mod packet;
pub mod reflect;
mod rules;
pub mod schema;
#[cfg(feature = "serde")]
pub mod serde;
mod shape;
mod short;
mod supported;
pub mod text;
mod trace;

pub use binary::{FromBinary, ToBinary};
pub use compact_str::CompactString;
pub use error::{Error, ErrorKind, Result, Step, quoted};
pub use extra::Extra;
pub use limits::Limits;
pub use packet::{Carries, Packet, Protocol};
pub use packetdef_derive::{Packet, Protocol};
pub use smallvec::SmallVec;
pub use text::{FromText, Incoming, ReturnPacket, ToText};
pub use trace::{Explanation, Span};

/// The derives, and the traits and types that most definitions need.
pub mod prelude {
    pub use crate::{CompactString, Extra, Incoming, Packet, Protocol, ReturnPacket, SmallVec};
    pub use crate::{FromBinary, FromText, ToBinary, ToText};
}

/// What the derives refer to. It may change in any release.
#[doc(hidden)]
pub mod __generated {
    pub use std::option::Option::{self, None, Some};
    pub use std::result::Result::{self, Err, Ok};

    pub use crate::binary::generated::*;
    pub use crate::packet::{Inherited, Own, position_in_fallback, schema_of};
    pub use crate::reflect::generated::*;
    pub use crate::reflect::{Build, BuildMember, Enumerated, Reflect, Source, ValueRef};
    pub use crate::rules::*;
    pub use crate::shape::generated::*;
    pub use crate::shape::*;
    pub use crate::supported::*;
    pub use crate::text::generated::*;
    pub use crate::trace::Trace;
    pub use crate::{Carries, Error, FromText, Packet, Protocol, ToText};
}
