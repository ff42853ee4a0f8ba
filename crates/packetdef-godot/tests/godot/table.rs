//! The entity table, against clients that do what its messages say.

use std::collections::BTreeMap;

use packetdef::prelude::*;
use packetdef_godot::{
    Changes, EntityData, EntityTable, Node, Resource, TableError, Value, Variant, reserved,
};

/// Each entity's scene, and its properties.
#[derive(Debug, Default, Clone, PartialEq)]
struct World(BTreeMap<u32, (String, BTreeMap<String, Variant>)>);

impl World {
    /// It is strict: an entity that is spawned twice, or is not there, is a fault.
    fn hear(&mut self, messages: &[Changes], limit: usize) {
        for message in messages {
            let bytes = message.to_binary().unwrap();
            assert!(bytes.len() <= limit, "a message has {} bytes", bytes.len());
            let changes = <Changes>::from_binary(&bytes).unwrap();
            if changes.reset {
                self.0.clear();
            }
            changes.removed.iter().for_each(|id| assert!(self.0.remove(id).is_some()));
            for entity in &changes.spawned {
                assert!(
                    self.0
                        .insert(entity.id, (entity.parent_scene.to_string(), BTreeMap::new()))
                        .is_none()
                );
            }
            let spawned =
                changes.spawned.iter().map(|entity| (entity.id, entity.data.properties()));
            for (id, properties) in spawned
                .chain(changes.updated.iter().map(|update| (update.id, &update.properties[..])))
            {
                for property in properties {
                    self.set(id, &property.name, property.value.to_variant().unwrap().unwrap());
                }
            }
        }
    }

    fn set(&mut self, id: u32, name: &str, value: Variant) {
        self.0.get_mut(&id).unwrap().1.insert(name.to_owned(), value);
    }
}

#[test]
fn clients_that_follow_join_late_or_come_back_all_equal_the_table() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let limit = [120, 400, 65_535][seed as usize % 3];
        let mut table = EntityTable::with_message_size(limit);
        let (mut meant, mut clients, mut away) =
            (World::default(), vec![World::default()], World::default());
        for _ in 0..300 {
            let id = rng.u32(..=meant.0.keys().last().map_or(1, |last| last + 1));
            let name = rng.choice(["health", "title", "position", "transform"]).unwrap();
            let value = if rng.bool() {
                Variant::from(rng.i32(0..3))
            } else {
                "x".repeat(rng.usize(..50)).as_str().into()
            };
            let outcome =
                meant.0.contains_key(&id).then_some(()).ok_or(TableError::UnknownEntity(id));
            match rng.u8(..12) {
                0 | 1 => {
                    let scene = rng.choice(["roof", "cellar"]).unwrap();
                    let id = table
                        .spawn(scene, Node::new("Node3D").with(name, value.clone()).unwrap())
                        .unwrap();
                    assert!(
                        meant
                            .0
                            .insert(id, (scene.to_owned(), [(name.to_owned(), value)].into()))
                            .is_none()
                    );
                }
                2 => {
                    assert_eq!(table.remove(id), outcome);
                    meant.0.remove(&id);
                }
                3 => {
                    let mut client = std::mem::replace(&mut away, clients[0].clone());
                    client.hear(&table.snapshot(), limit);
                    clients.push(client);
                }
                4 => {
                    let messages = table.tick();
                    assert!(limit < 65_535 || messages.len() <= 1);
                    for client in &mut clients {
                        client.hear(&messages, limit);
                        assert_eq!(*client, meant, "seed {seed}");
                    }
                }
                _ => {
                    assert_eq!(table.update(id, name, value.clone()), outcome);
                    if outcome.is_ok() {
                        assert_eq!(
                            table.property(id, name).unwrap().to_variant(),
                            Ok(Some(value.clone()))
                        );
                        assert_eq!(
                            table.get(id).unwrap().data.variant(name),
                            Ok(Some(value.clone()))
                        );
                        meant.set(id, name, value);
                    }
                }
            }
        }
    }
}

fn updated_names(table: &mut EntityTable) -> Vec<String> {
    let updates = table.tick().into_iter().flat_map(|changes| changes.updated);
    updates
        .flat_map(|update| update.properties)
        .map(|property| property.name.into_owned())
        .collect()
}

#[test]
fn a_tick_has_only_what_changed() {
    let mut table = EntityTable::new();
    let id = table.spawn("roof", Node::new("Node3D").with("health", 5).unwrap()).unwrap();
    table.tick();
    let fleeting = table.spawn("roof", EntityData::file("res://crate.tscn")).unwrap();
    table.remove(fleeting).unwrap();
    table.update(id, "health", 9).unwrap();
    table.update(id, "health", 5).unwrap();
    assert_eq!(table.tick(), []);
    table.update(id, "health", 5).unwrap();
    table.update(id, "title", "Ann").unwrap();
    assert_eq!(updated_names(&mut table), ["title"]);
}

#[test]
fn a_position_is_sent_again_after_a_transform_has_changed_it() {
    let mut table = EntityTable::new();
    let id = table.spawn("roof", Node::new("Node3D")).unwrap();
    for (name, is_sent) in [
        ("position", true),
        ("rotation", true),
        ("position", false),
        ("transform", true),
        ("position", true),
    ] {
        table.update(id, name, 1).unwrap();
        assert_eq!(!updated_names(&mut table).is_empty(), is_sent, "{name}");
    }
    let replayed = table.snapshot().remove(0).updated.remove(0).properties;
    assert_eq!(
        Vec::from_iter(replayed.iter().map(|property| &*property.name)),
        ["rotation", "transform", "position"]
    );
}

#[test]
fn a_large_world_is_split_and_a_large_entity_refused() {
    let mut table = EntityTable::new();
    let heavy = |size| Node::new("Node").with("text", "x".repeat(size).as_str()).unwrap();
    let ids = [(); 5].map(|()| table.spawn("roof", heavy(30_000)).unwrap());
    let messages = table.tick();
    assert_eq!(messages.len(), 3);
    World::default().hear(&messages, 65_535);

    for error in
        [table.spawn("roof", heavy(66_000)).map(drop), table.update(ids[0], "text", heavy(66_000))]
    {
        let message = error.unwrap_err().to_string();
        assert!(
            message.contains("with_message_size") && message.contains("inbound_buffer_size"),
            "{message}"
        );
    }
    assert_eq!(table.tick(), []);
    assert!(EntityTable::with_message_size(70_000).spawn("roof", heavy(66_000)).is_ok());
}

#[test]
fn a_tree_too_deep_to_send_is_refused_at_the_spawn() {
    let nest = |child: Node<'static>, _| Node { children: vec![child.into()], ..Node::new("Node") };
    let error =
        EntityTable::new().spawn("roof", (0..128).fold(Node::new("Node"), nest)).unwrap_err();
    assert!(matches!(error, TableError::Unwritable(_)), "{error}");
}

#[test]
fn a_value_is_sent_again_after_any_property_that_could_have_changed_it() {
    for (first, second) in
        [("progress", "progress_ratio"), ("hp", "percent"), ("offset_left", "position")]
    {
        let mut table = EntityTable::new();
        let id = table.spawn("roof", Node::new("Node")).unwrap();
        for name in [first, second, first] {
            table.update(id, name, 0).unwrap();
            assert_eq!(updated_names(&mut table), [name]);
        }
    }
}

#[test]
fn a_game_that_sets_everything_in_each_tick_sends_what_changes() {
    let mut table = EntityTable::new();
    let id = table.spawn("roof", Node::new("Node3D")).unwrap();
    let mut tick = |x: f32, ammo: i32| {
        table.update(id, "position", [x, 0.0, 0.0]).unwrap();
        table.update(id, "health", 5).unwrap();
        table.update(id, "ammo", ammo).unwrap();
        updated_names(&mut table)
    };
    assert_eq!(tick(0.0, 9), ["position", "health", "ammo"]);
    assert_eq!(tick(0.0, 9), [""; 0]);
    assert_eq!(tick(1.0, 9), ["position"]);
    assert_eq!(tick(1.0, 8), ["ammo"]);
    assert_eq!(tick(1.0, 8), [""; 0]);
}

#[test]
fn an_entity_is_got_with_its_updates() -> Result<(), TableError> {
    let mut table = EntityTable::new();
    let id = table.spawn("roof", EntityData::file("res://crate.tscn"))?;
    table.update(id, "health", 5)?;
    let scene = Node::new("").with(reserved::INSTANCE, Value::file("res://crate.tscn"))?;
    assert_eq!(table.get(id).unwrap().data, scene.with("health", 5)?.into());

    let shared = |number| Value::SharedResource { number };
    let ring = |number| Resource::new("Resource").with("next", shared(number));
    let tree = |number| {
        let child = Node::new("Node").with("b", ring(number)?)?.with("c", shared(0))?;
        Node::new("Node").with_child(child).with("a", ring(0)?)
    };
    let id = table.spawn("roof", tree(1)?)?;
    table.update(id, "d", ring(0)?)?;
    assert_eq!(table.get(id).unwrap().data, tree(2)?.with("d", ring(1)?)?.into());
    Ok(())
}

#[test]
fn a_message_has_few_spawns_and_each_has_its_updates_with_it() {
    for limit in [200, 65_535] {
        let mut table = EntityTable::with_message_size(limit);
        for _ in 0..200 {
            let id = table.spawn("roof", Node::new("Node3D")).unwrap();
            table.update(id, "position", [1.0f32; 3]).unwrap();
        }
        for changes in table.tick().iter().chain(&table.snapshot()) {
            let spawned = Vec::from_iter(changes.spawned.iter().map(|entity| entity.id));
            assert_eq!(spawned, Vec::from_iter(changes.updated.iter().map(|update| update.id)));
            assert!(spawned.len() <= 64);
        }
    }
}

#[test]
fn what_every_client_would_refuse_is_refused_here() -> Result<(), TableError> {
    assert!(Node::new("Node").named("Mr.X").unwrap_err().to_string().contains("\"Mr.X\""));
    let mut table = EntityTable::new();
    let (node, twin) = (|| Node::new("Node"), Node::new("Node").named("Twin")?);
    for (tree, error) in [
        (node().with_child(node().with("name", "a/b")?), "children[0]: expected a node's name"),
        (node().with_child(twin.clone()).with_child(twin), "children[1]: expected a name that no"),
        (node().with("name", 5)?, "expected a name that is text"),
        (Node::new(""), "expected a class"),
        (node().with("text", "a\0b")?, "properties[0]: expected text with no NUL"),
        (node().with("a", Variant::Rid(7))?, "an id of this process"),
        (node().with("a", Value::SharedResource { number: 0 })?, "an earlier resource"),
        (node().with("a", Value::NodeReference { path: "..".into() })?, "a path down"),
    ] {
        let found = table.spawn("roof", tree).unwrap_err().to_string();
        assert!(found.contains(error), "{found}");
    }
    let id = table.spawn("roof", node())?;
    let local = Resource::new("Gradient").with("resource_local_to_scene", true)?;
    for outcome in [
        table.update(id, "name", "Other"),
        table.update(id, reserved::GROUPS, 1),
        table.update(id, "target", node()),
        table.update(id, "paint", local),
    ] {
        assert!(outcome.unwrap_err().to_string().contains("that an update can set"));
    }
    assert_eq!(updated_names(&mut table), [""; 0]);
    Ok(())
}
