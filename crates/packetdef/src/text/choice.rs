//! Enums with fields: a layout that a tag picks, or the first that fits.

use std::fmt;
use std::ops::Range;

use super::cursor::Cursor;
use super::form::Spelling;
use super::number::scan;
use super::place::Place;
use super::reader::{Failed, Reader};
use super::writer::{Mark, Writer};
use crate::error::{ErrorKind, Result};
use crate::shape::{Choice, Shaped, Tag, TextFormat, first_of};
use crate::trace::Trace;

/// How the error for a variant that would be read as an earlier one starts.
pub(crate) const LOOKALIKE: &str = "a value that does not read back as another layout of ";

/// An enum of which a chosen variant can be read.
pub trait ReadVariant<'a>: Shaped + Sized {
    /// Reads the fields of variant number `index`. Its tag has been read.
    fn read_variant<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        index: usize,
    ) -> Result<Self, Failed>;
}

/// Whether a variant of some enum reads the text in a reader.
pub type Probe = fn(&mut Reader<'_, ()>, Place, usize) -> bool;

#[inline(always)]
pub fn read_choice<'a, E: ReadVariant<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    place: Place,
    format: &TextFormat,
) -> Result<E, Failed> {
    let choice = const { E::SHAPE.choice() };
    let level = place.enter(first_of(format.separator, choice.separator));
    let value = match find_tag(reader.cursor, level, choice) {
        Some((index, span)) => {
            reader.accept(span);
            reader.trace.note(choice.variants[index].record.name);
            E::read_variant(reader, level.next(), index)
        }
        None => read_untagged(reader, level),
    };
    if value.is_ok() {
        reader.leave(place, level)?;
    }
    value
}

/// The variant whose tag is the next token, and that token.
#[inline(always)]
fn find_tag(cursor: Cursor<'_>, place: Place, choice: &Choice) -> Option<(usize, Range<usize>)> {
    // Plain loops over constant tags unroll into comparisons, where adaptors leave a call.
    let mut number = None;
    for (index, variant) in choice.variants.iter().enumerate() {
        let span = match variant.tag {
            Some(Tag::Number(tag)) => {
                match number.get_or_insert_with(|| number_ahead(cursor, place)) {
                    Some((number, span)) if *number == tag => Some(span.clone()),
                    _ => None,
                }
            }
            Some(Tag::Word(word)) => cursor.word(place, word, Spelling::Exact),
            None => None,
        };
        if let Some(span) = span {
            return Some((index, span));
        }
    }
    None
}

#[inline(always)]
fn number_ahead(cursor: Cursor<'_>, place: Place) -> Option<(i64, Range<usize>)> {
    #[cold]
    fn parse(mut cursor: Cursor<'_>, place: Place) -> Option<(i64, Range<usize>)> {
        let span = cursor.pass_lead(place).then(|| cursor.take_until(place.stops()))?;
        Some((str::from_utf8(&cursor.bytes[span.clone()]).ok()?.parse().ok()?, span))
    }
    scan(cursor, place, false)
        .map(|(number, end)| (number, cursor.at + 1..end))
        .or_else(|| parse(cursor, place))
}

fn untagged(choice: &Choice) -> impl Iterator<Item = usize> {
    (0..choice.variants.len()).filter(|&index| choice.variants[index].tag.is_none())
}

/// Where the level must end with the enum, a variant that leaves some of it over does not fit.
fn fills_level<T: Trace>(reader: &mut Reader<'_, T>, level: Place) -> Result<(), Failed> {
    if level.last && reader.cursor.has_value(level.next()) {
        return Err(reader.surplus(ErrorKind::Surplus, level, &"no further field"));
    }
    Ok(())
}

#[inline(never)]
fn read_untagged<'a, E: ReadVariant<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    level: Place,
) -> Result<E, Failed> {
    let choice = const { E::SHAPE.choice() };
    let (start, spans, tentative) = (reader.cursor, reader.trace.mark(), reader.tentative);
    let attempt = |reader: &mut Reader<'a, T>, index| {
        reader.cursor = start;
        reader.trace.rewind(spans);
        let value = E::read_variant(reader, level, index)?;
        fills_level(reader, level).map(|()| value)
    };

    let mut furthest: Option<(usize, usize)> = None;
    for index in untagged(choice) {
        reader.tentative = true;
        let value = attempt(reader, index);
        reader.tentative = tentative;
        if value.is_ok() {
            return value;
        }
        if furthest.is_none_or(|(offset, _)| reader.failed_at > offset) {
            furthest = Some((reader.failed_at, index));
        }
    }
    match furthest {
        // Only now is an error worth its cost: read the best attempt again to get it.
        Some((_, index)) if !tentative => attempt(reader, index),
        Some((offset, _)) => Err(reader.refuse(ErrorKind::Malformed, offset..offset, &"")),
        None => {
            let span = reader.token(level, &Tags(choice))?;
            Err(reader.refuse(ErrorKind::UnknownVariant, span, &Tags(choice)))
        }
    }
}

/// Displays as `a tag of In (1, 2, 3, 9)`.
struct Tags<'c>(&'c Choice);

impl fmt::Display for Tags<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags: Vec<_> =
            self.0.variants.iter().filter_map(|variant| Some(variant.tag?.to_string())).collect();
        write!(f, "a tag of {} ({})", self.0.name, tags.join(", "))
    }
}

/// Writes the tag of variant number `index`, if it has one, and then its fields.
#[inline(always)]
pub fn write_variant(
    writer: &mut Writer,
    place: Place,
    format: &TextFormat,
    (choice, index): (&Choice, usize),
    probe: Probe,
    fields: impl FnOnce(&mut Writer, Place) -> Result<()>,
) -> Result<()> {
    let level = place.enter(first_of(format.separator, choice.separator));
    let start = writer.mark();
    let tag = choice.variants[index].tag;
    match tag {
        Some(Tag::Number(number)) => writer.push_integer(level, number.into()),
        Some(Tag::Word(word)) => {
            writer.push_lead(level);
            writer.push_str(word);
        }
        None => {}
    }
    fields(writer, if tag.is_some() { level.next() } else { level })?;
    if tag.is_some() {
        return Ok(());
    }
    if place.opened(level) && place.separator == b' ' {
        writer.refuse_blank(start, place)?;
    }
    refuse_lookalike(writer, start, level, (choice, index), probe)
}

/// Refuses an untagged variant that a reader would take for another.
fn refuse_lookalike(
    writer: &Writer,
    start: Mark,
    level: Place,
    (choice, index): (&Choice, usize),
    probe: Probe,
) -> Result<()> {
    let fits = |&earlier: &usize| {
        let mut reader = Reader::new(writer.text_since(start), ());
        (reader.tentative, reader.discards) = (true, true);
        probe(&mut reader, level, earlier) && fills_level(&mut reader, level).is_ok()
    };
    let name = |other: usize| choice.variants[other].record.name;
    if let Some((other, _)) = find_tag(writer.since(start), level, choice) {
        let expected = format!("a value that does not start with the tag of `{}`", name(other));
        return Err(writer.unwritable(start, expected));
    }
    untagged(choice).take_while(|&earlier| earlier < index).find(fits).map_or(Ok(()), |other| {
        let overlap = format!("{}: `{}` as `{}`", choice.name, name(index), name(other));
        Err(writer.unwritable(start, format!("{LOOKALIKE}{overlap}")))
    })
}
