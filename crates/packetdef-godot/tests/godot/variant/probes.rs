//! Bytes that no engine writes, and the faults that other codecs have had.

use packetdef::ErrorKind::{Malformed, Missing, OutOfRange, Surplus, UnknownVariant};
use packetdef::prelude::*;
use packetdef::{ErrorKind, json};
use packetdef_godot::variant::{Array, Double, ElementType, NodePath, Variant, Vector2};

use super::{exact, rows, unhex};

enum Verdict {
    /// It reads as this, and writes back as it came.
    Kept(&'static str),
    /// It reads as this, and is written as the engine writes it again.
    Respelled(&'static str),
    Refused(ErrorKind, &'static str, usize),
}
use Verdict::{Kept, Refused, Respelled};

fn verdict(case: &str) -> Verdict {
    match case {
        "bool 2" => Refused(OutOfRange, "variant", 4),
        "small int with 64 flag" => Respelled("5"),
        "1.5 as f64" => Respelled("1.5"),
        "Vector2 from a double build" => Kept("Vector2(0.1, 2)"),
        "PackedVector2Array from a double build" => Kept("PackedVector2Array(1, 2)"),
        "64 flag on Vector2i is ignored" | "junk in unused header bits" => {
            Refused(Malformed, "variant", 0)
        }
        "type 39" => Refused(UnknownVariant, "variant", 0),
        "trailing bytes" => Refused(Surplus, "variant", 8),
        "string with dirty padding" => Respelled(r#""a""#),
        "string without padding" | "PackedByteArray without padding" => {
            Refused(Missing, "variant", 9)
        }
        "string with inner NUL" => Kept(r#""a\u0000b""#),
        "string with leading BOM" => Kept(r#""\ufeffa""#),
        "string with bad UTF-8" | "string with UTF-8 surrogate" => Refused(Malformed, "variant", 8),
        "PackedStringArray without NUL" => Respelled(r#"PackedStringArray("test")"#),
        "PackedStringArray negative count" => Refused(OutOfRange, "variant", 4),
        "NodePath dirty padding" => Respelled(r#"NodePath("a")"#),
        "NodePath old form" => Refused(Malformed, "variant", 4),
        "NodePath flag bit 1" => Respelled(r#"NodePath("a:b")"#),
        "Array count with bit 31" => Refused(OutOfRange, "variant.items", 4),
        "Array count too large" => Refused(Missing, "variant.items", 8),
        "Array[int] holding a String" | "Array[float] holding an int" => {
            Refused(Malformed, "variant.items[0]", 12)
        }
        "Array typed as Nil" => Kept("Array[Nil]([])"),
        "Dictionary duplicate key" => Kept("{1: 10, 1: 11}"),
        "Dictionary String and StringName key" => Kept(r#"{"a": 1, &"a": 2}"#),
        "Dictionary[String,int] holding a String value" => {
            Refused(Malformed, "variant.entries[0].value", 28)
        }
        "Object id 0" => Kept("Object(0)"),
        "Object with empty class" => Kept(r#"Object("")"#),
        "Object of unknown class" => Kept("Object(Nope)"),
        _ => panic!("no verdict on {case}"),
    }
}

#[test]
fn every_probe_has_its_verdict() {
    for (row, bytes) in rows(include_str!("../../fixtures/variant_decode_probes.jsonl")) {
        let read = Variant::from_binary(&bytes);
        match verdict(row["case"].as_str().unwrap()) {
            Kept(text) => assert_eq!(exact(&bytes).to_string(), text),
            Respelled(text) => {
                let value = read.unwrap();
                assert_eq!(value.to_string(), text);
                assert_eq!(hex::encode(value.to_binary().unwrap()), row["reencoded"]);
            }
            Refused(kind, path, offset) => {
                let error = read.unwrap_err();
                assert_eq!(
                    (error.kind(), &*error.path(), error.offset()),
                    (kind, path, offset),
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn the_faults_of_other_codecs_are_not_ours() {
    let read = |digits| Variant::from_binary(&unhex(digits));
    let path = read("16000000 01000080 00000000 00000000 01000000 61aabbcc");
    assert_eq!(path, Ok(NodePath::from("a").into()));
    let test = Variant::PackedStringArray(vec!["test".into()]);
    assert_eq!(read("22000000 01000000 04000000 74657374"), Ok(test.clone()));
    assert_eq!(read("07000000 0000803f 00000040 00004040").unwrap_err().kind(), Missing);
    assert!(read("08000000 02000000 2a000000").is_err(), "a stream's prefix is no part of it");

    let typed = Array::from_iter([7]).typed(ElementType::Int);
    let wide = Double::Vector2(Vector2::new(0.1, 2.0));
    for (digits, value) in [
        ("1c000100 02000000 01000000 02000000 07000000", typed.into()),
        ("22000000 01000000 05000000 7465737400000000", test),
        ("03000000 0000c03f", 1.5.into()),
        ("03000100 9a9999999999b93f", 0.1.into()),
        ("02000000 2a000000", 42.into()),
        ("05000100 9a9999999999b93f 0000000000000040", wide.into()),
    ] {
        assert_eq!(exact(&unhex(digits)), value);
    }
}

#[test]
fn what_would_not_read_back_is_not_written() {
    for (text, path) in [
        (
            r#"{"kind":"array","items":[{"kind":"nil"}],"item_type":{"kind":"int"}}"#,
            "variant.items[0]",
        ),
        (
            r#"{"kind":"object","class":"","properties":[{"name":"a","value":{"kind":"nil"}}]}"#,
            "variant.class",
        ),
    ] {
        let mut buffer = vec![7];
        let error = json::from_str::<Variant>(text).unwrap().write_binary(&mut buffer).unwrap_err();
        assert_eq!((error.kind(), &*error.path(), buffer), (ErrorKind::Unwritable, path, vec![7]));
    }
}
