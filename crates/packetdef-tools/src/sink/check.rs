//! Counts, and each kind of failure once.

use std::collections::HashMap;

use packetdef::game::{Outcome, Sender};
use packetdef::reflect::ValueRef;
use packetdef::schema::Presence;
use packetdef::{Error, ErrorKind};
use serde::Serialize;

use super::output::{Output, RowSink};
use crate::row::{RawKind, Row};
use crate::show::{Palette, Reporter, put};

/// Makes a [`Tally`].
#[derive(Debug, Clone, Default)]
pub struct Check {
    /// Whether each packet is written back, to count those that are exact or have an `extra` field.
    pub writes_back: bool,
    /// What writes the failures.
    pub reporter: Reporter,
    written: Vec<u8>,
}

impl RowSink for Check {
    type Part = Tally;

    const FAITHFUL: bool = true;

    #[inline]
    fn add(&mut self, row: Row<'_>, Output { input, part: tally, .. }: &mut Output<'_, Tally>) {
        tally.counts.packets += 1;
        match row.outcome {
            Outcome::Typed(packet) => {
                tally.counts.typed += 1;
                if self.writes_back {
                    let is_exact = packet.write(&mut self.written, input.game.limits()).is_ok()
                        && match row.kind {
                            RawKind::Text => {
                                without_padding(&self.written) == without_padding(row.origin.raw)
                            }
                            _ => self.written == row.origin.raw,
                        };
                    tally.counts.exact += u64::from(is_exact);
                    tally.counts.with_extra += u64::from(has_extra(&packet.fields()));
                }
            }
            Outcome::Unknown => tally.counts.unknown += 1,
            Outcome::Failed(error) => {
                tally.counts.failed += 1;
                tally.add(Kind::of(row, error), 1, || {
                    let mut first = Vec::new();
                    self.reporter.write(input, row, &mut first);
                    first
                });
            }
        }
    }
}

/// Loggers trim the spaces at the end of a packet.
fn without_padding(line: &[u8]) -> &[u8] {
    &line[..line.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

/// Whether an `extra` field anywhere inside holds something.
fn has_extra(value: &ValueRef<'_>) -> bool {
    let mut found = false;
    match value {
        ValueRef::Record(fields) => fields.visit(|field, value| {
            found |= match field.presence {
                Presence::Extra => !matches!(value, ValueRef::Absent),
                _ => has_extra(value),
            };
        }),
        ValueRef::List(items) => items.visit(|item| found |= has_extra(item)),
        ValueRef::Packet(_, packet) => found = has_extra(&packet.value()),
        _ => {}
    }
    found
}

/// How many packets there were of each outcome.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// All of them.
    pub packets: u64,
    /// Those that fit their definition.
    pub typed: u64,
    /// The typed ones that write back byte for byte, trailing spaces aside.
    pub exact: u64,
    /// The typed ones that needed an `extra` field.
    pub with_extra: u64,
    /// Those with no definition.
    pub unknown: u64,
    /// Those that failed.
    pub failed: u64,
}

impl Counts {
    fn add(&mut self, other: &Self) {
        self.packets += other.packets;
        self.typed += other.typed;
        self.exact += other.exact;
        self.with_extra += other.with_extra;
        self.unknown += other.unknown;
        self.failed += other.failed;
    }

    /// Writes them as one line for people.
    pub fn describe(&self, out: &mut Vec<u8>) {
        let Self { packets, typed, unknown, failed, .. } = *self;
        put!(out, "{packets} packet{}: {typed} typed", if packets == 1 { "" } else { "s" });
        // Rounded down, so that 100% means all.
        if let Some(share) = (typed * 1000).checked_div(packets) {
            put!(out, " ({}.{}%)", share / 10, share % 10);
        }
        put!(out, ", {unknown} unknown, {failed} failed\n");
    }
}

/// What failures have in common when one mended definition would end them all.
/// It holds nothing of the input, so the definitions bound the number of kinds.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    sender: Option<Sender>,
    /// The path without its list indices.
    field: String,
    error: ErrorKind,
    /// Tells apart the causes that lie in no field, such as a note and a lost line end.
    cause: String,
}

impl Kind {
    fn of(row: Row<'_>, error: &Error) -> Self {
        let mut field: String = error.path().split(['[', ']']).step_by(2).collect();
        // Only the binary wire has recursive types, whose fields lie at the end of countless paths.
        let steps: Vec<_> = field.split('.').collect();
        if let (RawKind::Bytes, [packet, .., owner, last]) = (row.kind, &steps[..]) {
            field = format!("{packet}.{owner}.{last}");
        }
        let is_damage = field.is_empty() && error.kind() == ErrorKind::Surplus;
        let cause =
            if is_damage && row.kind == RawKind::Text { error.expected() } else { "" }.to_owned();
        let sender = row.origin.sender.filter(|_| !field.is_empty());
        Self { sender, field, error: error.kind(), cause }
    }
}

struct Group {
    kind: Kind,
    count: u64,
    /// The message of the first one.
    first: Vec<u8>,
}

/// The counts of some rows, and their failures by kind.
#[derive(Default)]
pub struct Tally {
    /// The counts.
    pub counts: Counts,
    /// In the order of their first failures.
    groups: Vec<Group>,
    positions: HashMap<Kind, usize>,
}

impl Tally {
    fn add(&mut self, kind: Kind, count: u64, first: impl FnOnce() -> Vec<u8>) {
        let position = *self.positions.entry(kind).or_insert_with_key(|kind| {
            self.groups.push(Group { kind: kind.clone(), count: 0, first: first() });
            self.groups.len() - 1
        });
        self.groups[position].count += count;
    }

    /// Adds the tally of the next rows, and leaves that empty.
    pub fn absorb(&mut self, next: &mut Self) {
        let Self { counts, groups, .. } = std::mem::take(next);
        self.counts.add(&counts);
        for Group { kind, count, first } in groups {
            self.add(kind, count, || first);
        }
    }

    /// The first message of each kind, and how many more there were.
    pub fn describe_failures(&self, Palette { aside, .. }: &Palette) -> Vec<u8> {
        let mut out = Vec::new();
        for group in &self.groups {
            out.extend_from_slice(&group.first);
            if group.count > 1 {
                put!(out, "  {aside}= and {} more like it{aside:#}\n", group.count - 1);
            }
            out.push(b'\n');
        }
        out
    }
}
