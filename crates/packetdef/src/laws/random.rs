//! A source of random values, which knows the schema and no wire.

use fastrand::Rng;

use crate::Result;
use crate::reflect::Source;
use crate::shape::{
    Enumeration, Field, Integer, Presence, ProtocolSchema, Record, Shape, TextFormat, Variant,
};

/// Below this depth lists are empty and options `None`, so that a recursive value ends.
const DEEPEST: usize = 8;

const LETTERS: &[char] = &['a', 'b', 'n', 'z', 'A', 'K', 'Z', '_', '7', 'é', '€', 'Ж', '🦦'];
const PLAIN_LETTERS: usize = 7;

/// Characters that some layout gives a meaning to.
pub(super) const SYNTAX: &[char] =
    &[' ', '.', '|', '^', '/', ':', ',', '#', '-', '@', '"', '\\', '\t', '\x0B', '\r', '\n', '\0'];

/// Texts that look like something else.
pub(super) const LOOKALIKES: &[&str] =
    &["", "-", "-1", "-01", "0", "7", "+7", "1.5", "@", "#", "#a^1", "\u{7F}\u{85}\u{A0}"];

/// How far from the ordinary a value goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Difficulty {
    /// Digits and short words, which nearly any layout or codec can write.
    Plain,
    /// Anything that the schema allows.
    Varied,
    /// The same, with a part here and there that it does not allow or cannot tell from syntax.
    Hostile,
}

/// The difficulties of successive rounds.
pub(super) const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Plain, Difficulty::Varied, Difficulty::Hostile, Difficulty::Varied];

pub(super) struct Random<'r> {
    rng: &'r mut Rng,
    difficulty: Difficulty,
    /// The packet to make, if the value is a protocol's. Any packet inside it is picked freely.
    member: Option<usize>,
    /// The attributes of the current value.
    format: TextFormat,
    open: Vec<Open>,
}

/// A list, a record or a packet that is being made.
struct Open {
    /// The attributes of its items.
    items: TextFormat,
    /// Whether a field has been left out, as all later ones must then be.
    cut_short: bool,
}

impl<'r> Random<'r> {
    pub(super) fn new(rng: &'r mut Rng, difficulty: Difficulty, member: Option<usize>) -> Self {
        Self { rng, difficulty, member, format: TextFormat::PLAIN, open: Vec::new() }
    }

    fn one_in(&mut self, chances: u8) -> bool {
        self.rng.u8(..chances) == 0
    }

    fn turns_hostile(&mut self) -> bool {
        self.difficulty == Difficulty::Hostile && self.one_in(4)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn enter(&mut self) {
        self.open
            .push(Open { items: TextFormat { length: None, ..self.format }, cut_short: false });
    }

    /// The length of a text or a list: `usual` or a little more, unless the field has bounds.
    fn length(&mut self, usual: usize) -> usize {
        let bounds = self.format.length;
        match bounds {
            Some((least, most)) if self.turns_hostile() => {
                self.pick(&[least.saturating_sub(1), most.min(least + 1000) + 1])
            }
            Some((least, most)) => self.rng.usize(least..=most.min(least + 12)),
            None => usual + self.rng.usize(..4),
        }
    }

    /// The field's own null or sentinel, if it has one.
    fn reserved_word(&mut self) -> Option<&'static str> {
        self.pick(&[self.format.null, self.format.end])
    }

    fn float(&mut self, any: f64, edges: [f64; 3]) -> f64 {
        let difficulty = self.difficulty;
        match difficulty {
            _ if self.turns_hostile() => {
                self.pick(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0])
            }
            Difficulty::Varied | Difficulty::Hostile if self.one_in(4) => self.pick(&edges),
            Difficulty::Varied | Difficulty::Hostile if any.is_finite() && self.one_in(2) => any,
            _ => f64::from(self.rng.u8(..)) / 4.0,
        }
    }

    fn word(&mut self) -> String {
        let plain = self.difficulty == Difficulty::Plain;
        let letters = if plain { &LETTERS[..PLAIN_LETTERS] } else { LETTERS };
        let spaced = !plain && (self.format.to_end || self.format.space.is_some());
        let length = self.length(usize::from(plain || !self.format.to_end));
        (0..length)
            .map(|_| if spaced && self.one_in(4) { ' ' } else { self.pick(letters) })
            .collect()
    }

    /// A word with a character in it that may be taken for syntax.
    fn spiked_word(&mut self) -> String {
        let TextFormat { separator, item_separator, before, until, space, .. } = self.format;
        let own = self.pick(&[separator, item_separator, before, until, space]);
        let spike = own.map_or_else(|| self.pick(SYNTAX), char::from);
        let mut word = self.word();
        word.insert(word.floor_char_boundary(self.rng.usize(..=word.len())), spike);
        word
    }
}

impl Source<'static> for Random<'_> {
    fn is_null(&mut self) -> bool {
        self.open.len() > DEEPEST || self.one_in(4)
    }

    fn bool(&mut self) -> Result<bool> {
        Ok(self.rng.bool())
    }

    fn integer(&mut self, integer: &Integer) -> Result<i128> {
        let (least, most) = self.format.range.unwrap_or((integer.min, integer.max));
        let (least, most) = (least.max(integer.min), most.min(integer.max));
        if self.turns_hostile() {
            let reserved = self.reserved_word().and_then(|word| word.parse().ok());
            let edge = self.pick(&[-1, least - 1, most + 1, integer.min, integer.max]);
            return Ok(reserved.unwrap_or(edge).clamp(integer.min, integer.max));
        }
        let number = if self.difficulty == Difficulty::Plain {
            self.rng.i128(0..8)
        } else if self.one_in(8) {
            self.pick(&[least, most])
        } else {
            // Every count of digits is about as likely as any other.
            self.rng.i128(least..=most) >> self.rng.u32(..=(most - least).max(1).ilog2())
        };
        Ok(number.clamp(least, most))
    }

    fn member(&mut self, enumeration: &'static Enumeration) -> Result<i128> {
        let members = enumeration.members;
        let unnamed =
            enumeration.keeps_unknown && self.difficulty != Difficulty::Plain && self.one_in(3);
        if unnamed || members.is_empty() {
            return self.integer(&enumeration.integer);
        }
        Ok(members[self.rng.usize(..members.len())].number)
    }

    fn f32(&mut self) -> Result<f32> {
        let any = f32::from_bits(self.rng.u32(..));
        Ok(self.float(any.into(), [-0.0, f32::MAX, f32::from_bits(1)].map(f64::from)) as f32)
    }

    fn f64(&mut self) -> Result<f64> {
        let any = f64::from_bits(self.rng.u64(..));
        Ok(self.float(any, [-0.0, f64::MAX, f64::from_bits(1)]))
    }

    fn text(&mut self) -> Result<&'static str> {
        Ok(match (self.turns_hostile(), self.rng.bool()) {
            (true, true) => self.reserved_word().unwrap_or_else(|| self.pick(LOOKALIKES)),
            (true, false) => self.spiked_word().leak(),
            (false, _) => self.word().leak(),
        })
    }

    fn bytes(&mut self) -> Result<&'static [u8]> {
        let mut bytes = vec![0; self.length(0)];
        self.rng.fill(&mut bytes);
        Ok(bytes.leak())
    }

    fn undecoded(&mut self) -> Result<Option<&'static [u8]>> {
        self.turns_hostile().then(|| self.bytes()).transpose()
    }

    fn open_list(&mut self, length: Option<usize>) -> Result<usize> {
        let length = length.unwrap_or_else(|| match self.open.len() {
            DEEPEST.. => 0,
            _ => self.length(usize::from(self.difficulty == Difficulty::Plain)),
        });
        self.enter();
        Ok(length)
    }

    fn next_item(&mut self) {
        self.format = self.open.last().map_or(TextFormat::PLAIN, |list| list.items);
    }

    fn variant(&mut self, variants: &'static [Variant]) -> Result<usize> {
        let ends = |&index: &usize| {
            let mut shapes =
                variants[index].record.fields.iter().map(|field| (field.shape)().unwrapped());
            self.open.len() <= DEEPEST
                || !shapes.any(|shape| matches!(shape, Shape::Record(_) | Shape::Choice(_)))
        };
        let candidates: Vec<_> = (0..variants.len()).filter(ends).collect();
        Ok(self.rng.choice(candidates).unwrap_or_else(|| self.rng.usize(..variants.len())))
    }

    fn open_record(&mut self, _: &'static Record) -> Result<()> {
        self.enter();
        Ok(())
    }

    fn field(&mut self, field: &'static Field) -> Result<bool> {
        self.format = *field.text;
        // A newtype's own bounds are as much the value's as those of the field.
        for shape in (field.shape)().layers() {
            if let Shape::Newtype(newtype) = shape {
                self.format.range = self.format.range.or(newtype.field.text.range);
            }
        }
        if let Shape::Newtype(newtype) = (field.shape)() {
            self.format.length = self.format.length.or(newtype.field.text.length);
        }
        if field.presence == Presence::Required {
            return Ok(true);
        }
        let (wanted, regardless) =
            (self.open.len() <= DEEPEST && !self.one_in(4), self.turns_hostile());
        Ok(self.open.last_mut().is_some_and(|record| {
            record.cut_short |= !wanted;
            wanted && (regardless || !record.cut_short)
        }))
    }

    fn open_packet(&mut self, protocol: &'static ProtocolSchema) -> Result<usize> {
        self.enter();
        Ok(self.member.take().unwrap_or_else(|| {
            let any = protocol.iter().nth(self.rng.usize(..protocol.iter().count()));
            // Going by name passes over a fallback's packet that the protocol's own hides.
            any.and_then(|packet| protocol.find(packet.name)).map_or(0, |(position, _)| position)
        }))
    }

    fn close(&mut self) -> Result<()> {
        self.open.pop();
        Ok(())
    }
}
