//! Whether a line that was written says what the line that was read said.
//!
//! This looks at the two lines alone and shares no code with the reader, whose faults it is to find.

use crate::reflect::Value;
use crate::schema::{PacketSchema, Shape};

/// Whether a definition could use `character` to join tokens.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\x0B' | '\r')
        || character.is_ascii_punctuation() && !"-+_#'".contains(character)
}

/// Whether `written` has the tokens of `read`, apart from spacing, the spelling of numbers,
/// aliases and what the definition skips. Both are lines of `value`, a packet of `schema`.
pub(super) fn kept(read: &str, written: &str, schema: &PacketSchema, value: Value<'_>) -> bool {
    let mut leeway = Leeway { returns: read.starts_with('#'), ..Leeway::default() };
    leeway.gather(value);
    let [read, written] = [read, written].map(|line| leeway.tokens(after_header(line, schema)));
    if leeway.skips {
        // What was not skipped must be there in order. A skipped position is written as 0.
        let mut read = read.iter().flat_map(|token| token.split('.'));
        let exact = written.iter().filter(|token| !(leeway.floats && token.parse::<f64>().is_ok()));
        let mut written = exact
            .flat_map(|token| token.split('.'))
            .filter(|word| !(*word == "0" || word.chars().all(is_separator)));
        return written.all(|word| read.any(|candidate| same_word(candidate, word)));
    }
    pairwise(read.into_iter(), written.into_iter(), |a, b| {
        pairwise(a.split('.'), b.split('.'), same_word) || leeway.floats && same_float(a, b)
    })
}

/// The differences that a value's definition allows.
#[derive(Default)]
struct Leeway {
    floats: bool,
    skips: bool,
    /// What stands for a space in a text that can hold plain spaces too.
    spaces: Vec<u8>,
    /// Whether it is or holds a return packet, in which `^` is spacing and the header may be an alias.
    returns: bool,
}

impl Leeway {
    fn gather(&mut self, value: Value<'_>) {
        match value {
            Value::List(items) => items.iter().for_each(|item| self.gather(item)),
            Value::Packet(_, packet) => self.gather(packet.value()),
            Value::Record(fields) => {
                self.skips |= fields.ignores_extra();
                for (field, value) in fields.iter() {
                    self.floats |= has_floats((field.shape)());
                    self.skips |= field.text.gap > 0;
                    self.spaces.extend(field.text.space.filter(|_| field.text.to_end));
                    self.returns |= field.text.return_packet;
                    self.gather(value);
                }
            }
            _ => {}
        }
    }

    /// The words of `line` and its separators other than spaces. Dots stay inside the words, as
    /// they may be those of floats.
    fn tokens<'l>(&self, line: &'l str) -> Vec<&'l str> {
        let divides = |character| character != '.' && is_separator(character);
        let mut tokens = Vec::new();
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let header = self.returns && first == '#';
            let end = if header { rest.find([' ', '^']) } else { rest.find(divides) };
            let (token, later) = rest.split_at(end.unwrap_or(rest.len()).max(first.len_utf8()));
            let trails = token == "^"
                && matches!(later.trim_start_matches('^').bytes().next(), None | Some(b' '));
            let spaces =
                first == ' ' || self.spaces.iter().any(|&space| first == char::from(space));
            if !(header || spaces || self.returns && trails) {
                tokens.push(token);
            }
            rest = later;
        }
        tokens
    }
}

/// Asks the shape and not the value, as a float's null may be respelled like any float.
fn has_floats(shape: &Shape) -> bool {
    match shape {
        Shape::F32 | Shape::F64 => true,
        Shape::Nullable(inner) | Shape::List { item: inner, .. } => has_floats(inner()),
        Shape::Record(record) => record.fields.iter().any(|field| has_floats((field.shape)())),
        _ => false,
    }
}

fn after_header<'l>(line: &'l str, schema: &PacketSchema) -> &'l str {
    let line = line.strip_prefix('#').unwrap_or(line);
    let rests = schema.headers.iter().filter_map(|header| line.strip_prefix(header));
    rests.min_by_key(|rest| rest.len()).unwrap_or(line)
}

fn pairwise<'l>(
    mut a: impl Iterator<Item = &'l str>,
    mut b: impl Iterator<Item = &'l str>,
    same: impl Fn(&str, &str) -> bool,
) -> bool {
    a.all(|a| b.next().is_some_and(|b| same(a, b))) && b.next().is_none()
}

/// Whether two words are equal, or spell the same numbers. A codec may spell one in hexadecimal, or
/// put a negative one straight after another, and leave that out if it is 0.
fn same_word(a: &str, b: &str) -> bool {
    let halves = |word: &str| {
        let (first, second) = word.rsplit_once('-')?;
        Some((
            if first.is_empty() { 0 } else { first.parse::<i128>().ok()? },
            second.parse::<u8>().ok()?,
        ))
    };
    let number = |word| i128::from_str_radix(word, 16).ok();
    a == b
        || number(a).is_some_and(|a| Some(a) == number(b))
        || halves(a).is_some_and(|a| Some(a) == halves(b))
}

fn same_float(a: &str, b: &str) -> bool {
    a.parse::<f64>().is_ok_and(|a| Ok(a) == b.parse())
        || a.parse::<f32>().is_ok_and(|a| a.is_finite() && Ok(a) == b.parse())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::shape_of;

    const WALK: PacketSchema = PacketSchema {
        name: "walk",
        doc: "",
        module: "",
        headers: &["walk", "w"],
        prefix: false,
        trailing_space: false,
        id: None,
        authority: 0,
        examples: &[],
        shape: shape_of::<u8>,
    };

    #[test]
    fn forgives_spelling_and_spacing() {
        assert!(kept("w  +1 02.-0|a ", "walk 1 2.0|a", &WALK, Value::Null));
    }

    #[test]
    fn notices_any_other_change() {
        for written in
            ["walk 1 2.30", "walk 1 2.30|a 0", "walk 2 1.30|a", "walk 1 2.3|a", "walk 1 2.30 a"]
        {
            assert!(!kept("walk 1 2.30|a", written, &WALK, Value::Null), "{written}");
        }
    }
}
