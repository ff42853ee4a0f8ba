//! A position in a line. The writer uses one too, to see how its own output would be read.

use std::ops::Range;

use super::form::Spelling;
use super::place::{NONE, Place, Stops};

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl Cursor<'_> {
    /// The next byte. The end of the input reads as a line feed, which ends every level.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.bytes.get(self.at).copied().unwrap_or(b'\n')
    }

    /// The next eight bytes, with zeros past the end. A line shorter than that has none.
    #[inline(always)]
    pub fn word_ahead(&self) -> Option<u64> {
        let rest = self.bytes.get(self.at..)?;
        Some(match rest.first_chunk() {
            Some(word) => u64::from_le_bytes(*word),
            None => u64::from_le_bytes(*self.bytes.last_chunk()?)
                .unbounded_shr(8 * (8 - rest.len()) as u32),
        })
    }

    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.at += 1;
        }
        found
    }

    #[inline(always)]
    pub fn skip_spaces(&mut self) {
        while self.eat(b' ') {}
    }

    /// Moves to the next of `stops` and gives what was passed.
    #[inline]
    pub fn take_until(&mut self, stops: Stops) -> Range<usize> {
        let start = self.at;
        while !stops.has(self.peek()) {
            self.at += 1;
        }
        start..self.at
    }

    /// Passes the separator before a value, and tells whether a value is there.
    #[inline(always)]
    pub fn pass_lead(&mut self, place: Place) -> bool {
        if !self.eat(place.lead) {
            return place.lead == NONE;
        }
        // Text that runs to the end of the line keeps its spaces. Anything else follows a run.
        if place.lead == b' ' && place.ends_token(b' ') {
            self.skip_spaces();
            return self.peek() != b'\n';
        }
        true
    }

    /// Whether a value that may be absent is there.
    #[inline(always)]
    pub fn has_value(mut self, place: Place) -> bool {
        let may_be_empty = place.lead != NONE && place.lead != b' ';
        self.pass_lead(place) && (may_be_empty || !place.outer.has(self.peek()))
    }

    /// The next token, if it is `word` or another spelling of the same number.
    #[inline(always)]
    pub fn word(mut self, place: Place, word: &str, spelling: Spelling) -> Option<Range<usize>> {
        if !self.pass_lead(place) || (word.starts_with('-') && self.peek() != b'-') {
            return None;
        }
        let exact = self.at..self.at + word.len();
        if self.bytes.get(exact.clone()) == Some(word.as_bytes())
            && place.ends_token(Self { at: exact.end, ..self }.peek())
        {
            return Some(exact);
        }
        if matches!(spelling, Spelling::Exact) {
            None
        } else {
            self.respelled(place, word, spelling)
        }
    }

    /// Were `-01` not null like `-1`, it would read as a value that cannot be written.
    #[inline(never)]
    fn respelled(mut self, place: Place, word: &str, spelling: Spelling) -> Option<Range<usize>> {
        fn same<N: std::str::FromStr + PartialEq>(token: &str, word: &str) -> bool {
            word.parse::<N>().is_ok_and(|word| token.parse().is_ok_and(|token: N| token == word))
        }
        let span = self.take_until(place.stops());
        let token = str::from_utf8(&self.bytes[span.clone()]).ok()?;
        let same = match spelling {
            Spelling::Exact => false,
            Spelling::Integer => same::<i128>(token, word),
            Spelling::F32 => same::<f32>(token, word),
            Spelling::F64 => same::<f64>(token, word),
        };
        same.then_some(span)
    }
}
