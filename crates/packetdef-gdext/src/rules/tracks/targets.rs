//! Whether a track will reach the node that was judged.

use foldhash::HashMap;
use godot::classes::SceneState;
use godot::classes::animation::TrackType;
use godot::prelude::*;
use packetdef::quoted;

use crate::failure::{Failure, Result};

/// A mixer keeps its targets under a 32-bit hash of each track's path and kind, and compares
/// nothing else. Of two tracks with one hash, the second gives its keys to the first's target.
#[derive(Default)]
pub(super) struct Claims([HashMap<u32, (TrackType, NodePath)>; 2]);

impl Claims {
    pub fn claim(&mut self, kind: TrackType, path: &NodePath) -> Result {
        let kind = match kind {
            TrackType::BEZIER => TrackType::VALUE,
            TrackType::ROTATION_3D | TrackType::SCALE_3D => TrackType::POSITION_3D,
            kind => kind,
        };
        for (claims, hash) in self.0.iter_mut().zip([hash_in_4_5, hash_in_4_6]) {
            let first = claims.entry(hash(kind, path)).or_insert_with(|| (kind, path.clone()));
            if first.0 != kind || first.1 != *path {
                let [first, second] = [&first.1, path].map(|path| quoted(&path.to_string()));
                let cause = format!("the engine takes the tracks {first} and {second} for one");
                return Err(Failure::new(cause).see("allow_everything", &[]));
            }
        }
        Ok(())
    }
}

/// That of the path's names, its subnames and the kind's number, joined as text.
fn hash_in_4_5(kind: TrackType, path: &NodePath) -> u32 {
    let (names, subnames) = (path.get_concatenated_names(), path.get_concatenated_subnames());
    GString::from(&format!("{names}{subnames}{}", kind.ord())).hash_u32()
}

/// MurmurHash3's finalizer on the kind, then Thomas Wang's 64-to-32-bit mix of
/// the pair. A test in the engine fails if that changes.
fn hash_in_4_6(kind: TrackType, path: &NodePath) -> u32 {
    let mut kind = kind.ord().cast_unsigned();
    for (shift, factor) in [(16, 0x85eb_ca6b), (13, 0xc2b2_ae35), (16, 1)] {
        kind = (kind ^ (kind >> shift)).wrapping_mul(factor);
    }
    let pair = (u64::from(path.hash_u32()) << 32) | u64::from(kind);
    let mut mixed = !pair;
    mixed = mixed.wrapping_add(pair << 18);
    for (shift, factor) in [(31, 21), (11, 65), (22, 1)] {
        mixed = (mixed ^ (mixed >> shift)).wrapping_mul(factor);
    }
    mixed as u32
}

/// The classes that the project's scenes give their nodes, by file and then by path from the root.
#[derive(Default)]
pub(super) struct Casts(HashMap<GString, HashMap<String, GString>>);

impl Casts {
    /// Whether the instance's scene has a node of this class in this place. A peer may have
    /// removed that and put another there.
    pub fn has(&mut self, instance: &Gd<Node>, node: &Gd<Node>) -> bool {
        let cast = self.0.entry(instance.get_scene_file_path()).or_insert_with_key(|file| {
            let mut cast = HashMap::default();
            if let Some(state) = try_load::<PackedScene>(file).ok().and_then(|it| it.get_state()) {
                gather(&state, "", &mut cast);
            }
            cast
        });
        cast.get(&below("", &instance.get_path_to(node))) == Some(&node.get_class())
    }
}

fn gather(state: &Gd<SceneState>, prefix: &str, cast: &mut HashMap<String, GString>) {
    for index in 0..state.get_node_count() {
        let path = below(prefix, &state.get_node_path(index));
        if let Some(inner) = state.get_node_instance(index).and_then(|scene| scene.get_state()) {
            gather(&inner, &path, cast);
        }
        let class = state.get_node_type(index);
        if !class.is_empty() {
            cast.insert(path, GString::from(&class));
        }
    }
}

/// Joins paths, with a slash before each name and no `.`.
fn below(prefix: &str, path: &NodePath) -> String {
    let path = path.to_string();
    path.split('/').filter(|&name| name != ".").fold(prefix.into(), |all, name| all + "/" + name)
}
