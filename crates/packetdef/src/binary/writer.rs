//! Appending dataproto's primitives to a buffer.

use super::budget::{Budget, too_long};
use crate::error::{Error, ErrorKind, Result, Step};
use crate::limits::Limits;
use crate::shape::Width;
use crate::short;

/// Appends a message to a buffer. A number too large for its place is an error, never cut.
pub struct Writer<'b> {
    bytes: &'b mut Vec<u8>,
    start: usize,
    budget: Budget,
}

macro_rules! numbers {
    ($($type:ident)*) => {$(
        #[doc = concat!("Writes a big-endian `", stringify!($type), "`.")]
        #[inline]
        pub fn $type(&mut self, number: $type) {
            short::append(self.bytes, number.to_be_bytes(), &[]);
        }
    )*};
}

impl<'b> Writer<'b> {
    /// A writer at the end of `buffer`.
    #[inline]
    pub fn new(buffer: &'b mut Vec<u8>) -> Self {
        Self::with_limits(buffer, &Limits::DEFAULT)
    }

    /// The same with other limits on nesting and memory than the default ones.
    #[inline]
    pub fn with_limits(buffer: &'b mut Vec<u8>, limits: &Limits) -> Self {
        Self { start: buffer.len(), bytes: buffer, budget: Budget::new(limits) }
    }

    /// How many bytes it has written.
    #[inline]
    pub fn offset(&self) -> usize {
        self.bytes.len() - self.start
    }

    /// Checks what depends on the length of the whole message.
    #[inline]
    pub(super) fn finish(&self, limits: &Limits) -> Result<()> {
        if self.offset() > limits.binary_message {
            return Err(too_long(self.offset(), limits));
        }
        self.budget.check_spent(self.offset(), limits)
    }

    /// Writes bytes as they are.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        short::append(self.bytes, [], bytes);
    }

    /// Writes `N` bytes for each item.
    #[inline(always)]
    pub fn chunks<V, const N: usize>(&mut self, items: &[V], bytes_of: impl Fn(&V) -> [u8; N]) {
        short::append_each(self.bytes, items, bytes_of);
    }

    numbers!(u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

    /// Writes 0 or 1.
    #[inline]
    pub fn bool(&mut self, value: bool) {
        self.u8(value.into());
    }

    /// Writes a number below 2^31 in one, two or four bytes.
    #[inline]
    pub fn flint(&mut self, number: u32) -> Result<()> {
        self.unsigned(Width::Flint, number.into())
    }

    /// Writes a number below 2^15 in one or two bytes.
    #[inline]
    pub fn flint16(&mut self, number: u16) -> Result<()> {
        self.unsigned(Width::Flint16, number.into())
    }

    /// Writes a `flint` length and the text.
    #[inline]
    pub fn str(&mut self, text: &str) -> Result<()> {
        self.counted_bytes(Width::Flint, text.as_bytes())
    }

    #[inline(always)]
    pub(super) fn counted_bytes(&mut self, width: Width, bytes: &[u8]) -> Result<()> {
        if width.size(bytes.len()) == 1
            && let Ok(length) = u8::try_from(bytes.len())
        {
            short::append(self.bytes, [length], bytes);
            return Ok(());
        }
        self.counted_long(width, bytes)
    }

    #[inline(never)]
    fn counted_long(&mut self, width: Width, bytes: &[u8]) -> Result<()> {
        self.length(width, bytes.len())?;
        self.bytes(bytes);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn length(&mut self, width: Width, length: usize) -> Result<()> {
        self.bounded(width, length as i128, "a length")
    }

    #[inline(always)]
    pub(super) fn unsigned(&mut self, width: Width, number: i128) -> Result<()> {
        self.bounded(width, number, "an integer")
    }

    #[inline(always)]
    fn bounded(&mut self, width: Width, number: i128, noun: &'static str) -> Result<()> {
        match (width, u32::try_from(number)) {
            (Width::Flint, Ok(number @ ..0x40))
            | (Width::Flint16, Ok(number @ ..0x80))
            | (Width::U8, Ok(number @ ..0x100)) => self.u8(number as u8),
            (Width::Flint, Ok(number @ ..0x4000)) => self.u16(number as u16 | 0x4000),
            (Width::Flint16, Ok(number @ ..0x8000)) => self.u16(number as u16 | 0x8000),
            (Width::U16, Ok(number @ ..0x1_0000)) => self.u16(number as u16),
            (Width::Flint, Ok(number @ ..0x8000_0000)) => self.u32(number | 0x8000_0000),
            (Width::U32, Ok(number)) => self.u32(number),
            _ => return Err(too_wide(width, number, noun, self.offset())),
        }
        Ok(())
    }

    /// How many more lists and boxes may open, which is what [`size`](super::WriteBinary::size) takes.
    #[inline]
    pub fn nesting_left(&self) -> usize {
        self.budget.levels
    }

    /// Runs `write` one level deeper, for `count` values of type `V`, within the limits that
    /// [`Reader::nested`](super::Reader::nested) will apply.
    #[inline(always)]
    pub fn nested<V>(
        &mut self,
        count: usize,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.budget.enter::<V>(count, self.offset())?;
        let written = write(self);
        self.budget.leave();
        written
    }

    /// Writes each item with `write`, and names the one that fails.
    #[inline(always)]
    pub fn items<V>(
        &mut self,
        items: &[V],
        mut write: impl FnMut(&mut Self, &V) -> Result<()>,
    ) -> Result<()> {
        for (index, item) in items.iter().enumerate() {
            write(self, item).map_err(|error| error.within(Step::Index(index)))?;
        }
        Ok(())
    }
}

/// How many bytes a `flint` takes.
#[inline]
pub const fn flint_size(number: usize) -> usize {
    Width::Flint.size(number)
}

#[cold]
fn too_wide(width: Width, number: i128, noun: &str, offset: usize) -> Error {
    let expected = format!("{noun} from 0 to {}, which a {width} holds", width.max());
    Error::new(ErrorKind::OutOfRange, expected, number.to_string()).at(offset..offset)
}
