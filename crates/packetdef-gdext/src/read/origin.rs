//! Making one node, from its class or its scene.
//!
//! Only a `PackedScene` can give a resource its local scene, and a node a name with `@` or `%`. A node that
//! needs either is instantiated from a scene made up for it. That scene holds blank local resources
//! as metadata, the engine binds copies of them to the right node, and the message's properties
//! then fill those in.

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;

use godot::classes::ClassDb;
use godot::prelude::*;
use packetdef_godot as pg;

use super::Build;
use super::header::NodeName;
use super::local::Holder;
use crate::catalog::{Class, Family};
use crate::failure::{Failure, Result};
use crate::rules::{Load, cost_of_copy};

/// What a node is made from.
pub(super) enum Origin {
    Class(Rc<Class>),
    Scene(Rc<Scene>),
}

/// A scene that a message has instances of.
pub(super) struct Scene {
    pub(super) file: Gd<PackedScene>,
    pub(super) is_used: Cell<bool>,
    /// That of one instance, once there has been a second.
    pub(super) cost: Cell<Option<Load>>,
}

/// The tables of a `PackedScene`, as its `_bundled` property has them.
#[derive(Default)]
struct Bundle<'d> {
    names: PackedStringArray,
    variants: VarArray,
    nodes: Vec<i32>,
    /// For each node, its parent and its path from that.
    links: Vec<(i32, NodePath)>,
    /// Each blank's node, metadata name and description.
    blanks: Vec<(usize, StringName, &'d pg::Value<'d>)>,
}

impl Bundle<'_> {
    const NONE: i32 = -1;
    /// The type of a node that comes from another scene.
    const INSTANTIATED: i32 = i32::MAX;
    /// The engine keeps a pointer on the stack for each node, and 18 bits for the node's name.
    const MOST_NODES: usize = 1 << 14;

    fn name(&mut self, name: impl Into<GString>) -> i32 {
        self.names.push(&name.into());
        self.names.len() as i32 - 1
    }

    fn variant(&mut self, value: &Variant) -> i32 {
        self.variants.push(value);
        self.variants.len() as i32 - 1
    }
}

impl<'d> Build<'_, 'd> {
    /// Makes a node with its name, and binds the resources that are local to it.
    pub(super) fn instantiate(
        &mut self,
        origin: &Origin,
        data: &'d pg::EntityData<'d>,
        name: Option<&NodeName>,
    ) -> Result<Gd<Node>> {
        let holder = self.entity.locals.wanted.remove(&ptr::from_ref(data));
        if holder.is_some() || name.is_some_and(|name| name.needs_scene) {
            return self.through_scene(origin, &holder.unwrap_or(Holder::new(data)), name);
        }
        let mut node: Gd<Node> = match origin {
            Origin::Class(class) => {
                ClassDb::singleton().instantiate(&class.id).try_to().map_err(|_| unmade())?
            }
            Origin::Scene(scene) => scene.file.instantiate().ok_or_else(unmade)?,
        };
        if let Some(name) = name {
            node.set_name(&name.name);
        }
        Ok(node)
    }

    fn through_scene(
        &mut self,
        origin: &Origin,
        holder: &Holder<'d>,
        name: Option<&NodeName>,
    ) -> Result<Gd<Node>> {
        let mut bundle = Bundle::default();
        let mut tables = VarDictionary::new();
        let (kind, usual_name) = match origin {
            Origin::Class(class) => (bundle.name(&class.id), StringName::default()),
            Origin::Scene(scene) => {
                tables.set("base_scene", bundle.variant(&scene.file.to_variant()));
                (Bundle::INSTANTIATED, scene.file.get_state().ok_or_else(unmade)?.get_node_name(0))
            }
        };
        let name = name.map_or(&usual_name, |name| &name.name);
        self.bundle(&mut bundle, holder, Bundle::NONE, kind, name)?;
        tables.set("version", 3);
        tables.set("names", &bundle.names);
        tables.set("variants", &bundle.variants);
        tables.set("node_count", bundle.links.len() as i64);
        tables.set("nodes", &PackedInt32Array::from(bundle.nodes));
        tables.set("conn_count", 0);
        tables.set("conns", &PackedInt32Array::new());
        let mut scene = PackedScene::new_gd();
        scene.set("_bundled", &tables.to_variant());
        let root = scene.instantiate().ok_or_else(unmade)?;

        let mut nodes = vec![Some(root.clone())];
        for (parent, path) in &bundle.links[1..] {
            let node = nodes[*parent as usize].as_ref().and_then(|it| it.get_node_or_null(path));
            nodes.push(node);
        }
        for (node, key, value) in bundle.blanks {
            if let Some(node) = &mut nodes[node] {
                let resource = node.get_meta(&key).try_to().ok();
                self.entity.locals.bound.extend(resource.map(|it| (ptr::from_ref(value), it)));
                node.remove_meta(&key);
            }
        }
        Ok(root)
    }

    fn bundle(
        &mut self,
        bundle: &mut Bundle<'d>,
        holder: &Holder<'d>,
        parent: i32,
        kind: i32,
        name: &StringName,
    ) -> Result {
        let index = bundle.links.len();
        if index == Bundle::MOST_NODES || bundle.names.len() >= 1 << 18 {
            let most = Bundle::MOST_NODES;
            return Err(Failure::new(format!(
                "it has too many resources that are local to its scene, or more than {most} nodes that lead to them"
            )));
        }
        bundle.links.push((parent, name.into()));
        let name = bundle.name(name);
        let mut properties = Vec::new();
        for &value in &holder.locals {
            if let Some(blank) = self.blank(value)? {
                let key = format!("_packetdef_local_{}", bundle.blanks.len());
                properties.push([bundle.name(&format!("metadata/{key}")), bundle.variant(&blank)]);
                bundle.blanks.push((index, StringName::from(&key), value));
            }
        }
        // Parent, owner, type, name, instance, the properties and the number of groups.
        let count = properties.len() as i32;
        bundle.nodes.extend([parent, Bundle::NONE, kind, name, Bundle::NONE, count]);
        bundle.nodes.extend(properties.into_iter().flatten().chain([0]));
        for inner in &holder.inner {
            if let Some(name) = self.header(inner.data).ok().and_then(|header| header.name) {
                self.bundle(bundle, inner, index as i32, Bundle::INSTANTIATED, &name.name)?;
            }
        }
        Ok(())
    }

    /// What the engine is to copy for `value`. One that is refused fails with its place when it is read.
    fn blank(&mut self, value: &pg::Value) -> Result<Option<Variant>> {
        Ok(match value {
            pg::Value::InlineResource(resource) => {
                self.class(&resource.class, Some(Family::Resource)).ok().and_then(|class| {
                    let blank = ClassDb::singleton().instantiate(&class.id);
                    blank.try_to::<Gd<Resource>>().ok()?.set_local_to_scene(true);
                    Some(blank)
                })
            }
            pg::Value::FilesystemResource { path } => {
                let file = self.file_of::<Resource>(path)?;
                self.rules.spend(cost_of_copy(&self.catalog.target(&file)?))?;
                Some(file.to_variant())
            }
            _ => None,
        })
    }
}

fn unmade() -> Failure {
    Failure::new("the engine could not instantiate it")
}
