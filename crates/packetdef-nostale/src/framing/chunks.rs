//! The packing of the world streams: chunks of inverted bytes or of half-bytes, after a length.

use packetdef::{Error, ErrorKind, Result};
use wide::bytemuck::cast;
use wide::{u8x16, u16x8};

use super::line::{self, BLOCK};
use super::shift::Shift;

/// What ends a frame, before it is shifted.
pub(super) const END: u8 = 0xFF;
/// The bit of a length byte that marks half-bytes.
const PACKED: u8 = 0x80;
/// The server's LF, as a chunk of one half-byte.
pub(super) const SERVER_LINE_END: [u8; 2] = [PACKED | 1, 0xE0];
/// The format allows 126, but several emulators misread more than this.
const LONGEST_WRITTEN: usize = 122;

/// What half-byte 14 stands for, from the server and from the client.
pub(super) const SERVER_14: u8 = b'\n';
pub(super) const CLIENT_14: u8 = 0xFF;

/// Appends `bytes`, which hold no NUL, as literal chunks: finding runs to pack would cost more than
/// all the rest.
#[inline]
pub(super) fn write(bytes: &[u8], shift: Shift, stream: &mut Vec<u8>) {
    for chunk in bytes.chunks(LONGEST_WRITTEN) {
        stream.push(shift.apply(chunk.len() as u8));
        line::append(chunk, stream, |byte| shift.apply(!byte));
    }
}

/// A counter and its space as one chunk of half-bytes, which is how the game's client writes them.
pub(super) struct CounterChunk {
    /// The chunk's bytes as they are on the wire, from the top down.
    word: u32,
    size: usize,
}

impl CounterChunk {
    #[inline]
    pub fn new(counter: u16, shift: Shift) -> Self {
        let counter = u32::from(counter);
        // Going from base 10 to base 16, each digit adds 6 times its weight to the place below.
        let decimal = counter
            + 0x6 * (counter / 10)
            + 0x60 * (counter / 100)
            + 0x600 * (counter / 1000)
            + 0x6000 * (counter / 10_000);
        let count = 2 + counter.checked_ilog10().unwrap_or(0);
        // Half-byte 4 is the digit 0, and 1 is the space. Leading zeros leave at the top.
        let halves = ((decimal + 0x44444) << 4 | 1) << (32 - 4 * count);
        let chunk = (u32::from(PACKED) | count) << 24 | halves >> 8;
        Self { word: shift.apply_word(chunk), size: 1 + count.div_ceil(2) as usize }
    }

    #[inline]
    pub fn write(&self, stream: &mut Vec<u8>) {
        let end = stream.len() + self.size;
        stream.extend_from_slice(&self.word.to_be_bytes());
        stream.truncate(end);
    }

    /// Where this chunk ends, if `frame` starts with it.
    #[inline]
    pub fn end_in(&self, frame: &[u8]) -> Option<usize> {
        let difference = u32::from_be_bytes(*frame.first_chunk()?) ^ self.word;
        if difference >> (32 - 8 * self.size) != 0 {
            // A branch, so that unpacking need not wait for the comparison.
            std::hint::cold_path();
            return None;
        }
        Some(self.size)
    }
}

/// Appends the characters of a frame's chunks, from byte `at` on, to `text`.
///
/// Chunks are short and of any length, so each is unpacked in whole blocks and then cut to size.
/// Inlining lets the server's shift, which does nothing, fold away.
#[inline(always)]
pub(super) fn read(
    frame: &[u8],
    mut at: usize,
    shift: Shift,
    fourteen: u8,
    text: &mut Vec<u8>,
) -> Result<()> {
    while let Some(&head) = frame.get(at) {
        let head = shift.undo(head);
        let count = usize::from(head & !PACKED);
        let end = at + 1 + if head & PACKED == 0 { count } else { count.div_ceil(2) };
        let Some(&last) = frame.get(end - 1) else {
            return Err(Error::new(ErrorKind::Missing, "the rest of a chunk", "the frame's end"));
        };
        // One branch: whether a count is odd cannot be predicted.
        let padding = (head >> 7 & head & 1) * 0x0F;
        if shift.undo(last) & padding != 0 {
            return Err(Error::new(ErrorKind::Malformed, "a chunk's padding", "a character"));
        }
        let length = text.len() + count;
        at += 1;
        while at < end {
            let block = shift.undo_block(block_at(frame, at));
            if head & PACKED == 0 {
                text.extend_from_slice(&(!block).to_array());
            } else {
                text.extend_from_slice(unpack(block, fourteen).as_flattened());
            }
            at += BLOCK;
        }
        text.truncate(length);
        at = end;
    }
    Ok(())
}

/// The block that starts at `at`, with anything for what lies past the frame.
#[inline(always)]
fn block_at(frame: &[u8], at: usize) -> u8x16 {
    let Some(last) = frame.len().checked_sub(8) else {
        std::hint::cold_path();
        let word = frame[at..].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        return u8x16::from_array(u128::from(word).to_le_bytes());
    };
    // A word that would overrun is read from further back and moved down, with no branch.
    let word = |at: usize| {
        let from = at.min(last);
        let word = u64::from_le_bytes(frame[from..from + 8].try_into().expect("eight bytes"));
        u128::from(word.wrapping_shr(8 * (at - from) as u32))
    };
    u8x16::from_array((word(at) | word(at + 8) << 64).to_le_bytes())
}

/// The characters of a block of half-bytes. A half that stands for none gives NUL, which no packet
/// may hold.
#[inline(always)]
fn unpack(block: u8x16, fourteen: u8) -> [[u8; BLOCK]; 2] {
    let all = u8x16::splat;
    let characters = |halves: u8x16| {
        let is = |half| halves.simd_eq(all(half));
        // Half-bytes 2 to 13 run from `-` to `9` in ASCII, but for the `/` before the digits.
        let run = halves + all(b'-' - 2) + halves.saturating_sub(all(3)).min(all(1));
        let in_run = halves.max(all(2)).min(all(13)).simd_eq(halves);
        (in_run & run | is(1) & all(b' ') | is(14) & all(fourteen)).to_array()
    };
    let high = cast::<u16x8, u8x16>(cast::<u8x16, u16x8>(block) >> 4) & all(0x0F);
    let low = block & all(0x0F);
    [characters(u8x16::interleave_low(high, low)), characters(u8x16::interleave_high(high, low))]
}
