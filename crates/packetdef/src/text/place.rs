//! Where a value stands among the separators of a line.

use crate::shape::TextFormat;

/// In place of a separator: there is none.
pub(super) const NONE: u8 = crate::decimal::NO_LEAD;

/// What can end a token, one bit each. The derive accepts all but the line feed as separators.
const SEPARATORS: &[u8; 32] = b"\n \t\x0B\r!\"$%&()*,./:;<=>?@[\\]^`{|}~";

const BITS: [u32; 256] = {
    let (mut bits, mut index) = ([0; 256], 0);
    while index < SEPARATORS.len() {
        bits[SEPARATORS[index] as usize] = 1 << index;
        index += 1;
    }
    bits
};

/// A set of separators.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stops(u32);

impl Stops {
    #[inline(always)]
    pub const fn with(self, separator: u8) -> Self {
        Self(self.0 | BITS[separator as usize])
    }

    #[inline(always)]
    pub const fn has(self, byte: u8) -> bool {
        self.0 & BITS[byte as usize] != 0
    }
}

/// The separators around a value. A *level* is a run of parts joined by one separator: the line,
/// a dotted record in it, a list in that.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    /// What ends this level: the separators of those around it, and the line feed.
    pub(super) outer: Stops,
    /// What joins this level's parts.
    pub(super) separator: u8,
    /// What stands before the value. For a level's first part that is not `separator`.
    pub(super) lead: u8,
    /// What a definition's space is written as: itself, or `^` in a return packet.
    pub(super) space: u8,
    /// Whether the level must end with this value.
    pub(super) last: bool,
}

impl Place {
    /// After the header of a line.
    pub(super) const LINE: Self =
        Self { outer: Stops(0).with(b'\n'), separator: b' ', lead: b' ', space: b' ', last: true };

    /// After the header of a return packet that stands here.
    #[inline]
    pub(super) const fn returned(self) -> Self {
        Self { outer: self.stops(), separator: b'^', lead: b'^', space: b'^', last: true }
    }

    /// What ends a token here.
    #[inline(always)]
    pub(super) const fn stops(self) -> Stops {
        self.outer.with(self.separator)
    }

    /// Whether `byte` ends a token here.
    #[inline(always)]
    pub(super) const fn ends_token(self, byte: u8) -> bool {
        byte == self.separator || self.outer.has(byte)
    }

    /// Whether a text here takes the rest of its level.
    #[inline(always)]
    pub(super) const fn takes_rest(self) -> bool {
        self.separator == NONE
    }

    /// The byte that a definition's `separator` stands for here.
    #[inline(always)]
    pub(super) const fn spelled(self, separator: u8) -> u8 {
        if separator == b' ' { self.space } else { separator }
    }

    /// The place of the first part of a value whose parts are joined by `separator`. If that is
    /// none, or this level's own, the parts stand in this level; otherwise they open a new one.
    #[inline(always)]
    pub(super) const fn enter(self, separator: Option<u8>) -> Self {
        match separator {
            Some(separator) if self.spelled(separator) != self.separator => {
                Self { outer: self.stops(), separator: self.spelled(separator), last: true, ..self }
            }
            _ => self,
        }
    }

    /// Whether `level`, made by [`enter`](Self::enter), is a new one.
    #[inline(always)]
    pub(super) const fn opened(self, level: Self) -> bool {
        self.separator != level.separator
    }

    /// The place of the part after this one.
    #[inline(always)]
    pub(super) const fn next(self) -> Self {
        Self { lead: self.separator, ..self }
    }

    /// This place, for a part that others follow.
    #[inline(always)]
    pub(super) const fn followed(self) -> Self {
        Self { last: false, ..self }
    }

    /// This place, with its separator already dealt with.
    #[inline(always)]
    pub(super) const fn without_lead(self) -> Self {
        Self { lead: NONE, ..self }
    }

    /// The place of a record's field that has `format`.
    #[inline(always)]
    pub(super) const fn of_field(mut self, format: &TextFormat) -> Self {
        self.last &= format.last;
        if let Some(before) = format.before {
            self.lead = self.spelled(before);
        }
        if let Some(until) = format.until {
            self.outer = self.outer.with(self.spelled(until));
            self.last = true;
        }
        if format.to_end {
            self.separator = NONE;
        }
        self
    }
}
