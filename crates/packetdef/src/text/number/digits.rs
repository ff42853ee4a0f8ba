//! The fast paths between integers and decimal digits.

use crate::text::cursor::Cursor;
use crate::text::place::{NONE, Place};
use crate::text::writer::Writer;

/// Reads one separator, an optional minus and up to 18 digits that end their token, and gives the
/// number and its end. Anything else is left to `str::parse`.
#[inline(always)]
pub fn scan(mut cursor: Cursor<'_>, place: Place) -> Option<(i64, usize)> {
    if !cursor.eat(place.lead) {
        return None;
    }
    let negative = cursor.eat(b'-');
    let start = cursor.at;
    let mut number = 0i64;
    while let digit @ 0..10 = cursor.peek().wrapping_sub(b'0') {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        cursor.at += 1;
    }
    let fits = (1..=18).contains(&(cursor.at - start));
    (fits && place.ends_token(cursor.peek()))
        .then(|| (if negative { -number } else { number }, cursor.at))
}

/// For each number below 1,000: its length with a separator, then its digits.
static SHORT: [u32; 1000] = {
    let (mut table, mut number) = ([0; 1000], 0u32);
    while number < 1000 {
        let length = 1 + (number >= 10) as u32 + (number >= 100) as u32;
        let digits = 0x30_3030 | (number / 100) | (number / 10 % 10) << 8 | (number % 10) << 16;
        table[number as usize] = (digits >> (8 * (3 - length))) << 8 | (length + 1);
        number += 1;
    }
    table
};

/// Writes the separator and `number`.
#[inline(always)]
pub fn write_signed(writer: &mut Writer, place: Place, number: i64) {
    match SHORT.get(number as usize) {
        Some(&entry) if place.lead != NONE && number == number as usize as i64 => {
            writer.push_word((entry & !0xFF | u32::from(place.lead)).into(), (entry & 7) as usize);
        }
        _ => write_any(writer, place, number < 0, number.unsigned_abs()),
    }
}

#[inline(never)]
pub fn write_any(writer: &mut Writer, place: Place, negative: bool, magnitude: u64) {
    writer.push_lead(place);
    if negative {
        writer.push_ascii(b'-');
    }
    write_magnitude(writer, magnitude);
}

fn write_magnitude(writer: &mut Writer, number: u64) {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    const EIGHT_DIGITS: u64 = 100_000_000;
    if number < EIGHT_DIGITS {
        let digits = eight_digits(number);
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        writer.push_word((digits | ZEROS) >> (8 * zeros), 8 - zeros as usize);
    } else {
        write_magnitude(writer, number / EIGHT_DIGITS);
        writer.push_word(eight_digits(number % EIGHT_DIGITS) | ZEROS, 8);
    }
}

/// The digits of a number below 10^8, one to a byte and the first in the lowest. Each step halves
/// every lane at once, dividing by a multiplication that is exact for lanes that small.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}
