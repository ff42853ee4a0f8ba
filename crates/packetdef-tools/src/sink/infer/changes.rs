//! How the packets of known headers differ from their definitions.

use std::collections::BTreeMap;

use packetdef::ErrorKind;
use packetdef::game::{Outcome, Sender};
use packetdef::reflect::ValueRef;
use packetdef::schema::{PacketSchema, Presence, Shape};

use crate::row::Row;
use crate::show::{Escaped, put};

/// A header, its sender, and the field that is at fault. The definitions bound their number.
type Key = (&'static str, Option<Sender>, String);

/// The number of lines of each change, and what the first of them showed.
#[derive(Default)]
pub(super) struct Changes(BTreeMap<Key, (u64, String)>);

impl Changes {
    pub(super) fn note(&mut self, file: &str, schema: &'static PacketSchema, row: Row<'_>) {
        let raw = row.origin.raw;
        let (field, surplus, error) = match row.outcome {
            Outcome::Typed(packet) if may_keep_extra((schema.shape)()) => {
                match extra_tokens(packet.fields()) {
                    0 => return,
                    surplus => (String::new(), surplus, None),
                }
            }
            Outcome::Failed(error) => {
                let (read, rest) = raw.split_at(error.offset().min(raw.len()));
                let is_between = read.ends_with(b" ") || rest.starts_with(b" ");
                let is_longer = error.kind() == ErrorKind::Surplus && is_between;
                let field: String = error.path().split(['[', ']']).step_by(2).collect();
                let surplus = if is_longer { tokens(rest) } else { 0 };
                (format!("{field} {:?}", error.kind()), surplus, Some(error))
            }
            _ => return,
        };
        let first = || {
            let fields = tokens(raw).saturating_sub(usize::from(!schema.prefix));
            let has = format!("has {fields} field{}", if fields == 1 { "" } else { "s" });
            let defined = fields.saturating_sub(surplus);
            let change = match (surplus, error) {
                (0, Some(error)) if error.kind() == ErrorKind::Missing => {
                    format!("{has}, and lacks {}", error.path())
                }
                (0, Some(error)) => format!("no longer fits: {error}"),
                (1, _) => format!("{has}, the definition {defined}; the new one is last"),
                _ => format!("{has}, the definition {defined}; the {surplus} new ones are last"),
            };
            (0, format!("{file}:{}: `{}` {change}", row.origin.line, schema.name))
        };
        self.0.entry((schema.name, row.origin.sender, field)).or_insert_with(first).0 += 1;
    }

    /// Adds the changes of the next batch.
    pub(super) fn absorb(&mut self, next: Self) {
        for (key, (count, first)) in next.0 {
            self.0.entry(key).or_insert((0, first)).0 += count;
        }
    }

    pub(super) fn describe(&self, out: &mut Vec<u8>) {
        for (count, first) in self.0.values() {
            put!(out, "{}", Escaped(first.as_bytes()));
            if *count > 1 {
                put!(out, " (and {} more like it)", count - 1);
            }
            out.push(b'\n');
        }
    }
}

fn tokens(text: &[u8]) -> usize {
    text.split(|&byte| byte == b' ').filter(|token| !token.is_empty()).count()
}

/// Spares most packets the walk through their fields.
fn may_keep_extra(shape: &Shape) -> bool {
    match shape.unwrapped() {
        Shape::Record(record) => record.fields.last().is_some_and(|last| {
            matches!(last.presence, Presence::Extra) || may_keep_extra((last.shape)())
        }),
        Shape::Choice(_) => true,
        _ => false,
    }
}

/// How many tokens an `extra` field took at the end of a packet.
fn extra_tokens(value: ValueRef<'_>) -> usize {
    let ValueRef::Record(fields) = value else { return 0 };
    match fields.iter().last() {
        Some((field, ValueRef::List(items))) if matches!(field.presence, Presence::Extra) => {
            items.iter().count()
        }
        Some((_, last)) => extra_tokens(last),
        None => 0,
    }
}
