//! Whether a line that was written says what the line that was read said.
//!
//! This looks at the two lines alone and shares no code with the reader, whose faults it is to find.

use crate::reflect::ValueRef;
use crate::shape::{PacketSchema, Shape};

/// Whether a definition could use `character` to join tokens.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\x0B' | '\r')
        || character.is_ascii_punctuation() && !"-+_#'".contains(character)
}

/// Whether `written` has the tokens of `read`, apart from spacing, the spelling of numbers,
/// aliases and what the definition skips. Both are lines of `value`, a packet of `schema`.
pub(super) fn kept(read: &str, written: &str, schema: &PacketSchema, value: ValueRef<'_>) -> bool {
    let mut leeway = Leeway { returns: read.starts_with('#'), ..Leeway::default() };
    leeway.gather(value, false);
    leeway.written.extend(after_header(written, schema).split(is_separator));
    let [read, written] = [read, written].map(|line| leeway.tokens(after_header(line, schema)));
    if leeway.skips {
        // What was not skipped must be there in order. A skipped position is written as 0.
        let mut read = read.iter().flat_map(|token| token.split('.'));
        let exact = written.iter().filter(|token| !(leeway.floats && token.parse::<f64>().is_ok()));
        let mut written = exact
            .flat_map(|token| token.split('.'))
            .filter(|word| !(*word == "0" || word.chars().all(is_separator)));
        return written.all(|word| read.any(|candidate| leeway.same_word(candidate, word)));
    }
    pairwise(read.into_iter(), written.into_iter(), |a, b| {
        pairwise(a.split('.'), b.split('.'), |a, b| leeway.same_word(a, b))
            || leeway.floats && same_float(a, b)
    })
}

/// The differences that a value's definition allows.
#[derive(Default)]
struct Leeway<'v> {
    /// The words of its texts, which have one spelling even if they look like numbers.
    words: Vec<&'v str>,
    /// The words of the line that was written.
    written: Vec<&'v str>,
    /// The numbers that a codec spells.
    coded: Vec<i128>,
    floats: bool,
    skips: bool,
    /// What stands for a space in a text that can hold plain spaces too.
    spaces: Vec<u8>,
    /// Whether it is or holds a return packet, in which `^` is spacing and the header may be an alias.
    returns: bool,
}

impl<'v> Leeway<'v> {
    /// `is_coded` is whether a codec spells `value`.
    fn gather(&mut self, value: ValueRef<'v>, is_coded: bool) {
        match value {
            ValueRef::Text(text) => self.words.extend(text.split(is_separator)),
            ValueRef::Int(number) | ValueRef::Enum(number, _) if is_coded => {
                self.coded.push(number.into())
            }
            ValueRef::UInt(number) if is_coded => self.coded.push(number.into()),
            ValueRef::List(items) => items.iter().for_each(|item| self.gather(item, is_coded)),
            ValueRef::Packet(_, packet) => self.gather(packet.value(), is_coded),
            ValueRef::Record(fields) => {
                self.skips |= fields.ignores_extra();
                for (field, value) in fields.iter() {
                    let shape = (field.shape)();
                    self.floats |= has_floats(shape);
                    self.skips |= field.text.gap > 0;
                    self.spaces.extend(field.text.space.filter(|_| field.text.to_end));
                    self.returns |= field.text.return_packet;
                    let has_codec = field.text.codec.is_some() || shape.layers().any(has_codec);
                    self.gather(value, is_coded || has_codec);
                }
            }
            _ => {}
        }
    }

    /// Whether the word that was `read` is the one that was `written`, or spells the same numbers.
    fn same_word(&self, read: &str, written: &str) -> bool {
        let both = |radix| {
            let number = i128::from_str_radix(written, radix).ok()?;
            (i128::from_str_radix(read, radix) == Ok(number)).then_some(number)
        };
        if read == written || both(16).is_some_and(|number| self.coded.contains(&number)) {
            return true;
        }
        // A text has one spelling. If the line has the word more often than the texts do, it is also
        // a number, a count or a tag.
        let count = |words: &[&str]| words.iter().filter(|&&word| word == written).count();
        if count(&self.written) <= count(&self.words) {
            return false;
        }
        // A codec may run several numbers together, and leave out a zero.
        both(10).is_some()
            || !self.coded.is_empty()
                && nonzero_numbers(read).is_some_and(|read| Some(read) == nonzero_numbers(written))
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
    match shape.layers().last() {
        Some(Shape::F32 | Shape::F64) => true,
        Some(Shape::Record(record)) => {
            record.fields.iter().any(|field| has_floats((field.shape)()))
        }
        _ => false,
    }
}

fn has_codec(shape: &Shape) -> bool {
    shape.declaration().is_some_and(|declaration| declaration.codec.is_some())
        || matches!(shape, Shape::Newtype(newtype) if newtype.field.text.codec.is_some())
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

/// The numbers other than zero in a word that is nothing but numbers, each starting at its sign.
fn nonzero_numbers(word: &str) -> Option<Vec<i128>> {
    let starts = word.match_indices(['-', '+']).map(|(at, _)| at).filter(|&at| at > 0);
    let edges: Vec<_> = [0].into_iter().chain(starts).chain([word.len()]).collect();
    let numbers = edges.array_windows().map(|&[start, end]| word[start..end].parse().ok());
    numbers.filter(|&number| number != Some(0)).collect()
}

fn same_float(a: &str, b: &str) -> bool {
    a.parse::<f64>().is_ok_and(|a| Ok(a) == b.parse())
        || a.parse::<f32>().is_ok_and(|a| a.is_finite() && Ok(a) == b.parse())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALK: PacketSchema =
        PacketSchema { headers: &["walk", "w"], ..PacketSchema::of_value::<u8>("walk") };

    #[test]
    fn forgives_spelling_and_spacing() {
        assert!(kept("w  +1 02.-0|a ", "walk 1 2.0|a", &WALK, ValueRef::Null));
    }

    #[test]
    fn notices_any_other_change() {
        for written in
            ["walk 1 2.30", "walk 1 2.30|a 0", "walk 2 1.30|a", "walk 1 2.3|a", "walk 1 2.30 a"]
        {
            assert!(!kept("walk 1 2.30|a", written, &WALK, ValueRef::Null), "{written}");
        }
    }
}
