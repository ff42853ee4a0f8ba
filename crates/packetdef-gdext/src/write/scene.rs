//! What the receiver gets by instantiating a scene file, worked out with no instance of it.

use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::resource_loader::CacheMode;
use godot::classes::{FileAccess, ResourceLoader, SceneState};
use godot::prelude::*;

use super::connections::Connection;

/// The class that stands in for a scene that is loaded on demand.
pub const PLACEHOLDER: &str = "InstancePlaceholder";

/// A node of a scene, with all that inheritance and the scenes around it make of it.
#[derive(Clone, Default)]
pub struct SceneNode {
    pub name: StringName,
    pub class: StringName,
    /// The scene that it is an instance of, if any.
    pub file: GString,
    /// How many levels above it its owner is. It is 0 for a node that a class or a script makes.
    pub owner: usize,
    pub properties: Vec<(StringName, Variant)>,
    pub groups: Vec<StringName>,
    /// The connections of the scene whose root it is, with their sources and targets.
    pub connections: Vec<(NodePath, NodePath, Connection)>,
    pub children: Vec<Rc<SceneNode>>,
    pub positions: HashMap<StringName, usize>,
}

impl SceneNode {
    pub fn is_placeholder(&self) -> bool {
        self.class == PLACEHOLDER
    }

    pub fn value_of(&self, property: &StringName) -> Option<&Variant> {
        self.properties.iter().find(|(name, _)| name == property).map(|(_, value)| value)
    }

    pub fn position_of(&self, child: &StringName) -> Option<usize> {
        self.positions.get(child).copied()
    }

    fn descend(&mut self, path: &[StringName]) -> Option<&mut Self> {
        path.iter().try_fold(self, |node, name| {
            let position = node.position_of(name)?;
            Some(Rc::make_mut(&mut node.children[position]))
        })
    }

    pub fn insert(&mut self, child: Self, index: i32) {
        let last = self.children.len();
        let index = usize::try_from(index).map_or(last, |index| index.min(last));
        self.children.insert(index, Rc::new(child));
        for (position, child) in self.children.iter().enumerate().skip(index) {
            self.positions.insert(child.name.clone(), position);
        }
    }

    fn apply(&mut self, state: &Gd<SceneState>, node: i32) {
        for index in 0..state.get_node_property_count(node) {
            let name = state.get_node_property_name(node, index);
            self.properties.retain(|(earlier, _)| *earlier != name);
            self.properties.push((name, state.get_node_property_value(node, index)));
        }
        self.groups.extend(state.get_node_groups(node).as_slice().iter().map(StringName::from));
    }
}

/// Private copies of scene files. The game's own copy will not do, since it shares its built-in
/// resources and some of its arrays with the instances, and so changes with them.
#[derive(Default)]
pub struct Files(HashMap<GString, (Stamp, Gd<PackedScene>)>);

/// A file's time and size, by which a change to it is noticed.
pub type Stamp = (u64, i64);

pub fn stamp(path: &GString) -> Stamp {
    // An exported game has its scenes under other names, and they do not change.
    if !FileAccess::file_exists(path) {
        return Stamp::default();
    }
    (FileAccess::get_modified_time(path), FileAccess::get_size(path))
}

pub fn load_scene(path: &GString, cache: CacheMode) -> Option<Gd<PackedScene>> {
    let mut loader = ResourceLoader::singleton();
    if path.is_empty() || path.contains("::") || !loader.exists(path) {
        return None;
    }
    loader.load_ex(path).cache_mode(cache).done()?.try_cast().ok()
}

impl Files {
    fn state(&mut self, path: &GString) -> Option<Gd<SceneState>> {
        let stamp = stamp(path);
        if self.0.get(path).is_none_or(|(known, _)| *known != stamp) {
            self.0.insert(path.clone(), (stamp, load_scene(path, CacheMode::IGNORE)?));
        }
        self.0[path].1.get_state()
    }
}

/// The scenes that one entity has instances of.
pub struct Scenes<'w> {
    files: &'w mut Files,
    roots: HashMap<GString, Option<Rc<SceneNode>>>,
}

impl<'w> Scenes<'w> {
    pub fn new(files: &'w mut Files) -> Self {
        Self { files, roots: HashMap::default() }
    }

    /// The root of the scene at `path`, unless the file is missing or at odds with another.
    pub fn root(&mut self, path: &GString) -> Option<Rc<SceneNode>> {
        if let Some(known) = self.roots.get(path) {
            return known.clone();
        }
        // This ends a scene that contains itself.
        self.roots.insert(path.clone(), None);
        let root = self.build(path).map(Rc::new);
        self.roots.insert(path.clone(), root.clone());
        root
    }

    fn build(&mut self, path: &GString) -> Option<SceneNode> {
        let state = self.files.state(path).filter(|state| state.get_node_count() > 0)?;
        let mut root = SceneNode { file: path.clone(), ..self.node(&state, 0)? };
        for index in 1..state.get_node_count() {
            let steps = steps(&state.get_node_path(index));
            let brought = state.get_node_type(index).is_empty()
                && state.get_node_instance(index).is_none()
                && !state.is_node_instance_placeholder(index);
            if !brought {
                let node = SceneNode { owner: steps.len(), ..self.node(&state, index)? };
                root.descend(steps.split_last()?.1)?.insert(node, state.get_node_index(index));
            } else if let Some(node) = root.descend(&steps) {
                node.apply(&state, index);
            }
        }
        root.connections.extend((0..state.get_connection_count()).map(|index| {
            let source = state.get_connection_source(index);
            (source, state.get_connection_target(index), Connection::saved(&state, index))
        }));
        Some(root)
    }

    fn node(&mut self, state: &Gd<SceneState>, index: i32) -> Option<SceneNode> {
        let mut node = if state.is_node_instance_placeholder(index) {
            SceneNode { class: PLACEHOLDER.into(), ..SceneNode::default() }
        } else if let Some(scene) = state.get_node_instance(index) {
            Rc::unwrap_or_clone(self.root(&scene.get_path())?)
        } else {
            SceneNode { class: state.get_node_type(index), ..SceneNode::default() }
        };
        node.name = state.get_node_name(index);
        node.apply(state, index);
        Some(node)
    }
}

/// The names along a path.
pub fn steps(path: &NodePath) -> Vec<StringName> {
    let names = (0..path.get_name_count()).map(|index| path.get_name(index));
    names.filter(|name| *name != ".").collect()
}
