//! Packets, bytes and failures by sender and header.

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use packetdef::game::{Outcome, Sender};
use serde::Serialize;

use crate::dialect::Row;

/// How many headers with no definition get a row of their own.
const MOST_UNKNOWN: usize = 1000;
/// The most bytes of such a header.
const LONGEST_UNKNOWN: usize = 64;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Counts {
    pub(super) packets: u64,
    pub(super) bytes: u64,
    pub(super) unknown: u64,
    pub(super) failed: u64,
}

impl Counts {
    pub(super) fn add(&mut self, other: Self) {
        self.packets += other.packets;
        self.bytes += other.bytes;
        self.unknown += other.unknown;
        self.failed += other.failed;
    }
}

#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Source {
    pub(super) sender: Option<Sender>,
    /// `None` stands for all that have no row of their own.
    pub(super) header: Option<CompactString>,
}

#[derive(Default)]
struct Tally {
    counts: Counts,
    defined: bool,
}

/// Every header of a chunk, in the order of their first packets.
#[derive(Default)]
pub(super) struct Headers(IndexMap<Source, Tally, RandomState>);

impl Headers {
    pub(super) fn count(&mut self, row: Row<'_>) {
        let defined = row.origin.schema.is_some();
        let header = row.header().filter(|header| defined || header.len() <= LONGEST_UNKNOWN);
        let source = Source { sender: row.origin.sender, header: header.map(Into::into) };
        let tally = self.0.entry(source).or_default();
        tally.defined |= defined;
        tally.counts.add(Counts {
            packets: 1,
            bytes: row.origin.raw.len() as u64,
            unknown: matches!(row.outcome, Outcome::Unknown).into(),
            failed: matches!(row.outcome, Outcome::Failed(_)).into(),
        });
    }
}

/// The counts of the whole input. A header has its row from its first packet or never, so each
/// count is exact.
#[derive(Default)]
pub(super) struct Traffic {
    rows: IndexMap<Source, Counts, RandomState>,
    unknown_rows: usize,
}

impl Traffic {
    /// Adds the next chunk, and leaves that empty.
    pub(super) fn absorb(&mut self, chunk: &mut Headers) {
        for (mut source, Tally { counts, defined }) in chunk.0.drain(..) {
            if !defined && source.header.is_some() && !self.rows.contains_key(&source) {
                if self.unknown_rows < MOST_UNKNOWN {
                    self.unknown_rows += 1;
                } else {
                    source.header = None;
                }
            }
            self.rows.entry(source).or_default().add(counts);
        }
    }

    /// The rows, with the most packets first.
    pub(super) fn ranked(self) -> impl Iterator<Item = (Source, Counts)> {
        self.rows.sorted_by(|a, of_a, b, of_b| of_b.packets.cmp(&of_a.packets).then(a.cmp(b)))
    }
}
