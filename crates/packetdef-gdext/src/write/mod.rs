//! Live nodes to `EntityData`: what `PackedScene.pack` keeps, whoever owns the nodes.
//!
//! As in `pack`, the entity's root is described in full, and a scene instanced below it is its file
//! and what differs from that file.

mod catalog;
mod compare;
mod connections;

mod groups;
mod instance;
mod properties;
pub mod ready_made;
mod scene;
mod self_made;
mod subject;
mod theme;
mod tree;
mod value;
mod variant;

use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::Script;
use godot::prelude::*;
use packetdef::Limits;
use packetdef_godot::{self as pg, IntoValue};

use crate::engine::listed;
use crate::failure::{Failure, Result};
use catalog::{Catalog, ScriptInfo};

type Properties = Vec<pg::Property<'static>>;

/// Describes nodes and values. It remembers what it learns of classes and of scene files.
#[derive(Default)]
pub struct Writer {
    catalog: Catalog,
    files: scene::Files,
    groups: groups::Saved,
}

impl Writer {
    /// Describes `node` and all that is under it.
    pub fn entity(&mut self, node: &Gd<Node>) -> Result<pg::EntityData<'static>> {
        Walk { is_spawn: true, ..Walk::new(self, node) }.root()
    }

    /// Describes a property of an entity's root as it is now.
    pub fn property(&mut self, root: &Gd<Node>, name: &GString) -> Result<pg::Property<'static>> {
        let (id, text) = (StringName::from(name), name.to_string());
        let value = root.get(&id);

        // Null takes metadata away.
        let exists = !value.is_nil()
            || text.starts_with("metadata/")
            || listed(root.get_property_list()).any(|it| it.name() == id);
        if !exists {
            return Err(Failure::new("the node has no such property").in_property(text));
        }
        let value = self.value(root, &value).map_err(|failure| failure.in_property(&text))?;
        Ok(pg::Property { name: text.into(), value })
    }

    /// Describes a value, whose nodes must be in the entity of `root`.
    fn value(&mut self, root: &Gd<Node>, value: &Variant) -> Result<pg::Value<'static>> {
        Walk::new(self, root).deeper(1, |walk| walk.value(value))
    }
}

/// The writing of one entity.
struct Walk<'w> {
    catalog: &'w mut Catalog,
    scenes: scene::Scenes<'w>,
    groups: groups::Groups<'w>,
    root: Gd<Node>,
    /// The nodes from the root down to the parent of the one being written.
    ancestors: Vec<InstanceId>,
    /// Levels of nesting, as the wire counts them.
    depth: usize,
    /// The number of each inline resource that has begun.
    resources: HashMap<InstanceId, u32>,
    /// The scripts that are known to be up to date.
    scripts: HashMap<InstanceId, Rc<ScriptInfo>>,
    /// Whether a live resource is like one in a scene file.
    alike: HashMap<(InstanceId, InstanceId), bool>,
    instances: instance::Instances,
    /// Whether the receiver has yet to build the entity, and so lacks what its scripts will add.
    is_spawn: bool,
}

impl<'w> Walk<'w> {
    fn new(writer: &'w mut Writer, root: &Gd<Node>) -> Self {
        Self {
            catalog: &mut writer.catalog,
            scenes: scene::Scenes::new(&mut writer.files),
            groups: groups::Groups::new(&mut writer.groups),
            root: root.clone(),
            ancestors: Vec::new(),
            // The list of entities in a packet.
            depth: 1,
            resources: HashMap::default(),
            scripts: HashMap::default(),
            alike: HashMap::default(),
            instances: instance::Instances::default(),
            is_spawn: false,
        }
    }

    fn deeper<T>(
        &mut self,
        levels: usize,
        write: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.depth += levels;
        let written = check_depth(self.depth).and_then(|()| write(self));
        self.depth -= levels;
        written
    }

    fn script_info(&mut self, object: &Gd<Object>, script: Gd<Script>) -> Rc<ScriptInfo> {
        let entry = self.scripts.entry(script.instance_id());
        let learn = || ScriptInfo::new(object, script.clone());
        entry.or_insert_with(|| self.catalog.scripts.get(&script, learn)).clone()
    }
}

fn check_depth(depth: usize) -> Result {
    let limit = Limits::DEFAULT.nesting;
    if depth > limit {
        return Err(Failure::new(format!("it is nested more than {limit} levels deep")));
    }
    Ok(())
}

fn property(name: &'static str, value: impl IntoValue<'static>) -> Result<pg::Property<'static>> {
    Ok(pg::Property { name: name.into(), value: value.into_value()? })
}

/// The path of a resource that is a whole file, unlike one that is built in as `file::id`.
fn file_of(resource: &Gd<Resource>) -> Option<String> {
    let path = resource.get_path().to_string();
    (!path.is_empty() && !path.contains("::") && !path.starts_with("local://")).then_some(path)
}
