//! The fast path from decimal digits to an integer.
//!
//! Only the commonest case, one digit, is inlined at each field, which keeps a large catalogue
//! small. For long numbers, such as ids, eight digits are one word and their count is arithmetic.

use std::num::NonZeroUsize;

use crate::decimal::{EIGHT_DIGITS, ZEROS};
use crate::text::cursor::Cursor;
use crate::text::place::Place;

/// Reads one separator, an optional minus and up to 16 digits that end their token, and gives the
/// number and its end. Anything else is left to `str::parse`. A `wide` type is likely to hold an id.
#[inline(always)]
pub fn scan(cursor: Cursor<'_>, place: Place, wide: bool) -> Option<(i64, usize)> {
    if let Some(&ahead) = cursor.bytes.get(cursor.at..).and_then(<[u8]>::first_chunk) {
        let lone_zero = u32::from_le_bytes([place.lead, b'0', place.separator, 0]);
        // A separator that differs leaves a high bit set.
        let digit = ((u32::from_le_bytes(ahead) ^ lone_zero) & 0xFF_FFFF).rotate_right(8);
        if digit < 10 {
            return Some((digit.into(), cursor.at + 2));
        }
    }
    let scan = if wide { scan_long } else { scan_short };
    scan(cursor.bytes, cursor.at, place).map(|(number, end)| (number, end.get()))
}

/// Up to four digits, which is most numbers. A field's length seldom changes, so the processor
/// foresees where they end. The arguments and the result all fit in registers.
#[inline(never)]
fn scan_short(bytes: &[u8], at: usize, place: Place) -> Option<(i64, NonZeroUsize)> {
    if let Some(&[lead, first @ b'0'..=b'9', ref rest @ ..]) = bytes.get(at..)
        && lead == place.lead
    {
        let mut number = i64::from(first - b'0');
        for more in 0..4 {
            match rest.get(more) {
                Some(digit @ b'0'..=b'9') => number = 10 * number + i64::from(digit - b'0'),
                Some(&other) if !place.ends_token(other) => break,
                _ => return Some((number, NonZeroUsize::new(at + 2 + more)?)),
            }
        }
    }
    scan_long(bytes, at, place)
}

#[inline(never)]
fn scan_long(bytes: &[u8], at: usize, place: Place) -> Option<(i64, NonZeroUsize)> {
    let mut cursor = Cursor { bytes, at };
    if !cursor.eat(place.lead) {
        return None;
    }
    // A branch, where a conditional move would make the digits wait for the sign.
    let number = if cursor.eat(b'-') {
        std::hint::cold_path();
        -magnitude(&mut cursor)?
    } else {
        magnitude(&mut cursor)?
    };
    place.ends_token(cursor.peek()).then_some((number, NonZeroUsize::new(cursor.at)?))
}

#[inline(always)]
fn magnitude(cursor: &mut Cursor<'_>) -> Option<i64> {
    const TENS: [u64; 9] =
        [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, EIGHT_DIGITS];
    let (mut number, length) = leading_digits(cursor.word_ahead()?);
    if length == 8 {
        cursor.at += 8;
        let (low, length) = leading_digits(cursor.word_ahead()?);
        number = number * TENS[length] + low;
        cursor.at += length;
    } else {
        cursor.at += length;
    }
    (length > 0).then_some(number as i64)
}

/// The number that the first bytes of `word` spell, and how many they are.
#[inline(always)]
fn leading_digits(word: u64) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;
    let digits = word ^ ZEROS;
    // A carry can only spoil the bytes after one that is already marked.
    let others = (digits.wrapping_add(0x76 * EACH_BYTE) | digits) & (0x80 * EACH_BYTE);
    let length = others.trailing_zeros() / 8;
    // Each step joins neighbouring lanes: digits to pairs, pairs to fours, fours to the number.
    let digits = digits.unbounded_shl(64 - 8 * length);
    let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32, length as usize)
}
