//! Seeded property tests that hold your own packets to the three laws.
//!
//! 1. What is written reads back equal, and a refused value leaves the buffer as it was.
//! 2. What is read is never guessed or dropped.
//! 3. No input panics, and an error points into the input.
//!
//! ```
//! use packetdef::prelude::*;
//!
//! #[derive(Packet)]
//! #[packet(header = "say", example = "say 7 Good morning")]
//! struct Say<'a> { speaker: Option<i64>, #[packet(to_end)] message: &'a str }
//!
//! packetdef::laws::check_text::<Say>(1, 100);
//! ```
//!
//! A [`Case`] makes the same checks of one input, such as a fuzzer's.

mod binary;
mod case;
#[cfg(feature = "json")]
mod json;
mod mutate;
mod overlaps;
mod random;
mod text;
mod tokens;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use binary::check_binary;
pub use case::Case;
pub use overlaps::overlaps;
pub use text::check_text;

use crate::shape::{PacketSchema, Shape, Wire};

/// How a law was broken, if it was.
type Verdict<T = ()> = Result<T, String>;

macro_rules! ensure {
    ($holds:expr, $($breach:tt)*) => {
        if !$holds {
            return Err(format!($($breach)*));
        }
    };
}
use ensure;

/// One packet under test.
#[derive(Clone, Copy)]
struct Subject {
    name: &'static str,
    /// Its position, if it is tested as a member of a protocol.
    member: Option<usize>,
    seed: u64,
}

impl Subject {
    /// If `shape` is a protocol's, each member that no other hides.
    fn members_of(
        shape: &Shape,
        wire: Wire,
        seed: u64,
    ) -> Option<Vec<(Self, &'static PacketSchema)>> {
        let Shape::Protocol(protocol) = shape else { return None };
        let member = |(position, schema): (_, &'static PacketSchema)| {
            (Self { name: schema.name, member: Some(position), seed }, schema)
        };
        Some(protocol.visible(wire).map(member).collect())
    }

    /// Runs one case, and panics with all that it takes to repeat it if it fails or panics.
    #[track_caller]
    fn judge<T>(self, case: &dyn std::fmt::Debug, test: impl FnOnce() -> Verdict<T>) -> T {
        let verdict = catch_unwind(AssertUnwindSafe(test))
            .unwrap_or_else(|_| Err("law 3: it panicked, as shown above".to_owned()));
        let (name, seed) = (self.name, self.seed);
        match verdict {
            Ok(outcome) => outcome,
            Err(breach) => panic!("`{name}` fails with seed {seed}\n  case: {case:?}\n  {breach}"),
        }
    }
}
