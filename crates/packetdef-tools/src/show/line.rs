//! A row as a line, with a tree below it if it is a binary message.

use packetdef::game::{Outcome, Sender};
use packetdef::reflect::ValueRef;

use super::fields::{write_fields, write_styled};
use super::tree::{self, TreeStyle};
use super::{Escaped, Hex, Palette, Printer, put};
use crate::row::{RawKind, Row};

/// Writes a row's number, time, sender and fields, and a line feed. The style of asides is on already.
pub fn write_row(row: Row<'_>, palette: &Palette, style: &TreeStyle, out: &mut Printer<'_>) {
    let (Palette { header, aside, warning, error, .. }, origin) = (palette, row.origin);
    let start = out.len();
    out.json(&ValueRef::UInt(origin.line));
    let end = out.len().max(start + 3) + 1;
    out.resize(end, b' ');
    if let Some(time) = origin.time {
        put!(out, "{} ", Escaped(time.as_bytes()));
    }
    let sender = origin.sender.map_or("      ", Sender::name);
    out.extend_from_slice(sender.as_bytes());
    out.extend(origin.guessed.then_some(b'?'));
    if !aside.is_plain() {
        put!(out, "{aside:#}");
    }
    out.push(b' ');
    match row.outcome {
        _ if row.is_hidden_handshake() => put!(out, "{aside}(handshake, hidden){aside:#}"),
        Outcome::Typed(packet) => {
            let name = row.header().unwrap_or_default();
            if packet.returned() {
                put!(out, "{header}#{name}{header:#}")
            } else {
                write_styled(name, header, out)
            }
            match origin.schema.filter(|_| row.kind == RawKind::Bytes) {
                Some(schema) => return tree::draw(packet, (schema.shape)(), palette, style, out),
                None => write_fields(&packet.fields(), palette, out),
            }
        }
        Outcome::Failed(_) if origin.cut => put!(out, "{error}(too long){error:#}"),
        Outcome::Unknown | Outcome::Failed(_) => {
            let (style, word) = match row.outcome {
                Outcome::Unknown => (warning, "unknown"),
                _ => (error, "failed"),
            };
            put!(out, "{style}({word}){style:#} ");
            match row.kind {
                RawKind::Bytes => put!(out, "{}", Hex::start_of(origin.raw)),
                _ => put!(out, "{}", Escaped(origin.raw)),
            }
        }
    }
    out.push(b'\n');
}
