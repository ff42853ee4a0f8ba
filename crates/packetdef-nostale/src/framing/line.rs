//! Between a packet's text and its plain bytes, holding it to one line on the way.
//!
//! Most packets are a few dozen bytes of ASCII, where a loop's ragged end costs more than its body.
//! So bytes go in whole blocks, and the last block overlaps the one before it or is padded.

use std::borrow::Cow;

use packetdef::{Error, ErrorKind, Result};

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

/// Replaces `packet` with the text of some bytes, which `fill` puts at the start of its buffer and
/// counts. After an error it is empty.
#[inline]
pub(super) fn decode(
    packet: &mut String,
    page: CodePage,
    fill: impl FnOnce(&mut Vec<u8>) -> Result<usize>,
) -> Result<()> {
    let mut bytes = std::mem::take(packet).into_bytes();
    bytes.clear();
    let length = fill(&mut bytes)?;
    bytes.truncate(length);
    bytes.extend_from_slice(&[b' '; BLOCK]);
    bytes.truncate(length.next_multiple_of(BLOCK));

    if bytes.as_chunks::<BLOCK>().0.iter().all(is_ascii_block) {
        *packet = String::from_utf8(bytes).expect("ASCII is UTF-8");
        packet.truncate(length);
    } else {
        refuse_breaks(&bytes, ErrorKind::Malformed)?;
        *packet = page.decode(&bytes[..length])?.into_owned();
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
    if let Some(last) = bytes.last_chunk::<BLOCK>() {
        bytes.as_chunks::<BLOCK>().0.iter().all(is_ascii_block) && is_ascii_block(last)
    } else if let (Some(first), Some(last)) = (bytes.first_chunk::<8>(), bytes.last_chunk::<8>()) {
        is_ascii_block(first) && is_ascii_block(last)
    } else {
        bytes.iter().all(|&byte| is_ascii_block(&[byte]))
    }
}

/// Whether all of it is ASCII other than NUL and LF. With no early exit, this is vectorised.
#[inline]
fn is_ascii_block<const N: usize>(block: &[u8; N]) -> bool {
    !block.iter().fold(false, |found, &byte| found | (byte.cast_signed() <= 0) | (byte == b'\n'))
}

/// No code page has either byte inside a character, so this serves for text and for its bytes.
fn refuse_breaks(bytes: &[u8], kind: ErrorKind) -> Result<()> {
    let Some(at) = memchr::memchr2(0, b'\n', bytes) else { return Ok(()) };
    let found = if bytes[at] == 0 { "a NUL" } else { "a line end" };
    Err(Error::new(kind, "one line of text", found).at(at..at + 1))
}
