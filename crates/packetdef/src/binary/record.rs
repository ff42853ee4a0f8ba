//! Fields, tags and enums of numbers. Generated code makes one call for each.

use super::{Layout, ReadBinary, Reader, WriteBinary, Writer};
use crate::error::{Error, ErrorKind, Result, Step};
use crate::reflect::{Enumerated, writable_number};
use crate::shape::{BinaryFormat, Choice};
use crate::trace::Trace;

/// Stops the compilation if a field's attributes do not suit its type.
#[track_caller]
pub const fn check_field<V: Layout>(
    has_flint: bool,
    has_len: bool,
    has_range: bool,
    has_length: bool,
) {
    assert!(
        !has_flint || V::TAKES_FLINT,
        "`flint` needs an integer: for the length of a text or a list, use `len`"
    );
    assert!(!has_len || V::TAKES_LEN, "`len` needs text or a list that can grow: remove it");
    assert!(
        !has_range || V::TAKES_RANGE,
        "`range` needs an integer: remove it, or change the type"
    );
    assert!(
        !has_length || V::TAKES_LENGTH,
        "`length` needs text, bytes or a list that can grow: remove it, or change the type"
    );
    assert!(!V::LISTS_EMPTY, "the items of this list take no bytes: send their count as a number");
}

/// Reads the field `name`.
#[inline(always)]
pub fn read_field<'a, V: ReadBinary<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    name: &'static str,
    format: BinaryFormat,
) -> Result<V> {
    reader.part(
        Step::Field(name),
        #[inline(always)]
        |reader| V::read(reader, format),
    )
}

/// The bytes that a field takes.
#[inline(always)]
pub fn size_of_field<V: WriteBinary>(value: &V, format: BinaryFormat, nesting: usize) -> usize {
    value.size(format, nesting)
}

/// Writes the field `name`.
#[inline(always)]
pub fn write_field<V: WriteBinary>(
    value: &V,
    writer: &mut Writer<'_>,
    name: &'static str,
    format: BinaryFormat,
) -> Result<()> {
    value.write(writer, format).map_err(|error| error.within(Step::Field(name)))
}

/// Reads the byte that picks a variant of `choice`.
#[inline(always)]
pub fn read_tag<T: Trace>(reader: &mut Reader<'_, T>, choice: &Choice) -> Result<u8> {
    let tag = reader.u8()?;
    if T::RECORDS {
        match choice.variants.iter().find(|variant| variant.binary_tag == Some(tag)) {
            Some(variant) => reader.note(variant.record.name),
            None => reader.unread_span(),
        }
    }
    Ok(tag)
}

/// The error for a tag, which ends at `end`, that picks no variant.
#[cold]
pub fn unknown_tag(tag: u8, end: usize, choice: &Choice) -> Error {
    let tags: Vec<_> = choice
        .variants
        .iter()
        .filter_map(|variant| Some(variant.binary_tag?.to_string()))
        .collect();
    let expected = format!("a tag of {} ({})", choice.name, tags.join(", "));
    Error::new(ErrorKind::UnknownVariant, expected, tag.to_string()).at(end - 1..end)
}

/// Reads an enum of numbers.
#[inline]
pub fn read_number<'a, E, T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<E>
where
    E: Enumerated<Number: ReadBinary<'a>>,
{
    let (enumeration, start) = (const { E::SHAPE.enumeration() }, reader.offset());
    let number = E::Number::read(reader, format)?;
    if T::RECORDS
        && let Some(name) = enumeration.name_of(number.into())
    {
        reader.note(name);
    }
    E::from_number(number).ok_or_else(|| {
        reader.unread_span();
        enumeration.unknown(number.into()).at(start..reader.offset())
    })
}

/// Writes an enum of numbers.
#[inline]
pub fn write_number<E>(value: &E, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()>
where
    E: Enumerated<Number: WriteBinary>,
{
    let offset = writer.offset();
    writable_number(value).map_err(|error| error.at(offset..offset))?.write(writer, format)
}
