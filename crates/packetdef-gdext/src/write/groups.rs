//! Persistent groups.
//!
//! The engine lists a node's groups, but tells which are persistent only by packing the node. That
//! is slow, so it is the last resort.

use godot::classes::{ResourceLoader, SceneState};
use godot::global::Error;
use godot::prelude::*;
use packetdef::CompactString;

use super::variant;
use crate::failure::{Failure, Result};

/// The persistent groups of `node`, other than those that it has from an instance.
pub fn persistent(node: &Gd<Node>, instanced: &[StringName]) -> Result<Vec<CompactString>> {
    let mut groups: Vec<_> = (node.get_groups().iter_shared())
        .filter(|group| !instanced.contains(group))
        .map(|group| variant::name(&group))
        .filter(|group| !is_the_engines(group))
        .collect();
    if groups.is_empty() {
        return Ok(groups);
    }
    // Packing the root of a scene packs all of the scene, and its file may have the answer.
    let file = ResourceLoader::singleton().get_cached_ref(&node.get_scene_file_path());
    let saved = of_root(file.and_then(|file| file.try_cast::<PackedScene>().ok()?.get_state()));
    if !groups.iter().all(|group| saved.contains(group)) {
        let mut scene = PackedScene::new_gd();
        if scene.pack(node) != Error::OK {
            return Err(Failure::new("the engine cannot pack it, to tell which groups persist"));
        }
        let packed = of_root(scene.get_state());
        groups.retain(|group| packed.contains(group));
    }
    Ok(groups)
}

fn of_root(state: Option<Gd<SceneState>>) -> Vec<CompactString> {
    std::iter::successors(state, |state| state.get_base_scene_state())
        .filter(|state| state.get_node_count() > 0)
        .flat_map(|state| state.get_node_groups(0).to_vec())
        .map(|group| group.to_string().into())
        .collect()
}

/// Whether it is one by which a viewport or a canvas finds its nodes, and which ends in its id.
fn is_the_engines(group: &str) -> bool {
    group.starts_with('_') && group.bytes().rev().take_while(u8::is_ascii_digit).count() >= 9
}
