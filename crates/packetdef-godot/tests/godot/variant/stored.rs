//! Files of `store_var`.

use packetdef::prelude::*;
use packetdef::{ErrorKind, json};
use packetdef_godot::variant::{StoredVariants, Variant};

use super::{Row, rows, unhex};

/// What Godot 4.6.3 stores for `null`, `7` and `{"hp": [1.5]}`.
const SAVE: &str = "04000000 00000000 08000000 02000000 07000000 24000000 1b000000 01000000 \
    04000000 02000000 68700000 1c000000 01000000 03000000 0000c03f";

#[test]
fn the_engines_file_is_read_and_written_back() {
    let save = StoredVariants::from_binary(&unhex(SAVE)).unwrap();
    assert_eq!(save.to_string(), r#"null, 7, {"hp": [1.5]}"#);
    assert_eq!(save.to_binary().unwrap(), unhex(SAVE));
    assert_eq!(save.binary_size(), unhex(SAVE).len());
    assert_eq!(StoredVariants::from_binary(&[]), Ok(StoredVariants::default()));
}

#[test]
fn a_cut_file_or_a_wrong_length_names_its_value() {
    let bytes = unhex(SAVE);
    for cut in (21..bytes.len()).map(|end| &bytes[..end]) {
        let error = StoredVariants::from_binary(cut).unwrap_err();
        assert!(error.path().starts_with("stored.values[2]"), "{error}");
    }
    let error = StoredVariants::from_binary(&unhex("04000000 02000000 07000000")).unwrap_err();
    assert_eq!((error.kind(), error.offset()), (ErrorKind::Count, 0));
}

#[test]
fn an_error_says_what_the_bytes_look_like() {
    let as_variant = |hex: &str| Variant::from_binary(&unhex(hex)).unwrap_err().to_string();
    let as_stored = |hex: &str| StoredVariants::from_binary(&unhex(hex)).unwrap_err().to_string();
    assert!(as_variant(SAVE).contains("`store_var`"));
    assert!(as_stored("02000000 07000000").contains("`var_to_bytes`"));
    let godot_3 = "13000000 01000000 02000000 07000000";
    assert!(as_variant(godot_3).contains("Godot 3"));
    assert!(as_stored(&format!("10000000 {godot_3}")).contains("Godot 3"));
    assert!(!as_variant("13000000 0000803f 00000000").contains('('));
}

#[test]
fn values_of_every_type_come_back() {
    let vectors = rows(include_str!("../../fixtures/variant_vectors.jsonl"));
    let framed = |(_, bytes): &Row| [&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat();
    let file: Vec<_> = vectors.iter().flat_map(framed).collect();
    let save = StoredVariants::from_binary(&file).unwrap();
    assert_eq!(save.values.len(), vectors.len());
    let rebuilt: StoredVariants = json::from_str(&json::to_string(&save)).unwrap();
    assert!(rebuilt.to_binary().unwrap() == file);
}
