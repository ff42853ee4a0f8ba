//! Making, finding, removing and ordering nodes.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use godot::prelude::*;
use packetdef::{CompactString, quoted};
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::header::{Header, Owner};
use super::origin::{Origin, Scene};
use super::set::in_effect;
use super::{Build, find, oversize};
use crate::catalog::{Family, Target};
use crate::engine::{Handle, string_name};
use crate::failure::{Failure, Result};
use crate::rules::Load;
use crate::table::Account;

/// What the engine spends on each sibling that a node passes as it is moved.
const PASSING: f64 = 0.02;

/// A node whose children are being read.
struct Parent<'a> {
    node: Gd<Node>,
    target: &'a Target,
    /// How many children it has by now.
    count: usize,
    /// The owner of a child that names none.
    top: &'a Gd<Node>,
    /// The children that it came with and that the message has not named yet. The engine's
    /// internal children, which it cannot do without, are not among them.
    existing: HashMap<StringName, Gd<Node>>,
    /// Those of them that it has made for itself, which have no owner.
    made: Vec<StringName>,
    /// The children that ask for a position.
    placed: Vec<(usize, Gd<Node>)>,
}

impl<'d> Build<'_, 'd> {
    /// Builds a node that has no parent: the entity's root, or a node as a value.
    pub(super) fn tree(&mut self, data: &'d pg::EntityData<'d>) -> Result<(Gd<Node>, Target)> {
        self.tree_here(data).map_err(|failure| inside(failure, data))
    }

    fn tree_here(&mut self, data: &'d pg::EntityData<'d>) -> Result<(Gd<Node>, Target)> {
        let header = self.header(data)?;
        let owned = matches!(header.owner, Owner::At(_));
        if header.existing || header.removed || header.index.is_some() || owned {
            return Err(Failure::new("a root has no parent to be found, placed or owned in"));
        }
        let (node, mut target) = self.make_node(data, &header)?;
        self.node_properties(&node, &mut target, data)?;
        self.children(&node, &target, &node, data)?;
        Ok((node, target))
    }

    fn children(
        &mut self,
        node: &Gd<Node>,
        target: &Target,
        top: &Gd<Node>,
        data: &'d pg::EntityData,
    ) -> Result {
        if data.children().is_empty() {
            return Ok(());
        }
        let count = node.get_child_count() as usize;
        let (existing, made, placed) = Default::default();
        let mut parent = Parent { node: node.clone(), target, count, top, existing, made, placed };
        for child in (count > 0).then(|| node.get_children()).iter().flat_map(Array::iter_shared) {
            parent.made.extend(child.get_owner().is_none().then(|| child.get_name()));
            parent.existing.insert(child.get_name(), child);
        }
        let came_with = parent.existing.len();
        for child in data.children() {
            self.child(&mut parent, child).map_err(|failure| inside(failure, child))?;
        }
        // Without this, packing the tree would lose what was changed inside the instance.
        if parent.existing.len() < came_with && node != top {
            top.clone().set_editable_instance(node, !node.get_scene_file_path().is_empty());
        }
        self.order(parent).map_err(|failure| failure.in_property(reserved::INDEX))
    }

    fn child(&mut self, parent: &mut Parent, data: &'d pg::EntityData<'d>) -> Result {
        let header = self.header(data)?;
        let shapes = self.rules.spent().of(Account::Shapes);
        let (mut node, mut target) = if header.existing || header.removed {
            let name = match header.made {
                Some(position) => parent.made.get(position),
                None => header.name.as_ref().map(|it| &it.name),
            };
            let found = name.and_then(|name| parent.existing.remove(name));
            let node = found.ok_or_else(|| {
                Failure::new("its instance has no such node, or the message names it twice")
            })?;
            if header.removed {
                return self.remove(parent, node, data);
            }
            let target = self.target_of(&node, data)?;
            (node, target)
        } else {
            self.make_node(data, &header)?
        };
        let unique = self.node_properties(&node, &mut target, data)?;
        // An instance's shapes belong to the bodies inside it.
        let shapes = if header.instance.is_some() && node.get_child_count() > 0 {
            0.0
        } else {
            self.rules.spent().of(Account::Shapes) - shapes
        };
        parent.count += usize::from(!header.existing);
        self.rules.child(parent.target, parent.count, shapes)?;
        if !header.existing {
            attach(&mut parent.node, &mut node, &header)?;
        }
        match header.owner {
            Owner::Usual if header.existing => {}
            Owner::Usual => node.set_owner(parent.top),
            Owner::Nobody => node.set_owner(Gd::<Node>::null_arg()),
            Owner::At(path) => own(&mut node, parent.top, path)
                .map_err(|failure| failure.in_property(reserved::OWNER))?,
        }
        if unique && !node.is_unique_name_in_owner() {
            let failure = Failure::new("its owner has another node with this unique name");
            return Err(failure.in_property("unique_name_in_owner"));
        }
        parent.placed.extend(header.index.map(|index| (index, node.clone())));
        self.children(&node, &target, parent.top, data)
    }

    fn remove(&mut self, parent: &mut Parent, node: Gd<Node>, data: &pg::EntityData) -> Result {
        let says_which = |property: &pg::Property| {
            matches!(
                &*property.name,
                "name" | reserved::EXISTING | reserved::REMOVED | reserved::MADE
            )
        };
        if !data.children().is_empty() || !data.properties().iter().all(says_which) {
            return Err(Failure::new("a removed node can have no properties or children"));
        }
        parent.node.remove_child(&node);
        self.entity.made.removed.push(node);
        Ok(())
    }

    fn make_node(
        &mut self,
        data: &'d pg::EntityData<'d>,
        header: &Header<'d>,
    ) -> Result<(Gd<Node>, Target)> {
        let origin = match header.instance {
            Some(path) => Origin::Scene(self.scene(path)?),
            None => Origin::Class(self.class(data.class().unwrap_or(""), Some(Family::Node))?),
        };
        let name = header.name.as_deref();
        let node = self.instantiate(&origin, data, name)?;
        self.entity.made.nodes.push(node.clone());
        let target = match origin {
            Origin::Class(class) => Target::new(Handle::new(&node), class),
            Origin::Scene(scene) => {
                self.rules.unseen_nodes();
                self.charge_instance(&scene, &node)?;
                self.target_of(&node, data)?
            }
        };
        Ok((node, target))
    }

    /// The project's own scene is trusted, however large. What a peer can do is ask for it often.
    fn charge_instance(&mut self, scene: &Scene, node: &Gd<Node>) -> Result {
        if !scene.is_used.replace(true) {
            return Ok(());
        }
        let cost = scene.cost.get().map_or_else(|| self.rules.cost_of_tree(node), Ok)?;
        scene.cost.set(Some(cost));
        self.rules.spend(cost)
    }

    fn scene(&mut self, path: &'d str) -> Result<Rc<Scene>> {
        if !self.scenes.contains_key(path) {
            let scene = Scene {
                file: self.file_of(path)?,
                is_used: Cell::new(false),
                cost: Cell::new(None),
            };
            self.scenes.insert(path, scene.into());
        }
        Ok(Rc::clone(&self.scenes[path]))
    }

    /// A node that a scene made, which has to be of the class that the message expects.
    fn target_of(&mut self, node: &Gd<Node>, data: &pg::EntityData) -> Result<Target> {
        let target = self.catalog.target(node)?;
        let class = &target.class;
        if let Some(expected) = data.class().filter(|&it| !it.is_empty() && it != &*class.name) {
            let (real, expected) = (&class.name, quoted(expected));
            return Err(Failure::new(format!("its scene has a {real} here, not a {expected}")));
        }
        Ok(target)
    }

    /// Sets a node's properties, and tells whether they gave it a unique name.
    fn node_properties(
        &mut self,
        node: &Gd<Node>,
        target: &mut Target,
        data: &'d pg::EntityData<'d>,
    ) -> Result<bool> {
        let outer = self.entity.current.replace(target.handle.id());
        let (mut unique, start) = (false, self.entity.given.len());
        for pg::Property { name, value } in in_effect(data.properties().iter()) {
            match &**name {
                name if Header::has(name) => Ok(()),
                reserved::GROUPS => self.join_groups(node.clone(), value),
                reserved::LEFT_GROUPS => leave_groups(node.clone(), value),
                reserved::DISCONNECTION => self
                    .value(value)
                    .map(|parts| self.entity.disconnections.push((node.clone(), parts))),
                reserved::CONNECTION => self
                    .value(value)
                    .map(|parts| self.entity.connections.push((node.clone(), parts))),
                name => self.property(target, name, value),
            }
            .map_err(|failure| failure.in_property(name))?;
            if name == "unique_name_in_owner" {
                unique = value.to_variant()?.is_some_and(|it| it == pg::Variant::Bool(true));
            }
        }
        if target.variables.is_some()
            && node.is_instance_valid()
            && node.get_child_count_ex().include_internal(true).done() > 0
        {
            self.rules.unseen_nodes();
        }
        if self.rules.doubts_size(&target.class) {
            oversize::watch(node);
        }
        self.settle_later(target, start);
        self.entity.current = outer;
        Ok(unique)
    }

    fn join_groups(&mut self, mut node: Gd<Node>, groups: &pg::Value) -> Result {
        for group in &group_names(groups)? {
            self.rules.group(group)?;
            node.add_to_group_ex(&string_name(group)?).persistent(true).done();
        }
        Ok(())
    }

    /// Gives children the positions that they ask for. The others keep their order.
    fn order(&mut self, Parent { mut node, target, mut placed, .. }: Parent) -> Result {
        if placed.is_empty() {
            return Ok(());
        }
        placed.sort_by_key(|&(index, _)| index);
        let asking: HashSet<_> = placed.iter().map(|(_, child)| child.instance_id()).collect();
        let children = node.get_children();
        let mut others = children.iter_shared().filter(|it| !asking.contains(&it.instance_id()));
        let mut placed = placed.into_iter().peekable();
        for (position, wanted) in (0..children.len()).zip(0..) {
            let child = placed.next_if(|&(index, _)| index == position).map(|(_, child)| child);
            let child = child.or_else(|| others.next()).ok_or_else(|| {
                Failure::new("two children ask for one position, or one for a position too high")
            })?;
            let distance = child.get_index().abs_diff(wanted);
            if distance > 0 {
                self.rules.spend(Load::work(PASSING * f64::from(distance)))?;
                self.rules.child(target, children.len(), 0.0)?;
                node.move_child(&child, wanted);
            }
        }
        Ok(())
    }
}

fn group_names(groups: &pg::Value) -> Result<Vec<CompactString>> {
    match groups.to_variant()? {
        Some(pg::Variant::PackedStringArray(names)) if names.iter().any(|it| it.is_empty()) => {
            Err(Failure::new("a group needs a name"))
        }
        Some(pg::Variant::PackedStringArray(names)) => Ok(names),
        _ => Err(Failure::new("it has to be a PackedStringArray")),
    }
}

fn leave_groups(mut node: Gd<Node>, groups: &pg::Value) -> Result {
    for group in &group_names(groups)? {
        node.remove_from_group(&string_name(group)?);
    }
    Ok(())
}

fn attach(parent: &mut Gd<Node>, node: &mut Gd<Node>, header: &Header) -> Result {
    let name = match &header.name {
        Some(name) => &name.name,
        None => {
            // The engine does not check that a name that it makes up is free, and the message
            // may have taken it. So the name is made up elsewhere.
            if node.get_name().is_empty() {
                let mut nursery = Node::new_alloc();
                nursery.add_child(&*node);
                nursery.remove_child(&*node);
                nursery.free();
            }
            &node.get_name()
        }
    };
    parent.add_child(&*node);
    if node.get_name() != *name {
        return Err(Failure::new("a sibling has the same name").in_property("name"));
    }
    Ok(())
}

fn own(node: &mut Gd<Node>, top: &Gd<Node>, path: &str) -> Result {
    let owner = find(top, path)?;
    if !owner.is_ancestor_of(&*node) {
        return Err(Failure::new(format!("{} is not above the node", quoted(path))));
    }
    node.set_owner(&owner);
    Ok(())
}

#[cold]
fn inside(failure: Failure, data: &pg::EntityData) -> Failure {
    let unnamed = match data {
        pg::EntityData::InlineNode(node) => &node.class,
        pg::EntityData::FilesystemNode { path } => path,
    };
    failure.in_node(data.name().as_deref().unwrap_or(unnamed))
}
