//! Finding whole frames in bytes that arrive in pieces of any size.

use std::ops::Range;

use crate::error::{Error, ErrorKind, Result};

/// What sets one frame apart from the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Boundary {
    /// This byte ends it.
    Byte(u8),
    /// Its length stands before it, as a big-endian `u32`.
    Length,
}

impl Boundary {
    /// Where the first frame of `stream` is, if it is whole, and where the next one starts.
    pub fn find(self, stream: &[u8]) -> Option<(Range<usize>, usize)> {
        self.find_from(stream, 0).ok()
    }

    /// The same, knowing that no end byte is before `searched`. Fails with the frame's least length.
    #[inline]
    fn find_from(self, stream: &[u8], searched: usize) -> Result<(Range<usize>, usize), usize> {
        match self {
            Self::Byte(byte) => {
                let end =
                    searched + memchr::memchr(byte, &stream[searched..]).ok_or(stream.len())?;
                Ok((0..end, end + 1))
            }
            Self::Length => {
                let (prefix, rest) = stream.split_first_chunk().ok_or(0usize)?;
                let length = u32::from_be_bytes(*prefix) as usize;
                if length <= rest.len() { Ok((4..4 + length, 4 + length)) } else { Err(length) }
            }
        }
    }

    /// Appends `frame` with this boundary, which the caller has made sure that it cannot break.
    #[inline]
    pub fn enclose(self, frame: &[u8], stream: &mut Vec<u8>) {
        if self == Self::Length {
            stream.extend_from_slice(&(frame.len() as u32).to_be_bytes());
        }
        stream.extend_from_slice(frame);
        if let Self::Byte(byte) = self {
            stream.push(byte);
        }
    }
}

/// The bytes of a stream that have arrived and have not been taken as frames yet.
pub struct Frames {
    bytes: Vec<u8>,
    /// Where the next frame starts.
    start: usize,
    /// How much of it is known to hold no end byte, so that a trickle is not searched again.
    searched: usize,
    longest: usize,
}

impl Frames {
    /// An empty stream whose frames may have `longest` bytes.
    pub fn new(longest: usize) -> Self {
        Self { bytes: Vec::new(), start: 0, searched: 0, longest }
    }

    /// Adds what has arrived.
    #[inline]
    pub fn push(&mut self, bytes: &[u8]) {
        self.room().extend_from_slice(bytes);
    }

    /// Adds a frame that came whole, from a transport that has messages of its own.
    pub fn push_frame(&mut self, boundary: Boundary, frame: &[u8]) {
        boundary.enclose(frame, self.room());
    }

    #[inline]
    fn room(&mut self) -> &mut Vec<u8> {
        self.bytes.drain(..std::mem::take(&mut self.start));
        &mut self.bytes
    }

    /// Takes the next frame, without its boundary, if all of it is there. One that is too long is
    /// refused as soon as that shows.
    #[inline]
    pub fn next(&mut self, boundary: Boundary) -> Result<Option<&[u8]>> {
        let waiting = &self.bytes[self.start..];
        match boundary.find_from(waiting, self.searched) {
            Ok((frame, next)) if frame.len() <= self.longest => {
                (self.start, self.searched) = (self.start + next, 0);
                Ok(Some(&waiting[frame]))
            }
            Err(at_least) if at_least <= self.longest => {
                self.searched = waiting.len();
                Ok(None)
            }
            _ => Err(Error::new(
                ErrorKind::Limit,
                format!("a frame of at most {} bytes", self.longest),
                "a longer one",
            )),
        }
    }

    /// Whether no part of a frame is waiting.
    pub fn is_empty(&self) -> bool {
        self.start == self.bytes.len()
    }

    /// Gives back memory beyond `kept` bytes, if nothing is waiting.
    pub fn trim(&mut self, kept: usize) {
        if self.is_empty() {
            self.room().shrink_to(kept);
        }
    }
}
