//! Tokens that the user's own code spells.

use std::fmt::Write;
use std::marker::PhantomData;

use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadAs, WriteAs};
use super::writer::Writer;
use crate::error::{ErrorKind, Result};
use crate::reflect::Reflect;
use crate::shape::TextFormat;
use crate::trace::Trace;

/// Spells a `V` as one token, for `#[packet(with = ...)]` on a field or a type.
///
/// Every token that it writes is read back, and refused unless it gives the same value.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a codec for `{V}`",
    note = "implement `packetdef::text::Codec<{V}>` for it"
)]
pub trait Codec<V> {
    /// What an error says was expected, such as `a hexadecimal number`.
    const EXPECTED: &'static str;

    /// The value that `token` spells, if it spells one.
    fn read(token: &str) -> Option<V>;

    /// Spells `value`, or fails if it has no spelling.
    fn write(value: &V, token: &mut impl Write) -> std::fmt::Result;
}

/// The way of the codec `C`.
pub struct Coded<C>(PhantomData<C>);

impl<'a, V, C: Codec<V>> ReadAs<'a, V> for Coded<C> {
    #[inline]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        _: &TextFormat,
    ) -> Result<V, Failed> {
        let span = reader.token(place, &C::EXPECTED)?;
        let token = Some(reader.slice(span.clone())).filter(|token| !token.is_empty());
        match token.and_then(C::read) {
            Some(value) => {
                reader.accept(span);
                Ok(value)
            }
            None => Err(reader.refuse(ErrorKind::Malformed, span, &C::EXPECTED)),
        }
    }
}

impl<V: Reflect, C: Codec<V>> WriteAs<V> for Coded<C> {
    fn write(value: &V, writer: &mut Writer, place: Place, _: &TextFormat) -> Result<()> {
        writer.push_lead(place);
        let mark = writer.mark();
        let spelled = C::write(value, writer).is_ok();
        let token = writer.text_since(mark);
        let is_token = !token.is_empty() && !token.bytes().any(|byte| place.ends_token(byte));
        if spelled && is_token && C::read(token).is_some_and(|read| read.value() == value.value()) {
            return Ok(());
        }
        Err(writer.unwritable(mark, format!("{} that reads back equal", C::EXPECTED)))
    }
}
