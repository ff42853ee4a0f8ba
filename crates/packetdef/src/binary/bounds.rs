//! Fields that have a `range` or a `length`.
//!
//! They are checked whole, through reflection, so that no other field pays for the attributes.

use super::record::{read_field, write_field};
use super::{ReadBinary, Reader, WriteBinary, Writer};
use crate::error::{Error, ErrorKind, Result, Step};
use crate::reflect::{Reflect, ValueRef};
use crate::shape::{BinaryFormat, Integer, Length, Shape, Shaped, TextFormat};
use crate::trace::Trace;

/// Reads the field `name`, which must keep to the `range` and `length` of `bounds`.
pub fn read_bounded<'a, V: ReadBinary<'a> + Reflect + Shaped, T: Trace>(
    reader: &mut Reader<'a, T>,
    name: &'static str,
    format: BinaryFormat,
    bounds: &TextFormat,
) -> Result<V> {
    let start = reader.offset();
    let value: V = read_field(reader, name, format)?;
    check(value.value(), V::SHAPE, bounds)
        .map_err(|error| error.at(start..reader.offset()).within(Step::Field(name)))?;
    Ok(value)
}

/// Writes such a field.
pub fn write_bounded<V: WriteBinary + Reflect + Shaped>(
    value: &V,
    writer: &mut Writer<'_>,
    name: &'static str,
    format: BinaryFormat,
    bounds: &TextFormat,
) -> Result<()> {
    let start = writer.offset();
    write_field(value, writer, name, format)?;
    check(value.value(), V::SHAPE, bounds)
        .map_err(|error| error.at(start..start).within(Step::Field(name)))
}

fn check(value: ValueRef<'_>, shape: &Shape, bounds: &TextFormat) -> Result<()> {
    let (unit, count) = match value {
        ValueRef::Text(text) if bounds.length.is_some() => ("characters", text.chars().count()),
        ValueRef::Bytes(bytes) => ("bytes", bytes.len()),
        ValueRef::List(items) => ("items", items.iter().len()),
        _ => return check_range(value, shape, bounds),
    };
    match Length::broken(bounds, unit, || count) {
        Some(allowed) => Err(out_of_range(allowed, count)),
        None => check_range(value, shape, bounds),
    }
}

fn check_range(value: ValueRef<'_>, shape: &Shape, bounds: &TextFormat) -> Result<()> {
    let Some((min, max)) = bounds.range else { return Ok(()) };
    let number = match value {
        ValueRef::Int(number) => i128::from(number),
        ValueRef::UInt(number) => i128::from(number),
        ValueRef::List(items) => {
            return items.iter().enumerate().try_for_each(|(index, item)| {
                check_range(item, shape, bounds).map_err(|error| error.within(Step::Index(index)))
            });
        }
        _ => return Ok(()),
    };
    if (min..=max).contains(&number) {
        return Ok(());
    }
    let allowed = match shape.layers().last() {
        Some(&Shape::Integer(integer)) => bounds.bounds(integer),
        _ => Integer { name: "", min, max },
    };
    Err(out_of_range(allowed, number))
}

#[cold]
fn out_of_range(allowed: impl ToString, found: impl ToString) -> Error {
    Error::new(ErrorKind::OutOfRange, allowed.to_string(), found.to_string())
}
