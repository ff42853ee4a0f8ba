//! Nodes: their names, owners and order, and the instances among them.

use godot::prelude::*;
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::scene::{PLACEHOLDER, SceneNode};
use super::{Properties, Walk, property, variant};
use crate::failure::{Failure, Result};

type Entity = pg::EntityData<'static>;

/// How the receiver comes by a node.
#[derive(Clone, Copy)]
enum Source<'s> {
    Class,
    Instance(&'s SceneNode),
    Existing(Known<'s>),
}

/// A node that the receiver has already, since an instance above it brings it or its parent makes it.
#[derive(Clone, Copy)]
pub(super) struct Known<'s> {
    pub node: &'s SceneNode,
    /// Its position among those that its parent makes.
    pub made: Option<usize>,
}

impl Known<'_> {
    /// The property by which the receiver finds it.
    pub fn identity(self) -> Result<pg::Property<'static>> {
        self.made.map_or_else(|| name(&self.node.name), |at| property(reserved::MADE, at as i64))
    }
}

/// A live node with what is asked of it more than once.
pub(super) struct Child {
    pub node: Gd<Node>,
    pub name: StringName,
    pub owner: Option<Gd<Node>>,
}

impl Child {
    pub fn new(node: Gd<Node>) -> Self {
        Self { name: node.get_name(), owner: node.get_owner(), node }
    }
}

impl Walk<'_> {
    pub(super) fn root(&mut self) -> Result<Entity> {
        let root = Child::new(self.root.clone());
        let node = self.node(&root, Source::Class, None);
        node.and_then(|node| self.doubts.check(&self.root).map(|()| node.into())).map_err(
            |failure| {
                failure.in_node(if root.name.is_empty() {
                    ".".into()
                } else {
                    root.name.to_string()
                })
            },
        )
    }

    /// Describes a child, unless an instance brings it just as it is.
    pub(super) fn child(
        &mut self,
        child: &Child,
        known: Option<Known>,
        index: Option<usize>,
    ) -> Result<Option<Entity>> {
        let has_only =
            |node: &pg::Node, count| node.properties.len() == count && node.children.is_empty();
        if let Some(known) = known {
            if known.made.is_some() && !known.node.file.is_empty() {
                self.scenes
                    .root(&known.node.file)
                    .map(|scene| self.instances.survey(&child.node, &scene));
            }
            let node = self.node(child, Source::Existing(known), index)?;
            return Ok((!has_only(&node, 2)).then(|| node.into()));
        }
        let file = child.node.get_scene_file_path();
        if file.is_empty() {
            return Ok(Some(self.node(child, Source::Class, index)?.into()));
        }
        let scene = self.scenes.root(&file);
        // Without its file, or as another class than that has, it can only be described in full.
        let Some(scene) = scene.filter(|scene| self.instances.survey(&child.node, scene)) else {
            let mut node = self.node(child, Source::Class, index)?;
            node.set("scene_file_path", file.to_string())?;
            return Ok(Some(node.into()));
        };
        let node = self.node(child, Source::Instance(&scene), index)?;
        let untouched = has_only(&node, 2) && child.name == scene.name;
        Ok(Some(if untouched { Entity::file(file.to_string()) } else { node.into() }))
    }

    fn node(
        &mut self,
        child: &Child,
        source: Source,
        index: Option<usize>,
    ) -> Result<pg::Node<'static>> {
        let subject = self.subject(child.node.clone().upcast());
        let mut properties = Properties::with_capacity(4);
        match source {
            Source::Existing(known) => properties.push(known.identity()?),
            _ if child.name.is_empty() => {}
            _ => properties.push(name(&child.name)?),
        }
        let acts = subject.script.as_ref().is_some_and(|script| script.acts_in_tree);
        if acts && self.doubts.actor.is_none() && child.node.is_node_ready() {
            self.doubts.actor = Some(child.node.clone());
        }
        let base = match source {
            Source::Class if subject.class.text == PLACEHOLDER => {
                return Err(Failure::new("a placeholder cannot be sent: only a scene makes one"));
            }
            Source::Class => None,
            Source::Instance(scene) => {
                let file = pg::Value::file(scene.file.to_string());
                properties.push(property(reserved::INSTANCE, file)?);
                Some(scene)
            }
            Source::Existing(known) => {
                properties.push(property(reserved::EXISTING, true)?);
                Some(known.node)
            }
        };
        if let Some(index) = index {
            properties.push(property(reserved::INDEX, index as i64)?);
        }
        if let Some(owner) = self.owner(child, source)? {
            properties.push(property(reserved::OWNER, owner)?);
        }
        let children = self.deeper(1, |walk| {
            walk.properties(&subject, base, &mut properties)?;
            walk.connections(&child.node, &subject, &mut properties)?;
            walk.ancestors.push(child.node.instance_id());
            let children = walk.children(&child.node, &subject, base);
            walk.ancestors.pop();
            children
        })?;
        // Last, since it may have the engine pack nodes, which must be known to be sound.
        let instanced = base.map_or(&[][..], |base| &base.groups);
        let left = instanced.iter().filter(|&group| !child.node.is_in_group(group));
        for (name, groups) in [
            (reserved::LEFT_GROUPS, left.map(variant::name).collect()),
            (reserved::GROUPS, self.groups.persistent(&child.node, instanced)?),
        ] {
            if !groups.is_empty() {
                properties.push(property(name, groups)?);
            }
        }
        Ok(pg::Node { class: subject.class.text.clone().into(), properties, children })
    }

    /// The owner, unless the receiver's node gets it anyway.
    fn owner(&mut self, child: &Child, source: Source) -> Result<Option<pg::Value<'static>>> {
        let Some(&root) = self.ancestors.first() else { return Ok(None) };
        let implied = match source {
            Source::Existing(known) => self.ancestors.get(self.ancestors.len() - known.node.owner),
            _ => Some(&root),
        };
        // The entity's root stands in for an owner above it.
        let owner = (child.owner.as_ref())
            .map(|it| if self.ancestors.contains(&it.instance_id()) { it } else { &self.root });
        if owner.map(Gd::instance_id) == implied.copied() {
            return Ok(None);
        }
        self.value(&owner.cloned().to_variant()).map(Some)
    }
}

fn name(name: &StringName) -> Result<pg::Property<'static>> {
    let name = variant::name(name);
    if !reserved::is_step(&name) {
        return Err(Failure::new("no path could lead to a node of this name"));
    }
    property("name", pg::Variant::StringName(name))
}
