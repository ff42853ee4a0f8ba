//! A row as people may see it.
//!
//! A typed packet has just its secret fields hidden. In any other row the fields may have shifted,
//! so all that follows the header of a packet with a secret is hidden. Each hidden byte becomes a
//! star, which keeps every offset true.

use std::collections::HashSet;

use memchr::memmem;
use packetdef::game::{HandshakeLine, Outcome};
use packetdef::log::Origin;
use packetdef::reflect::{OwnedValue, Reflect, ValueRef};
use packetdef::schema::{PacketSchema, Record, Shape, Wire};
use packetdef::{Error, ErrorKind, Limits, Result};

use super::erased::{Erased, Logs};
use crate::row::{RawKind, Row, Typed};

/// What stands for the value of a secret field.
const HIDDEN: &str = "<hidden>";

/// Which packets of a game have secrets.
pub(super) struct Secrets {
    packets: Vec<&'static PacketSchema>,
    /// Those, and each that has the header or id of one and so may be taken for it.
    suspects: Vec<&'static PacketSchema>,
    logs: Option<Logs>,
}

impl Secrets {
    pub(super) fn of(game: &dyn Erased, wire: Wire) -> Self {
        let all: Vec<_> = game.catalogue().list(None, wire).iter().map(|it| it.schema).collect();
        let mut seen = HashSet::default();
        let holds = |packet: &&PacketSchema| {
            let holds = holds_secret((packet.shape)(), &mut seen);
            // What has been seen is kept for the next packet only if none of it had a secret.
            if holds {
                seen.clear();
            }
            holds
        };
        let packets: Vec<_> = all.iter().copied().filter(holds).collect();
        let is_alike = |a: &PacketSchema, b: &PacketSchema| match wire {
            Wire::Text => a.name == b.name,
            Wire::Binary => a.id == b.id,
        };
        let suspects =
            all.into_iter().filter(|it| packets.iter().any(|secret| is_alike(it, secret)));
        Self { suspects: suspects.collect(), packets, logs: game.logs() }
    }

    /// Whether `row` surely has nothing to hide. Nearly every row stops here.
    #[inline(always)]
    pub(super) fn has_none(&self, row: Row<'_>) -> bool {
        match (row.outcome, row.origin.schema) {
            (Outcome::Typed(_), Some(schema)) => {
                !row.origin.handshake && !contains(&self.suspects, schema)
            }
            _ => false,
        }
    }

    #[inline(never)]
    pub(super) fn hide(
        &self,
        row: Row<'_>,
        game: &dyn Erased,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    ) {
        match (row.outcome, row.origin.schema) {
            _ if row.has_hidden() => visit(row),
            _ if row.origin.handshake => hide_handshake(row, visit),
            (Outcome::Typed(packet), Some(schema)) if contains(&self.packets, schema) => {
                hide_fields(row, packet, game, limits, visit);
            }
            (Outcome::Typed(_), _) if !row.origin.guessed => visit(row),
            _ => match self.start_of_secret(row) {
                Some(start) => hide_rest(row, start, visit),
                None => visit(row),
            },
        }
    }

    /// From where on the raw bytes of a row may hold a secret, where its fields cannot tell.
    fn start_of_secret(&self, row: Row<'_>) -> Option<usize> {
        let raw = row.origin.raw;
        let after_header = |packet: &&PacketSchema| {
            let headers = if packet.headers.is_empty() {
                std::slice::from_ref(&packet.name)
            } else {
                packet.headers
            };
            let is_end =
                |&end: &usize| packet.prefix || !raw.get(end).is_some_and(u8::is_ascii_alphabetic);
            let end = |header: &&str| ends(raw, header.as_bytes()).find(is_end);
            headers.iter().filter_map(end).min()
        };
        let named = || self.packets.iter().filter_map(after_header).min();
        match row.kind {
            _ if self.packets.is_empty() => None,
            RawKind::Bytes => {
                let has_id =
                    |packet: &&&PacketSchema| packet.id.is_none_or(|id| raw.first() == Some(&id));
                self.packets.iter().find(has_id).map(|packet| usize::from(packet.id.is_some()))
            }
            RawKind::BadHex => Some(0),
            // Its keys may be in any order, and a row with no fields may be a handshake's.
            RawKind::BadJson => {
                (named().is_some() || memmem::find(raw, br#""fields""#).is_none()).then_some(0)
            }
            // It may be UTF-16 with no byte-order mark, in which no header can be found.
            RawKind::Text if memchr::memchr(0, raw).is_some() => Some(0),
            RawKind::Text => named().into_iter().chain(self.glued_handshake(row)).min(),
        }
    }

    /// Where a handshake may start that is glued to a failed packet, or whose lines end in CR.
    fn glued_handshake(&self, row: Row<'_>) -> Option<usize> {
        let (logs, raw) = (self.logs.as_ref()?, String::from_utf8_lossy(row.origin.raw));
        let looks_like = logs.format.handshake_line;
        let is_handshake = |line| (logs.split_line)(line).and_then(|it| looks_like(it.packet));
        let in_lines = memchr::memchr(b'\r', row.origin.raw)
            .filter(|_| raw.split('\r').any(|line| is_handshake(line).is_some()));
        let glued = match row.outcome {
            Outcome::Failed(error) if looks_like(&raw) == Some(HandshakeLine::Account) => {
                Some(error.offset().min(row.origin.raw.len()))
            }
            _ => None,
        };
        in_lines.into_iter().chain(glued).min()
    }
}

/// Where each `word` in `raw` ends, in either case.
fn ends<'r>(raw: &'r [u8], word: &'r [u8]) -> impl Iterator<Item = usize> + 'r {
    let is_at = move |&at: &usize| {
        raw.get(at..at + word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
    };
    let (lower, upper) = (word[0].to_ascii_lowercase(), word[0].to_ascii_uppercase());
    let starts = memchr::memchr2_iter(lower, upper, raw).filter(is_at);
    starts.map(|at| at + word.len())
}

/// Every row has its schema from the same table, so its address tells it.
#[inline(always)]
fn contains(packets: &[&PacketSchema], packet: &PacketSchema) -> bool {
    packets.iter().any(|&it| std::ptr::eq(it, packet))
}

/// `seen` is the types that have been looked into, as a type may hold itself.
fn holds_secret(
    shape: &'static Shape,
    seen: &mut HashSet<&'static str, foldhash::fast::RandomState>,
) -> bool {
    let in_record = |record: &'static Record, seen: &mut _| {
        record.fields.iter().any(|field| field.secret || holds_secret((field.shape)(), seen))
    };
    match shape {
        Shape::Nullable(inner) | Shape::Encoded(inner) | Shape::List { item: inner, .. } => {
            holds_secret(inner(), seen)
        }
        Shape::Enum(_) => false,
        _ if shape.declaration().is_some_and(|it| !seen.insert((it.type_name)())) => false,
        Shape::Newtype(newtype) => newtype.field.secret || holds_secret(newtype.shape, seen),
        Shape::Record(record) => in_record(record, seen),
        Shape::Choice(choice) => choice.variants.iter().any(|it| in_record(&it.record, seen)),
        Shape::Protocol(protocol) => protocol.iter().any(|it| holds_secret((it.shape)(), seen)),
        _ => false,
    }
}

/// Even its header would tell too much, so it is a packet of no definition.
fn hide_handshake(row: Row<'_>, visit: &mut dyn FnMut(Row<'_>)) {
    let error;
    let outcome = match row.outcome {
        Outcome::Failed(real) if real.path().is_empty() => {
            error = real.clone().with_found_hidden();
            Outcome::Failed(&error)
        }
        Outcome::Failed(real) => {
            error = Error::new(real.kind(), "a packet", "a line of a handshake (hidden)").at(0..0);
            Outcome::Failed(&error)
        }
        _ => Outcome::Unknown,
    };
    let mut origin = *row.origin;
    origin.schema = None;
    lend(Row { origin: &origin, outcome, ..row }, &vec![b'*'; origin.raw.len()], visit);
}

fn hide_fields(
    row: Row<'_>,
    packet: &dyn Typed,
    game: &dyn Erased,
    limits: &Limits,
    visit: &mut dyn FnMut(Row<'_>),
) {
    if row.origin.schema.is_some_and(|it| (it.shape)().is_secret()) {
        return hide_rest(row, 0, visit);
    }
    let mut names = Vec::new();
    let fields = OwnedValue::copy_with(packet.fields(), &mut |fields, field, value| {
        let is_hidden =
            fields.is_secret(field) && !matches!(value, ValueRef::Absent | ValueRef::Null);
        if is_hidden && !names.contains(&field.name) {
            names.push(field.name);
        }
        is_hidden.then(|| HIDDEN.into())
    });
    let mut raw = row.origin.raw.to_vec();
    game.label(row.origin.raw, row.origin.sender, limits, &mut |span| {
        let mut steps = span.path.split(['.', '[']).skip(1);
        // The value of a tuple variant has no step of its own, so any field could be it.
        let is_secret = names.contains(&"value") && span.range.start > 0
            || steps.any(|step| names.contains(&step));
        if is_secret {
            raw[span.range.clone()].fill(b'*');
        }
    });
    let packet = Shown { fields, returned: packet.returned() };
    lend(Row { outcome: Outcome::Typed(&packet), ..row }, &raw, visit);
}

/// Hides the raw bytes from `start` on. The spaces of a line stay, so that its tokens can be counted.
fn hide_rest(row: Row<'_>, start: usize, visit: &mut dyn FnMut(Row<'_>)) {
    let mut raw = row.origin.raw.to_vec();
    let hidden =
        raw.iter_mut().skip(start).filter(|byte| row.kind != RawKind::Text || **byte != b' ');
    hidden.for_each(|byte| *byte = b'*');
    let (error, packet);
    let outcome = match row.outcome {
        Outcome::Failed(real) if quotes_hidden(real, row, start) => {
            error = real.clone().with_found_hidden();
            Outcome::Failed(&error)
        }
        Outcome::Typed(real) => {
            packet = Shown { fields: HIDDEN.into(), returned: real.returned() };
            Outcome::Typed(&packet as &dyn Typed)
        }
        outcome => outcome,
    };
    lend(Row { outcome, ..row }, &raw, visit);
}

/// Whether `error` may quote what stands from `start` on.
fn quotes_hidden(error: &Error, row: Row<'_>, start: usize) -> bool {
    match row.kind {
        // From an object, only a packet's own fields are quoted.
        RawKind::BadJson => {
            row.origin.schema.is_some() || row.origin.raw.trim_ascii_start().starts_with(b"\"")
        }
        _ => error.span().end > start,
    }
}

/// Lends `row` with `raw` in place of its own bytes.
fn lend(row: Row<'_>, raw: &[u8], visit: &mut dyn FnMut(Row<'_>)) {
    let mut origin: Origin<'_> = *row.origin;
    origin.raw = raw;
    visit(Row { origin: &origin, original: Some(&row.origin.raw), ..row });
}

/// A packet with its secrets hidden.
struct Shown {
    fields: OwnedValue,
    returned: bool,
}

impl Typed for Shown {
    fn fields(&self) -> ValueRef<'_> {
        self.fields.value()
    }

    fn returned(&self) -> bool {
        self.returned
    }

    fn write(&self, _: &mut Vec<u8>, _: &Limits) -> Result<()> {
        Err(Error::new(ErrorKind::Unwritable, "a whole packet", "one whose secrets are hidden"))
    }
}
