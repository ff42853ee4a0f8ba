//! What bytes that could not be read are likely to be instead.

use packetdef::binary::{BinaryFormat, ReadBinary, Reader};

use super::Variant;
use super::lengths::{LENGTH, lengths};

const GODOT_3: &str =
    "it looks like a dictionary or an array of Godot 3, whose types have other numbers";

/// For bytes that are not one Variant.
pub(super) fn for_variant(message: &[u8]) -> Option<&'static str> {
    let is_whole = |length: Option<usize>| length.is_some_and(|it| it > 0 && it.is_multiple_of(4));
    if !message.is_empty() && lengths(message).all(is_whole) {
        return Some(
            "it looks like what `store_var` or `put_var` makes, with a length before each value",
        );
    }
    is_godot_3(message).then_some(GODOT_3)
}

/// For bytes that are not Variants after their lengths.
pub(super) fn for_stored(message: &[u8]) -> Option<&'static str> {
    let mut reader = Reader::new(message);
    if Variant::read(&mut reader, BinaryFormat::PLAIN).is_ok() && reader.rest().is_empty() {
        return Some("it is one Variant with no length before it, as `var_to_bytes` makes");
    }
    message.get(LENGTH..).is_some_and(is_godot_3).then_some(GODOT_3)
}

/// Godot 3 has 18 and 19 for its containers, which Godot 4 gives to types of reals. A count and a
/// small type number follow where those have two floats, and no sensible float looks like either.
fn is_godot_3(bytes: &[u8]) -> bool {
    const LAST_TYPE: u8 = 26;
    matches!(bytes, [18 | 19, 0, 0, 0, count @ .., 0] if count == [0; 3])
        || matches!(bytes, [18 | 19, 0, 0, 0, low, high, _, 0, ..=LAST_TYPE, 0, 0 | 1, 0, ..] if low | high != 0)
}
