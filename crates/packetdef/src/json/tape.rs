//! The entries of a document, each packed into one word.
//!
//! A value can take as little as two bytes of JSON, so the size of an entry decides how much more
//! memory a document takes than its text.

/// The most bytes in a document, and so the most entries.
pub(super) const LONGEST: usize = 1 << HALF;

const TAG: u32 = 4;
/// The bits of each of the two numbers of a text, an array or an object.
const HALF: u32 = 30;

#[derive(Debug, Clone, Copy)]
pub(super) enum Entry {
    Null,
    Bool(bool),
    Negative(i64),
    Natural(u64),
    /// A number with a fraction or an exponent, or one too large for 64 bits.
    Float(f64),
    Text {
        start: u32,
        end: u32,
    },
    Array(Extent),
    Object(Extent),
}

/// The size of an array or an object, whose parts follow it on the tape.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent {
    /// Its items or keys.
    pub(super) parts: u32,
    /// The entries that they take, with all that is inside them.
    pub(super) entries: u32,
}

/// An entry whose low bits tell its kind. Above them is its content, or the place of that among the
/// document's wide numbers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Packed(u64);

const NULL: u64 = 0;
const BOOL: u64 = 1;
const NATURAL: u64 = 2;
const WIDE_NATURAL: u64 = 3;
const NEGATIVE: u64 = 4;
const FLOAT: u64 = 5;
const TEXT: u64 = 6;
const ARRAY: u64 = 7;
const OBJECT: u64 = 8;

impl Packed {
    pub(super) const NULL: Self = Self(NULL);

    #[inline(always)]
    pub(super) fn new(entry: Entry, wide: &mut Vec<u64>) -> Self {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << HALF;
        let mut set_aside = |bits| {
            wide.push(bits);
            wide.len() as u64 - 1
        };
        let (tag, content) = match entry {
            Entry::Null => (NULL, 0),
            Entry::Bool(value) => (BOOL, value.into()),
            Entry::Natural(number) if number.leading_zeros() >= TAG => (NATURAL, number),
            Entry::Natural(number) => (WIDE_NATURAL, set_aside(number)),
            Entry::Negative(number) => (NEGATIVE, set_aside(number.cast_unsigned())),
            Entry::Float(number) => (FLOAT, set_aside(number.to_bits())),
            Entry::Text { start, end } => (TEXT, pair(start, end)),
            Entry::Array(extent) => (ARRAY, pair(extent.parts, extent.entries)),
            Entry::Object(extent) => (OBJECT, pair(extent.parts, extent.entries)),
        };
        Self(content << TAG | tag)
    }

    #[inline(always)]
    pub(super) fn unpack(self, wide: &[u64]) -> Entry {
        let content = self.0 >> TAG;
        let (low, high) = (content as u32 & ((1 << HALF) - 1), (content >> HALF) as u32);
        // No indexing, so that a caller who wants another kind is spared the check.
        let bits = || wide.get(content as usize).copied().unwrap_or_default();
        match self.0 & ((1 << TAG) - 1) {
            BOOL => Entry::Bool(content == 1),
            NATURAL => Entry::Natural(content),
            WIDE_NATURAL => Entry::Natural(bits()),
            NEGATIVE => Entry::Negative(bits().cast_signed()),
            FLOAT => Entry::Float(f64::from_bits(bits())),
            TEXT => Entry::Text { start: low, end: high },
            ARRAY => Entry::Array(Extent { parts: low, entries: high }),
            OBJECT => Entry::Object(Extent { parts: low, entries: high }),
            _ => Entry::Null,
        }
    }
}
