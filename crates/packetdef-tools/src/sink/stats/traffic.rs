//! Packets, bytes and failures by sender and header.

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use packetdef::game::{Outcome, Sender};
use serde::Serialize;

use crate::row::Row;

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
pub(super) struct Key {
    pub(super) sender: Option<Sender>,
    /// `None` stands for all that have no row of their own.
    pub(super) header: Option<CompactString>,
}

#[derive(Default)]
struct Tally {
    counts: Counts,
    defined: bool,
}

/// Every header of a batch, in the order of their first packets.
#[derive(Default)]
pub(super) struct Headers(IndexMap<Key, Tally, RandomState>);

impl Headers {
    pub(super) fn count(&mut self, row: Row<'_>) {
        let defined = row.origin.schema.is_some();
        let header = row.header().filter(|header| defined || header.len() <= LONGEST_UNKNOWN);
        let key = Key { sender: row.origin.sender, header: header.map(Into::into) };
        let tally = self.0.entry(key).or_default();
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
    rows: IndexMap<Key, Counts, RandomState>,
    unknown_rows: usize,
}

impl Traffic {
    /// Adds the next batch, and leaves that empty.
    pub(super) fn absorb(&mut self, batch: &mut Headers) {
        for (mut key, Tally { counts, defined }) in batch.0.drain(..) {
            if !defined && key.header.is_some() && !self.rows.contains_key(&key) {
                if self.unknown_rows < MOST_UNKNOWN {
                    self.unknown_rows += 1;
                } else {
                    key.header = None;
                }
            }
            self.rows.entry(key).or_default().add(counts);
        }
    }

    /// The rows, with the most packets first.
    pub(super) fn ranked(&self) -> Vec<(&Key, Counts)> {
        let mut rows: Vec<_> = self.rows.iter().map(|(key, &counts)| (key, counts)).collect();
        rows.sort_by_key(|&(key, counts)| (std::cmp::Reverse(counts.packets), key));
        rows
    }
}
