//! Filling a document's tape. `serde_json` does the reading.

use std::fmt;

use ::serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::document::Document;
use super::tape::{self, Entry, Extent, Packed};
use crate::{Error, ErrorKind, Limits, Result};

/// A value that holds its own type may take this many levels of JSON to get back to that type.
const LEVELS_PER_NESTING: usize = 8;
/// Levels for what is around the outermost such value, and inside the innermost.
const SPARE_LEVELS: usize = 16;

pub(super) fn fill(document: &mut Document, text: &str, limits: &Limits) -> Result<()> {
    // No text has more entries or string bytes than it has bytes, so the casts below are exact.
    if text.len() >= tape::LONGEST {
        let found = format!("{} bytes", text.len());
        return Err(Error::new(ErrorKind::Limit, "less than 1 GiB of JSON", found));
    }
    let levels = limits.nesting.saturating_mul(LEVELS_PER_NESTING).saturating_add(SPARE_LEVELS);
    let mut deserializer = serde_json::Deserializer::from_str(text);
    deserializer.disable_recursion_limit();
    // Each number takes a byte or more on either wire.
    let most_numbers = limits.binary_message.max(limits.text_packet);
    let mut numbers = most_numbers;
    let filled = Filler { document, levels, numbers: &mut numbers }.deserialize(&mut deserializer);
    filled.and_then(|()| deserializer.end()).map_err(|error| {
        let limit = match numbers {
            0 => (format!("JSON with at most {most_numbers} numbers"), "more"),
            _ => (format!("JSON nested at most {levels} deep"), "deeper nesting"),
        };
        refusal(&error, text, limit)
    })
}

#[cold]
fn refusal(error: &serde_json::Error, text: &str, (limit, found): (String, &'static str)) -> Error {
    let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let column = error.column().saturating_sub(usize::from(!error.is_eof()));
    let offset = text.floor_char_boundary(earlier_lines.map(str::len).sum::<usize>() + column);
    // The filler accepts every value, so passing a limit is the only fault that is not one of syntax.
    let refusal = if error.is_data() {
        Error::new(ErrorKind::Limit, limit, found)
    } else {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::new(ErrorKind::Malformed, "JSON", format!("a syntax error ({cause})"))
    };
    refusal.at(offset..offset)
}

/// Appends one value to the tape.
struct Filler<'d> {
    document: &'d mut Document,
    /// How many more arrays and objects may open.
    levels: usize,
    /// How many more numbers may come.
    numbers: &'d mut usize,
}

impl Filler<'_> {
    #[inline(always)]
    fn push<E>(self, entry: Entry) -> Result<(), E> {
        self.document.tape.push(Packed::new(entry, &mut self.document.wide));
        Ok(())
    }

    #[inline(always)]
    fn push_number<E: de::Error>(self, entry: Entry) -> Result<(), E> {
        *self.numbers = self.numbers.checked_sub(1).ok_or_else(|| E::custom("too many"))?;
        self.push(entry)
    }

    #[inline]
    fn inner(&mut self) -> Filler<'_> {
        Filler { document: self.document, levels: self.levels - 1, numbers: self.numbers }
    }

    /// Appends an array or an object. `part` appends its next part, if it has one.
    #[inline]
    fn enclose<E: de::Error>(
        mut self,
        entry: fn(Extent) -> Entry,
        mut part: impl FnMut(&mut Self) -> Result<Option<()>, E>,
    ) -> Result<(), E> {
        if self.levels == 0 {
            return Err(E::custom("too deep"));
        }
        let start = self.document.tape.len();
        self.document.tape.push(Packed::NULL);
        let mut parts = 0;
        while part(&mut self)?.is_some() {
            parts += 1;
        }
        let entries = (self.document.tape.len() - start - 1) as u32;
        self.document.tape[start] =
            Packed::new(entry(Extent { parts, entries }), &mut self.document.wide);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Filler<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Filler<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.push(Entry::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.push(Entry::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.push_number(Entry::Negative(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.push_number(Entry::Natural(number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        self.push_number(Entry::Float(number))
    }

    #[inline]
    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        let start = self.document.strings.len() as u32;
        self.document.strings.push_str(text);
        self.push(Entry::Text { start, end: start + text.len() as u32 })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.enclose(Entry::Array, |filler| items.next_element_seed(filler.inner()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.enclose(Entry::Object, |filler| {
            let key = members.next_key_seed(filler.inner())?;
            key.map(|()| members.next_value_seed(filler.inner())).transpose()
        })
    }
}
