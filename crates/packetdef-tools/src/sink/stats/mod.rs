//! Traffic by sender and header, and the values of a packet's fields.
//!
//! Where batches end depends on how a pipe delivers its bytes. So workers drop nothing, and all
//! that bounds memory is decided by the one thread that sees the packets in their order.

mod fields;
mod report;
mod sample;
mod summary;
mod traffic;

use packetdef::game::Outcome;

use self::fields::{Fields, Trail};
pub use self::report::Report;
use self::traffic::{Headers, Traffic};
use super::output::{Output, RowSink};
use crate::row::Row;

/// Makes [`Seen`] parts, for [`Statistics`] to absorb.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Stats {
    /// Whether the values of each field are summed up too.
    pub with_fields: bool,
}

/// What some rows held.
#[derive(Default)]
pub struct Seen {
    headers: Headers,
    trail: Trail,
}

impl RowSink for Stats {
    type Part = Seen;

    #[inline]
    fn add(&mut self, row: Row<'_>, Output { part, hand_on, .. }: &mut Output<'_, Seen>) {
        part.headers.count(row);
        if self.with_fields
            && let (Outcome::Typed(packet), Some(schema)) = (row.outcome, row.origin.schema)
        {
            // The counts of headers do not depend on the trail, so they can wait for a later part.
            part.trail.add_packet(row.origin.sender, schema.name, packet.fields(), &mut |trail| {
                let mut part = Seen { headers: Headers::default(), trail: std::mem::take(trail) };
                hand_on(&mut part);
                *trail = part.trail;
            });
        }
    }
}

/// What all the rows so far held, in bounded memory.
#[derive(Default)]
pub struct Statistics {
    traffic: Traffic,
    fields: Fields,
}

impl Statistics {
    /// Adds the next part, and leaves that empty.
    pub fn absorb(&mut self, next: &mut Seen) {
        self.traffic.absorb(&mut next.headers);
        self.fields.absorb(&mut next.trail);
    }

    /// The result.
    pub fn report(&self) -> Report<'_> {
        Report::new(&self.traffic, &self.fields)
    }
}
