//! `check`: counts, and each kind of failure once.

use std::collections::HashMap;

use anyhow::Result;
use clap::Args;
use packetdef::game::{Outcome, Sender};
use packetdef::reflect::Value;
use packetdef::schema::Presence;
use packetdef::{Error, ErrorKind};
use serde::Serialize;

use super::Context;
use crate::console::{Audience, Console};
use crate::dialect::{Form, Row, Scratch};
use crate::input::{Input, Portion};
use crate::pipeline::Job;
use crate::show::{Failure, Palette, put};

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef check session.plog")]
pub(crate) struct Check {
    #[command(flatten)]
    input: Input,
    /// Write the counts as one JSON object, and count the packets that write back exactly
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let palette = if self.json { console.message_palette } else { console.data_palette };
        let sender = self.input.sender;
        let job = Checker { context: context.clone(), sender, writes_back: self.json, palette };
        let mut total = Tally::default();
        self.input.process(context.framing(), &context.limits, &job, |tally| {
            total.absorb(tally);
            Ok(())
        })?;
        console.failed = total.counts.failed > 0;
        let mut report = total.describe_failures(&palette);
        if self.json {
            console.tell(&report);
            let object = serde_json::to_string(&total.counts)? + "\n";
            return console.write(object.as_bytes(), Audience::Programs);
        }
        total.counts.describe(&mut report);
        console.write(&report, Audience::People)
    }
}

#[derive(Clone)]
struct Checker {
    context: Context,
    sender: Option<Sender>,
    writes_back: bool,
    palette: Palette,
}

impl Job for Checker {
    type Output = Tally;

    fn work(&mut self, file: &str, portion: Portion<'_>, tally: &mut Tally) {
        let Context { dialect, limits, wire, .. } = &self.context;
        let mut scratch = Scratch::default();
        dialect.decode(portion, self.sender, limits, &mut |row| {
            tally.counts.packets += 1;
            match row.outcome {
                Outcome::Typed(packet) => {
                    tally.counts.typed += 1;
                    if self.writes_back {
                        let is_exact = |written| match row.form {
                            Form::Text => {
                                without_padding(written) == without_padding(row.origin.raw)
                            }
                            Form::Bytes | Form::BadHex => written == row.origin.raw,
                        };
                        let exact = packet.write(&mut scratch, limits).is_ok_and(is_exact);
                        tally.counts.exact += u64::from(exact);
                        tally.counts.with_extra += u64::from(has_extra(&packet.fields()));
                    }
                }
                Outcome::Unknown => tally.counts.unknown += 1,
                Outcome::Failed(error) => {
                    tally.counts.failed += 1;
                    tally.add(Kind::of(row, error), 1, || {
                        let mut first = Vec::new();
                        Failure::of_packet(file, *wire, row, error)
                            .write(&self.palette, &mut first);
                        first
                    });
                }
            }
        });
    }
}

/// Loggers trim the spaces at the end of a packet.
fn without_padding(line: &[u8]) -> &[u8] {
    &line[..line.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

/// Whether an `extra` field anywhere inside holds something.
fn has_extra(value: &Value<'_>) -> bool {
    let mut found = false;
    match value {
        Value::Record(fields) => fields.visit(|field, value| {
            found |= match field.presence {
                Presence::Extra => !matches!(value, Value::Absent),
                _ => has_extra(value),
            };
        }),
        Value::List(items) => items.visit(|item| found |= has_extra(item)),
        Value::Packet(_, packet) => found = has_extra(&packet.value()),
        _ => {}
    }
    found
}

#[derive(Default, Serialize)]
struct Counts {
    packets: u64,
    typed: u64,
    exact: u64,
    with_extra: u64,
    unknown: u64,
    failed: u64,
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

    fn describe(&self, out: &mut Vec<u8>) {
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
        if let (Form::Bytes, [packet, .., owner, last]) = (row.form, &steps[..]) {
            field = format!("{packet}.{owner}.{last}");
        }
        let is_damage = field.is_empty() && error.kind() == ErrorKind::Surplus;
        let cause =
            if is_damage && row.form == Form::Text { error.expected() } else { "" }.to_owned();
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

#[derive(Default)]
struct Tally {
    counts: Counts,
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

    /// Adds the tally of the next chunk, and leaves that empty.
    fn absorb(&mut self, next: &mut Self) {
        let Self { counts, groups, .. } = std::mem::take(next);
        self.counts.add(&counts);
        for Group { kind, count, first } in groups {
            self.add(kind, count, || first);
        }
    }

    fn describe_failures(&self, Palette { aside, .. }: &Palette) -> Vec<u8> {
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
