//! Output that is handed on as it grows, since one packet may be spelled in gigabytes.

use std::io;
use std::ops::{Deref, DerefMut};

use packetdef::json;
use packetdef::reflect::ValueRef;

/// How much is gathered before it is handed on.
const PART: usize = 256 << 10;

/// A buffer of text, and what takes its content once it is large.
pub struct Printer<'p> {
    bytes: &'p mut Vec<u8>,
    hand_on: &'p mut dyn FnMut(&mut Vec<u8>),
}

impl<'p> Printer<'p> {
    /// Appends to `bytes`. `hand_on` may empty it, and gets it only between two characters.
    #[inline]
    pub fn new(bytes: &'p mut Vec<u8>, hand_on: &'p mut dyn FnMut(&mut Vec<u8>)) -> Self {
        Self { bytes, hand_on }
    }

    /// Hands the text on if there is much of it. What writes without bound calls this often.
    #[inline]
    pub fn pause(&mut self) {
        if self.bytes.len() >= PART {
            (self.hand_on)(self.bytes);
        }
    }

    /// Appends the JSON of `value`.
    #[inline]
    pub fn json(&mut self, value: &ValueRef<'_>) {
        json::write_in_parts(value, self.bytes, self.hand_on);
    }
}

impl Deref for Printer<'_> {
    type Target = Vec<u8>;

    #[inline]
    fn deref(&self) -> &Vec<u8> {
        self.bytes
    }
}

impl DerefMut for Printer<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        self.bytes
    }
}

impl io::Write for Printer<'_> {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.write_all(text).map(|()| text.len())
    }

    #[inline]
    fn write_all(&mut self, text: &[u8]) -> io::Result<()> {
        self.bytes.extend_from_slice(text);
        self.pause();
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
