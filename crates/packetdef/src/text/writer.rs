//! The state of writing one line.

use std::borrow::Cow;
use std::fmt;

use super::cursor::Cursor;
use super::place::{NONE, Place};
use super::reader::too_long;
use crate::decimal;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::limits::Limits;

/// Appends one line to a buffer.
///
/// The bytes are always UTF-8: they are private to this file, whose methods add only whole strings
/// and ASCII, and remove only what one of them added.
pub struct Writer {
    bytes: Vec<u8>,
    line_start: usize,
}

/// Where something that is being written begins.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Writer {
    /// Appends what `write` writes to `buffer`, or nothing if it fails.
    #[inline]
    pub(super) fn append(
        buffer: &mut String,
        limits: &Limits,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut writer =
            Self { line_start: buffer.len(), bytes: std::mem::take(buffer).into_bytes() };
        let mut written = write(&mut writer);
        let length = writer.bytes.len() - writer.line_start;
        if written.is_ok() && length > limits.text_packet {
            written = Err(too_long(length, limits));
        }
        if written.is_err() {
            writer.bytes.truncate(writer.line_start);
        }
        // Validating here would read the whole buffer again for each packet appended to it.
        #[expect(unsafe_code)]
        // SAFETY: the bytes began as a `String`, and every method of `Writer` keeps them UTF-8.
        let restored = unsafe { String::from_utf8_unchecked(writer.bytes) };
        // What `take` left behind owns no memory.
        std::mem::forget(std::mem::replace(buffer, restored));
        written
    }

    #[inline(always)]
    pub(super) fn push_str(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    pub(super) fn push_ascii(&mut self, byte: u8) {
        self.bytes.push(byte & 0x7F);
    }

    /// Writes the separator before a value.
    #[inline(always)]
    pub(super) fn push_lead(&mut self, place: Place) {
        if place.lead != NONE {
            self.push_ascii(place.lead);
        }
    }

    /// Writes the separator before a value, and then a number that fits `i64` or `u64`.
    #[inline(always)]
    pub(super) fn push_integer(&mut self, place: Place, number: i128) {
        match i64::try_from(number) {
            Ok(number) => decimal::write_signed(&mut self.bytes, place.lead, number),
            Err(_) => decimal::write_any(&mut self.bytes, place.lead, false, number as u64),
        }
    }

    #[inline(always)]
    pub(super) fn mark(&self) -> Mark {
        Mark(self.bytes.len())
    }

    /// A reader's view of what has been written since `mark`.
    #[inline(always)]
    pub(super) fn since(&self, mark: Mark) -> Cursor<'_> {
        Cursor { bytes: &self.bytes[mark.0..], at: 0 }
    }

    /// The same as text.
    pub(super) fn text_since(&self, mark: Mark) -> &str {
        str::from_utf8(self.since(mark).bytes).expect("a writer holds UTF-8")
    }

    /// Places `error` at the value that begins at `mark`.
    #[cold]
    pub(super) fn locate(&self, mark: Mark, error: Error) -> Error {
        let spaces = self.since(mark).bytes.iter().take_while(|&&byte| byte == b' ').count();
        let offset = mark.0 + spaces - self.line_start;
        error.at(offset..offset)
    }

    /// Places `error` at a value that was about to be written at `place`.
    #[cold]
    pub(super) fn locate_next(&self, place: Place, error: Error) -> Error {
        let offset = self.bytes.len() - self.line_start + usize::from(place.lead != NONE);
        error.at(offset..offset)
    }

    /// The error for what has been written since `mark`, which would not read back.
    #[cold]
    pub(super) fn unwritable(&self, mark: Mark, expected: impl Into<Cow<'static, str>>) -> Error {
        let found = quoted(self.text_since(mark).trim_start_matches(' '));
        self.locate(mark, Error::new(ErrorKind::Unwritable, expected, found))
    }

    /// Refuses a value that has written only its space, as a reader takes a run of them for one.
    #[inline(always)]
    pub(super) fn refuse_blank(&self, mark: Mark, place: Place) -> Result<()> {
        if place.lead == b' ' && self.bytes.len() == mark.0 + 1 {
            return Err(self.unwritable(mark, "a value that is not empty"));
        }
        Ok(())
    }
}

impl fmt::Write for Writer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }
}
