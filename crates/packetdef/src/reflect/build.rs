//! Making a typed value from an untyped source of fields.

use crate::Protocol;
use crate::error::{Result, Step};
use crate::shape::{Enumeration, Field, Integer, ProtocolSchema, Record, Variant};

/// A cursor over a tree of values, such as a parsed JSON document.
///
/// The type that is being built leads: it asks for the current value as what it expects.
/// Each `open_` method steps into the current value, and [`close`](Self::close) steps out again.
pub trait Source<'a> {
    /// Whether the current value is null.
    fn is_null(&mut self) -> bool;
    /// The current value as a `bool`.
    fn bool(&mut self) -> Result<bool>;
    /// The current value as a number that fits `integer`.
    fn integer(&mut self, integer: &Integer) -> Result<i128>;
    /// The current value as a number that fits the integer type of `enumeration`.
    fn member(&mut self, enumeration: &'static Enumeration) -> Result<i128>;
    /// The current value as an `f32`.
    fn f32(&mut self) -> Result<f32>;
    /// The current value as an `f64`.
    fn f64(&mut self) -> Result<f64>;
    /// The current value as text.
    fn text(&mut self) -> Result<&'a str>;
    /// The current value as a run of bytes.
    fn bytes(&mut self) -> Result<&'a [u8]>;
    /// The bytes of an [encoded](crate::shape::Shape::Encoded) value, if the source has those in
    /// place of the value.
    fn undecoded(&mut self) -> Result<Option<&'a [u8]>>;

    /// Steps into a list and gives its length, which must be `length` if that is given.
    fn open_list(&mut self, length: Option<usize>) -> Result<usize>;
    /// Makes the open list's next item current.
    fn next_item(&mut self);

    /// Which of `variants` the current value is. [`open_record`](Self::open_record) follows,
    /// for the same value, with the variant's own record or the one that it flattens.
    fn variant(&mut self, variants: &'static [Variant]) -> Result<usize>;
    /// Steps into a record.
    fn open_record(&mut self, record: &'static Record) -> Result<()>;
    /// Makes a field of the open record current, and tells whether it is there.
    /// A required field that is not there is an error.
    fn field(&mut self, field: &'static Field) -> Result<bool>;
    /// Passes over a field whose value is [implied](Build::IMPLIED). One that is there is an error.
    fn omit(&mut self, _field: &'static Field) -> Result<()> {
        Ok(())
    }

    /// Steps into a packet, makes its fields current, and gives its position in `protocol`.
    fn open_packet(&mut self, protocol: &'static ProtocolSchema) -> Result<usize>;

    /// Steps out of what was opened last. A field that nobody asked for is an error.
    fn close(&mut self) -> Result<()>;
}

/// A type that can be made from a [`Source`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a packet",
    note = "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type"
)]
pub trait Build<'a>: Sized {
    /// The only value of a type that reflects as [absent](super::ValueRef::Absent). A field of such
    /// a type is left out of a source.
    const IMPLIED: Option<Self> = None;

    /// Makes a value from the source's current one.
    fn build(source: &mut dyn Source<'a>) -> Result<Self>;
}

/// A protocol of which a chosen packet can be made from a [`Source`].
pub trait BuildMember<'a>: Protocol + Sized {
    /// Makes the packet at `position` in [`ProtocolSchema::iter`] from the source's current value.
    ///
    /// # Panics
    /// If the protocol has no such position.
    fn build_member(position: usize, source: &mut dyn Source<'a>) -> Result<Self>;
}

/// The `Option` around an `optional` field.
#[diagnostic::on_unimplemented(
    message = "an `optional` field must be an `Option`, and `{Self}` is not",
    note = "wrap the type in `Option`: `None` stands for a field that is missing"
)]
pub trait Optional {
    /// The type of the field when it is there.
    type Present;
}

impl<T> Optional for Option<T> {
    type Present = T;
}

/// Makes the field of a newtype.
#[inline(always)]
pub fn build_value<'a, T: Build<'a>>(source: &mut dyn Source<'a>) -> Result<T> {
    T::build(source)
}

/// Makes a field that may be missing.
pub fn build_optional<'a, T: Build<'a>>(
    source: &mut dyn Source<'a>,
    field: &'static Field,
) -> Result<Option<T>> {
    let built =
        source.field(field).and_then(|present| present.then(|| T::build(source)).transpose());
    built.map_err(|error| error.within(Step::Field(field.name)))
}

/// Makes a required field.
pub fn build_field<'a, T: Build<'a>>(
    source: &mut dyn Source<'a>,
    field: &'static Field,
) -> Result<T> {
    if let Some(implied) = T::IMPLIED {
        return source.omit(field).map(|()| implied);
    }
    let built = source.field(field).and_then(|_| T::build(source));
    built.map_err(|error| error.within(Step::Field(field.name)))
}

/// Makes an `extra` field.
pub fn build_surplus<'a, T: Build<'a> + Default>(
    source: &mut dyn Source<'a>,
    field: &'static Field,
) -> Result<T> {
    build_optional(source, field).map(Option::unwrap_or_default)
}

/// Makes the value that a tuple variant wraps.
pub fn build_wrapped<'a, T: Build<'a>>(
    source: &mut dyn Source<'a>,
    variant: &'static Variant,
) -> Result<T> {
    if variant.flattened().is_some() {
        return T::build(source);
    }
    source.open_record(&variant.record)?;
    let value = build_field(source, &variant.record.fields[0])?;
    source.close().map(|()| value)
}

/// Makes one packet of a protocol. Not inlined, which keeps a large protocol's frame small.
#[inline(never)]
pub fn build_into<'a, T: Build<'a>, P>(
    source: &mut dyn Source<'a>,
    wrap: impl FnOnce(T) -> P,
) -> Result<P> {
    T::build(source).map(wrap)
}

/// Makes whichever packet of `P` the source holds.
pub fn build_packet<'a, P: BuildMember<'a>>(source: &mut dyn Source<'a>) -> Result<P> {
    let position = source.open_packet(P::SCHEMA)?;
    let packet = P::build_member(position, source).map_err(|error| {
        error.within(Step::Field(P::SCHEMA.iter().nth(position).map_or("", |packet| packet.name)))
    })?;
    source.close().map(|()| packet)
}
