//! A failure with its file, its line and a caret.

use std::ops::Range;

use packetdef::Error;
use packetdef::game::Outcome;
use unicode_width::UnicodeWidthStr;

use super::{Escaped, Hex, Palette, put};
use crate::input::{Format, Input};
use crate::row::{RawKind, Row};

/// How many bytes are shown before the fault, of it, and after it.
const REACH: usize = 40;
/// The same, of bytes in hexadecimal.
const HEX_REACH: usize = 8;

/// Writes the messages of failures.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Reporter {
    /// Their styles.
    pub palette: Palette,
    /// What the user of a tool can do about an error, such as giving a flag.
    pub advice: Option<fn(&Error) -> Option<&'static str>>,
}

impl Reporter {
    /// Writes the error of a failed row, with the bytes at fault. Its secrets are hidden even if the
    /// sink is faithful, as a message is for people.
    pub fn write(&self, input: &Input, row: Row<'_>, out: &mut Vec<u8>) {
        let mut write = |row: Row<'_>| {
            let Outcome::Failed(error) = row.outcome else { return };
            self.write_bare(input, row.origin.line, error, out);
            let span = match row.kind {
                _ if row.is_hidden_handshake() => return,
                RawKind::BadJson if row.has_hidden() => return,
                // The offset of a field that cannot be written is in the packet, not in the row.
                RawKind::BadJson => {
                    Some(error.span()).filter(|span| span.end > 0 && error.path().is_empty())
                }
                _ => (!row.origin.cut).then(|| error.span()),
            };
            let in_hex = row.kind == RawKind::Bytes;
            Excerpt { source: row.origin.raw, span, in_hex }.write(&self.palette, out);
        };
        if input.show_secrets { write(row) } else { input.game.hide_secrets(row, write) }
    }

    /// Writes an error with its file and line, and no bytes.
    pub fn write_bare(&self, input: &Input, line: u64, error: &Error, out: &mut Vec<u8>) {
        let (red, file, message) =
            (self.palette.error, Escaped(input.name.as_bytes()), error.to_string());
        put!(out, "{red}error{red:#}: {file}");
        if input.format != Format::Message {
            put!(out, ":{line}");
        }
        put!(out, ": {}", Escaped(message.as_bytes()));
        if let Some(advice) = self.advice.and_then(|advice| advice(error)) {
            put!(out, " ({advice})");
        }
        out.push(b'\n');
    }
}

/// The bytes around a fault.
struct Excerpt<'a> {
    /// The packet or the line that failed.
    source: &'a [u8],
    /// The bytes of `source` that are at fault, if some are.
    span: Option<Range<usize>>,
    /// Whether `source` is shown in hexadecimal.
    in_hex: bool,
}

impl Excerpt<'_> {
    fn write(&self, Palette { error: red, aside, .. }: &Palette, out: &mut Vec<u8>) {
        let [before, fault, after] = self.parts();
        put!(out, "  {aside}|{aside:#} {before}{red}{fault}{red:#}{after}\n");
        if self.span.is_some() {
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            put!(out, "  {aside}|{aside:#} {indent}{red}{carets}{red:#}\n");
        }
    }

    /// What is shown before the fault, of it, and after it.
    fn parts(&self) -> [String; 3] {
        let (source, span) = (self.source, self.span.clone().unwrap_or_default());
        let reach = if self.in_hex { HEX_REACH } else { REACH };
        let start = self.boundary(span.start);
        let end = self.boundary(span.end.clamp(start, start + reach));
        let first = self.boundary(start.saturating_sub(reach));
        let last = self.boundary((end + reach).max(first + 2 * reach));
        let [mut before, fault, mut after] = [first..start, start..end, end..last].map(|part| {
            let part = &source[part];
            if self.in_hex { Hex::all(part).to_string() } else { Escaped(part).to_string() }
        });
        if self.in_hex && first < start {
            before.push(' ');
        }
        if self.in_hex && start < end && end < last {
            after.insert(0, ' ');
        }
        let ellipsis = |needed| if needed { "..." } else { "" };
        [ellipsis(first > 0).to_owned() + &before, fault, after + ellipsis(last < source.len())]
    }

    /// The start of the character that holds byte `at`, or the end of the source.
    fn boundary(&self, at: usize) -> usize {
        let at = at.min(self.source.len());
        if self.in_hex {
            return at;
        }
        (at.saturating_sub(3)..at)
            .find(|&start| {
                let run = self.source[start..self.source.len().min(start + 4)].utf8_chunks().next();
                let first = run.and_then(|run| run.valid().chars().next());
                first.is_some_and(|character| start + character.len_utf8() > at)
            })
            .unwrap_or(at)
    }
}
