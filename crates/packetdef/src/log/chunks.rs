//! An input cut into bounded runs of whole lines.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr_iter, memrchr, memrchr_iter};

use super::line::{Line, Rules, lines};
use super::unicode::Unicode;
use super::{handshake, wrapped};
use crate::game::TextGame;

/// Small enough that a chunk and what is made of it stay in a core's cache.
const READ_SIZE: usize = 128 << 10;
/// What is made of a chunk grows with its lines as well as with its bytes.
const MOST_LINES: usize = 4096;

/// Where a chunk may end, and what it must know of the lines before it.
#[derive(Debug, Clone, Copy)]
pub struct Breaks {
    /// How much of some whole lines no later line can add to.
    settled: fn(&[u8], Rules) -> usize,
    lines_before: usize,
}

impl Breaks {
    /// After any line.
    pub const ANY_LINE: Self = Self { settled: |lines, _| lines.len(), lines_before: 0 };

    /// Never inside a packet of `G` that [goes on](crate::game::LogFormat::wrapped_header) below its
    /// line, and with the lines that tell a handshake. [`Chunk::visit`] needs this.
    pub fn between_packets<G: TextGame>() -> Self {
        let settled =
            G::LOG.wrapped_header.map_or(Self::ANY_LINE.settled, |_| wrapped::settled::<G>);
        Self { settled, lines_before: handshake::REACH as usize }
    }
}

/// Reads whole lines, many at a time, in constant memory.
pub struct Chunks<R> {
    input: Unicode<R>,
    rules: Rules,
    breaks: Breaks,
    /// What was read beyond the last chunk.
    carry: Vec<u8>,
    /// The last lines that were handed on.
    before: Vec<u8>,
    lines_read: u64,
    ended: bool,
    /// What ended the input, kept until the lines before it are handed on.
    failure: Option<io::Error>,
}

impl<R: Read> Chunks<R> {
    /// Starts on `input`, which is in the encoding that its byte-order mark says, or else in
    /// `encoding`, or else in UTF-8. Of a line above `longest_line` bytes only the start is kept.
    pub fn new(
        input: R,
        encoding: Option<&'static Encoding>,
        longest_line: usize,
    ) -> io::Result<Self> {
        let (input, encoding) = Unicode::open(input, encoding)?;
        let rules = Rules { encoding, longest_line };
        let (breaks, carry, before) = (Breaks::ANY_LINE, Vec::new(), Vec::new());
        Ok(Self { input, rules, breaks, carry, before, lines_read: 0, ended: false, failure: None })
    }

    /// Ends its chunks only at `breaks`.
    #[must_use]
    pub fn with_breaks(self, breaks: Breaks) -> Self {
        Self { breaks, ..self }
    }

    /// Puts the next lines in `chunk`, and tells whether there were any.
    /// It waits for no more input once it has a line after which a chunk may end.
    pub fn fill(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        let buffer = &mut chunk.buffer;
        let mut filled = self.carry.len();
        room(buffer, 0, filled).copy_from_slice(&self.carry);
        let (mut searched, mut whole) = (0, 0);
        let (end, lines) = loop {
            if let Some(last) = memrchr(b'\n', &buffer[searched..filled]) {
                whole = searched + last + 1;
                if let ready @ (1.., _) = self.ready(&buffer[..whole]) {
                    break ready;
                }
            }
            // After `whole` stands one unfinished line. One byte too many marks it as too long.
            filled = filled.min(self.rules.longest_line.saturating_add(whole + 1));
            searched = filled;
            if self.ended {
                break (filled, count_lines(&buffer[..filled]));
            }
            match self.input.read(room(buffer, filled, READ_SIZE)) {
                Ok(0) => self.ended = true,
                Ok(length) => filled += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    (self.ended, self.failure) = (true, Some(error));
                    (filled, searched) = (whole, whole);
                }
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&buffer[end..filled]);
        chunk.before.clone_from(&self.before);
        self.remember(&buffer[..end]);
        (chunk.length, chunk.first_line, chunk.rules) = (end, self.lines_read + 1, self.rules);
        self.lines_read += lines as u64;
        self.failure.take_if(|_| end == 0).map_or(Ok(end > 0), Err)
    }

    /// Keeps as many of the last lines, up to the end of `lines`, as the next chunk must know.
    fn remember(&mut self, lines: &[u8]) {
        let Some(most) = Some(self.breaks.lines_before).filter(|&most| most > 0) else { return };
        let start = |lines: &[u8]| memrchr_iter(b'\n', lines).nth(most).map_or(0, |end| end + 1);
        self.before.extend_from_slice(&lines[start(lines)..]);
        self.before.drain(..start(&self.before));
    }

    /// How many bytes and lines of `whole`, which are whole lines, make the next chunk.
    fn ready(&self, whole: &[u8]) -> (usize, usize) {
        let (mut end, mut lines) = (whole.len(), count_lines(whole));
        if lines > MOST_LINES {
            lines = MOST_LINES;
            end = memchr_iter(b'\n', whole).nth(lines - 1).map_or(end, |last| last + 1);
        }
        let settled = (self.breaks.settled)(&whole[..end], self.rules);
        (settled, lines - count_lines(&whole[settled..end]))
    }
}

fn count_lines(bytes: &[u8]) -> usize {
    memchr_iter(b'\n', bytes).count()
}

/// `length` bytes from `start`. The buffer never shrinks, so each byte is zeroed only once.
fn room(buffer: &mut Vec<u8>, start: usize, length: usize) -> &mut [u8] {
    buffer.resize(buffer.len().max(start + length), 0);
    &mut buffer[start..start + length]
}

/// A run of whole lines. Fill one again and again to reuse its memory.
pub struct Chunk {
    buffer: Vec<u8>,
    length: usize,
    before: Vec<u8>,
    first_line: u64,
    rules: Rules,
}

impl Default for Chunk {
    fn default() -> Self {
        let rules = Rules { encoding: UTF_8, longest_line: 0 };
        Self { buffer: Vec::new(), length: 0, before: Vec::new(), first_line: 1, rules }
    }
}

impl Chunk {
    /// How many bytes its lines have.
    pub fn size(&self) -> usize {
        self.length
    }

    pub(super) fn lines_before(&self) -> impl Iterator<Item = Line<'_>> {
        lines(&self.before, None, self.first_line - count_lines(&self.before) as u64, self.rules)
    }

    /// Its lines. They end at LF and any CRs before it; any other CR is part of its line.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let bytes = &self.buffer[..self.length];
        // Only a chunk with a bad line in it has its lines validated one by one.
        lines(bytes, simdutf8::basic::from_utf8(bytes).ok(), self.first_line, self.rules)
    }
}
