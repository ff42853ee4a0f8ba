//! Each row as a line of JSON.

use packetdef::game::{Outcome, Sender};
use packetdef::json;
use packetdef::reflect::ValueRef;

use super::output::{Output, RowSink};
use super::page::Page;
use crate::row::{RawKind, Row};
use crate::show::{Printer, Reporter, put};

/// A JSON object for each row. It is a faithful copy, secrets and all.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct JsonLines {
    /// Whether each object has the name of its input.
    pub names_input: bool,
    /// What writes the failures.
    pub reporter: Reporter,
}

impl RowSink for JsonLines {
    type Part = Page;

    const FAITHFUL: bool = true;

    fn add(&mut self, row: Row<'_>, output: &mut Output<'_, Page>) {
        let name = &output.input.name;
        output.print(row, &self.reporter, |out| {
            if self.names_input {
                out.extend_from_slice(br#"{"file":"#);
                json::write_str(name, out);
                out.extend_from_slice(br#","line":"#);
            } else {
                out.extend_from_slice(br#"{"line":"#);
            }
            write_json(row, out);
        });
    }
}

/// Writes an object from its line's number on.
fn write_json(row @ Row { origin, outcome, .. }: Row<'_>, out: &mut Printer<'_>) {
    out.json(&ValueRef::UInt(origin.line));
    if let Some(time) = origin.time {
        out.extend_from_slice(br#","time":"#);
        json::write_str(time, out);
    }
    match origin.sender {
        Some(Sender::Server) => out.extend_from_slice(br#","from":"server""#),
        Some(Sender::Client) => out.extend_from_slice(br#","from":"client""#),
        None => out.extend_from_slice(br#","from":null"#),
    }
    if origin.guessed {
        out.extend_from_slice(br#","guessed":true"#);
    }
    out.extend_from_slice(br#","header":"#);
    match row.header() {
        Some(header) => json::write_str(header, out),
        None => out.extend_from_slice(b"null"),
    }
    match outcome {
        Outcome::Typed(packet) => {
            if packet.returned() {
                out.extend_from_slice(br#","returned":true"#);
            }
            out.extend_from_slice(br#","fields":"#);
            out.json(&packet.fields());
        }
        Outcome::Unknown => write_raw(row, out),
        Outcome::Failed(error) => {
            write_raw(row, out);
            out.extend_from_slice(br#","error":{"message":"#);
            json::write_str(
                &format!("expected {}, found {}", error.expected(), error.found()),
                out,
            );
            out.extend_from_slice(br#","path":"#);
            json::write_str(&error.path(), out);
            put!(out, r#","offset":{}}}"#, error.offset());
        }
    }
    out.extend_from_slice(b"}\n");
}

fn write_raw(Row { origin, kind, .. }: Row<'_>, out: &mut Printer<'_>) {
    let (key, raw) = match (kind, str::from_utf8(origin.raw)) {
        // The start of a packet would be taken for the whole, or a bad line for a message.
        _ if origin.cut => return,
        (RawKind::BadHex, Err(_)) | (RawKind::BadJson, _) => return,
        (RawKind::Text | RawKind::BadHex, Ok(text)) => (r#","raw":"#, ValueRef::Text(text)),
        _ => (r#","raw_hex":"#, ValueRef::Bytes(origin.raw)),
    };
    out.extend_from_slice(key.as_bytes());
    out.json(&raw);
}
