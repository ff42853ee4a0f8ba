//! The cipher of every stream: a one-to-one map of bytes, so only a frame's end looks like one.

use wide::u8x16;

/// An XOR and then an addition.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    mask: u8,
    key: u8,
}

impl Shift {
    pub const WORLD_SERVER: Self = Self { mask: 0, key: 0 };
    pub const SESSION_PACKET: Self = Self { mask: 0, key: 0x0F };
    pub const LOGIN_SERVER: Self = Self { mask: 0, key: 0x0F };
    pub const LOGIN_CLIENT: Self = Self { mask: 0xC3, key: 0x0F };

    /// The shift of a world client's frames. Only the low byte of the id matters.
    #[inline]
    pub const fn of_session(id: i32) -> Self {
        let key = (id as u8).wrapping_add(0x40);
        Self {
            mask: if id & 0x80 == 0 { 0 } else { 0xC3 },
            key: if id & 0x40 == 0 { key } else { key.wrapping_neg() },
        }
    }

    #[inline]
    pub const fn apply(self, byte: u8) -> u8 {
        (byte ^ self.mask).wrapping_add(self.key)
    }

    /// Applies it to four bytes. Their top bits are added apart, so that none carries into the next.
    #[inline]
    pub const fn apply_word(self, word: u32) -> u32 {
        const TOPS: u32 = 0x8080_8080;
        let word = word ^ u32::from_ne_bytes([self.mask; 4]);
        let key = u32::from_ne_bytes([self.key; 4]);
        ((word & !TOPS) + (key & !TOPS)) ^ ((word ^ key) & TOPS)
    }

    #[inline]
    pub const fn undo(self, byte: u8) -> u8 {
        byte.wrapping_sub(self.key) ^ self.mask
    }

    #[inline]
    pub fn undo_block(self, block: u8x16) -> u8x16 {
        (block - u8x16::splat(self.key)) ^ u8x16::splat(self.mask)
    }
}
