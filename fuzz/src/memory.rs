//! Law 3: memory grows with what was read, never with what the input claims.

use packetdef::Limits;

/// What a list may reserve on the word of its count.
const ON_TRUST: usize = 4 << 10;
/// Two bytes can stand for a list item of 64, and a list that doubles holds three times its items.
const PER_BYTE: usize = 96;

/// Runs `read`, which may hold `fixed` bytes and more in proportion to the `length` of its input.
#[track_caller]
pub fn bounded<T>(length: usize, fixed: usize, read: impl FnOnce() -> T) -> T {
    let mut outcome = None;
    let peak = allocation_counter::measure(|| outcome = Some(read())).bytes_max;
    let allowed = (fixed + PER_BYTE * length) as u64;
    assert!(peak <= allowed, "law 3: {length} bytes take {peak} bytes of memory, above {allowed}");
    outcome.expect("`measure` runs its closure")
}

/// The fixed part for a packet with no recursive type.
pub const FLAT: usize = 2 * ON_TRUST;

/// The fixed part for `length` bytes in which each `level` of them can open one more list.
pub fn nested(length: usize, level: usize) -> usize {
    FLAT + ON_TRUST * Limits::DEFAULT.nesting.min(length / level)
}
