//! Bytes for people: `03 00 01`.

use std::fmt;

/// Displays bytes in hexadecimal, with a space between them.
pub struct Hex<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl<'a> Hex<'a> {
    /// All of them.
    pub fn all(bytes: &'a [u8]) -> Self {
        Self { bytes, most: bytes.len() }
    }

    /// As many as fit on a line, and the size if there are more.
    pub fn start_of(bytes: &'a [u8]) -> Self {
        Self { bytes, most: 16 }
    }
}

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, byte) in self.bytes.iter().take(self.most).enumerate() {
            write!(f, "{}{byte:02x}", if index == 0 { "" } else { " " })?;
        }
        if self.bytes.len() > self.most {
            write!(f, " ... ({} bytes)", self.bytes.len())?;
        }
        Ok(())
    }
}
