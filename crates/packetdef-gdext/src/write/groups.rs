//! Persistent groups.
//!
//! The engine lists a node's groups, but tells which are persistent only by packing the node. That
//! is slow, so the scene files that the node came from are asked first.

use foldhash::{HashMap, HashSet};
use godot::classes::SceneState;
use godot::classes::node::DuplicateFlags;
use godot::classes::resource_loader::CacheMode;
use godot::prelude::*;
use packetdef::CompactString;

use super::scene::{Stamp, load_scene, stamp, steps};
use super::variant;
use crate::failure::{Failure, Result};

/// The groups in a scene, each with the path of a node that is in it.
type Members = HashSet<(Vec<StringName>, StringName)>;

/// The groups in the scene files that have been asked.
#[derive(Default)]
pub struct Saved(HashMap<GString, (Stamp, Members)>);

/// Tells the groups of the nodes of one entity.
pub struct Groups<'w> {
    saved: &'w mut Saved,
    /// The files that are known to be up to date.
    checked: HashSet<GString>,
}

impl<'w> Groups<'w> {
    pub fn new(saved: &'w mut Saved) -> Self {
        Self { saved, checked: HashSet::default() }
    }

    /// The persistent groups of `node`, other than those that it has from an instance.
    pub fn persistent(
        &mut self,
        node: &Gd<Node>,
        instanced: &[StringName],
    ) -> Result<Vec<CompactString>> {
        let mut groups: Vec<_> = (node.get_groups().iter_shared())
            .filter(|group| !instanced.contains(group) && !is_the_engines(&variant::name(group)))
            .collect();
        if !groups.iter().all(|group| self.is_saved(node, group)) {
            let packed = pack(node).ok_or_else(|| {
                Failure::new("the engine cannot pack it, to tell which of its groups persist")
            })?;
            groups.retain(|group| packed.contains(&(Vec::new(), group.clone())));
        }
        Ok(groups.iter().map(variant::name).collect())
    }

    fn is_saved(&mut self, node: &Gd<Node>, group: &StringName) -> bool {
        [Some(node.clone()), node.get_owner()].into_iter().flatten().any(|scene| {
            let file = scene.get_scene_file_path();
            !file.is_empty()
                && self.members(file).contains(&(steps(&scene.get_path_to(node)), group.clone()))
        })
    }

    fn members(&mut self, file: GString) -> &Members {
        if self.checked.insert(file.clone()) {
            let stamp = stamp(&file);
            if self.saved.0.get(&file).is_none_or(|(known, _)| *known != stamp) {
                let state = load_scene(&file, CacheMode::REUSE).and_then(|scene| scene.get_state());
                self.saved.0.insert(file.clone(), (stamp, members(state)));
            }
        }
        &self.saved.0[&file].1
    }
}

fn pack(node: &Gd<Node>) -> Option<Members> {
    let pack = |node: &Gd<Node>| {
        let mut scene = PackedScene::new_gd();
        (scene.pack(node) == godot::global::Error::OK).then(|| members(scene.get_state()))
    };
    if node.get_child_count() == 0 || node.get_owner().is_none() {
        return pack(node);
    }
    // The engine logs an error for each child that is owned from above. A copy's have no owners.
    let copy = node.duplicate_node_ex().flags(DuplicateFlags::GROUPS).done_or_null()?;
    let packed = pack(&copy);
    copy.free();
    packed
}

fn members(state: Option<Gd<SceneState>>) -> Members {
    let mut members = Members::default();
    for state in std::iter::successors(state, |state| state.get_base_scene_state()) {
        for node in 0..state.get_node_count() {
            for group in state.get_node_groups(node).as_slice() {
                members.insert((steps(&state.get_node_path(node)), group.into()));
            }
        }
    }
    members
}

/// Whether it is one by which a viewport or a canvas finds its nodes, and which ends in its id.
fn is_the_engines(group: &str) -> bool {
    group.starts_with('_') && group.bytes().rev().take_while(u8::is_ascii_digit).count() >= 9
}
