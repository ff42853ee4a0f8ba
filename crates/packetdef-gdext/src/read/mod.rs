//! `EntityData` to live nodes, built in the order of `PackedScene.instantiate`.
//!
//! Nodes are made, given their properties and attached from the root down. What names another
//! node waits until the tree is whole. Until the last entity of a message has passed, all that was
//! made belongs to a [`Made`], which destroys it unless it is told to keep it.

mod budget;
mod catalog;
mod connection;
mod container;
pub mod cycles;
mod header;
mod kept;
mod local;
mod made;
mod node;
mod origin;
mod property;
mod shortcut;
mod target;
mod update;
mod value;
mod variant;

use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::ResourceLoader;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot as pg;

pub use self::budget::Budget;
use self::catalog::Catalog;
use self::made::Made;
pub use self::shortcut::Shortcuts;
pub use self::variant::string;
use crate::engine::{ScriptCache, upwards};
use crate::failure::{Failure, Result};
use crate::rules::{Inspection, Rules};

/// Builds entities, and remembers what that taught it about classes and files.
#[derive(Default)]
pub struct Reader {
    catalog: Catalog,
    scripts: ScriptCache<catalog::Variables>,
    /// An instance does not hold its scene, so the engine would parse the file for each message.
    loaded: HashMap<GString, Gd<Resource>>,
}

impl Reader {
    /// Builds a tree, which is the caller's to free. Several in a message share its budget.
    pub fn entity(
        &mut self,
        data: &pg::EntityData,
        rules: &Rules,
        budget: &mut Budget,
    ) -> Result<Gd<Node>> {
        let mut message = Message { budget: *budget, ..Message::default() };
        let root = self.build(data, &mut message, rules);
        *budget = message.budget;
        root.inspect(|_| message.made.keep())
    }

    /// Builds every tree of a packet, or none.
    pub fn entities(&mut self, all: &[pg::Entity], rules: &Rules) -> Result<Vec<Gd<Node>>> {
        let mut message = Message::default();
        let roots = all.iter().map(|pg::Entity { id, data, .. }| {
            self.build(data, &mut message, rules).map_err(|failure| failure.in_entity(*id))
        });
        let roots = roots.collect::<Result<_>>()?;
        message.made.keep();
        Ok(roots)
    }

    fn load(&mut self, path: &str) -> Result<Gd<Resource>> {
        let file = variant::string(path)?;
        // A resource loses its path when another takes its place in the engine's cache.
        if let Some(known) = self.loaded.get(&file).filter(|known| known.get_path() == file) {
            return Ok(known.clone());
        }
        let mut loader = ResourceLoader::singleton();
        if !loader.exists(&file) {
            return Err(Failure::new(format!("there is no file {}", quoted(path))));
        }
        let resource = loader
            .load(&file)
            .ok_or_else(|| Failure::new(format!("cannot load {}", quoted(path))))?;
        self.loaded.insert(resource.get_path(), resource.clone());
        Ok(resource)
    }

    fn build<'d>(
        &mut self,
        data: &'d pg::EntityData<'d>,
        message: &mut Message<'d>,
        rules: &Rules,
    ) -> Result<Gd<Node>> {
        let mut build = Build::new(self, message, rules);
        build.find_locals(data);
        let mut root = build.tree(data)?;
        build.assign_references(&root)?;
        build.settle_nodes()?;
        build.connect_all(&root)?;
        build.rules.finish(&root)?;
        build.resources.watch_cycles();
        build.locals.set_up();
        made::free_with(&mut root, build.strays);
        if data.as_node().is_some() {
            root.notify(NodeNotification::SCENE_INSTANTIATED);
        }
        Ok(root)
    }
}

/// What the entities of one message share. Files and scripts can change between messages.
#[derive(Default)]
struct Message<'d> {
    made: Made,
    budget: Budget,
    files: HashMap<Box<str>, File>,
    scripts: HashMap<InstanceId, Rc<catalog::Variables>>,
    scenes: HashMap<&'d str, Rc<origin::Scene>>,
    containers: container::Prototypes,
    /// Node names, by the bytes of their Variants.
    node_names: HashMap<&'d [u8], Rc<header::NodeName>>,
}

/// A file that the rules allowed.
struct File {
    resource: Variant,
    local_to_scene: bool,
}

/// One entity on its way into the engine.
struct Build<'a, 'd> {
    reader: &'a mut Reader,
    message: &'a mut Message<'d>,
    rules: Inspection<'a>,
    allows_objects: bool,
    root: Option<Gd<Node>>,
    /// The node whose properties are being read, for the errors of what is set later.
    current: Option<InstanceId>,
    resources: value::Resources<'d>,
    locals: local::Locals<'d>,
    assignments: Vec<property::Assignment<'d>>,
    /// What the objects that are being read have been given, and may not have kept.
    given: Vec<kept::Given>,
    /// Nodes that did not keep a value, with all such values of theirs.
    unsettled: Vec<(target::Target, Vec<kept::Given>)>,
    disconnections: Vec<(Gd<Node>, value::Pending<'d>)>,
    connections: Vec<(Gd<Node>, value::Pending<'d>)>,
    /// Nodes that are values, and so nobody's children.
    strays: Vec<Gd<Node>>,
}

impl<'a, 'd> Build<'a, 'd> {
    fn new(reader: &'a mut Reader, message: &'a mut Message<'d>, rules: &'a Rules) -> Self {
        Self {
            reader,
            message,
            allows_objects: rules.allows_objects(),
            rules: rules.inspect(),
            root: None,
            current: None,
            resources: value::Resources::default(),
            locals: local::Locals::default(),
            assignments: Vec::new(),
            given: Vec::new(),
            unsettled: Vec::new(),
            disconnections: Vec::new(),
            connections: Vec::new(),
            strays: Vec::new(),
        }
    }

    fn file(&mut self, path: &str) -> Result<&File> {
        if !self.message.files.contains_key(path) {
            self.rules.path(path)?;
            // The engine finds a resource inside a file only while that file is loaded.
            if let Some((outer, _)) = path.split_once("::") {
                self.file(outer)?;
            }
            let resource = self.reader.load(path)?;
            let local_to_scene = resource.is_local_to_scene();
            let file = File { resource: resource.to_variant(), local_to_scene };
            self.message.files.insert(path.into(), file);
        }
        Ok(&self.message.files[path])
    }

    /// A file that has to be a `T`.
    fn file_of<T: Inherits<Resource>>(&mut self, path: &str) -> Result<Gd<T>> {
        let file = self.file(path)?.resource.try_to();
        file.map_err(|_| Failure::new(format!("{} is no {}", quoted(path), T::class_id())))
    }
}

/// The node at a path from the entity's root. The path can only lead down.
fn find(root: &Gd<Node>, path: &str) -> Result<Gd<Node>> {
    if path != "." && !path.split('/').all(header::is_node_name) {
        let path = quoted(path);
        return Err(Failure::new(format!("{path} is not a path down from the entity's root")));
    }
    root.get_node_or_null(&NodePath::from(&variant::string(path)?))
        .ok_or_else(|| Failure::new(format!("the entity has no node {}", quoted(path))))
}

/// Names the place of a failure that did not unwind through the tree.
#[cold]
fn at(failure: Failure, node: &Gd<Node>) -> Failure {
    upwards(node)
        .fold(failure, |failure, node| failure.in_node(brief(&node.get_name().to_string())))
}

/// A peer's name for something, cut to a length that suits an error.
fn brief(name: &str) -> &str {
    &name[..name.floor_char_boundary(100)]
}
