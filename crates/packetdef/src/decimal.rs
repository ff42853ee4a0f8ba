//! Integers to decimal digits, for the text wire and for JSON. It appends nothing but ASCII.
//!
//! Up to eight digits are one word, so no loop over them ends in a mispredicted branch.

use crate::short::append_ascii;

/// In place of a separator before a number: there is none. The byte never occurs in UTF-8.
pub const NO_LEAD: u8 = 0xFF;
pub const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
pub const EIGHT_DIGITS: u64 = 100_000_000;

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

/// Writes the separator `lead` and `number`.
#[inline(always)]
pub fn write_signed(out: &mut Vec<u8>, lead: u8, number: i64) {
    match usize::try_from(number).ok().and_then(|number| SHORT.get(number)) {
        Some(&entry) if lead != NO_LEAD => {
            append_ascii(out, (entry & !0xFF | u32::from(lead)).into(), (entry & 7) as usize);
        }
        _ => write_long(out, lead, number),
    }
}

/// Ids and amounts, which have no sign and up to eleven digits, and the -1 that means none.
#[inline(never)]
fn write_long(out: &mut Vec<u8>, lead: u8, number: i64) {
    let magnitude = number as u64;
    if number == -1 && lead != NO_LEAD {
        return append_ascii(out, u32::from_le_bytes([lead, b'-', b'1', 0]).into(), 3);
    }
    if magnitude >= 1000 * EIGHT_DIGITS {
        return write_any(out, lead, number < 0, number.unsigned_abs());
    }
    if lead != NO_LEAD {
        append_ascii(out, lead.into(), 1);
    }
    let short = |number: u64| {
        let entry = SHORT[number as usize];
        ((entry >> 8).into(), (entry & 7) as usize - 1)
    };
    let (digits, length) = match magnitude {
        ..1000 => short(magnitude),
        1000..EIGHT_DIGITS => significant_digits(magnitude),
        _ => {
            let (digits, length) = short(magnitude / EIGHT_DIGITS);
            append_ascii(out, digits, length);
            (eight_digits(magnitude % EIGHT_DIGITS) | ZEROS, 8)
        }
    };
    append_ascii(out, digits, length);
}

#[inline(never)]
pub fn write_any(out: &mut Vec<u8>, lead: u8, negative: bool, magnitude: u64) {
    let (signed, length) = (u64::from(b'-') << 8 | u64::from(lead), 1 + usize::from(negative));
    let skipped = usize::from(lead == NO_LEAD);
    append_ascii(out, signed >> (8 * skipped), length - skipped);
    let mut push_first = |number| {
        let (digits, length) = significant_digits(number);
        append_ascii(out, digits, length);
    };
    let high = magnitude / EIGHT_DIGITS;
    match high {
        0 => return push_first(magnitude),
        1..EIGHT_DIGITS => push_first(high),
        _ => {
            push_first(high / EIGHT_DIGITS);
            append_ascii(out, eight_digits(high % EIGHT_DIGITS) | ZEROS, 8);
        }
    }
    append_ascii(out, eight_digits(magnitude % EIGHT_DIGITS) | ZEROS, 8);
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
