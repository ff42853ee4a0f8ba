//! Nodes: their names, owners and order, and the instances among them.

use godot::prelude::*;
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::scene::{PLACEHOLDER, SceneNode};
use super::self_made::{self, Child};
use super::subject::Subject;
use super::{Properties, Walk, property, ready_made, variant};
use crate::failure::{Failure, Result};

type Entity = pg::EntityData<'static>;

/// How the receiver comes by a node.
#[derive(Clone, Copy)]
enum Source<'s> {
    Class,
    Instance(&'s SceneNode),
    /// An instance above it brings it.
    Existing(&'s SceneNode),
}

impl Walk<'_> {
    pub(super) fn root(&mut self) -> Result<Entity> {
        let root = Child::new(self.root.clone());
        self.node(&root, Source::Class, None).map(Entity::from).map_err(|failure| {
            failure.in_node(if root.name.is_empty() { ".".into() } else { root.name.to_string() })
        })
    }

    /// Describes a child, unless an instance brings it just as it is.
    fn child(
        &mut self,
        child: &Child,
        base: Option<&SceneNode>,
        index: Option<usize>,
    ) -> Result<Option<Entity>> {
        let has_only =
            |node: &pg::Node, count| node.properties.len() == count && node.children.is_empty();
        if let Some(base) = base {
            let node = self.node(child, Source::Existing(base), index)?;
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
        if !child.name.is_empty() {
            properties.push(name(&child.name)?);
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
            Source::Existing(base) => {
                properties.push(property(reserved::EXISTING, true)?);
                Some(base)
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
            Source::Existing(base) => self.ancestors[self.ancestors.len() - base.owner],
            _ => root,
        };
        // The entity's root stands in for an owner above it.
        let owner = (child.owner.as_ref())
            .map(|it| if self.ancestors.contains(&it.instance_id()) { it } else { &self.root });
        if owner.is_some_and(|owner| owner.instance_id() == implied) {
            return Ok(None);
        }
        self.value(&owner.cloned().to_variant()).map(Some)
    }

    fn children(
        &mut self,
        parent: &Gd<Node>,
        subject: &Subject,
        base: Option<&SceneNode>,
    ) -> Result<Vec<Entity>> {
        let live = (0..parent.get_child_count()).filter_map(|index| parent.get_child(index));
        let is_sent = |child: &Child| {
            child.owner.is_some() || ready_made::maker(&child.node, &self.root).is_none()
        };
        let live: Vec<_> = live.map(Child::new).filter(is_sent).collect();
        let brought = base.map_or(&[][..], |base| &base.children);
        let self_made = self_made::among(&live, subject)?;
        let turn = |(index, child): (usize, &Child)| match base
            .and_then(|base| base.position_of(&child.name))
            .filter(|_| !self.instances.is_replacement(&child.node))
        {
            Some(position) => Turn::Brought(position),
            None if self_made.get(index) == Some(&true) => Turn::SelfMade,
            None => Turn::Added,
        };
        let turns: Vec<_> = live.iter().enumerate().map(turn).collect();

        let mut children = Vec::new();
        let mut gone: Vec<_> = brought.iter().map(Some).collect();
        for turn in &turns {
            if let Turn::Brought(position) = *turn {
                gone[position] = None;
            }
        }
        for gone in gone.into_iter().flatten() {
            let mut node = pg::Node::new(gone.class.to_string());
            node.properties = vec![name(&gone.name)?, property(reserved::REMOVED, true)?];
            children.push(node.into());
        }
        let moved = !turns.is_sorted();
        for (index, (child, turn)) in live.iter().zip(turns).enumerate() {
            let base = match turn {
                Turn::SelfMade => continue,
                Turn::Brought(position) => Some(&*brought[position]),
                Turn::Added => None,
            };
            let written = self.child(child, base, moved.then_some(index));
            children.extend(written.map_err(|failure| failure.in_node(&child.name))?);
        }
        Ok(children)
    }
}

/// When a child comes to be at the receiver, and so where it stands unless it is moved.
#[derive(PartialEq, PartialOrd)]
enum Turn {
    SelfMade,
    Brought(usize),
    Added,
}

fn name(name: &StringName) -> Result<pg::Property<'static>> {
    property("name", pg::Variant::StringName(variant::name(name)))
}
