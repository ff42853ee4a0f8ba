//! The fields of a record, one after another. Generated code makes one call for each.
//!
//! A field's format is a constant, so once these methods are inlined only the branches for the
//! attributes that it has are left.

use super::place::{NONE, Place};
use super::reader::{Failed, Reader};
use super::value::{ReadAs, WriteAs};
use super::writer::{Mark, Writer};
use crate::error::{Error, ErrorKind, Result, Step};
use crate::reflect::generated::surplus_value;
use crate::reflect::{Reflect, ValueRef};
use crate::shape::{Field, Record, TextFormat, first_of};
use crate::trace::Trace;

/// Whether anything but a separator stands between the previous field and one with `format`.
#[inline(always)]
const fn has_filler(format: &TextFormat) -> bool {
    format.gap > 0 || format.double_space
}

/// Whether the second space of `double_space` is on the wire: a return packet has no runs.
const fn doubles_space(place: Place, format: &TextFormat) -> bool {
    format.double_space && place.lead == b' '
}

pub struct RecordReader<'r, 'a, T> {
    reader: &'r mut Reader<'a, T>,
    /// Where the record stands.
    place: Place,
    /// Where its next field does.
    next: Place,
    ignore_extra: bool,
    /// Whether an optional field was absent, as every later one then is.
    cut_short: bool,
}

impl<'r, 'a, T: Trace> RecordReader<'r, 'a, T> {
    #[inline(always)]
    pub fn open(
        reader: &'r mut Reader<'a, T>,
        place: Place,
        format: &TextFormat,
        record: &Record,
    ) -> Self {
        let next = place.enter(first_of(format.separator, record.separator));
        Self { reader, place, next, ignore_extra: record.ignore_extra, cut_short: false }
    }

    /// Reads the value of a tuple variant, which adds no step to the path.
    #[inline(always)]
    pub fn wrapped<A: ReadAs<'a, V>, V>(&mut self, field: &'static Field) -> Result<V, Failed> {
        let mut place = self.next;
        self.next = place.next();
        if has_filler(field.text) {
            place = skip_filler(self.reader, place, field.text)?;
        }
        A::read(self.reader, place.of_field(field.text), field.text)
    }

    #[inline(always)]
    pub fn field<A: ReadAs<'a, V>, V>(&mut self, field: &'static Field) -> Result<V, Failed> {
        self.reader.trace.enter(Step::Field(field.name));
        let value = self.wrapped::<A, V>(field);
        self.reader.trace.leave();
        match value {
            Ok(value) => Ok(value),
            Err(failed) => Err(failed_in(self.reader, field, failed)),
        }
    }

    #[inline(always)]
    pub fn optional<A: ReadAs<'a, V>, V>(
        &mut self,
        field: &'static Field,
    ) -> Result<Option<V>, Failed> {
        self.cut_short =
            self.cut_short || !self.reader.cursor.has_value(self.next.of_field(field.text));
        if self.cut_short { Ok(None) } else { self.field::<A, V>(field).map(Some) }
    }

    /// Reads an `extra` field. Nearly always there is nothing to read.
    #[inline(always)]
    pub fn surplus<A: ReadAs<'a, V>, V: Default>(
        &mut self,
        field: &'static Field,
    ) -> Result<V, Failed> {
        #[cold]
        #[inline(never)]
        fn read<'a, A: ReadAs<'a, V>, V, T: Trace>(
            reader: &mut Reader<'a, T>,
            next: Place,
            field: &'static Field,
        ) -> Result<V, Failed> {
            RecordReader { reader, place: next, next, ignore_extra: false, cut_short: false }
                .field::<A, V>(field)
        }

        if !self.cut_short && self.reader.cursor.has_value(self.next) {
            read::<A, V, T>(self.reader, self.next, field)
        } else {
            Ok(V::default())
        }
    }

    #[inline(always)]
    pub fn close(self) -> Result<(), Failed> {
        if self.ignore_extra && self.reader.cursor.has_value(self.next) {
            self.reader.cursor.pass_lead(self.next);
            let span = self.reader.cursor.take_until(self.next.outer);
            self.reader.accept(span);
            self.reader.trace.note("ignored");
        }
        self.reader.leave(self.place, self.next)
    }
}

#[cold]
#[inline(never)]
fn failed_in<T: Trace>(
    reader: &mut Reader<'_, T>,
    field: &'static Field,
    failed: Failed,
) -> Failed {
    reader.within(Step::Field(field.name), failed)
}

#[inline(never)]
fn skip_filler<T: Trace>(
    reader: &mut Reader<'_, T>,
    mut place: Place,
    format: &TextFormat,
) -> Result<Place, Failed> {
    for _ in 0..format.gap {
        let span = reader.token(place, &"an unnamed position before this field")?;
        reader.accept(span);
        reader.trace.note("unnamed, skipped");
        place = place.next();
    }
    if doubles_space(place, format) && reader.cursor.bytes[reader.cursor.at..].starts_with(b"  ") {
        reader.cursor.at += 1;
    }
    Ok(place)
}

pub struct RecordWriter<'w> {
    writer: &'w mut Writer,
    start: Mark,
    /// Where the record stands.
    place: Place,
    /// Where its next field does.
    next: Place,
    /// The first optional field that was absent.
    absent: Option<&'static Field>,
    /// Whether the last field wrote nothing, not even its separator. Only a `before` asks.
    traceless: bool,
}

impl<'w> RecordWriter<'w> {
    #[inline(always)]
    pub fn open(
        writer: &'w mut Writer,
        place: Place,
        format: &TextFormat,
        record: &Record,
    ) -> Self {
        let next = place.enter(first_of(format.separator, record.separator));
        Self { start: writer.mark(), writer, place, next, absent: None, traceless: false }
    }

    /// Writes the value of a tuple variant, which adds no step to the path.
    #[inline(always)]
    pub fn wrapped<A: WriteAs<V>, V>(&mut self, field: &'static Field, value: &V) -> Result<()> {
        let mut place = self.next;
        self.next = place.next();
        if has_filler(field.text) {
            place = write_filler(self.writer, place, field.text);
        }
        let (mark, place) = (self.writer.mark(), place.of_field(field.text));
        if field.text.before.is_some() && self.traceless {
            // The token before the empty field would not end at this field's separator.
            return Err(self.writer.unwritable(mark, "a field before this one that is not empty"));
        }
        A::write(value, self.writer, place, field.text)?;
        self.traceless = field.text.until.is_some()
            && place.lead != NONE
            && self.writer.since(mark).bytes.is_empty();
        Ok(())
    }

    #[inline(always)]
    pub fn field<A: WriteAs<V>, V>(&mut self, field: &'static Field, value: &V) -> Result<()> {
        match self.wrapped::<A, V>(field, value) {
            Ok(()) => Ok(()),
            Err(error) => Err(error_in(field, error)),
        }
    }

    #[inline(always)]
    pub fn optional<A: WriteAs<V>, V>(
        &mut self,
        field: &'static Field,
        value: &Option<V>,
    ) -> Result<()> {
        let Some(value) = value else {
            self.absent = self.absent.or(Some(field));
            return Ok(());
        };
        let (mark, place) = (self.writer.mark(), self.next.of_field(field.text));
        self.field::<A, V>(field, value)?;
        if self.absent.is_some() || !self.writer.since(mark).has_value(place) {
            return Err(unreadable_optional(self.writer, mark, field, self.absent));
        }
        Ok(())
    }

    /// Writes an `extra` field. Nearly always there is nothing to write.
    #[inline(always)]
    pub fn surplus<A: WriteAs<V>, V: Reflect>(
        &mut self,
        field: &'static Field,
        tokens: &V,
    ) -> Result<()> {
        #[cold]
        #[inline(never)]
        fn write<A: WriteAs<V>, V>(
            mut record: RecordWriter<'_>,
            field: &'static Field,
            tokens: &V,
        ) -> Result<()> {
            let mark = record.writer.mark();
            record.field::<A, V>(field, tokens)?;
            match record.absent {
                None => Ok(()),
                absent => Err(unreadable_optional(record.writer, mark, field, absent)),
            }
        }

        if matches!(surplus_value(tokens), ValueRef::Absent) {
            return Ok(());
        }
        write::<A, V>(RecordWriter { writer: self.writer, ..*self }, field, tokens)
    }

    #[inline(always)]
    pub fn close(self) -> Result<()> {
        if self.place.opened(self.next) && self.place.separator == b' ' {
            self.writer.refuse_blank(self.start, self.place)?;
        }
        Ok(())
    }
}

#[cold]
#[inline(never)]
fn error_in(field: &'static Field, error: Error) -> Error {
    error.within(Step::Field(field.name))
}

#[cold]
fn unreadable_optional(
    writer: &Writer,
    mark: Mark,
    field: &'static Field,
    absent: Option<&Field>,
) -> Error {
    let error = match absent {
        Some(absent) => {
            let expected = format!("nothing, as `{}` before it is absent", absent.name);
            writer.locate(mark, Error::new(ErrorKind::Unwritable, expected, "a value"))
        }
        None => writer.unwritable(mark, "a value that differs from an absent one"),
    };
    error_in(field, error)
}

#[inline(never)]
fn write_filler(writer: &mut Writer, mut place: Place, format: &TextFormat) -> Place {
    for _ in 0..format.gap {
        writer.push_lead(place);
        writer.push_ascii(b'0');
        place = place.next();
    }
    if doubles_space(place, format) {
        writer.push_ascii(b' ');
    }
    place
}
