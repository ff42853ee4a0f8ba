//! Copying and checking short runs of bytes without a call.
//!
//! Numbers, names and Variants are mostly under 32 bytes, where calling `memcpy` or `from_utf8`
//! costs more than the work.

#![expect(unsafe_code)]

use std::mem::MaybeUninit;

/// Appends `head` and then `bytes`, with one check for room.
#[inline(always)]
pub fn append<const N: usize>(buffer: &mut Vec<u8>, head: [u8; N], bytes: &[u8]) {
    /// Two copies that overlap cover any length from `N` to twice that.
    #[inline(always)]
    fn both_ends<const N: usize>(target: &mut [MaybeUninit<u8>], bytes: &[u8]) {
        let tail = bytes.len() - N;
        target[..N].write_copy_of_slice(&bytes[..N]);
        target[tail..].write_copy_of_slice(&bytes[tail..]);
    }

    let end = buffer.len() + N + bytes.len();
    let (start, target) = room(buffer, N + bytes.len()).split_at_mut(N);
    start.write_copy_of_slice(&head);
    match bytes.len() {
        8..=16 => both_ends::<8>(target, bytes),
        4..8 => both_ends::<4>(target, bytes),
        17..=32 => both_ends::<16>(target, bytes),
        _ => _ = target.write_copy_of_slice(bytes),
    }
    // SAFETY: the spare capacity up to `end` has just been written.
    unsafe { buffer.set_len(end) };
}

/// Appends the low `length` bytes of `word`, without their high bits. All eight are stored in one
/// move, and only `length` are kept.
#[inline(always)]
pub fn append_ascii(buffer: &mut Vec<u8>, word: u64, length: usize) {
    let end = buffer.len() + length.min(8);
    room(buffer, 8).write_copy_of_slice(&(word & 0x7F7F_7F7F_7F7F_7F7F).to_le_bytes());
    // SAFETY: eight bytes of the spare capacity have just been written, and `end` is within them.
    unsafe { buffer.set_len(end) };
}

/// Appends the bytes of each item, with one check for room.
#[inline(always)]
pub fn append_each<V, const N: usize>(
    buffer: &mut Vec<u8>,
    items: &[V],
    bytes_of: impl Fn(&V) -> [u8; N],
) {
    let size = items.len().checked_mul(N).expect("the bytes of a list fit in memory");
    let end = buffer.len() + size;
    for (target, item) in room(buffer, size).as_chunks_mut::<N>().0.iter_mut().zip(items) {
        target.write_copy_of_slice(&bytes_of(item));
    }
    // SAFETY: the spare capacity up to `end` is one chunk for each item, and each has been written.
    unsafe { buffer.set_len(end) };
}

#[inline(always)]
fn room(buffer: &mut Vec<u8>, size: usize) -> &mut [MaybeUninit<u8>] {
    buffer.reserve(size);
    &mut buffer.spare_capacity_mut()[..size]
}

/// The first `length` bytes of `rest` as text, or how many of them are valid.
///
/// It looks at a whole word and ignores the bytes past the text, so the length takes no branch.
#[inline(always)]
pub fn text(rest: &[u8], length: usize) -> Result<&str, usize> {
    let bytes = &rest[..length];
    let is_ascii = match rest.first_chunk() {
        Some(&word) if length <= 16 => {
            let high_bits = u128::from_le_bytes(word) & (u128::MAX / 0xFF * 0x80);
            high_bits == 0 || high_bits.trailing_zeros() as usize / 8 >= length
        }
        _ => match (bytes.first_chunk(), bytes.last_chunk()) {
            (Some(&head), Some(&tail)) if length <= 8 => {
                (u32::from_le_bytes(head) | u32::from_le_bytes(tail)) & 0x8080_8080 == 0
            }
            _ => bytes.is_ascii(),
        },
    };
    if is_ascii {
        // SAFETY: none of these bytes has its high bit set, and ASCII is UTF-8.
        return Ok(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes).map_err(|error| error.valid_up_to())
}
