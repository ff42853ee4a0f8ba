//! Building, walking and querying.

use packetdef::{ErrorKind, Limits, Result, prelude::*};
use packetdef_godot::{EntityData, Node, Property, Value};

fn node(name: &str) -> Node<'static> {
    Node::new("Node").with("name", name).unwrap()
}

#[test]
fn a_built_node_has_the_engines_bytes() -> Result<()> {
    let timer =
        Node::new("Timer").named("Cooldown")?.with("wait_time", 0.3)?.with("one_shot", true)?;
    let bytes = super::fixture("medium-changed");
    let level = <packetdef_godot::EntityInfo>::from_binary(&bytes)?.entities.remove(0).data;
    assert_eq!(level.find("Unit0/Cooldown"), Some(&timer.into()));
    Ok(())
}

#[test]
fn paths_are_relative_node_paths() {
    let root = EntityData::from(node("Root").with_child(node("A").with_child(node("B"))));
    for (path, name) in
        [(".", "Root"), ("A/B", "B"), ("./A//B/", "B"), ("A/B/..", "A"), ("@0/@0", "B")]
    {
        assert_eq!(root.find(path).and_then(EntityData::name).as_deref(), Some(name), "{path}");
    }
    for path in ["", "/A", "..", "Root", "B", "A/B/C", "C/../A", "@1", "@99999999999999999999999"] {
        assert_eq!(root.find(path), None, "{path}");
    }
}

#[test]
fn every_node_has_a_path_that_finds_it() -> Result<()> {
    let names = ["A", "A", "", "..", "a/b", "@0", "@Timer@2"];
    let root = names.map(node).into_iter().fold(node("Root"), Node::with_child);
    let nameless = Node::new("Node").with("name", 5)?.with_child(node("A"));
    let root = EntityData::from(root.with_child(EntityData::file("f")).with_child(nameless));

    let paths: Vec<_> = root.descendants().map(|(path, _)| path.to_string()).collect();
    assert_eq!(paths, ["A", "@1", "@2", "@3", "@4", "@5", "@Timer@2", "@7", "@8", "@8/A"]);
    for (path, node) in root.descendants() {
        assert!(std::ptr::eq(root.find(&path.to_string()).unwrap(), node), "{path}");
        assert_eq!(path.depth(), path.to_string().split('/').count());
    }
    let unnamed = root.into_unnamed();
    assert_eq!(unnamed.descendants().last().unwrap().0.to_string(), "@8/@0");
    Ok(())
}

#[test]
fn a_property_is_set_in_its_place() -> Result<()> {
    let mut root = EntityData::from(node("Root").with_child(node("A").with("x", 1)?.with("y", 2)?));
    root.find_mut("A").and_then(EntityData::as_node_mut).unwrap().set("x", 3)?;
    assert_eq!(root.children(), [node("A").with("x", 3)?.with("y", 2)?.into()]);
    Ok(())
}

#[test]
fn the_last_of_two_properties_is_in_effect() -> Result<()> {
    let mut node = node("A").with("x", 1)?;
    node.properties.push(Property { name: "x".into(), value: Value::file("f") });
    assert_eq!((node.property("x"), node.variant("x")?), (Some(&Value::file("f")), None));
    node.set("x", 2)?;
    assert_eq!((node.variant("x")?, node.variant("y")?), (Some(2.into()), None));
    Ok(())
}

#[test]
fn what_could_not_be_read_back_is_an_error() {
    let mut changed = node("A");
    let error = changed.set("x", "x".repeat(Limits::DEFAULT.binary_message)).unwrap_err();
    assert_eq!((error.kind(), changed), (ErrorKind::Limit, node("A")));

    let deep = (0..200).fold(node("Leaf"), |child, _| node("Branch").with_child(child));
    assert_eq!(EntityData::from(deep).to_binary().unwrap_err().kind(), ErrorKind::Limit);
}
