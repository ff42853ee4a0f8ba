//! An input cut into bounded runs of whole lines.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr_iter, memrchr};

use super::line::{Line, Rules};
use super::unicode::Unicode;

/// Small enough that a chunk and what is made of it stay in a core's cache.
const READ_SIZE: usize = 128 << 10;
/// What is made of a chunk grows with its lines as well as with its bytes.
const MOST_LINES: usize = 4096;

/// Reads whole lines, many at a time, in constant memory.
pub struct Chunks<R> {
    input: Unicode<R>,
    rules: Rules,
    /// What was read beyond the last chunk.
    carry: Vec<u8>,
    lines_read: u64,
    ended: bool,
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
        Ok(Self { input, rules, carry: Vec::new(), lines_read: 0, ended: false })
    }

    /// Puts the next lines in `chunk`, and tells whether there were any.
    /// It waits for no more input once it has one whole line.
    pub fn fill(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        let buffer = &mut chunk.buffer;
        let mut filled = self.carry.len();
        room(buffer, 0, filled).copy_from_slice(&self.carry);
        let mut searched = 0;
        let mut end = loop {
            if let Some(last) = memrchr(b'\n', &buffer[searched..filled]) {
                break searched + last + 1;
            }
            // All that is held is one unfinished line. One byte too many marks it as too long.
            filled = filled.min(self.rules.longest_line.saturating_add(1));
            searched = filled;
            if self.ended {
                break filled;
            }
            match self.input.read(room(buffer, filled, READ_SIZE)) {
                Ok(0) => self.ended = true,
                Ok(length) => filled += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        };
        let mut lines = memchr_iter(b'\n', &buffer[..end]).count();
        if lines > MOST_LINES {
            lines = MOST_LINES;
            end = memchr_iter(b'\n', &buffer[..end]).nth(lines - 1).map_or(end, |last| last + 1);
        }
        self.carry.clear();
        self.carry.extend_from_slice(&buffer[end..filled]);
        (chunk.length, chunk.first_line, chunk.rules) = (end, self.lines_read + 1, self.rules);
        self.lines_read += lines as u64;
        Ok(end > 0)
    }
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
    first_line: u64,
    rules: Rules,
}

impl Default for Chunk {
    fn default() -> Self {
        let rules = Rules { encoding: UTF_8, longest_line: 0 };
        Self { buffer: Vec::new(), length: 0, first_line: 1, rules }
    }
}

impl Chunk {
    /// Its lines. They end at LF or CR LF; a bare CR is part of its line.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let bytes = &self.buffer[..self.length];
        // Only a chunk with a bad line in it has its lines validated one by one.
        let text = simdutf8::basic::from_utf8(bytes).ok();
        let unended = bytes.last().is_some_and(|&last| last != b'\n').then_some(bytes.len());
        let (mut start, mut number) = (0, self.first_line);
        memchr_iter(b'\n', bytes).chain(unended).map(move |end| {
            let line = Line::new(number, bytes, text, start..end, self.rules);
            (start, number) = (end + 1, number + 1);
            line
        })
    }
}
