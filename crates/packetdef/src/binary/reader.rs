//! Reading dataproto's primitives from a slice.

use std::ops::Range;

use super::budget::Budget;
use crate::error::{Error, ErrorKind, Result, Step};
use crate::limits::Limits;
use crate::shape::Width;
use crate::short;
use crate::trace::Trace;

/// How many bytes of items a count on the wire may reserve before any of them has been read.
pub const RESERVED_ON_TRUST: usize = 4096;

/// A cursor over a message. Reading past its end is an error, never a zero.
pub struct Reader<'a, T = ()> {
    rest: &'a [u8],
    length: usize,
    budget: Budget,
    /// What an enclosed message gets its share of.
    whole_budget: Budget,
    pub(super) trace: T,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `bytes`.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::with_limits(bytes, &Limits::DEFAULT)
    }

    /// The same with other limits on nesting and memory than the default ones.
    #[inline]
    pub fn with_limits(bytes: &'a [u8], limits: &Limits) -> Self {
        Self::traced(bytes, limits, ())
    }
}

macro_rules! numbers {
    ($($type:ident)*) => {$(
        #[doc = concat!("Reads a big-endian `", stringify!($type), "`.")]
        #[inline]
        pub fn $type(&mut self) -> Result<$type> {
            self.array().map($type::from_be_bytes)
        }
    )*};
}

impl<'a, T: Trace> Reader<'a, T> {
    #[inline]
    pub(super) fn traced(bytes: &'a [u8], limits: &Limits, trace: T) -> Self {
        let whole_budget = Budget::new(limits);
        let budget = whole_budget.for_length(bytes.len());
        Self { rest: bytes, length: bytes.len(), budget, whole_budget, trace }
    }

    /// How many bytes have been read.
    #[inline]
    pub fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    /// The bytes that have not.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Checks that the whole message has been read.
    #[inline]
    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(surplus(self.offset()..self.length)) }
    }

    /// Reads `count` bytes as they are.
    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let start = self.offset();
        let Some((bytes, rest)) = self.rest.split_at_checked(count) else {
            return Err(cut_short(count, start..self.length));
        };
        self.rest = rest;
        if count > 0 {
            self.trace.span(start..start + count);
        }
        Ok(bytes)
    }

    /// Reads `N` bytes as they are.
    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.bytes(N)
            .map(|bytes| bytes.try_into().expect("`bytes` gives as many as it is asked for"))
    }

    /// Reads `count` items of `N` bytes at once, and fails just as reading one by one would.
    #[inline(always)]
    pub(super) fn chunks<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]]> {
        #[cold]
        fn item_cut_short(size: usize, rest: Range<usize>) -> Error {
            cut_short(size, rest.end - rest.len() % size..rest.end)
                .within(Step::Index(rest.len() / size))
        }
        if count.saturating_mul(N) > self.rest.len() {
            return Err(item_cut_short(N, self.offset()..self.length));
        }
        Ok(self.bytes(count * N)?.as_chunks().0)
    }

    numbers!(u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

    /// Reads a byte that is 0 or 1.
    #[inline]
    pub fn bool(&mut self) -> Result<bool> {
        match self.u8()? {
            byte @ 2.. => Err(not_a_bit(byte, self.offset())),
            byte => Ok(byte == 1),
        }
    }

    /// Reads a number of up to 31 bits from one, two or four bytes.
    #[inline(always)]
    pub fn flint(&mut self) -> Result<u32> {
        match self.rest.first() {
            None | Some(..0x40) => self.u8().map(u32::from),
            Some(0x40..0x80) => self.u16().map(|bits| u32::from(bits & 0x3FFF)),
            Some(0x80..) => self.u32().map(|bits| bits & 0x7FFF_FFFF),
        }
    }

    /// Reads a number of up to 15 bits from one or two bytes.
    #[inline]
    pub fn flint16(&mut self) -> Result<u16> {
        match self.rest.first() {
            None | Some(..0x80) => self.u8().map(u16::from),
            Some(0x80..) => self.u16().map(|bits| bits & 0x7FFF),
        }
    }

    /// Reads a `flint` length and that many bytes of UTF-8.
    #[inline]
    pub fn str(&mut self) -> Result<&'a str> {
        let length = self.length(Width::Flint)?;
        self.utf8(length)
    }

    /// Reads `length` bytes of UTF-8.
    #[inline(always)]
    pub fn utf8(&mut self, length: usize) -> Result<&'a str> {
        let (start, rest) = (self.offset(), self.rest);
        let bytes = self.bytes(length)?;
        short::text(rest, length).map_err(|valid| {
            self.unread_span();
            not_utf8(bytes[valid], start + valid)
        })
    }

    #[inline(always)]
    pub(super) fn unsigned(&mut self, width: Width) -> Result<u32> {
        match width {
            Width::Flint => self.flint(),
            Width::Flint16 => self.flint16().map(u32::from),
            Width::U8 => self.u8().map(u32::from),
            Width::U16 => self.u16().map(u32::from),
            Width::U32 => self.u32(),
        }
    }

    /// Reads the length of a text or a list.
    #[inline(always)]
    pub(super) fn length(&mut self, width: Width) -> Result<usize> {
        let length = self.unsigned(width)?;
        self.note("length");
        Ok(length as usize)
    }

    /// Runs `read` for one part of a value, which errors and `explain` then name.
    #[inline(always)]
    pub fn part<V>(&mut self, step: Step, read: impl FnOnce(&mut Self) -> Result<V>) -> Result<V> {
        self.trace.enter(step);
        let part = read(self);
        self.trace.leave();
        match part {
            Ok(part) => Ok(part),
            Err(error) => Err(error.within(step)),
        }
    }

    /// Labels the bytes that were read last, for `explain`.
    #[inline(always)]
    pub fn note(&mut self, note: &'static str) {
        self.trace.note(note);
    }

    /// Takes back the label of the bytes that were read last, as they turned out to be at fault.
    #[inline]
    pub(super) fn unread_span(&mut self) {
        self.trace.rewind(self.trace.mark().saturating_sub(1));
    }

    /// Runs `read` one level deeper, for `count` values of type `V` that each take a byte or more.
    /// A count that the rest of the message or the limits cannot hold is refused at once.
    #[inline(always)]
    pub fn nested<V, R>(
        &mut self,
        count: usize,
        read: impl FnOnce(&mut Self) -> Result<R>,
    ) -> Result<R> {
        if count > self.rest.len() {
            return Err(too_many(count, self.offset()..self.length));
        }
        self.budget.enter::<V>(count, self.offset())?;
        let value = read(self);
        self.budget.leave();
        value
    }

    /// Runs `read` on the next `length` bytes, which are there, as on a message of their own.
    pub(super) fn enclosed<V>(
        &mut self,
        length: usize,
        read: impl FnOnce(&mut Self) -> Result<V>,
    ) -> Result<V> {
        let (inside, after) = self.rest.split_at(length);
        let (whole, budget) = (self.length, self.budget);
        let own_budget = self.whole_budget.for_length(length);
        (self.rest, self.length, self.budget) = (inside, whole - after.len(), own_budget);
        let value = read(self);
        (self.rest, self.length, self.budget) = (after, whole, budget);
        value
    }

    /// Reads `count` items with `read`. The count is not trusted: memory grows with what is read.
    #[inline(always)]
    pub fn items<V>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Result<V>,
    ) -> Result<Vec<V>> {
        let mut items = Vec::with_capacity(count.min(RESERVED_ON_TRUST / size_of::<V>().max(1)));
        for index in 0..count {
            let item = self.part(
                Step::Index(index),
                #[inline(always)]
                |reader| read(reader),
            )?;
            if index == items.capacity() {
                grow(&mut items, count);
            }
            items.push(item);
        }
        Ok(items)
    }
}

/// Doubles, as `push` would, but never past the count.
#[cold]
fn grow<V>(items: &mut Vec<V>, count: usize) {
    items.reserve_exact(items.len().clamp(1, count - items.len()));
}

// The errors take numbers and not the reader, which can therefore stay in registers.

fn in_bytes(count: usize) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}

#[cold]
fn cut_short(wanted: usize, rest: Range<usize>) -> Error {
    let found = match rest.len() {
        0 => "the end of the message".to_owned(),
        left => format!("only {left} before the end of the message"),
    };
    Error::new(ErrorKind::Missing, in_bytes(wanted), found).at(rest)
}

#[cold]
fn too_many(count: usize, rest: Range<usize>) -> Error {
    let found = format!("only {} before the end of the message", in_bytes(rest.len()));
    Error::new(ErrorKind::Missing, format!("{count} values of a byte or more"), found).at(rest)
}

#[cold]
fn surplus(rest: Range<usize>) -> Error {
    Error::new(
        ErrorKind::Surplus,
        "the end of the message",
        format!("{} more", in_bytes(rest.len())),
    )
    .at(rest)
}

#[cold]
fn not_a_bit(byte: u8, end: usize) -> Error {
    Error::new(ErrorKind::OutOfRange, "0 or 1", byte.to_string()).at(end - 1..end)
}

#[cold]
fn not_utf8(byte: u8, offset: usize) -> Error {
    Error::new(ErrorKind::Malformed, "UTF-8 text", format!("the byte {byte:#04x}"))
        .at(offset..offset + 1)
}
