//! One value of a document.

use super::document::Document;
use super::source::Cursor;
use super::tape::{Entry, Packed};
use crate::non_finite::NonFinite;
use crate::reflect::Source;
use crate::shape::Integer;
use crate::{Error, ErrorKind, Result, quoted};

/// A value inside a [`Document`].
#[derive(Debug, Clone, Copy)]
pub struct Node<'d> {
    /// The tape from this value on.
    tape: &'d [Packed],
    document: &'d Document,
}

impl<'d> Node<'d> {
    /// The value of an object's first `key`. [`check_keys`](Self::check_keys) rules out a second.
    pub fn get(self, key: &str) -> Option<Self> {
        self.keys().find(|candidate| candidate.spells(key)).map(Self::inner)
    }

    /// The value of each of the `known` keys, in one pass. It fails as [`check_keys`](Self::check_keys) does.
    #[inline]
    pub fn members<const N: usize>(self, known: &[&str; N]) -> Result<[Option<Self>; N]> {
        self.object()?;
        let mut members = [None; N];
        for key in self.keys() {
            let position = known.iter().position(|name| key.spells(name));
            if position.is_none_or(|position| members[position].replace(key.inner()).is_some()) {
                self.check_keys(known)?;
            }
        }
        Ok(members)
    }

    /// Fails unless this is an object whose keys are all among `known`, and none comes twice.
    pub fn check_keys(self, known: &[&str]) -> Result<()> {
        self.object()?;
        for (position, key) in self.keys().filter_map(Self::as_str).enumerate() {
            if !known.contains(&key) {
                let expected = match known {
                    [] => "no keys".to_owned(),
                    _ => format!("a known key ({})", known.join(", ")),
                };
                return Err(Error::new(ErrorKind::Surplus, expected, quoted(key)));
            }
            // Every earlier key is known and unique, so there are few of them.
            if self.keys().take(position).any(|earlier| earlier.spells(key)) {
                let found = format!("{} again", quoted(key));
                return Err(Error::new(ErrorKind::Surplus, "each key once", found));
            }
        }
        Ok(())
    }

    /// The text, if this is a string.
    #[inline]
    pub fn as_str(self) -> Option<&'d str> {
        match self.entry() {
            Entry::Text { start, end } => self.document.strings.get(start as usize..end as usize),
            _ => None,
        }
    }

    /// The value, if this is `true` or `false`.
    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        match self.entry() {
            Entry::Bool(value) => Some(value),
            _ => None,
        }
    }

    /// This value as something to [`Build`](crate::reflect::Build) from.
    #[inline]
    pub fn source(self) -> impl Source<'d> {
        Cursor::new(self)
    }
}

/// Moving along the tape.
impl<'d> Node<'d> {
    pub(super) fn new(tape: &'d [Packed], document: &'d Document) -> Self {
        Self { tape, document }
    }

    /// The bytes that this string spells in hexadecimal. The document keeps them, so that a value
    /// can borrow them as it borrows text.
    pub(super) fn bytes(self) -> Result<&'d [u8]> {
        let refuse =
            || self.refuse(ErrorKind::Malformed, &"a string of hexadecimal digits, two to a byte");
        let digits = self.as_str().ok_or_else(refuse)?;
        let bytes = self.document.bytes.alloc_slice_fill_copy(digits.len() / 2, 0);
        hex::decode_to_slice(digits, bytes).map_err(|_| refuse())?;
        Ok(bytes)
    }

    #[inline(always)]
    pub(super) fn entry(self) -> Entry {
        self.tape.first().unwrap_or(&Packed::NULL).unpack(&self.document.wide)
    }

    #[inline]
    fn advance(self, entries: u32) -> Self {
        Self { tape: self.tape.get(entries as usize..).unwrap_or_default(), ..self }
    }

    /// The next entry: an array's first item, an object's first key, or a key's value.
    #[inline]
    pub(super) fn inner(self) -> Self {
        self.advance(1)
    }

    /// The entry after this value and all that is inside it.
    #[inline]
    pub(super) fn after(self) -> Self {
        match self.entry() {
            Entry::Array(extent) | Entry::Object(extent) => self.advance(1 + extent.entries),
            _ => self.advance(1),
        }
    }

    /// Whether this value starts earlier on the tape than `other`.
    #[inline]
    pub(super) fn precedes(self, other: Self) -> bool {
        self.tape.len() > other.tape.len()
    }

    pub(super) fn keys(self) -> impl Iterator<Item = Self> {
        let count = if let Entry::Object(extent) = self.entry() { extent.parts } else { 0 };
        std::iter::successors(Some(self.inner()), |key| Some(key.inner().after()))
            .take(count as usize)
    }

    #[inline]
    pub(super) fn spells(self, text: &str) -> bool {
        matches!(self.entry(), Entry::Text { start, end }
            if self.document.strings.as_bytes().get(start as usize..end as usize) == Some(text.as_bytes()))
    }
}

/// Reading the value as what a type expects.
impl Node<'_> {
    /// The number of keys.
    #[inline]
    pub(super) fn object(self) -> Result<u32> {
        match self.entry() {
            Entry::Object(extent) => Ok(extent.parts),
            _ => Err(self.refuse(ErrorKind::Malformed, &"an object")),
        }
    }

    #[inline]
    pub(super) fn integer(self, integer: &Integer) -> Result<i128> {
        let number = match self.entry() {
            Entry::Natural(number) => number.into(),
            Entry::Negative(number) => number.into(),
            // Even a whole float is refused, as it may have been rounded.
            Entry::Float(number) if number.abs() >= i64::MAX as f64 => {
                return Err(self.refuse(ErrorKind::OutOfRange, integer));
            }
            _ => return Err(self.refuse(ErrorKind::Malformed, integer)),
        };
        if (integer.min..=integer.max).contains(&number) {
            Ok(number)
        } else {
            Err(self.refuse(ErrorKind::OutOfRange, integer))
        }
    }

    pub(super) fn f64(self) -> Result<f64> {
        match self.entry() {
            Entry::Natural(number) => Ok(number as f64),
            Entry::Negative(number) => Ok(number as f64),
            Entry::Float(number) => Ok(number),
            _ => self.non_finite(),
        }
    }

    pub(super) fn f32(self) -> Result<f32> {
        match self.entry() {
            Entry::Natural(number) => Ok(number as f32),
            Entry::Negative(number) => Ok(number as f32),
            Entry::Float(number) => Some(narrow(number))
                .filter(|narrowed| narrowed.is_finite() && (*narrowed != 0.0 || number == 0.0))
                .ok_or_else(|| self.refuse(ErrorKind::OutOfRange, &"a number that fits an f32")),
            _ => self.non_finite(),
        }
    }

    fn non_finite<F: NonFinite>(self) -> Result<F> {
        let expected = r#"a number, "Infinity", "-Infinity" or "NaN""#;
        let float = self.as_str().and_then(F::from_spelling);
        float.ok_or_else(|| self.refuse(ErrorKind::Malformed, &expected))
    }

    /// The error for finding this value in place of what was `expected`.
    #[cold]
    pub(super) fn refuse(self, kind: ErrorKind, expected: &dyn std::fmt::Display) -> Error {
        let found = match self.entry() {
            Entry::Null => "null".to_owned(),
            Entry::Bool(value) => value.to_string(),
            Entry::Negative(number) => number.to_string(),
            Entry::Natural(number) => number.to_string(),
            Entry::Float(number) => format!("{number:?}"),
            Entry::Text { .. } => quoted(self.as_str().unwrap_or_default()),
            Entry::Array(extent) => format!("an array of {}", extent.parts),
            Entry::Object(_) => "an object".to_owned(),
        };
        Error::new(kind, expected.to_string(), found)
    }
}

/// The `f32` nearest to the decimal that `number` was read from.
///
/// A cast rounds a second time, which goes wrong if the first rounding landed halfway between
/// two `f32`s, as that of 7.038531e-26 does. The shortest digits of the `f64` then decide: they
/// are the ones that were read, if those were 15 or fewer.
fn narrow(number: f64) -> f32 {
    const BELOW_HALF_AN_F32_STEP: u64 =
        (1 << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS - 1)) - 1;
    let cast = number as f32;
    if f64::from(cast) == number || number.to_bits() & BELOW_HALF_AN_F32_STEP != 0 {
        return cast;
    }
    zmij::Buffer::new().format_finite(number).parse().unwrap_or(cast)
}
