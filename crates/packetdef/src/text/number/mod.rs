//! Integers, floats, `bool` and enums as tokens.

mod scan;

use std::fmt::Write;
use std::num::IntErrorKind;

use super::form::{Form, Formed};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadText, WriteText};
use super::writer::Writer;
use crate::error::{Error, ErrorKind, Result};
use crate::reflect::{Enumerated, Whole, each_integer, writable_number};
use crate::shape::{Integer, TextFormat};
use crate::trace::Trace;

pub(super) use scan::scan;

#[inline(always)]
fn read_integer<N: Whole, T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    bounds: &Integer,
) -> Result<N, Failed> {
    if !T::RECORDS
        && let Some((number, end)) = scan(reader.cursor, place, size_of::<N>() > 4)
        && (bounds.min..=bounds.max).contains(&number.into())
    {
        reader.cursor.at = end;
        return Ok(N::narrow(number.into()));
    }
    parse_integer(reader, place, bounds).map(|bits| N::narrow(bits.into()))
}

/// The plain way: any spacing, any spelling, and every error. Gives the number's low 64 bits.
#[cold]
#[inline(never)]
fn parse_integer<T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    bounds: &Integer,
) -> Result<u64, Failed> {
    let span = reader.token(place, bounds)?;
    let kind = match reader.slice(span.clone()).parse::<i128>() {
        Ok(number) if (bounds.min..=bounds.max).contains(&number) => {
            reader.accept(span);
            return Ok(number as u64);
        }
        Err(error) if matches!(error.kind(), IntErrorKind::Empty | IntErrorKind::InvalidDigit) => {
            ErrorKind::Malformed
        }
        _ => ErrorKind::OutOfRange,
    };
    Err(reader.refuse(kind, span, bounds))
}

#[cold]
fn out_of_range(writer: &Writer, place: Place, bounds: Integer, number: i128) -> Error {
    let error = Error::new(ErrorKind::OutOfRange, bounds.to_string(), number.to_string());
    writer.locate_next(place, error)
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Formed for $type {
            const FORM: &'static Form = &Form::Integer;
        }

        impl<'a> ReadText<'a> for $type {
            #[inline(always)]
            fn read<T: Trace>(reader: &mut Reader<'a, T>, place: Place, format: &TextFormat) -> Result<Self, Failed> {
                match format.range {
                    None => read_integer(reader, place, &Self::INTEGER),
                    Some(_) => read_integer(reader, place, &format.bounds(Self::INTEGER)),
                }
            }
        }

        impl WriteText for $type {
            #[inline(always)]
            fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
                let (number, bounds) = (i128::from(*self), format.bounds(Self::INTEGER));
                if !(bounds.min..=bounds.max).contains(&number) {
                    return Err(out_of_range(writer, place, bounds, number));
                }
                writer.push_integer(place, number);
                Ok(())
            }
        }
    )*};
}

each_integer!(integers);

impl Formed for bool {
    const FORM: &'static Form = &Form::Named;
}

impl<'a> ReadText<'a> for bool {
    #[inline(always)]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        _: &TextFormat,
    ) -> Result<Self, Failed> {
        read_integer(reader, place, &Integer::BIT).map(|bit: u8| bit == 1)
    }
}

impl WriteText for bool {
    #[inline(always)]
    fn write(&self, writer: &mut Writer, place: Place, _: &TextFormat) -> Result<()> {
        writer.push_integer(place, i128::from(*self));
        Ok(())
    }
}

#[inline(always)]
pub fn read_enum<E: Enumerated, T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
) -> Result<E, Failed> {
    let enumeration = const { E::SHAPE.enumeration() };
    let start = reader.cursor;
    let number: E::Number = read_integer(reader, place, &E::Number::INTEGER)?;
    if T::RECORDS
        && let Some(name) = enumeration.name_of(number.into())
    {
        reader.trace.note(name);
    }
    E::from_number(number).ok_or_else(|| {
        let mut token = start;
        token.pass_lead(place);
        reader.trace.rewind(reader.trace.mark().saturating_sub(1));
        reader.refuse(ErrorKind::UnknownVariant, token.at..reader.cursor.at, enumeration)
    })
}

#[inline(always)]
pub fn write_enum<E: Enumerated>(value: &E, writer: &mut Writer, place: Place) -> Result<()> {
    let number = writable_number(value).map_err(|error| writer.locate_next(place, error))?;
    writer.push_integer(place, number.into());
    Ok(())
}

const FINITE: &str = "a finite decimal number";

macro_rules! float {
    ($type:ident, $form:ident) => {
        impl Formed for $type {
            const FORM: &'static Form = &Form::$form;
        }

        impl<'a> ReadText<'a> for $type {
            fn read<T: Trace>(
                reader: &mut Reader<'a, T>,
                place: Place,
                _: &TextFormat,
            ) -> Result<Self, Failed> {
                let span = reader.token(place, &FINITE)?;
                let token = reader.slice(span.clone());
                let is_zero = || {
                    token.bytes().take_while(|byte| !b"eE".contains(byte)).all(|byte| byte <= b'0')
                };
                match token.parse::<Self>() {
                    // Parsing rounds what is too large to infinity, and what is too small to zero.
                    Ok(number) if number.is_finite() && (number != 0.0 || is_zero()) => {
                        reader.accept(span);
                        Ok(number)
                    }
                    Ok(_) => Err(reader.refuse(ErrorKind::OutOfRange, span, &FINITE)),
                    Err(_) => Err(reader.refuse(ErrorKind::Malformed, span, &FINITE)),
                }
            }
        }

        impl WriteText for $type {
            fn write(&self, writer: &mut Writer, place: Place, _: &TextFormat) -> Result<()> {
                let mark = writer.mark();
                writer.push_lead(place);
                // `Display` gives the shortest digits that read back, and never an exponent.
                match write!(writer, "{self}") {
                    Ok(()) if self.is_finite() => Ok(()),
                    _ => Err(writer.unwritable(mark, FINITE)),
                }
            }
        }
    };
}

float!(f32, F32);
float!(f64, F64);
