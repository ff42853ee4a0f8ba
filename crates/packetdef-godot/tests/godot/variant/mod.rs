//! `Variant` against the engine's bytes, and against hostile ones.

mod corners;
mod fields;
mod limits;
mod probes;
mod spelling;
mod stored;
mod values;
mod vectors;

use packetdef::json;
use packetdef::prelude::*;
use packetdef_godot::Variant;

/// A line of a fixture, and the bytes that its `hex` spells.
type Row = (serde_json::Value, Vec<u8>);

fn rows(lines: &str) -> Vec<Row> {
    let row = |line| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let bytes = unhex(row["hex"].as_str().unwrap());
        (row, bytes)
    };
    lines.lines().map(row).collect()
}

fn unhex(digits: &str) -> Vec<u8> {
    hex::decode(digits.replace(' ', "")).unwrap()
}

/// Reads `bytes`, and checks that they come back exactly, directly and through JSON.
#[track_caller]
fn exact(bytes: &[u8]) -> Variant {
    let value = Variant::from_binary(bytes).unwrap();
    assert!(value.to_binary().unwrap() == bytes, "{value}");
    assert_eq!(value.binary_size(), bytes.len(), "{value}");
    let rebuilt: Variant = json::from_str(&json::to_string(&value)).unwrap();
    assert!(rebuilt == value && rebuilt.to_binary().unwrap() == bytes, "{value}");
    value
}
