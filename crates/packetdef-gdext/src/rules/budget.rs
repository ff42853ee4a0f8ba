//! One limit on all the work that a message asks of the engine.
//!
//! A unit is a microsecond or a kibibyte, whichever the work takes more of, up to the fifth frame
//! after the message. Most costs add up. Two multiply, whichever nodes their factors are on: bodies
//! that move with shapes that they could touch, and letters with the fonts they could be drawn in.

use std::ops::{Add, Sub};

use foldhash::HashSet;

use crate::failure::{Failure, Result};
use crate::table::Account;

/// What a message of up to [`SHARE_BYTES`] may spend.
const SHARE: f64 = 200_000.0;

/// A longer message has a share for each so many bytes, as it would if it were sent in pieces.
const SHARE_BYTES: f64 = 65_536.0;
const MOST_SHARES: f64 = 16.0;

/// An amount on each [`Account`].
#[derive(Default, Clone, Copy, PartialEq)]
pub struct Load([f64; 3]);

impl Load {
    pub fn new(amounts: [f64; 3]) -> Self {
        Self(amounts)
    }

    pub fn work(amount: f64) -> Self {
        Self::on(Account::Work, amount)
    }

    pub fn on(account: Account, amount: f64) -> Self {
        let mut load = Self::default();
        load.0[account as usize] = amount;
        load
    }

    pub fn of(self, account: Account) -> f64 {
        self.0[account as usize]
    }
}

impl Add for Load {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|account| self.0[account] + other.0[account]))
    }
}

impl Sub for Load {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|account| self.0[account] - other.0[account]))
    }
}

/// The engine draws each letter once for each size and style, and keeps the picture.
#[derive(Default, Clone, Copy)]
struct Glyphs {
    /// A bit for each letter of ASCII.
    ascii: u128,
    other_letters: usize,
    /// The sum of the sizes' squares.
    area: f64,
    sizes: usize,
    styles: usize,
}

impl Glyphs {
    fn cost(&self) -> f64 {
        // The theme has a size and a style of its own, and a live node has letters already.
        let letters = (self.ascii.count_ones() as usize + self.other_letters).max(16) as f64;
        let (sizes, styles) = (1.0 + self.sizes as f64, 1.0 + self.styles as f64);
        let pictures = letters * (15.0 * sizes + 0.01 * self.area);
        let sheets = 200.0 * sizes + (0.15 * self.area).min(2000.0 * sizes);
        // A letter that its font lacks is looked for in the system's.
        styles * (pictures + sheets) + 120.0 * self.other_letters as f64
    }
}

/// What has been counted among the [`Glyphs`].
#[derive(PartialEq, Eq, Hash)]
enum Seen {
    Letter(char),
    Size(u64),
    Style(u32),
}

/// What a message has spent. A charge that is refused is not kept, as its work is not done.
pub struct Budget {
    load: Load,
    glyphs: Glyphs,
    glyph_cost: f64,
    seen: HashSet<Seen>,
    /// How many messages of the usual size this one amounts to.
    pieces: f64,
    usual: f64,
    limit: f64,
}

impl Budget {
    pub fn new(message_size: usize, times: f64) -> Self {
        let pieces = (message_size as f64 / SHARE_BYTES).max(1.0);
        let usual = SHARE * pieces.min(MOST_SHARES);
        let (load, glyphs, seen) = Default::default();
        Self { load, glyphs, glyph_cost: 0.0, seen, pieces, usual, limit: usual * times }
    }

    pub fn spent(&self) -> Load {
        self.load
    }

    #[inline]
    pub fn spend(&mut self, load: Load) -> Result {
        let load = self.load + load;
        self.check(load, self.glyph_cost)?;
        self.load = load;
        Ok(())
    }

    pub fn letters(&mut self, text: &[char]) -> Result {
        let mut glyphs = self.glyphs;
        for &letter in text {
            if letter.is_ascii() {
                glyphs.ascii |= 1 << u32::from(letter);
            } else if !self.seen.contains(&Seen::Letter(letter)) {
                glyphs.other_letters += 1;
                self.draw(glyphs, Some(Seen::Letter(letter)))?;
            }
        }
        if glyphs.ascii == self.glyphs.ascii { Ok(()) } else { self.draw(glyphs, None) }
    }

    pub fn font_size(&mut self, size: f64) -> Result {
        let Glyphs { area, sizes, .. } = self.glyphs;
        let glyphs = Glyphs { area: area + size * size, sizes: sizes + 1, ..self.glyphs };
        self.draw(glyphs, Some(Seen::Size(size.to_bits())))
    }

    /// `key` tells one outline or font from another.
    pub fn font_style(&mut self, key: u32) -> Result {
        self.draw(Glyphs { styles: self.glyphs.styles + 1, ..self.glyphs }, Some(Seen::Style(key)))
    }

    fn draw(&mut self, glyphs: Glyphs, novelty: Option<Seen>) -> Result {
        if novelty.as_ref().is_none_or(|it| !self.seen.contains(it)) {
            self.check(self.load, glyphs.cost())?;
            (self.glyphs, self.glyph_cost) = (glyphs, glyphs.cost());
            self.seen.extend(novelty);
        }
        Ok(())
    }

    #[inline]
    fn check(&self, load: Load, glyph_cost: f64) -> Result {
        let contacts = load.of(Account::Movers) * load.of(Account::Shapes) / self.pieces;
        let total = load.of(Account::Work) + contacts + glyph_cost;
        if total <= self.limit || self.limit == f64::INFINITY {
            Ok(())
        } else {
            Err(self.overrun(total))
        }
    }

    #[cold]
    fn overrun(&self, total: f64) -> Failure {
        // It is not known what the rest of the message needs, so this leaves it as much again.
        let times = (2.0 * total / self.usual).ceil();
        Failure::new(format!(
            "the message needs more than its budget of time and memory (see allow_cost({times}))"
        ))
    }
}
