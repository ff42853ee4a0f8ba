//! Input that is made to exhaust the stack or the memory.

use packetdef::prelude::*;
use packetdef::{ErrorKind, Limits, json};
use packetdef_godot::Variant;

use super::{exact, unhex};

/// An array, a dictionary and an object, each up to the one value that it still needs.
const OPENINGS: [&str; 3] = [
    "1c000000 01000000",
    "1b000000 01000000 00000000",
    "18000000 01000000 41000000 01000000 00000000",
];

fn nest(opening: &str, levels: usize) -> Vec<u8> {
    [unhex(opening).repeat(levels), vec![0; 4]].concat()
}

fn refusal(bytes: &[u8]) -> ErrorKind {
    Variant::from_binary(bytes).unwrap_err().kind()
}

#[test]
fn deep_nesting_is_refused() {
    for opening in OPENINGS {
        for levels in [129, 100_000, 500_000] {
            assert_eq!(refusal(&nest(opening, levels)), ErrorKind::Limit);
        }
    }
}

#[test]
fn the_deepest_value_is_safe_on_a_default_stack() {
    let thread = std::thread::spawn(|| {
        for opening in OPENINGS {
            let value = exact(&nest(opening, Limits::DEFAULT.nesting));
            assert!(value.clone() == value);
            assert!(value.to_string().contains("null") && format!("{value:?}").contains("Nil"));
            assert_eq!(
                Variant::from(vec![value]).to_binary().unwrap_err().kind(),
                ErrorKind::Limit
            );
        }
    });
    thread.join().unwrap();
}

#[test]
fn the_deepest_json_is_safe_on_a_default_stack() {
    let thread = std::thread::spawn(|| {
        let nested = |levels| r#"{"kind":"array","items":["#.repeat(levels) + &"]}".repeat(levels);
        let written = json::from_str::<Variant>(&nested(520)).and_then(|value| value.to_binary());
        assert_eq!(written.unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(json::from_str::<Variant>(&nested(521)).unwrap_err().kind(), ErrorKind::Limit);
    });
    thread.join().unwrap();
}

#[test]
fn huge_counts_are_refused() {
    for id in [4, 21, 24].into_iter().chain(26..=38) {
        let bytes = [id, i32::MAX, 0, 0].map(i32::to_le_bytes).concat();
        assert_eq!(refusal(&bytes), ErrorKind::Missing, "type {id}");
    }
    assert_eq!(refusal(&unhex("16000000 ffffffff ffffff7f 02000000")), ErrorKind::Missing);
}

#[test]
fn counts_that_multiply_are_refused() {
    // Each level claims a million items, which the bytes after it could hold once.
    let bytes = [unhex("1c000000 40420f00").repeat(100), vec![0; 4_000_000]].concat();
    let error = Variant::from_binary(&bytes).unwrap_err();
    let allowance = Limits::DEFAULT.decoded / 4 + 7 * bytes.len();
    let levels_that_fit = allowance / (1_000_000 * size_of::<Variant>());
    assert_eq!((error.kind(), error.offset()), (ErrorKind::Limit, 8 * (levels_that_fit + 1)));
}

#[test]
fn boxes_count_against_the_limit_on_memory_both_ways() {
    let bytes = [unhex("1c000000 64000000"), unhex("1b000000 00000000").repeat(100)].concat();
    let limits = Limits { decoded: 101 * size_of::<Variant>(), ..Limits::DEFAULT };
    assert_eq!(Variant::from_binary_with(&bytes, &limits).unwrap_err().kind(), ErrorKind::Limit);
    let error = exact(&bytes).write_binary_with(&mut Vec::new(), &limits).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}
