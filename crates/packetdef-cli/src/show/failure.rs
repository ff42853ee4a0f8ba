//! A failure with its file, its line and a caret.

use std::ops::Range;

use packetdef::Error;
use packetdef::log::Origin;
use unicode_width::UnicodeWidthStr;

use super::{Escaped, Palette, put};

/// How many bytes are shown before the fault, of it, and after it.
const REACH: usize = 40;

pub(crate) struct Failure<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: u64,
    pub(crate) error: &'a Error,
    /// The packet or the row that failed.
    pub(crate) source: &'a [u8],
    /// The bytes of `source` that are at fault, if some are.
    pub(crate) span: Option<Range<usize>>,
}

impl<'a> Failure<'a> {
    pub(crate) fn of_packet(file: &'a str, origin: &Origin<'a>, error: &'a Error) -> Self {
        let span = (!origin.cut).then(|| error.span());
        Self { file, line: origin.line, error, source: origin.raw, span }
    }

    pub(crate) fn write(&self, palette: &Palette, out: &mut Vec<u8>) {
        let Palette { error: red, aside, .. } = palette;
        let Self { line, source, .. } = *self;
        let span = self.span.clone().unwrap_or_default();
        let start = self.boundary(span.start);
        let end = self.boundary(span.end.clamp(start, start + REACH));
        let first = self.boundary(start.saturating_sub(REACH));
        let last = self.boundary((end + REACH).max(first + 2 * REACH));
        let ellipsis = |needed| if needed { "..." } else { "" };
        let before = format!("{}{}", ellipsis(first > 0), Escaped(&source[first..start]));
        let fault = Escaped(&source[start..end]).to_string();
        let (after, more) = (Escaped(&source[end..last]), ellipsis(last < source.len()));

        let (file, message) = (Escaped(self.file.as_bytes()), self.error.to_string());
        put!(out, "{red}error{red:#}: {file}:{line}: {}\n", Escaped(message.as_bytes()));
        put!(out, "  {aside}|{aside:#} {before}{red}{fault}{red:#}{after}{more}\n");
        if self.span.is_some() {
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            put!(out, "  {aside}|{aside:#} {indent}{red}{carets}{red:#}\n");
        }
    }

    /// The start of the character that holds byte `at`, or the end of the source.
    fn boundary(&self, at: usize) -> usize {
        let at = at.min(self.source.len());
        (at.saturating_sub(3)..at)
            .find(|&start| {
                let run = self.source[start..self.source.len().min(start + 4)].utf8_chunks().next();
                let first = run.and_then(|run| run.valid().chars().next());
                first.is_some_and(|character| start + character.len_utf8() > at)
            })
            .unwrap_or(at)
    }
}
