//! The packing of the world streams: chunks of inverted bytes or of half-bytes, after a length.

use packetdef::{Error, ErrorKind, Result};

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

/// The two characters of each packed byte. A half that stands for none gives NUL, which no packet
/// may hold.
pub(super) struct Pairs([[u8; 2]; 256]);

pub(super) static SERVER_PAIRS: Pairs = Pairs::new(b"\0 -.0123456789\n\0");
pub(super) static CLIENT_PAIRS: Pairs = Pairs::new(b"\0 -.0123456789\xFF\0");

impl Pairs {
    const fn new(halves: &[u8; 16]) -> Self {
        let mut pairs = [[0; 2]; 256];
        let mut byte = 0;
        while byte < pairs.len() {
            pairs[byte] = [halves[byte >> 4], halves[byte & 0x0F]];
            byte += 1;
        }
        Self(pairs)
    }
}

/// Appends `bytes`, which hold no NUL, as literal chunks: finding runs to pack would cost more than
/// all the rest.
#[inline]
pub(super) fn write(bytes: &[u8], shift: Shift, stream: &mut Vec<u8>) {
    for chunk in bytes.chunks(LONGEST_WRITTEN) {
        stream.push(shift.apply(chunk.len() as u8));
        line::append(chunk, stream, |byte| shift.apply(!byte));
    }
}

/// Appends a counter and its space as one chunk of half-bytes, as the game's client does.
#[inline]
pub(super) fn write_counter(counter: u16, shift: Shift, stream: &mut Vec<u8>) {
    const SPACE: u32 = 1;
    const ZERO: u32 = 4;
    // Each digit goes in at the top and pushes down those that follow it.
    let (mut halves, mut count, mut rest) = (SPACE << 28, 1_u8, u32::from(counter));
    while count == 1 || rest > 0 {
        (halves, count, rest) = ((ZERO + rest % 10) << 28 | halves >> 4, count + 1, rest / 10);
    }
    let end = stream.len() + 1 + usize::from(count.div_ceil(2));
    let chunk = u32::from(PACKED | count) << 24 | halves >> 8;
    stream.extend_from_slice(&chunk.to_be_bytes().map(|byte| shift.apply(byte)));
    stream.truncate(end);
}

/// Unpacks a frame into the start of the empty `buffer`, and counts the characters.
///
/// Chunks are short and of any length, so each is unpacked in whole blocks and the next overwrites
/// the surplus. For that the frame is first copied behind the text, where there is room to overrun.
#[inline]
pub(super) fn read(
    frame: &[u8],
    shift: Shift,
    pairs: &Pairs,
    buffer: &mut Vec<u8>,
) -> Result<usize> {
    let room = 2 * frame.len() + 2 * BLOCK;
    buffer.resize(room, 0);
    line::append(frame, buffer, |byte| shift.undo(byte));
    buffer.extend_from_slice(&[0; BLOCK]);
    let (text, padded) = buffer.split_at_mut(room);

    let (mut at, mut length) = (0, 0);
    while at < frame.len() {
        let (head, body) = (padded[at], &padded[at + 1..]);
        let count = usize::from(head & !PACKED);
        let size = if head & PACKED == 0 { count } else { count.div_ceil(2) };
        at += 1 + size;
        if at > frame.len() {
            return Err(Error::new(ErrorKind::Missing, "the rest of a chunk", "the frame's end"));
        }
        let text = &mut text[length..];
        if head & PACKED == 0 {
            in_blocks(body, text, count, |block: &[u8; BLOCK]| block.map(|byte| !byte));
        } else {
            in_blocks(body, text, count, |block: &[u8; BLOCK / 2]| {
                let characters = block.map(|byte| pairs.0[usize::from(byte)]);
                std::array::from_fn(|index| characters[index / 2][index % 2])
            });
            if (count % 2 == 1) & (padded[at - 1] & 0x0F != 0) {
                return Err(Error::new(ErrorKind::Malformed, "a chunk's padding", "a character"));
            }
        }
        length += count;
    }
    Ok(length)
}

/// Unpacks blocks of `body` until `text` has at least `count` characters.
#[inline]
fn in_blocks<const N: usize>(
    body: &[u8],
    text: &mut [u8],
    count: usize,
    unpack: impl Fn(&[u8; N]) -> [u8; BLOCK],
) {
    let (body, text) = (body.as_chunks().0, text.as_chunks_mut().0);
    text[0] = unpack(&body[0]);
    let mut index = 1;
    while index * BLOCK < count {
        text[index] = unpack(&body[index]);
        index += 1;
    }
}
