//! What the engine wrote.

use std::collections::HashSet;

use packetdef::prelude::*;
use packetdef::{ErrorKind, Limits};
use packetdef_godot::variant::{Variant, Vector2i};

use super::spelling::canonical;
use super::{Row, exact, rows};

fn vectors() -> Vec<Row> {
    rows(include_str!("../../fixtures/variant_vectors.jsonl"))
}

#[test]
fn every_vector_has_its_value_and_writes_back() {
    let (mut types, mut hidden, mut wrong) = (HashSet::new(), Vec::new(), Vec::new());
    for (row, bytes) in vectors() {
        let value = exact(&bytes);
        assert_eq!(value.type_of().name(), row["type"]);
        types.insert(value.type_of());

        let id = u64::from_le_bytes(*bytes.last_chunk().unwrap_or(&[0; 8]));
        let shown = value.to_string();
        assert!(!shown.contains(char::is_control), "{shown:?}");
        if row["note"].as_str().is_some_and(|note| note.contains("instance id")) {
            hidden.push(shown.replace(&id.to_string(), "ID"));
            continue;
        }
        // The engine's text has no arguments for an empty RID or Signal, and loads scripts.
        let text = row["text"].as_str().unwrap().replace("RID()", "RID(0)");
        let text = text.replace("Signal()", r#"Signal("", 0)"#).replace(
            r#""script":Resource("res://assets/item.gd")"#,
            r#""script":"res://assets/item.gd""#,
        );
        if canonical(&shown) != canonical(&text) {
            wrong.push((canonical(&shown), canonical(&text)));
        }
    }
    assert_eq!(wrong, []);
    assert_eq!(types.len(), 39);
    let by_id = "Array[EncodedObjectAsID]([Object(ID)])";
    let signals = [r#"Signal("changed", ID)"#, r#"Signal("tree_exited", ID)"#];
    assert_eq!(hidden, ["Object(ID)", "Object(ID)", by_id, by_id, signals[0], signals[1]]);
}

#[test]
fn every_truncation_is_an_error_with_a_place() {
    for (row, bytes) in vectors() {
        for length in 0..bytes.len() {
            let error = Variant::from_binary(&bytes[..length]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Missing, "{row} cut to {length}");
            assert!(error.path().starts_with("variant"), "{error}");
            assert_eq!(error.span().end, length, "{error}");
        }
    }
}

#[test]
fn explaining_labels_every_byte_once() {
    for (row, bytes) in vectors() {
        let spans = Variant::explain_binary(&bytes, &Limits::DEFAULT).spans;
        assert_eq!(spans[0].note, row["type"].as_str());
        assert!(spans.iter().flat_map(|span| span.range.clone()).eq(0..bytes.len()), "{row}");
    }
}

#[test]
fn the_mixed_array_writes_back() {
    let value = exact(include_bytes!("../../fixtures/packets/mixed_array.variant"));
    let items = &value.as_array().unwrap().items;
    assert_eq!(items.len(), 200_000);
    assert_eq!(items[3], "name_0".into());
    assert_eq!(items[7], Vector2i::new(0, 0).into());
    assert_eq!(items[8], Variant::StringName("p0".into()));
    assert_eq!(items[9], vec![0, 1, 2, 3].into());
    assert_eq!(items[199_990].as_int(), Some(19_999));
}
