//! `EntityData` to live nodes, built in the order of `PackedScene.instantiate`.
//!
//! Nodes are made, given their properties and attached from the root down. What names another
//! node waits until the tree is whole. All that was made belongs to a [`Made`], which destroys it
//! unless it is told to keep it.

mod connection;
mod container;
mod files;
mod header;
mod kept;
mod local;
mod made;
mod node;
mod origin;
mod oversize;
mod property;
mod set;
mod update;
mod value;
mod variant;

use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::{self as pg, reserved};

use self::made::Made;
use crate::catalog::{Catalog, Target};
use crate::engine::{string, upwards};
use crate::failure::{Failure, Result};
use crate::rules::{Inspection, Places, Rules};

/// Reads messages, and remembers what that taught it about classes and files.
#[derive(Default)]
pub struct Reader {
    catalog: Catalog,
    places: Places,
    loaded: files::Loaded,
}

impl Reader {
    /// Starts on a message of `size` bytes, whose entities and updates share one budget.
    pub fn message<'a, 'd>(&'a mut self, rules: &'a Rules, size: usize) -> Build<'a, 'd> {
        self.catalog.begin_message();
        Build {
            catalog: &self.catalog,
            loaded: &mut self.loaded,
            rules: Inspection::new(rules, &self.catalog, &self.places, size),
            files: HashMap::default(),
            scenes: HashMap::default(),
            containers: HashMap::default(),
            node_names: HashMap::default(),
            entity: Entity::default(),
        }
    }
}

/// One message on its way into the engine.
pub struct Build<'a, 'd> {
    catalog: &'a Catalog,
    loaded: &'a mut files::Loaded,
    rules: Inspection<'a>,
    /// Files and scripts can change between messages, but not in one.
    files: HashMap<Box<str>, files::File>,
    scenes: HashMap<&'d str, Rc<origin::Scene>>,
    containers: container::Prototypes,
    /// Node names, by the bytes of their Variants.
    node_names: HashMap<&'d [u8], Rc<header::NodeName>>,
    entity: Entity<'d>,
}

/// The entity, or the value of an update, that is under way.
#[derive(Default)]
struct Entity<'d> {
    made: Made,
    /// The node whose properties are being read, for the errors of what is set later.
    current: Option<InstanceId>,
    resources: value::Resources,
    locals: local::Locals<'d>,
    assignments: Vec<property::Assignment<'d>>,
    /// What the objects that are being read have been given, and may not have kept.
    given: Vec<kept::Given>,
    /// Nodes that did not keep a value, with all such values of theirs.
    unsettled: Vec<(Target, Vec<kept::Given>)>,
    disconnections: Vec<(Gd<Node>, value::Pending<'d>)>,
    connections: Vec<(Gd<Node>, value::Pending<'d>)>,
    /// Nodes that are values, and so nobody's children.
    strays: Vec<Gd<Node>>,
}

/// A tree that has passed. Dropping it frees it.
pub struct Built {
    root: Gd<Node>,
    made: Made,
}

impl Built {
    /// The root, which is now the caller's to free.
    pub fn keep(self) -> Gd<Node> {
        self.made.keep();
        self.root
    }
}

impl<'d> Build<'_, 'd> {
    pub fn entity(&mut self, data: &'d pg::EntityData<'d>) -> Result<Built> {
        self.rules.begin();
        let root = self.build(data);
        let made = std::mem::take(&mut self.entity).made;
        Ok(Built { root: root?, made })
    }

    /// A live node, as updates need it.
    pub fn target(&self, root: &Gd<Node>) -> Result<Target> {
        self.catalog.target(root)
    }

    fn build(&mut self, data: &'d pg::EntityData<'d>) -> Result<Gd<Node>> {
        self.find_locals(data);
        let (mut root, target) = self.tree(data)?;
        self.assign_references(&root)?;
        self.settle_nodes()?;
        self.connect_all(&root)?;
        self.rules.finish(&root, &target.class)?;
        self.entity.locals.set_up();
        made::free_with(&mut root, std::mem::take(&mut self.entity.strays));
        if data.as_node().is_some() {
            root.notify(NodeNotification::SCENE_INSTANTIATED);
        }
        Ok(root)
    }
}

/// The node at a path from the entity's root. The path can only lead down.
fn find(root: &Gd<Node>, path: &str) -> Result<Gd<Node>> {
    if !reserved::leads_down(path) {
        let path = quoted(path);
        return Err(Failure::new(format!("{path} is not a path down from the entity's root")));
    }
    root.get_node_or_null(&NodePath::from(&string(path)?))
        .ok_or_else(|| Failure::new(format!("the entity has no node {}", quoted(path))))
}

/// Names the place of a failure that did not unwind through the tree.
#[cold]
fn at(failure: Failure, node: &Gd<Node>) -> Failure {
    upwards(node).fold(failure, |failure, node| failure.in_node(node.get_name()))
}
