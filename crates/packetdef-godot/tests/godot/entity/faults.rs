//! What the original game got wrong or left open, each with its result here.

use packetdef::json::Document;
use packetdef::{ErrorKind, Limits, Result, prelude::*};
use packetdef_godot::messages::Server;
use packetdef_godot::{Entity, EntityData, EntityInfo, Node, Resource, Value};

use super::{fixture, round_trip};

/// A node of class `N` whose property `p` has these bytes for its value, from byte 6 on.
fn holding(value: &[u8]) -> Vec<u8> {
    [b"\0\x01N\x01\x01p", value, &[0]].concat()
}

fn refusal(bytes: &[u8]) -> (ErrorKind, String, usize) {
    let error = <EntityData>::from_binary_checked(bytes, &Limits::DEFAULT).unwrap_err();
    (error.kind(), error.path(), error.offset())
}

#[test]
fn a_compressed_variant_and_any_other_unknown_tag_are_errors() {
    for tag in [1, 4].into_iter().chain(10..=255) {
        let expected = (ErrorKind::UnknownVariant, "entity_data.properties[0].value".into(), 6);
        assert_eq!(refusal(&holding(&[tag, 4, 0, 0, 0, 0])), expected);
    }
    for tag in 2..=255 {
        assert_eq!(refusal(&[tag, 0]), (ErrorKind::UnknownVariant, "entity_data".into(), 0));
    }
}

#[test]
fn long_strings_are_read_whole() {
    for (length, prefix) in [
        (63, &[0x3F][..]),
        (64, &[0x40, 0x40]),
        (255, &[0x40, 0xFF]),
        (256, &[0x41, 0]),
        (16_383, &[0x7F, 0xFF]),
        (16_384, &[0x80, 0, 0x40, 0]),
        (70_000, &[0x80, 1, 0x11, 0x70]),
    ] {
        let path = "x".repeat(length);
        let (bytes, document) =
            ([&[1], prefix, path.as_bytes()].concat(), &mut Document::default());
        assert_eq!(round_trip::<EntityData>(&bytes, document), EntityData::file(path));
    }
}

#[test]
fn a_tenth_is_a_tenth() -> Result<()> {
    assert_eq!(f64::from_binary(&[0x3F, 0xB9, 0x99, 0x99, 0x99, 0x99, 0x99, 0x9A])?, 0.1);
    let bytes = holding(&[5, 12, 3, 0, 1, 0, 0x9A, 0x99, 0x99, 0x99, 0x99, 0x99, 0xB9, 0x3F]);
    assert_eq!(<EntityData>::from_binary(&bytes)?.variant("p")?, Some(0.1.into()));
    assert_eq!(EntityData::from(Node::new("N").with("p", 0.1)?).to_binary()?, bytes);
    Ok(())
}

#[test]
fn a_count_of_entities_does_not_wrap() -> Result<()> {
    let entity = Entity::new(1, "", EntityData::file(""));
    let mut info = EntityInfo { entities: vec![entity.clone(); 65_535] };
    assert!(EntityInfo::from_binary(&info.to_binary()?)? == info);

    info.entities.push(entity);
    let mut buffer = vec![7];
    let error = info.write_binary(&mut buffer).unwrap_err();
    assert_eq!((error.path().as_str(), buffer), ("entity_info.entities", vec![7]));
    Ok(())
}

#[test]
fn a_node_as_a_value_has_two_tags() -> Result<()> {
    let node = EntityData::from(Node::new("N").with("p", Node::new("M"))?);
    assert_eq!(node.to_binary()?, holding(b"\0\0\x01M\0\0"));
    let file = EntityData::from(Node::new("N").with("p", EntityData::file("f"))?);
    assert_eq!(file.to_binary()?, holding(b"\0\x01\x01f"));
    // The game wrote one tag. Its class's length is then no tag of an entity.
    let expected = (ErrorKind::UnknownVariant, "entity_data.properties[0].value.node".into(), 7);
    assert_eq!(refusal(&holding(b"\0\x04Node\0\0")), expected);
    Ok(())
}

#[test]
fn an_inline_resource_is_a_class_and_properties() -> Result<()> {
    let node = Node::new("N").with("p", Resource::new("R").with("q", Value::file("f"))?)?;
    let (bytes, document) = (holding(b"\x02\x01R\x01\x01q\x03\x01f"), &mut Document::default());
    assert_eq!(round_trip::<EntityData>(&bytes, document), node.into());
    Ok(())
}

#[test]
fn text_that_is_not_utf8_and_bytes_left_over_are_errors() {
    assert_eq!(refusal(b"\0\x02N\xFF\0\0"), (ErrorKind::Malformed, "entity_data.class".into(), 3));
    assert_eq!(refusal(b"\0\x01N\0\0\0"), (ErrorKind::Surplus, "entity_data".into(), 5));
}

#[test]
fn a_multiplayer_peer_id_is_hardly_ever_a_packet() {
    for id in (2..1000_u32).chain([i32::MAX as u32]) {
        // One id in 65,536 starts like a phase whose name has two bytes.
        assert_eq!(Server::from_binary(&id.to_le_bytes()).is_ok(), id == 0x0210, "{id}");
    }
}

#[test]
fn a_damaged_variant_is_relayed_and_fails_only_when_asked_for() -> Result<()> {
    let bytes = holding(&[5, 4, 99, 0, 0, 0]);
    let node = <EntityData>::from_binary(&bytes)?;
    assert_eq!(node.to_binary()?, bytes);
    assert_eq!(super::through_json(&node, &mut Document::default()), bytes);
    assert!(node.variant("p").is_err());
    let (_, path, offset) = refusal(&bytes);
    assert!(path.starts_with("entity_data.properties[0].value.variant"), "{path}");
    assert_eq!(offset, 8);
    Ok(())
}

#[test]
fn reading_borrows_and_allocates_only_the_lists() {
    let bytes = fixture("small-changed");
    let read = || drop(std::hint::black_box(<EntityInfo>::from_binary(&bytes).unwrap()));
    assert_eq!(allocation_counter::measure(read).count_total, 2, "entities and properties");
    assert!(size_of::<Value>() <= 4 * size_of::<usize>());
    assert!(size_of::<EntityData>() <= 9 * size_of::<usize>());
}
