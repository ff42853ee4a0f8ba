//! Text as a token, or as the rest of a line.

use std::borrow::Cow;

use compact_str::CompactString;

use super::form::{Form, Formed};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadText, WriteText};
use super::writer::Writer;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::shape::{Length, TextFormat};
use crate::trace::Trace;

/// Reads a text as it stands on the wire.
#[inline]
fn read_raw<'a, T: Trace>(
    reader: &mut Reader<'a, T>,
    place: Place,
    format: &TextFormat,
) -> Result<&'a str, Failed> {
    // Loggers trim the space before an empty rest of the line.
    let trimmed = place.takes_rest()
        && place.lead == place.space
        && !place.outer.has(place.lead)
        && place.outer.has(reader.cursor.peek());
    let span = reader.token(if trimmed { place.without_lead() } else { place }, &"text")?;
    let text = reader.slice(span.clone());
    if text.is_empty() && !place.takes_rest() {
        return Err(reader.refuse(ErrorKind::Missing, span, &"text"));
    }
    if let Some(length) = Length::broken(format, "characters", || text.chars().count()) {
        return Err(reader.refuse(ErrorKind::OutOfRange, span, &length));
    }
    reader.accept(span);
    Ok(if reader.discards { "" } else { text })
}

#[inline]
fn read_owned<'a, S, T: Trace>(
    reader: &mut Reader<'a, T>,
    place: Place,
    format: &TextFormat,
) -> Result<S, Failed>
where
    S: From<&'a str> + FromIterator<char>,
{
    let text = read_raw(reader, place, format)?;
    Ok(match format.space {
        Some(space) if text.bytes().any(|byte| byte == space) => text
            .chars()
            .map(|symbol| if symbol == char::from(space) { ' ' } else { symbol })
            .collect(),
        _ => text.into(),
    })
}

#[inline]
fn write_str(text: &str, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
    // With an escape, a space takes the slow way too, and the escape itself is refused there.
    let special = format.space.map_or(place.stops(), |space| place.stops().with(space).with(b' '));
    let plain =
        !text.is_empty() && format.length.is_none() && !text.bytes().any(|byte| special.has(byte));
    if !plain {
        return write_checked(text, writer, place, format);
    }
    writer.push_lead(place);
    writer.push_str(text);
    Ok(())
}

#[inline(never)]
fn write_checked(text: &str, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
    let is_refused = |&byte: &u8| match format.space {
        Some(space) if byte == b' ' => place.ends_token(space),
        space => place.ends_token(byte) || space == Some(byte),
    };
    let fault = if let Some(byte) = text.bytes().find(is_refused) {
        Some((ErrorKind::Unwritable, format!("text without {:?}", char::from(byte))))
    } else if text.is_empty() && !place.takes_rest() {
        Some((ErrorKind::Unwritable, "text that is not empty".to_owned()))
    } else {
        Length::broken(format, "characters", || text.chars().count())
            .map(|length| (ErrorKind::OutOfRange, length.to_string()))
    };
    let mark = writer.mark();
    writer.push_lead(place);
    if let Some((kind, expected)) = fault {
        return Err(writer.locate(mark, Error::new(kind, expected, quoted(text))));
    }
    let mut rest = text;
    while let Some(space) = format.space
        && let Some(end) = rest.bytes().position(|byte| byte == b' ')
    {
        writer.push_str(&rest[..end]);
        writer.push_ascii(space);
        rest = &rest[end + 1..];
    }
    writer.push_str(rest);
    Ok(())
}

macro_rules! string {
    ($type:ty, $owned:literal, $read:ident) => {
        impl<'s> Formed for $type {
            const FORM: &'static Form = &Form::Text { owned: $owned };
        }

        impl<'s, 'a: 's> ReadText<'a> for $type {
            #[inline]
            fn read<T: Trace>(
                reader: &mut Reader<'a, T>,
                place: Place,
                format: &TextFormat,
            ) -> Result<Self, Failed> {
                $read(reader, place, format)
            }
        }

        impl<'s> WriteText for $type {
            #[inline]
            fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
                write_str(self, writer, place, format)
            }
        }
    };
}

string!(String, true, read_owned);
string!(CompactString, true, read_owned);
string!(Cow<'s, str>, true, read_owned);
string!(&'s str, false, read_raw);
