//! The packets that Godot 4.6.3 wrote. The expected values are those in the scenes' own files.

use packetdef::json::{self, Document};
use packetdef::reflect::Build;
use packetdef::{ErrorKind, Limits, Result, prelude::*};
use packetdef_godot::messages::{Server, unnamed};
use packetdef_godot::{EntityData, EntityInfo, Property, Unnamed, Value, Variant};

use super::{fixture, round_trip};

fn read(name: &str) -> EntityInfo<'static> {
    <EntityInfo>::from_binary(&fixture(name)).unwrap().into_owned()
}

fn variant(root: &EntityData, path: &str, name: &str) -> Variant {
    root.find(path).unwrap().variant(name).unwrap().unwrap()
}

/// The floats of a Variant that holds nothing else, straight from its bytes.
fn floats(root: &EntityData, path: &str, name: &str) -> Vec<f32> {
    let Some(Value::Variant { variant }) = root.find(path).unwrap().property(name) else {
        panic!("{path} has no Variant {name}");
    };
    variant.as_bytes()[4..].as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

#[test]
fn every_fixture_writes_back_byte_for_byte() {
    let document = &mut Document::default();
    for (name, nodes) in [
        ("small-changed", 1),
        ("medium-changed", 50),
        ("medium-every", 50),
        ("large-changed", 2003),
        ("large-stored", 2003),
        ("branches", 8),
    ] {
        let bytes = fixture(name);
        let Server::EntityInfo(info) = round_trip(&bytes, document) else { panic!("{name}") };
        assert_eq!(1 + info.entities[0].data.descendants().count(), nodes, "{name}");
    }
}

#[test]
fn the_unnamed_fixtures_are_the_named_ones_without_names() {
    for name in ["medium-changed", "branches"] {
        let (bytes, document) = (fixture(&format!("{name}.unnamed")), &mut Document::default());
        let unnamed: unnamed::Server = round_trip(&bytes, document);
        assert_eq!(unnamed, read(name).into_unnamed().into(), "{name}");
    }
}

#[test]
fn one_form_is_not_taken_for_the_other() {
    for name in ["medium-changed", "branches"] {
        assert!(unnamed::Server::from_binary(&fixture(name)).is_err());
        assert!(Server::from_binary(&fixture(&format!("{name}.unnamed"))).is_err());
    }
}

#[test]
fn the_small_scene_has_its_values() {
    let info = read("small-changed");
    let [entity] = &info.entities[..] else { panic!("{info:?}") };
    assert_eq!((entity.id, &*entity.parent_scene), (1, "roof"));
    let mesh = &entity.data;
    assert_eq!((mesh.class(), mesh.name().as_deref()), (Some("MeshInstance3D"), Some("Mesh")));
    let names: Vec<_> = mesh.properties().iter().map(|property| &property.name).collect();
    assert_eq!(names, ["name", "transform", "material_override", "mesh"]);
    assert_eq!(floats(mesh, ".", "transform")[9..], [-0.13698608, 0.14141399, 0.8008057]);
    assert_eq!(mesh.property("material_override"), Some(&Value::file("res://assets/red.tres")));
    assert_eq!(mesh.property("mesh"), Some(&Value::file("res://assets/box.tres")));
}

#[test]
fn the_levels_have_their_values() {
    for name in ["medium-changed", "medium-every", "large-changed", "large-stored"] {
        let level = &read(name).entities.remove(0).data;
        assert_eq!((level.class(), level.name().as_deref()), (Some("Node3D"), Some("Level")));
        for (path, property, value) in [
            ("Unit0", "collision_layer", Variant::from(2)),
            ("Unit0", "health", 23.into()),
            ("Unit1", "health", 4.into()),
            ("Unit2", "title", "Юнит 2".into()),
            ("Unit1/Mesh/Hand", "metadata/slot", 1.into()),
            ("Unit0/Lamp", "omni_range", 8.0.into()),
            ("Unit1/Tag", "text", "unit 😀 1".into()),
            ("Unit0/Cooldown", "wait_time", 0.3.into()),
            ("Unit0/Cooldown", "one_shot", true.into()),
        ] {
            assert_eq!(variant(level, path, property), value, "{name}: {path}:{property}");
        }
        assert_eq!(floats(level, "Unit0", "transform")[9..], [-6.849304, 7.0706997, 40.040283]);
        assert_eq!(floats(level, "Unit1/Lamp", "light_color"), [0.67645717, 0.5, 1.0, 1.0]);
        let shape = level.find("Unit0/Shape").unwrap();
        assert_eq!(shape.class(), Some("CollisionShape3D"));
        assert_eq!(shape.property("shape"), Some(&Value::file("res://assets/ball.tres")));

        for (number, unit) in level.children().iter().enumerate() {
            assert_eq!(unit.name(), Some(format!("Unit{number}")));
            assert_eq!(variant(unit, ".", "title"), format!("Юнит {number}").into());
            let paths: Vec<_> = unit.descendants().map(|(path, _)| path.to_string()).collect();
            assert_eq!(paths, ["Mesh", "Mesh/Hand", "Shape", "Lamp", "Tag", "Cooldown"]);
        }
    }
}

#[test]
fn every_branch_of_the_diagram_is_read() {
    let info = read("branches");
    let places: Vec<_> = info.entities.iter().map(|it| (it.id, &*it.parent_scene)).collect();
    assert_eq!(places, [(1, "roof"), (u32::MAX, ""), (70_000, &"s".repeat(300))]);

    let (unit, file) = (&info.entities[0].data, EntityData::file("res://assets/crate.tscn"));
    assert_eq!(variant(unit, ".", "title"), "é".repeat(9000).into());
    let Some(Value::InlineNode { node }) = unit.property("target") else { panic!("no target") };
    assert_eq!((node.class(), node.name().as_deref()), (Some("Marker3D"), Some("Aim")));
    assert_eq!(unit.find("@5"), Some(&file));
    assert_eq!([&info.entities[1].data, &info.entities[2].data], [&file, &file]);
}

#[test]
fn every_truncation_is_an_error_with_its_place() {
    let named: fn(&[u8]) -> Result<()> = |bytes| Server::from_binary(bytes).map(drop);
    let unnamed: fn(&[u8]) -> Result<()> = |bytes| unnamed::Server::from_binary(bytes).map(drop);
    for (name, read) in [
        ("small-changed", named),
        ("medium-changed", named),
        ("branches", named),
        ("medium-changed.unnamed", unnamed),
        ("branches.unnamed", unnamed),
    ] {
        let bytes = fixture(name);
        for length in 0..bytes.len() {
            let error = read(&bytes[..length]).unwrap_err();
            let start = if length == 0 { "id" } else { "entity_info.entities" };
            assert_eq!(error.kind(), ErrorKind::Missing, "{name}: {error}");
            assert!(error.path().starts_with(start), "{name}: {error}");
            assert_eq!(error.span().end, length, "{name}: {error}");
        }
    }
    let error = named(&fixture("small-changed")[..70]).unwrap_err();
    assert_eq!(error.path(), "entity_info.entities[0].data.properties[1].value.variant");
    assert_eq!(error.offset(), 60);
}

#[test]
fn unnamed_json_has_no_names_and_named_json_needs_them() -> Result<()> {
    let bare = r#"{"value":{"kind":"filesystem_resource","path":"a"}}"#;
    let named = r#"{"name":"mesh","value":{"kind":"filesystem_resource","path":"a"}}"#;
    let property: Property = Property { name: "mesh".into(), value: Value::file("a") };
    assert_eq!(json::to_string(&property), named);
    assert_eq!(json::to_string(&property.into_unnamed()), bare);

    let document = &mut Document::default();
    document.parse(named, &Limits::DEFAULT)?;
    let error = Property::<Unnamed>::build(&mut document.root().source()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Surplus, "{error}");
    document.parse(bare, &Limits::DEFAULT)?;
    let error = <Property>::build(&mut document.root().source()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Missing, "{error}");
    Ok(())
}
