//! A field's attributes for the binary wire.

use std::fmt;

/// How one field is laid out on the binary wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BinaryFormat {
    /// How the length of a text or a list is written.
    pub len: Width,
    /// How integers are written, if not in the width of their type.
    pub flexible: Option<Width>,
}

impl BinaryFormat {
    /// A field with no attributes.
    pub const PLAIN: Self = Self { len: Width::Flint, flexible: None };

    /// The format of each item of a list that has this one.
    #[inline(always)]
    pub(crate) const fn of_items(self) -> Self {
        Self { flexible: self.flexible, ..Self::PLAIN }
    }
}

/// A way to write a number that is never negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Width {
    /// `00xxxxxx`, `01xxxxxx` and one more byte, or `1xxxxxxx` and three more.
    Flint,
    /// `0xxxxxxx`, or `1xxxxxxx` and one more byte.
    Flint16,
    /// One byte.
    U8,
    /// Two bytes.
    U16,
    /// Four bytes.
    U32,
}

impl Width {
    /// Its name in a definition, such as `flint`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flint => "flint",
            Self::Flint16 => "flint16",
            Self::U8 => "u8",
            Self::U16 => "u16",
            Self::U32 => "u32",
        }
    }

    /// The greatest number that it holds.
    pub const fn max(self) -> u32 {
        match self {
            Self::Flint => 0x7FFF_FFFF,
            Self::Flint16 => 0x7FFF,
            Self::U8 => 0xFF,
            Self::U16 => 0xFFFF,
            Self::U32 => u32::MAX,
        }
    }

    /// How many bytes `number` takes.
    #[inline(always)]
    pub const fn size(self, number: usize) -> usize {
        match (self, number) {
            (Self::Flint, ..0x40) | (Self::Flint16, ..0x80) | (Self::U8, _) => 1,
            (Self::Flint, ..0x4000) | (Self::Flint16 | Self::U16, _) => 2,
            (Self::Flint | Self::U32, _) => 4,
        }
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
