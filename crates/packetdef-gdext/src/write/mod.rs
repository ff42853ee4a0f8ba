//! Live nodes to `EntityData`: what `PackedScene.pack` keeps, whoever owns the nodes.
//!
//! As in `pack`, the entity's root is described in full, and a scene instanced below it is its file
//! and what differs from that file.

mod catalog;
mod children;
mod compare;
mod connections;
mod doubts;
mod groups;
mod instance;
mod properties;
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
        Walk::new(self, node).root()
    }

    /// Describes properties of an entity's root as they are now.
    pub fn update(&mut self, root: &Gd<Node>, names: &[GString]) -> Result<Properties> {
        let mut properties = Properties::new();
        for name in names {
            let (id, text) = (StringName::from(name), name.to_string());
            let value = root.get(&id);
            // Null takes metadata away.
            let exists = !value.is_nil()
                || text.starts_with("metadata/")
                || listed(root.get_property_list()).any(|it| it.name() == id);
            if !exists {
                return Err(Failure::new("the node has no such property").in_property(text));
            }
            let start = properties.len();
            Walk::new(self, root).deeper(1, |walk| {
                walk.put(&root.clone().upcast(), &text, &value, &mut properties)
            })?;
            let checked = properties[start..].iter().try_for_each(pg::Property::check_update);
            checked.map_err(|error| Failure::from(error).in_property(text))?;
        }
        Ok(properties)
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
    doubts: doubts::Doubts,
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
            doubts: doubts::Doubts::default(),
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
