//! Bounds that keep hostile input cheap.

/// How much a reader accepts. Writers keep to the same bounds, so that their output reads back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Bytes in one text packet. The default is 64 KiB.
    pub text_packet: usize,
    /// Bytes in one binary message. The default is 16 MiB.
    pub binary_message: usize,
    /// Lists and boxes inside one another in a binary message. The default is 128.
    pub nesting: usize,
    /// Bytes of memory that the lists and boxes of one binary message may take once it is read.
    /// The default is 64 MiB. Two bytes on the wire can stand for a large value, so a short message
    /// gets less: 7 times its length, and a quarter of this limit or 16 MiB, whichever is more.
    pub decoded: usize,
}

impl Limits {
    /// The limits of every method that takes none.
    pub const DEFAULT: Self =
        Self { text_packet: 64 << 10, binary_message: 16 << 20, nesting: 128, decoded: 64 << 20 };
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}
