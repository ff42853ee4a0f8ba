//! The fast paths between integers and decimal digits.
//!
//! Ids and positions vary in length, so a loop over their digits ends in a mispredicted branch.
//! Here up to eight digits are one word, and their count is arithmetic. Only the commonest case is
//! inlined at each field, which keeps a large catalogue small.

use std::num::NonZeroUsize;

use crate::text::cursor::Cursor;
use crate::text::place::{NONE, Place};
use crate::text::writer::Writer;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const EIGHT_DIGITS: u64 = 100_000_000;

/// Reads one separator, an optional minus and up to 16 digits that end their token, and gives the
/// number and its end. Anything else is left to `str::parse`.
#[inline(always)]
pub fn scan(cursor: Cursor<'_>, place: Place) -> Option<(i64, usize)> {
    if let Some(&[lead, digit @ b'0'..=b'9', next]) = cursor.bytes.get(cursor.at..cursor.at + 3)
        && lead == place.lead
        && next == place.separator
    {
        return Some(((digit - b'0').into(), cursor.at + 2));
    }
    scan_word(cursor.bytes, cursor.at, place).map(|(number, end)| (number, end.get()))
}

/// Its arguments and its result all fit in registers.
#[inline(never)]
fn scan_word(bytes: &[u8], at: usize, place: Place) -> Option<(i64, NonZeroUsize)> {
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

/// For each number below 1,000: its length with a separator, then its digits.
static SHORT: [u32; 1000] = {
    let (mut table, mut number) = ([0; 1000], 0);
    while number < 1000 {
        let (digits, length) = significant_digits(number as u64);
        table[number] = (digits << 8) as u32 | (length as u32 + 1);
        number += 1;
    }
    table
};

/// Writes the separator and `number`.
#[inline(always)]
pub fn write_signed(writer: &mut Writer, place: Place, number: i64) {
    match usize::try_from(number).ok().and_then(|number| SHORT.get(number)) {
        Some(&entry) if place.lead != NONE => {
            writer.push_word((entry & !0xFF | u32::from(place.lead)).into(), (entry & 7) as usize);
        }
        _ => write_long(writer, place.lead, number),
    }
}

/// Ids and amounts: no sign, and up to eleven digits.
#[inline(never)]
fn write_long(writer: &mut Writer, lead: u8, number: i64) {
    let magnitude = number as u64;
    if lead == NONE || magnitude >= 1000 * EIGHT_DIGITS {
        return write_any(writer, lead, number < 0, number.unsigned_abs());
    }
    if magnitude < EIGHT_DIGITS / 10 {
        let (digits, length) = significant_digits(magnitude);
        writer.push_word(digits << 8 | u64::from(lead), length + 1);
    } else {
        let high = magnitude / EIGHT_DIGITS;
        let entry = SHORT[high as usize];
        writer.push_word(
            (entry & !0xFF | u32::from(lead)).into(),
            (entry & 7) as usize - usize::from(high == 0),
        );
        writer.push_word(eight_digits(magnitude % EIGHT_DIGITS) | ZEROS, 8);
    }
}

#[inline(never)]
pub fn write_any(writer: &mut Writer, lead: u8, negative: bool, magnitude: u64) {
    let (signed, length) = (u64::from(b'-') << 8 | u64::from(lead), 1 + usize::from(negative));
    let skipped = usize::from(lead == NONE);
    writer.push_word(signed >> (8 * skipped), length - skipped);
    let mut push_first = |number| {
        let (digits, length) = significant_digits(number);
        writer.push_word(digits, length);
    };
    let high = magnitude / EIGHT_DIGITS;
    match high {
        0 => return push_first(magnitude),
        1..EIGHT_DIGITS => push_first(high),
        _ => {
            push_first(high / EIGHT_DIGITS);
            writer.push_word(eight_digits(high % EIGHT_DIGITS) | ZEROS, 8);
        }
    }
    writer.push_word(eight_digits(magnitude % EIGHT_DIGITS) | ZEROS, 8);
}

/// The text of a number below 10^8, and its length.
#[inline(always)]
const fn significant_digits(number: u64) -> (u64, usize) {
    let digits = eight_digits(number);
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    ((digits | ZEROS) >> (8 * zeros), 8 - zeros as usize)
}

/// The digits of a number below 10^8, one to a byte and the first in the lowest. Each step halves
/// every lane at once, dividing by a multiplication that is exact for lanes that small.
#[inline(always)]
const fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}
