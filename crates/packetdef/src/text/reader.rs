//! The state of reading one line, and how reading fails.

use std::fmt::Display;
use std::ops::Range;

use super::cursor::Cursor;
use super::place::Place;
use crate::error::{Error, ErrorKind, Result, Step, quoted};
use crate::limits::Limits;
use crate::trace::Trace;

/// Reading failed, and the [`Reader`] holds the reason. Having no size, it keeps results in
/// registers, and an alternative that does not fit costs no allocation.
#[derive(Debug)]
pub struct Failed(());

/// Reads one line.
pub struct Reader<'a, T> {
    line: &'a str,
    pub(super) cursor: Cursor<'a>,
    pub(super) trace: T,
    /// While set, a failure leaves only its offset.
    pub(super) tentative: bool,
    /// While set, texts and lists come back empty: the caller asks only whether reading succeeds.
    pub(super) discards: bool,
    pub(super) failed_at: usize,
    error: Option<Error>,
}

impl<'a, T: Trace> Reader<'a, T> {
    #[inline]
    pub(super) fn new(line: &'a str, trace: T) -> Self {
        let cursor = Cursor { bytes: line.as_bytes(), at: 0 };
        Self { line, cursor, trace, tentative: false, discards: false, failed_at: 0, error: None }
    }

    /// Reads a packet that is the whole line.
    #[inline]
    pub(super) fn read_whole<P>(
        &mut self,
        limits: &Limits,
        read: impl FnOnce(&mut Self, Place) -> Result<P>,
    ) -> Result<P> {
        if self.line.len() > limits.text_packet {
            return Err(too_long(self.line.len(), limits).at(0..0));
        }
        read(self, Place::LINE)
    }

    /// The reason for a failure. A packet's reader returns it in the very type that `from_text`
    /// does, so the packet is built where the caller wants it and never moved.
    #[cold]
    #[inline(never)]
    pub(super) fn reason(&mut self, _: Failed) -> Error {
        // A tentative failure has none, and nobody will see this one.
        self.error.take().unwrap_or_else(|| Error::new(ErrorKind::Malformed, "", ""))
    }

    /// Fails with the reason that a packet inside this one gave.
    #[cold]
    pub(super) fn pass_on(&mut self, error: Error) -> Failed {
        self.error = Some(error).filter(|_| !self.tentative);
        Failed(())
    }

    #[inline]
    pub(super) fn slice(&self, span: Range<usize>) -> &'a str {
        &self.line[span]
    }

    /// Moves past a token that has been read.
    #[inline(always)]
    pub(super) fn accept(&mut self, span: Range<usize>) {
        self.cursor.at = span.end;
        self.trace.span(span);
    }

    /// Finds the next token, which may be empty. `expected` describes it, should it be missing.
    #[inline]
    pub(super) fn token(
        &mut self,
        place: Place,
        expected: &dyn Display,
    ) -> Result<Range<usize>, Failed> {
        let mut cursor = self.cursor;
        if cursor.pass_lead(place) {
            Ok(cursor.take_until(place.stops()))
        } else {
            Err(self.unled(place, expected))
        }
    }

    /// Fails because the separator before a value is not next: the level ends, or it goes on with
    /// another separator than the field's `before`.
    #[cold]
    #[inline(never)]
    fn unled(&mut self, place: Place, expected: &dyn Display) -> Failed {
        let mut cursor = self.cursor;
        let rest = cursor.take_until(place.outer);
        if self.slice(rest.clone()).trim_start_matches(' ').is_empty() {
            return self.missing(ErrorKind::Missing, expected);
        }
        let lead = char::from(place.lead);
        self.refuse(ErrorKind::Malformed, rest, &format_args!("{lead:?} and then {expected}"))
    }

    /// Runs `read` for one part of a value, which the path and the trace then name.
    #[inline(always)]
    pub(super) fn part<V>(
        &mut self,
        step: Step,
        read: impl FnOnce(&mut Self) -> Result<V, Failed>,
    ) -> Result<V, Failed> {
        self.trace.enter(step);
        let part = read(self);
        self.trace.leave();
        part.map_err(|failed| self.within(step, failed))
    }

    #[cold]
    #[inline(never)]
    pub(super) fn within(&mut self, step: Step, failed: Failed) -> Failed {
        self.error = self.error.take().map(|error| error.within(step));
        failed
    }

    /// Fails with the error that `describe` makes of the text in `span`.
    #[cold]
    pub(super) fn fail(
        &mut self,
        span: Range<usize>,
        describe: impl FnOnce(&str) -> Error,
    ) -> Failed {
        self.failed_at = span.start;
        if !self.tentative {
            self.error = Some(describe(self.slice(span.clone())).at(span));
        }
        Failed(())
    }

    /// Fails because the token in `span` is not what was expected.
    #[cold]
    #[inline(never)]
    pub(super) fn refuse(
        &mut self,
        kind: ErrorKind,
        span: Range<usize>,
        expected: &dyn Display,
    ) -> Failed {
        self.fail(span, |token| Error::new(kind, expected.to_string(), quoted(token)))
    }

    /// Fails because the line or the record ends at the cursor.
    #[cold]
    #[inline(never)]
    pub(super) fn missing(&mut self, kind: ErrorKind, expected: &dyn Display) -> Failed {
        let at = self.cursor.at;
        let rest = self.slice(at..self.cursor.bytes.len());
        let found = match rest.trim_start_matches(' ').bytes().next() {
            None => "the end of the packet",
            Some(b'\n') => "a line feed",
            Some(_) => "the end of the record",
        };
        self.fail(at..at, |_| Error::new(kind, expected.to_string(), found))
    }

    /// Fails because `level` goes on after the cursor.
    #[cold]
    #[inline(never)]
    pub(super) fn surplus(
        &mut self,
        kind: ErrorKind,
        level: Place,
        expected: &dyn Display,
    ) -> Failed {
        let mut cursor = self.cursor;
        cursor.pass_lead(level.next());
        let mut rest = cursor.take_until(level.outer);
        if rest.is_empty() {
            // Only a stray separator or a line feed is left to show.
            rest = self.cursor.at..cursor.bytes.len().min(rest.end.max(self.cursor.at + 1));
        }
        self.refuse(kind, rest, expected)
    }

    /// Checks that a value that stands at `place` has used up the `level` that it entered.
    #[inline(always)]
    pub(super) fn leave(&mut self, place: Place, level: Place) -> Result<(), Failed> {
        if place.opened(level) && self.cursor.has_value(level.next()) {
            return Err(self.surplus(ErrorKind::Surplus, level, &"the end of the record"));
        }
        Ok(())
    }
}

#[cold]
pub(super) fn too_long(length: usize, limits: &Limits) -> Error {
    let expected = format!("a packet of at most {} bytes", limits.text_packet);
    Error::new(ErrorKind::Limit, expected, format!("{length} bytes"))
}
