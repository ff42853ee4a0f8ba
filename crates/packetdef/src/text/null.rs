//! `Option`: a value, or the token that stands for none.

use super::form::{Form, Formed};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadText, WriteText};
use super::writer::{Mark, Writer};
use crate::error::{Error, Result};
use crate::shape::TextFormat;
use crate::trace::Trace;

impl<V: Formed> Formed for Option<V> {
    const FORM: &'static Form = &Form::Nullable(V::FORM);
}

impl<'a, V: ReadText<'a>> ReadText<'a> for Option<V> {
    #[inline(always)]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<Self, Failed> {
        let null = format.null.unwrap_or(const { V::FORM.kind().default_null() });
        match reader.cursor.word(place, null, const { V::FORM.spelling() }) {
            Some(span) => {
                reader.accept(span);
                reader.trace.note("null");
                Ok(None)
            }
            None => V::read(reader, place, format).map(Some),
        }
    }
}

impl<V: WriteText> WriteText for Option<V> {
    #[inline(always)]
    fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
        let null = format.null.unwrap_or(const { V::FORM.kind().default_null() });
        let Some(value) = self else {
            writer.push_lead(place);
            writer.push_str(null);
            return Ok(());
        };
        let mark = writer.mark();
        value.write(writer, place, format)?;
        match writer.since(mark).word(place, null, const { V::FORM.spelling() }) {
            Some(_) => Err(spells_null(writer, mark, null)),
            None => Ok(()),
        }
    }
}

#[cold]
fn spells_null(writer: &Writer, mark: Mark, null: &str) -> Error {
    writer.unwritable(mark, format!("a value that does not start with the null token {null:?}"))
}
