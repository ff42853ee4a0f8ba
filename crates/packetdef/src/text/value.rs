//! The traits of anything that can be a field on the text wire.

use super::form::{Form, Formed};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::writer::Writer;
use crate::error::Result;
use crate::shape::TextFormat;
use crate::trace::Trace;

/// A value that can be read from its place in a line.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no text wire",
    note = "derive `Packet` for it with `#[packet(text)]`, or give the field a codec: `#[packet(with = ...)]`"
)]
pub trait ReadText<'a>: Formed + Sized {
    /// Reads the separator before the value and the value, and stops at the next separator.
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<Self, Failed>;
}

/// A value that can be written at its place in a line.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no text wire",
    note = "derive `Packet` for it with `#[packet(text)]`, or give the field a codec: `#[packet(with = ...)]`"
)]
pub trait WriteText: Formed {
    /// Writes the separator before the value and the value.
    fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()>;
}

/// A way to read a `V` that a field's attributes choose.
pub trait ReadAs<'a, V> {
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<V, Failed>;
}

/// A way to write a `V` that a field's attributes choose.
pub trait WriteAs<V> {
    fn write(value: &V, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()>;
}

/// The type's own way.
pub struct Plain;

impl<'a, V: ReadText<'a>> ReadAs<'a, V> for Plain {
    #[inline(always)]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<V, Failed> {
        V::read(reader, place, format)
    }
}

impl<V: WriteText> WriteAs<V> for Plain {
    #[inline(always)]
    fn write(value: &V, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
        value.write(writer, place, format)
    }
}

impl<V: Formed> Formed for Box<V> {
    const FORM: &'static Form = V::FORM;
}

impl<'a, V: ReadText<'a>> ReadText<'a> for Box<V> {
    #[inline]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<Self, Failed> {
        V::read(reader, place, format).map(Box::new)
    }
}

impl<V: WriteText> WriteText for Box<V> {
    #[inline]
    fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
        V::write(self, writer, place, format)
    }
}
