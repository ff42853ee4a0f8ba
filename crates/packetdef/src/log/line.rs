//! One line of an input, and whether it is text.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::line_ends::LineEnds;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, LogLine};
use crate::limits::Limits;

/// The most bytes that a log line may have: a packet, and room for a logger's time and tags.
pub const fn longest_line(limits: &Limits) -> usize {
    limits.text_packet.saturating_add(1024)
}

/// What every line of one input must keep to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rules {
    pub(super) encoding: &'static Encoding,
    pub(super) longest_line: usize,
}

/// The lines of `bytes`, the first of which has `number`. `text` is `bytes`, if known to be UTF-8.
#[inline]
pub(super) fn lines<'a>(
    bytes: &'a [u8],
    text: Option<&'a str>,
    number: u64,
    rules: Rules,
) -> impl Iterator<Item = Line<'a>> + Clone {
    Lines { bytes, text, rules, ends: LineEnds::of(bytes), start: 0, number }
}

/// It is a type of its own so that `next` can be inlined by force.
#[derive(Clone)]
struct Lines<'a> {
    bytes: &'a [u8],
    text: Option<&'a str>,
    rules: Rules,
    ends: LineEnds<'a>,
    start: usize,
    number: u64,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        let Self { bytes, start, number, .. } = *self;
        let end = self.ends.next().or((start < bytes.len()).then_some(bytes.len()))?;
        (self.start, self.number) = (end + 1, number + 1);
        Some(Line::new(number, bytes, self.text, start..end, self.rules))
    }
}

/// A line without its line end.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: u64,
    /// Its bytes: UTF-8, unless the input broke that encoding.
    pub bytes: &'a [u8],
    /// Whether it was too long, so that `bytes` is only its start.
    pub cut: bool,
    text: Option<&'a str>,
    rules: Rules,
}

impl<'a> Line<'a> {
    /// The line at `range` of a chunk. `text` is that whole chunk, if it is valid UTF-8.
    #[inline(always)]
    pub(super) fn new(
        number: u64,
        chunk: &'a [u8],
        text: Option<&'a str>,
        mut range: Range<usize>,
        rules: Rules,
    ) -> Self {
        if range.len() > rules.longest_line {
            let bytes = &chunk[range][..rules.longest_line];
            return Self { number, bytes, cut: true, text: None, rules };
        }
        // Each conversion to CR LF that a file has been through may have added a CR.
        while chunk[range.clone()].ends_with(b"\r") {
            range.end -= 1;
        }
        // Logs that were joined end to end have a byte-order mark at each seam.
        if chunk[range.clone()].starts_with("\u{FEFF}".as_bytes()) {
            range.start += '\u{FEFF}'.len_utf8();
        }
        let bytes = &chunk[range.clone()];
        let text = match text {
            Some(text) => text.get(range),
            None => simdutf8::basic::from_utf8(bytes).ok(),
        };
        // The transcoder puts U+FFFD for what it cannot read, and does not say so.
        let text = text.filter(|text| rules.encoding == UTF_8 || !text.contains('\u{FFFD}'));
        Self { number, bytes, cut: false, text, rules }
    }

    /// This line and those `below` it as one, with a CR for each line end between them.
    pub(super) fn joined<'j>(
        &self,
        below: impl Iterator<Item = Line<'a>>,
        buffer: &'j mut Vec<u8>,
    ) -> Line<'j> {
        buffer.extend_from_slice(self.bytes);
        for line in below {
            buffer.push(b'\r');
            buffer.extend_from_slice(line.bytes);
        }
        Line::new(self.number, buffer, None, 0..buffer.len(), self.rules)
    }

    /// Whether it holds nothing but white space.
    pub fn is_blank(&self) -> bool {
        !self.cut && self.bytes.trim_ascii().is_empty()
    }

    /// Its text, or why it has none: it is too long, or not valid in the input's encoding.
    #[inline]
    pub fn text(&self) -> Result<&'a str> {
        self.text.ok_or_else(|| self.flaw())
    }

    #[cold]
    fn flaw(&self) -> Error {
        if self.cut {
            let expected = format!("a line of at most {} bytes", self.rules.longest_line);
            let found = if self.bytes.contains(&b'\r') {
                "a longer one, with a bare CR in it (save the file with LF or CR LF)"
            } else {
                "a longer one"
            };
            return Error::new(ErrorKind::Limit, expected, found);
        }
        let (span, found) = match str::from_utf8(self.bytes) {
            Err(error) => {
                let at = error.valid_up_to();
                (at..at + 1, format!("the byte 0x{:02x}", self.bytes[at]))
            }
            Ok(text) => {
                let at = text.find('\u{FFFD}').unwrap_or_default();
                (at..at + '\u{FFFD}'.len_utf8(), "bytes that spell no character".to_owned())
            }
        };
        let expected = format!("{} text", self.rules.encoding.name());
        Error::new(ErrorKind::Encoding, expected, found).at(span)
    }
}

/// The parts of a line that holds a packet.
#[inline(always)]
pub(super) fn split<G: Game>(line: &str) -> Option<LogLine<'_>> {
    // Moving it whole would copy its padding too, in overlapping pieces that stall the processor.
    let LogLine { time, sender, packet } = G::split_line(line)?;
    let is_blank = packet.bytes().all(|byte| byte.is_ascii_whitespace());
    (!is_blank).then_some(LogLine { time, sender, packet })
}
