//! Lists: open, counted, ended by a sentinel, or of a fixed length.

use super::form::{Form, Formed};

use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadText, WriteText};
use super::writer::Writer;
use crate::error::{Error, ErrorKind, Result, Step};
use crate::reflect::{Sequence, each_sequence, try_array};
use crate::shape::{Length, TextFormat};
use crate::trace::Trace;

/// Whether an empty list with a level of its own is left out here, as only the last of a line can be.
#[inline(always)]
fn may_be_left_out(place: Place) -> bool {
    place.last && place.lead == place.space && place.separator == place.space
}

/// Tells whether an open list has a first item. If it has none, passes what stands for that.
#[inline(always)]
fn starts_list<T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    level: Place,
) -> Result<bool, Failed> {
    if level.lead == level.separator {
        return Ok(reader.cursor.has_value(level));
    }
    let mut cursor = reader.cursor;
    if !cursor.pass_lead(level) {
        return if may_be_left_out(place) {
            Ok(false)
        } else {
            Err(reader.missing(ErrorKind::Missing, &"a list"))
        };
    }
    let empty = level.outer.has(cursor.peek());
    // A list that is left out has no separator either, or it would not write back.
    if empty && !may_be_left_out(place) {
        reader.cursor = cursor;
    }
    Ok(!empty)
}

#[inline(always)]
fn read_sequence<'a, S: Sequence<V>, V: ReadText<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    place: Place,
    format: &TextFormat,
) -> Result<S, Failed> {
    let joins = const { V::FORM.kind().default_joins() };
    let item_format = joins.item_format(format);
    let level = place.enter(joins.between(format));
    let start = reader.cursor.at;
    let mut next = level.followed();
    let mut count = 0;
    if format.counted {
        count = u32::read(reader, place, &TextFormat::PLAIN)? as usize;
        reader.trace.note("count");
        next.lead = place.separator;
    }

    let (mut items, mut length) = (S::default(), 0);
    loop {
        let more = if format.counted {
            if length < count && !reader.cursor.has_value(next) {
                return Err(reader
                    .missing(ErrorKind::Count, &format_args!("item {} of {count}", length + 1)));
            }
            length < count
        } else if let Some(end) = format.end {
            !passes_sentinel::<V, T>(reader, next, end)?
        } else if length == 0 {
            starts_list(reader, place, level)?
        } else {
            reader.cursor.has_value(next)
        };
        if !more {
            break;
        }
        let item =
            reader.part(Step::Index(length), |reader| V::read(reader, next, &item_format))?;
        if !reader.discards {
            items.append(item);
        }
        length += 1;
        next = next.next();
    }

    if format.counted && level.last && reader.cursor.has_value(level.next()) {
        let expected = format_args!("no more than the {count} items counted");
        return Err(reader.surplus(ErrorKind::Count, level, &expected));
    }
    if let Some(allowed) = Length::broken(format, "items", || length) {
        let describe = |_: &str| wrong_length(&allowed, length);
        let spaces =
            reader.cursor.bytes[start..reader.cursor.at].iter().take_while(|&&byte| byte == b' ');
        return Err(reader.fail(start + spaces.count()..reader.cursor.at, describe));
    }
    reader.leave(place, level).map(|()| items)
}

fn passes_sentinel<V: Formed, T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    end: &str,
) -> Result<bool, Failed> {
    if let Some(span) = reader.cursor.word(place, end, const { V::FORM.spelling() }) {
        reader.accept(span);
        reader.trace.note("end of the list");
        return Ok(true);
    }
    reader.token(place, &format_args!("an item or the sentinel {end:?}")).map(|_| false)
}

#[cold]
fn wrong_length(allowed: &Length, length: usize) -> Error {
    Error::new(ErrorKind::OutOfRange, allowed.to_string(), length.to_string())
}

#[inline(always)]
fn write_items<V: WriteText>(
    items: &[V],
    fixed: Option<usize>,
    writer: &mut Writer,
    place: Place,
    format: &TextFormat,
) -> Result<()> {
    let joins = const { V::FORM.kind().default_joins() };
    let item_format = joins.item_format(format);
    let level = place.enter(joins.between(format));

    if let Some(allowed) = Length::broken(format, "items", || items.len()) {
        return Err(writer.locate_next(place, wrong_length(&allowed, items.len())));
    }
    let mut next = level.followed();
    if format.counted {
        writer.push_integer(place, items.len() as i128);
        next.lead = place.separator;
    }

    let (first, first_place) = (writer.mark(), next);
    for (index, item) in items.iter().enumerate() {
        let mark = writer.mark();
        let mut written = item.write(writer, next, &item_format);
        if let (Ok(()), Some(end)) = (&written, format.end)
            && writer.since(mark).word(next, end, const { V::FORM.spelling() }).is_some()
        {
            written = Err(
                writer.unwritable(mark, "an item that does not start with the list's sentinel")
            );
        }
        written.map_err(|error| error.within(Step::Index(index)))?;
        next = next.next();
    }

    if let Some(end) = format.end {
        writer.push_lead(next);
        writer.push_str(end);
    } else if first_place.lead != level.separator {
        // The list is one token, and an empty token is an empty list.
        let mut written = writer.since(first);
        let length_tells = (format.counted || fixed.is_some()) && first_place.lead != b' ';
        if items.len() == 1
            && !length_tells
            && (!written.pass_lead(first_place) || written.peek() == b'\n')
        {
            return Err(writer.unwritable(first, "a list whose only item is not empty"));
        }
        if items.is_empty() && !format.counted && !may_be_left_out(place) {
            writer.push_lead(place);
            if place.separator == b' ' {
                writer.refuse_blank(first, place)?;
            }
        }
    }
    Ok(())
}

macro_rules! list {
    ([$($generics:tt)*] $type:ty, $fixed:expr) => {
        impl<T: Formed, $($generics)*> Formed for $type {
            const FORM: &'static Form = &Form::List { item: T::FORM, fixed: $fixed };
        }

        impl<T: WriteText, $($generics)*> WriteText for $type {
            #[inline(always)]
            fn write(&self, writer: &mut Writer, place: Place, format: &TextFormat) -> Result<()> {
                write_items(self, $fixed, writer, place, format)
            }
        }
    };
}

macro_rules! sequence {
    ([$($generics:tt)*] $type:ty) => {
        list!([$($generics)*] $type, None);

        impl<'a, T: ReadText<'a>, $($generics)*> ReadText<'a> for $type {
            #[inline(always)]
            fn read<R: Trace>(reader: &mut Reader<'a, R>, place: Place, format: &TextFormat) -> Result<Self, Failed> {
                read_sequence(reader, place, format)
            }
        }
    };
}

each_sequence!(sequence);
list!([const N: usize] [T; N], Some(N));

impl<'a, V: ReadText<'a>, const N: usize> ReadText<'a> for [V; N] {
    #[inline]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
    ) -> Result<Self, Failed> {
        let joins = const { V::FORM.kind().default_joins() };
        let item_format = joins.item_format(format);
        let level = place.enter(joins.between(format));
        let items = try_array(|index| {
            let next = if index == 0 { level } else { level.next() }.followed();
            reader.part(Step::Index(index), |reader| V::read(reader, next, &item_format))
        })?;
        reader.leave(place, level).map(|()| items)
    }
}
