//! What an instance has lost of its scene, besides properties: nodes and connections.

use foldhash::{HashMap, HashSet};
use godot::prelude::*;

use super::connections::{Connection, Link};
use super::scene::SceneNode;
use crate::engine::upwards;

/// How the instances of one entity stand to their scenes.
#[derive(Default)]
pub struct Instances {
    /// Nodes that have the name of one of a scene's, and are of another class or scene.
    replacements: HashSet<InstanceId>,
    /// The connections that the receiver gets with its instances, and is to keep.
    intact: HashSet<Link>,
    /// The others, by their sources and with their targets.
    lost: HashMap<InstanceId, Vec<(Connection, Gd<Node>)>>,
}

impl Instances {
    /// Compares `node` and what is under it with `saved`. Tells whether overrides can say how they
    /// differ, which they cannot if the node is of another kind.
    pub fn survey(&mut self, node: &Gd<Node>, saved: &SceneNode) -> bool {
        if saved.class != StringName::from(&node.get_class())
            || node.get_scene_file_path() != saved.file
        {
            return false;
        }
        for saved in &saved.children {
            let child = node.get_node_or_null(&NodePath::from(&saved.name));
            if let Some(other) = child.filter(|child| !self.survey(child, saved)) {
                self.replacements.insert(other.instance_id());
            }
        }
        for (source, target, connection) in &saved.connections {
            let ends = self.brought_at(node, source).zip(self.brought_at(node, target));
            // It goes with either of its ends.
            let Some((source, target)) = ends else { continue };
            if connection.is_intact(&source, &target) {
                self.intact.insert(connection.link(&source, &target));
            } else {
                let lost = self.lost.entry(source.instance_id()).or_default();
                lost.push((connection.clone(), target));
            }
        }
        true
    }

    pub fn is_replacement(&self, node: &Gd<Node>) -> bool {
        self.replacements.contains(&node.instance_id_unchecked())
    }

    /// The node at a path that a scene has saved, unless another has taken its place.
    pub fn brought_at(&self, from: &Gd<Node>, path: &NodePath) -> Option<Gd<Node>> {
        let node = from.get_node_or_null(path)?;
        let mut ancestry = upwards(&node);
        let is_brought = self.replacements.is_empty()
            || !ancestry
                .any(|it| self.is_replacement(&it) && it != *from && !it.is_ancestor_of(from));
        is_brought.then_some(node)
    }

    pub fn brings(&self, link: &Link) -> bool {
        self.intact.contains(link)
    }

    /// The connections that the receiver has to take from `source`.
    pub fn take_lost(&mut self, source: &Gd<Node>) -> Vec<(Connection, Gd<Node>)> {
        let mut lost = self.lost.remove(&source.instance_id_unchecked()).unwrap_or_default();
        // Two scenes may have the same connection in different ways, of which the engine makes one.
        lost.retain(|(connection, target)| !self.brings(&connection.link(source, target)));
        lost
    }
}
