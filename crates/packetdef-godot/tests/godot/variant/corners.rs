//! Odd values, as `variant_corners.gd` had the engine write them.

use packetdef::prelude::*;
use packetdef::{ErrorKind, Limits};
use packetdef_godot::Variant;

use super::{exact, rows};

fn corner(case: &str) -> Vec<u8> {
    let rows = rows(include_str!("../../fixtures/variant_corners.jsonl"));
    rows.into_iter().find(|(row, _)| row["case"] == case).unwrap().1
}

#[test]
fn odd_values_read_and_write_back() {
    for (case, text) in [
        ("Array[Object]", "Array[Object]([null])"),
        ("Array[Object] by id", "Array[EncodedObjectAsID]([null])"),
        ("null of Object", "Array[Object]([null])"),
        ("resized", "Array[Vector3]([Vector3(0, 0, 0)])"),
        ("converted name", r#"Array[StringName]([&"a"])"#),
        ("converted float", "Array[float]([1.0])"),
        ("callables", "Array[Callable]([Callable()])"),
        ("null node", "Dictionary[int, Node]({1: null})"),
        ("converted entry", r#"Dictionary[StringName, float]({&"a": 2.0})"#),
        ("int edges", "[2147483647, 2147483648, -2147483648, -2147483649]"),
        ("NaN keys", "{nan: 1, -0.0: 2}"),
        ("empty strings", r#"PackedStringArray("", "abc", "abcd")"#),
        ("doubled slashes", r#"NodePath("/a/b:c")"#),
        ("slash in subname", r#"NodePath("a:b/c")"#),
    ] {
        assert_eq!(exact(&corner(case)).to_string(), text, "{case}");
    }
    assert_eq!(exact(&corner("NaN payload")), f64::from_bits(0xFFF4_0000_0000_0001).into());
}

#[test]
fn nesting_stops_at_the_limit_which_can_be_the_engines() {
    assert_eq!(exact(&corner("128 deep")).walk().count(), 129);
    assert_eq!(Variant::from_binary(&corner("129 deep")).unwrap_err().kind(), ErrorKind::Limit);

    // Unoptimised code has large frames.
    let roomy = std::thread::Builder::new().stack_size(16 << 20);
    let deepest = roomy.spawn(|| {
        let (bytes, limits) = (corner("1024 deep"), Limits { nesting: 1024, ..Limits::DEFAULT });
        let value = Variant::from_binary_with(&bytes, &limits).unwrap();
        let mut written = Vec::new();
        value.write_binary_with(&mut written, &limits).unwrap();
        assert!(written == bytes);
        assert_eq!(value.to_binary().unwrap_err().kind(), ErrorKind::Limit);
    });
    deepest.unwrap().join().unwrap();
}
