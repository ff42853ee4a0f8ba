//! Children that a node makes for itself, and so makes again for the receiver.
//!
//! The engine does not mark them. They have no owner, like any node that a game adds, so a node with
//! such a child is built once more to see what it comes with. What it adds in the tree is for
//! [`ready_made`](super::ready_made) to tell.

use std::cell::RefCell;

use godot::classes::{ClassDb, TileSet, TileSetScenesCollectionSource};
use godot::prelude::*;

use super::catalog::Origin;
use super::subject::Subject;
use crate::failure::{Failure, Result};

thread_local! {
    /// The scripts that are being run for a node's twin, innermost last.
    static REBUILDING: RefCell<Vec<InstanceId>> = const { RefCell::new(Vec::new()) };
}

/// Which of a node's `children` it has made. Empty if none has to be asked about.
pub fn among(children: &[Child], parent: &Subject) -> Result<Vec<bool>> {
    if children.iter().all(|child| child.owner.is_some()) {
        return Ok(Vec::new());
    }
    let tiles = scene_tiles(parent);
    let script = parent.script.as_ref().map(|info| info.script.instance_id());
    if REBUILDING.with_borrow(|outer| script.is_some_and(|script| outer.contains(&script))) {
        return Err(Failure::new(
            "its script writes it while being tried for the children it makes",
        ));
    }
    let outer = REBUILDING.with_borrow_mut(|scripts| {
        let outer = scripts.len();
        scripts.extend(script);
        outer
    });
    let mut made = rebuilt_children(parent);
    REBUILDING.with_borrow_mut(|scripts| scripts.truncate(outer));
    let is_made = |Child { node, name, owner }: &Child| {
        if owner.is_some() {
            return false;
        }
        let twin = made.iter().position(|(class, twin)| {
            *class == node.get_class() && (twin == name || is_generated(twin) && is_generated(name))
        });
        twin.map(|twin| made.remove(twin)).is_some() || tiles.contains(&node.get_scene_file_path())
    };
    Ok(children.iter().map(is_made).collect())
}

/// A live node with what is asked of it more than once.
pub struct Child {
    pub node: Gd<Node>,
    pub name: StringName,
    pub owner: Option<Gd<Node>>,
}

impl Child {
    pub fn new(node: Gd<Node>) -> Self {
        Self { name: node.get_name(), owner: node.get_owner(), node }
    }
}

fn is_generated(name: &StringName) -> bool {
    name.begins_with("@")
}

/// The class and name of each child that the class, the script and its setters make.
fn rebuilt_children(subject: &Subject) -> Vec<(GString, StringName)> {
    let script = subject.script.as_ref().filter(|info| {
        // Nothing runs in a script with no `_init` and no stored variable.
        subject.object.has_method("_init") || !info.variables.is_empty()
    });
    if script.is_none() && subject.class.makes_children.get() == Some(&false) {
        return Vec::new();
    }
    let Ok(mut twin) = ClassDb::singleton().instantiate(&subject.class.name).try_to::<Gd<Node>>()
    else {
        return Vec::new();
    };
    subject.class.makes_children.get_or_init(|| twin.get_child_count() > 0);
    if let Some(info) = script {
        twin.set_script(&info.script);
        for reading in subject.readings(&|_| false) {
            // A setter must not get hold of the live nodes.
            let inert = super::variant::plain(&reading.value, 0).is_ok_and(|it| it.is_some())
                || reading.value.try_to::<Gd<Resource>>().is_ok();
            if reading.changed && reading.slot.origin == Origin::Script && inert {
                twin.set(&reading.slot.name, &detached(reading.value));
            }
        }
    }
    let children = twin.get_children();
    let made = children.iter_shared().map(|child| (child.get_class(), child.get_name())).collect();
    twin.free();
    made
}

/// A copy that a setter can change with no harm to the live node.
fn detached(value: Variant) -> Variant {
    match value.get_type() {
        VariantType::ARRAY => value.to::<AnyArray>().duplicate_deep().to_variant(),
        VariantType::DICTIONARY => value.to::<AnyDictionary>().duplicate_deep().to_variant(),
        _ => value,
    }
}

/// The scenes that a tile map instances for its cells.
fn scene_tiles(subject: &Subject) -> Vec<GString> {
    if subject.class.text != "TileMapLayer" {
        return Vec::new();
    }
    let Ok(set) = subject.object.get("tile_set").try_to::<Gd<TileSet>>() else { return Vec::new() };
    (0..set.get_source_count())
        .filter_map(|index| set.get_source(set.get_source_id(index)))
        .filter_map(|source| source.try_cast::<TileSetScenesCollectionSource>().ok())
        .flat_map(|source| {
            (0..source.get_scene_tiles_count()).filter_map(move |index| {
                let id = source.get_scene_tile_id(index);
                source.get_scene_tile_scene(id)
            })
        })
        .map(|scene| scene.get_path())
        .filter(|path| !path.is_empty())
        .collect()
}
