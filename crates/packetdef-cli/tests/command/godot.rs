//! The built-in binary protocols, on what the engine wrote.

use std::fs;
use std::io::Write;

use serde_json::Value;

use crate::{ROOT, run, start};

const FIXTURES: &str = "crates/packetdef-godot/tests/fixtures";

fn through_json(options: &str, input: &[u8]) -> Vec<u8> {
    let decoded = run(&format!("decode --json --protocol {options}"), input);
    assert_eq!((decoded.status, &*decoded.messages), (0, ""));
    assert!(!decoded.text().contains(r#""raw_hex""#) && !decoded.text().contains(r#""undecoded""#));
    let encoded = run(&format!("encode --protocol {options}"), decoded.data);
    assert_eq!((encoded.status, &*encoded.messages), (0, ""));
    encoded.data
}

#[test]
fn every_packet_comes_back_byte_for_byte() {
    let files: Vec<_> = fs::read_dir(format!("{ROOT}/{FIXTURES}/packets")).unwrap().collect();
    assert!(files.len() >= 9);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let protocol = match path.to_str().unwrap() {
            name if name.ends_with(".variant") => "variant",
            name if name.ends_with(".unnamed.bin") => "godot-unnamed",
            _ => "godot",
        };
        let bytes = fs::read(&path).unwrap();
        assert!(through_json(protocol, &bytes) == bytes, "{}", path.display());
    }
}

#[test]
fn every_vector_comes_back_byte_for_byte() {
    let vectors = fs::read_to_string(format!("{ROOT}/{FIXTURES}/variant_vectors.jsonl")).unwrap();
    let digits =
        |line| serde_json::from_str::<Value>(line).unwrap()["hex"].as_str().unwrap().to_owned();
    let lines: Vec<_> = vectors.lines().map(digits).collect();
    assert!(!lines.is_empty());
    let back =
        String::from_utf8(through_json("variant --hex", lines.join("\n").as_bytes())).unwrap();
    assert_eq!(back.lines().count(), lines.len());
    back.lines().zip(&lines).for_each(|(back, line)| assert_eq!(back, line));
}

/// Dictionaries that each hold the next under a null key.
fn dictionaries(levels: usize) -> String {
    "1b0000000100000000000000".repeat(levels) + "00000000"
}

/// Nodes that are each the child of the last. The innermost has `variant` as a property.
fn scene(levels: usize, variant: &str) -> String {
    let (parents, size) = ("00014e0001".repeat(levels), 0x4000 + variant.len() / 2);
    format!("0300010000000700{parents}00014e01017605{size:04x}{variant}00")
}

#[test]
fn the_deepest_accepted_value_comes_back_and_is_shown() {
    let deepest = scene(126, &dictionaries(128));
    for (protocol, digits, deeper) in [
        ("variant", dictionaries(128), dictionaries(129)),
        ("godot", deepest.clone(), scene(127, &dictionaries(128))),
        ("godot", deepest, scene(126, &dictionaries(129))),
    ] {
        let bytes = hex::decode(&digits).unwrap();
        assert!(through_json(protocol, &bytes) == bytes);
        let line = through_json(&format!("{protocol} --hex"), digits.as_bytes());
        assert!(line.trim_ascii_end() == digits.as_bytes());
        for command in ["decode", "check --json", "explain"] {
            let command = format!("{command} --hex --protocol {protocol}");
            assert_eq!(run(&command, &digits).status, 0);
            let refused = run(&command, &deeper);
            assert!(
                refused.status == 1 && refused.messages.contains("nesting"),
                "{}",
                refused.messages
            );
        }
    }
}

#[test]
fn a_named_file_read_as_unnamed_fails_and_is_not_lost() {
    let file = format!("{FIXTURES}/packets/medium-changed.bin");
    let decoded = run(&format!("decode --json --protocol godot-unnamed {file}"), "");
    let place = format!("error: {file}: entity_info.entities[0].data");
    assert_eq!(decoded.status, 1);
    assert!(
        decoded.messages.starts_with(&place) && decoded.messages.contains("^^"),
        "{}",
        decoded.messages
    );
    let bytes = fs::read(format!("{ROOT}/{file}")).unwrap();
    assert!(run("encode --protocol godot-unnamed", decoded.data).data == bytes);
}

#[test]
fn an_endless_input_is_refused_at_the_limit() {
    let mut child = start("decode --json --protocol godot");
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[3; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    let row: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), row.get("raw_hex")), (Some(1), None));
    assert_eq!(
        row["error"]["message"],
        "expected a message of at most 16777216 bytes, found a longer one"
    );
}

#[test]
fn the_schema_of_recursive_types_ends() {
    for protocol in ["godot", "godot-unnamed", "variant"] {
        let json = run(&format!("schema --json --protocol {protocol}"), "");
        assert!(json.status == 0 && json.text().contains(r#""compiled":"packetdef_godot::"#));
        let markdown = run(&format!("schema --markdown --protocol {protocol}"), "");
        assert!(markdown.status == 0 && markdown.text().contains("`kind = vector3`"));
    }
}

#[test]
fn bytes_are_read_as_godot_prints_them() {
    let lines = "[2, 0, 0, 0, 44, 1, 0, 0]\nPackedByteArray(2, 0, 0, 0, 44, 1, 0, 0)\n[2, 256]\n";
    let decoded = run("decode --json --protocol variant --hex", lines);
    let rows = decoded.rows();
    assert!(rows[..2].iter().all(|row| row["fields"]["value"] == 300), "{rows:?}");
    assert!(decoded.messages.contains(r#"a byte from 0 to 255, found "256""#));
}
