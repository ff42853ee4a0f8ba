//! Children that a node makes for itself, and so makes again for the receiver.
//!
//! The engine does not mark them. They have no owner, like any node that a game adds. So a node with
//! such a child is built once more, and what it comes with is then treated as an instance's nodes
//! are: only what differs is sent. What it adds in the tree cannot be found so, since to run `_ready`
//! again would play a part of the game twice.

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::{ClassDb, TileSet, TileSetScenesCollectionSource};
use godot::prelude::*;

use super::catalog::Origin;
use super::scene::SceneNode;
use super::subject::Subject;
use super::{Walk, check_depth};
use crate::engine::upwards;
use crate::failure::{Failure, Result};

thread_local! {
    /// The scripts that are being run for a node's twin, innermost last.
    static REBUILDING: RefCell<Vec<InstanceId>> = const { RefCell::new(Vec::new()) };
}

impl Walk<'_> {
    /// The children that a node's class, its script and its setters make.
    pub(super) fn made_by(&mut self, subject: &Subject) -> Result<Vec<Rc<SceneNode>>> {
        let script = subject.script.as_ref().filter(|info| {
            // Nothing runs in a script with no `_init` and no stored variable.
            subject.object.has_method("_init") || !info.variables.is_empty()
        });
        if script.is_none() && subject.class.makes_children.get() == Some(&false) {
            return Ok(Vec::new());
        }
        let id = script.map(|info| info.script.instance_id());
        if REBUILDING.with_borrow(|outer| id.is_some_and(|id| outer.contains(&id))) {
            return Err(Failure::new(
                "its script writes it while being tried for the children it makes",
            ));
        }
        let Ok(mut twin) =
            ClassDb::singleton().instantiate(&subject.class.name).try_to::<Gd<Node>>()
        else {
            return Ok(Vec::new());
        };
        subject.class.makes_children.get_or_init(|| twin.get_child_count() > 0);
        if let Some(info) = script {
            REBUILDING.with_borrow_mut(|scripts| scripts.extend(id));
            twin.set_script(&info.script);
            for reading in subject.readings(&|_| false) {
                // A setter must not get hold of the live nodes.
                let inert = super::variant::plain(&reading.value, 0).is_ok_and(|it| it.is_some())
                    || reading.value.try_to::<Gd<Resource>>().is_ok();
                if reading.changed && reading.slot.origin == Origin::Script && inert {
                    twin.set(&reading.slot.name, &detached(reading.value));
                }
            }
            REBUILDING.with_borrow_mut(Vec::pop);
        }
        let children = twin.get_children();
        let made = children.iter_shared().filter(|it| it.get_owner().is_none());
        let made = made.map(|child| self.describe_made(&child, 0).map(Rc::new)).collect();
        twin.free();
        made
    }

    fn describe_made(&mut self, node: &Gd<Node>, depth: usize) -> Result<SceneNode> {
        check_depth(depth)?;
        let subject = self.subject(node.clone().upcast());
        let saved = |value: Variant| match value.try_to::<Gd<Node>>() {
            Ok(other) if upwards(&other).last() == upwards(node).last() => {
                node.get_path_to(&other).to_variant()
            }
            _ => value,
        };
        let readings = subject.readings(&|_| false).into_iter().filter(|it| it.changed);
        let mut made = SceneNode {
            name: node.get_name(),
            class: subject.class.name.clone(),
            file: node.get_scene_file_path(),
            owner: upwards(node).position(|it| Some(it) == node.get_owner()).unwrap_or(0),
            properties: readings.map(|it| (it.slot.name.clone(), saved(it.value))).collect(),
            ..SceneNode::default()
        };
        for child in node.get_children().iter_shared() {
            made.insert(self.describe_made(&child, depth + 1)?, -1);
        }
        Ok(made)
    }
}

/// A copy that a setter can change with no harm to the live node.
fn detached(value: Variant) -> Variant {
    match value.get_type() {
        VariantType::ARRAY | VariantType::DICTIONARY => value.call("duplicate", vslice![true]),
        _ => value,
    }
}

/// The scenes that a tile map instances for its cells.
pub(super) fn scene_tiles(subject: &Subject) -> Vec<GString> {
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
