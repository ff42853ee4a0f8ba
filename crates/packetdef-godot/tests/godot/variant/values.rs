//! What the engine's text hides, and the stored form of JSON.

use packetdef::json;
use packetdef::prelude::*;
use packetdef_godot::variant::{Basis, Dictionary, NodePath, Transform3d, Variant, Vector3};

use super::{exact, rows, unhex};

#[test]
fn floats_keep_their_bits() {
    let bits = |digits| Variant::from_binary(&unhex(digits)).unwrap().as_float().unwrap().to_bits();
    assert_eq!(bits("03000000 00000080"), (-0.0_f64).to_bits());
    assert_eq!(bits("03000000 cdcccc3d"), f64::from(0.1_f32).to_bits());
    assert_eq!(bits("03000000 010080ff"), 0xFFF0_0000_2000_0000);
    let vector = exact(&unhex("09000000 0100807f 00000080 0000803f")).as_vector3().unwrap();
    assert_eq!(<[f32; 3]>::from(vector).map(f32::to_bits), [0x7F80_0001, 1 << 31, 0x3F80_0000]);
    assert_ne!(Variant::from(0.0), Variant::from(-0.0));
    assert_ne!(Variant::from("a"), Variant::StringName("a".into()));
}

#[test]
fn the_fields_of_a_basis_are_columns() {
    let [x, y, z, origin] = [1.0_f32, 4.0, 7.0, 10.0].map(|n| Vector3::new(n, n + 1.0, n + 2.0));
    let basis = Basis::new(x, y, z);
    assert_eq!(Variant::from(basis).to_string(), "Basis(1, 4, 7, 2, 5, 8, 3, 6, 9)");
    assert_eq!(
        Variant::from(Transform3d::new(basis, origin)).to_string(),
        "Transform3D(1, 4, 7, 2, 5, 8, 3, 6, 9, 10, 11, 12)"
    );
}

#[test]
fn a_dictionary_keeps_its_order_and_is_searched_as_in_the_engine() {
    let name = Variant::StringName("b".into());
    let dictionary = Dictionary::from_iter([("b".into(), 1), ("a".into(), 2), (name, 3)]);
    assert_eq!((dictionary.get("b"), dictionary.get(1)), (Some(&3.into()), None));
    let value = exact(&Variant::from(vec![Variant::from(dictionary)]).to_binary().unwrap());
    let walked: Vec<_> = value.walk().skip(2).map(Variant::to_string).collect();
    assert_eq!(walked, [r#""b""#, "1", r#""a""#, "2", r#"&"b""#, "3"]);
}

#[test]
fn text_cannot_steer_a_terminal() {
    let path = Variant::from(NodePath::from("/a\u{1b}[2J/é\u{9b}:\u{202e}\n"));
    assert_eq!(path.to_string(), r#"NodePath("/a\u001b[2J/é\u009b:\u202e\n")"#);
}

#[test]
fn the_kinds_in_json_are_settled() {
    let mut kinds = Vec::new();
    for (_, bytes) in rows(include_str!("../../fixtures/variant_vectors.jsonl")) {
        let text = json::to_string(&Variant::from_binary(&bytes).unwrap());
        kinds.push(text.split('"').nth(3).unwrap().to_owned());
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(
        kinds.join(" "),
        "aabb array basis bool callable color dictionary float int nil node_path object object_id \
         packed_byte_array packed_color_array packed_float32_array packed_float64_array \
         packed_int32_array packed_int64_array packed_string_array packed_vector2_array \
         packed_vector3_array packed_vector4_array plane projection quaternion rect2 rect2i rid \
         signal string string_name transform2d transform3d vector2 vector2i vector3 vector3i \
         vector4 vector4i"
    );
}

#[test]
fn the_laws_hold() {
    packetdef::laws::check_binary::<Variant>(1, 2000);
}
