//! Enums of named numbers.

use super::{Source, ValueRef, Whole};
use crate::error::{Error, ErrorKind, Result};
use crate::shape::{Enumeration, Shaped};

/// An enum that stands for a number. Deriving `Packet` for a `#[repr(u8)]` enum implements it.
pub trait Enumerated: Shaped + Sized {
    /// The integer type of its `repr`.
    type Number: Whole;

    /// The variant for `number`: a named one, else the `other` one if there is any.
    fn from_number(number: Self::Number) -> Option<Self>;

    /// The number that this value stands for.
    fn number(&self) -> Self::Number;
}

impl Enumeration {
    /// The error for a number that has no variant.
    #[cold]
    pub(crate) fn unknown(&self, number: i128) -> Error {
        Error::new(ErrorKind::UnknownVariant, self.to_string(), number.to_string())
    }
}

/// The number to write. `Other(n)` for a named `n` has none, as it would read back as that name.
#[inline]
pub(crate) fn writable_number<E: Enumerated>(value: &E) -> Result<E::Number> {
    let number = value.number();
    let variant = std::mem::discriminant;
    match E::from_number(number) {
        Some(read) if variant(&read) == variant(value) => Ok(number),
        _ => Err(named_as_other(E::SHAPE.enumeration(), number.into())),
    }
}

#[cold]
fn named_as_other(enumeration: &Enumeration, number: i128) -> Error {
    let name = enumeration.name_of(number).unwrap_or_default();
    let expected = format!("a number that {} has no name for", enumeration.name);
    Error::new(ErrorKind::Unwritable, expected, format!("{number}, which is `{name}`"))
}

/// The view of an enum's value.
#[inline]
pub fn enum_value<E: Enumerated>(value: &E) -> ValueRef<'static> {
    // The derive refuses `repr(u64)`, so the number fits.
    ValueRef::Enum(value.number().into() as i64, E::SHAPE.enumeration())
}

/// Makes an enum's value.
pub fn build_enum<E: Enumerated>(source: &mut dyn Source<'_>) -> Result<E> {
    let enumeration = E::SHAPE.enumeration();
    let number = source.member(enumeration)?;
    E::from_number(Whole::narrow(number)).ok_or_else(|| enumeration.unknown(number))
}
