//! A failure with its file, its line and a caret.

use std::ops::Range;

use packetdef::Error;
use unicode_width::UnicodeWidthStr;

use super::{Escaped, Hex, Palette, put};
use crate::commands::Wire;
use crate::dialect::{Form, Row};

/// How many bytes are shown before the fault, of it, and after it.
const REACH: usize = 40;
/// The same, of bytes in hexadecimal.
const HEX_REACH: usize = 8;

pub(crate) struct Failure<'a> {
    pub(crate) file: &'a str,
    /// None if the whole file is the packet.
    pub(crate) line: Option<u64>,
    pub(crate) error: &'a Error,
    /// The packet or the row that failed.
    pub(crate) source: &'a [u8],
    /// The bytes of `source` that are at fault, if some are.
    pub(crate) span: Option<Range<usize>>,
    /// Whether `source` is shown in hexadecimal.
    pub(crate) in_hex: bool,
}

impl<'a> Failure<'a> {
    pub(crate) fn of_packet(
        file: &'a str,
        wire: Wire,
        Row { origin, form, .. }: Row<'a>,
        error: &'a Error,
    ) -> Self {
        let span = (!origin.cut).then(|| error.span());
        let line = (wire != Wire::Binary).then_some(origin.line);
        Self { file, line, error, source: origin.raw, span, in_hex: form == Form::Bytes }
    }

    pub(crate) fn write(&self, palette: &Palette, out: &mut Vec<u8>) {
        let Palette { error: red, aside, .. } = palette;
        let [before, fault, after] = self.excerpt();
        let (file, message) = (Escaped(self.file.as_bytes()), self.error.to_string());
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        put!(out, "{red}error{red:#}: {file}{line}: {}\n", Escaped(message.as_bytes()));
        put!(out, "  {aside}|{aside:#} {before}{red}{fault}{red:#}{after}\n");
        if self.span.is_some() {
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            put!(out, "  {aside}|{aside:#} {indent}{red}{carets}{red:#}\n");
        }
    }

    /// What is shown before the fault, of it, and after it.
    fn excerpt(&self) -> [String; 3] {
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
