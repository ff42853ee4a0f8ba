//! Between a packet's text and its plain bytes, holding it to one line on the way.
//!
//! Most packets are a few dozen bytes of ASCII, where a loop's ragged end costs more than its body.
//! So bytes go in whole blocks, and the last block overlaps the one before it or is padded.

use std::borrow::Cow;

use packetdef::{Error, ErrorKind, Result};
use wide::u8x16;

use super::CodePage;

pub(super) const BLOCK: usize = 16;

/// The bytes of a packet that is to be sent.
#[inline]
pub(super) fn encode(packet: &str, page: CodePage) -> Result<Cow<'_, [u8]>> {
    if packet.is_empty() {
        return Err(Error::new(ErrorKind::Unwritable, "a packet", "no text"));
    }
    if is_ascii_line(packet.as_bytes()) {
        return Ok(Cow::Borrowed(packet.as_bytes()));
    }
    refuse_breaks(packet.as_bytes(), ErrorKind::Unwritable)?;
    page.encode(packet)
}

/// Replaces `packet` with the text of some bytes, which `fill` appends to an empty buffer.
/// After an error it is empty.
#[inline]
pub(super) fn decode(
    packet: &mut String,
    page: CodePage,
    fill: impl FnOnce(&mut Vec<u8>) -> Result<()>,
) -> Result<()> {
    let mut bytes = std::mem::take(packet).into_bytes();
    bytes.clear();
    fill(&mut bytes)?;
    let length = bytes.len();
    // Two blocks hold most packets, so the loops over them nearly always take as many turns.
    bytes.extend_from_slice(&[b' '; 2 * BLOCK]);
    bytes.truncate(length.next_multiple_of(2 * BLOCK));

    if are_ascii(bytes.as_chunks().0) {
        *packet = String::from_utf8(bytes).expect("ASCII is UTF-8");
        packet.truncate(length);
    } else {
        refuse_breaks(&bytes, ErrorKind::Malformed)?;
        // The buffer keeps its size, or the packets that follow would have to grow it again.
        packet.reserve_exact(bytes.capacity());
        packet.push_str(&page.decode(&bytes[..length])?);
    }
    Ok(())
}

/// Appends `bytes`, each put through `cipher`.
#[inline]
pub(super) fn append(bytes: &[u8], stream: &mut Vec<u8>, cipher: impl Fn(u8) -> u8 + Copy) {
    let Some(last) = bytes.last_chunk::<BLOCK>() else {
        return stream.extend(bytes.iter().copied().map(cipher));
    };
    let before_last = stream.len() + bytes.len() - BLOCK;
    for block in bytes.as_chunks::<BLOCK>().0 {
        stream.extend_from_slice(&block.map(cipher));
    }
    stream.truncate(before_last);
    stream.extend_from_slice(&last.map(cipher));
}

#[inline]
fn is_ascii_line(bytes: &[u8]) -> bool {
    if let Some(&last) = bytes.last_chunk() {
        are_ascii(bytes.as_chunks().0) & are_ascii(&[last])
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk::<8>(), bytes.last_chunk()) {
        are_ascii(&[wide::bytemuck::cast([first, last])])
    } else {
        bytes.iter().all(|&byte| are_ascii(&[[byte; BLOCK]]))
    }
}

/// Whether every byte is ASCII other than NUL and LF.
#[inline]
fn are_ascii(blocks: &[[u8; BLOCK]]) -> bool {
    let top_bits = blocks.iter().fold(u8x16::ZERO, |found, &block| {
        let block = u8x16::from_array(block);
        found | block | block.simd_eq(u8x16::ZERO) | block.simd_eq(u8x16::splat(b'\n'))
    });
    top_bits.to_bitmask() == 0
}

/// No code page has either byte inside a character, so this serves for text and for its bytes.
fn refuse_breaks(bytes: &[u8], kind: ErrorKind) -> Result<()> {
    let Some(at) = memchr::memchr2(0, b'\n', bytes) else { return Ok(()) };
    let found = if bytes[at] == 0 { "a NUL" } else { "a line end" };
    Err(Error::new(kind, "one line of text", found).at(at..at + 1))
}
