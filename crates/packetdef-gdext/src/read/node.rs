//! Making, finding, removing and ordering nodes.

use std::cell::OnceCell;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use godot::prelude::*;
use packetdef::{CompactString, quoted};
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::catalog::Family;
use super::header::{Header, Owner};
use super::origin::{Origin, Scene};
use super::target::Target;
use super::{Build, brief, find, variant};
use crate::failure::{Failure, Result};

/// A node whose children are being read.
struct Parent<'a> {
    node: Gd<Node>,
    /// The owner of a child that names none.
    top: &'a Gd<Node>,
    /// The children that it came with and that the message has not named yet. The engine's
    /// internal children, which it cannot do without, are not among them.
    existing: HashMap<StringName, Gd<Node>>,
    /// The children that ask for a position.
    placed: Vec<(usize, Gd<Node>)>,
}

impl<'d> Build<'_, 'd> {
    /// Builds a node that has no parent: the entity's root, or a node as a value.
    pub(super) fn tree(&mut self, data: &'d pg::EntityData<'d>) -> Result<Gd<Node>> {
        self.tree_here(data).map_err(|failure| inside(failure, data))
    }

    fn tree_here(&mut self, data: &'d pg::EntityData<'d>) -> Result<Gd<Node>> {
        let header = self.header(data)?;
        let owned = matches!(header.owner, Owner::At(_));
        if header.existing || header.removed || header.index.is_some() || owned {
            return Err(Failure::new("a root has no parent to be found, placed or owned in"));
        }
        let (node, target) = self.make_node(data, &header)?;
        self.root.get_or_insert_with(|| node.clone());
        self.node_properties(&node, target, data)?;
        self.children(&node, &node, data)?;
        Ok(node)
    }

    fn children(&mut self, node: &Gd<Node>, top: &Gd<Node>, data: &'d pg::EntityData) -> Result {
        if data.children().is_empty() {
            return Ok(());
        }
        let mut parent =
            Parent { node: node.clone(), top, existing: HashMap::default(), placed: Vec::new() };
        if node.get_child_count() > 0 {
            let children = node.get_children();
            parent.existing.extend(children.iter_shared().map(|child| (child.get_name(), child)));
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
        let (mut node, target) = if header.existing || header.removed {
            let found = header.name.as_ref().and_then(|name| parent.existing.remove(&name.name));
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
        let unique = self.node_properties(&node, target, data)?;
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
        self.children(&node, parent.top, data)
    }

    fn remove(&mut self, parent: &mut Parent, node: Gd<Node>, data: &pg::EntityData) -> Result {
        let says_which = |property: &pg::Property| {
            matches!(&*property.name, "name" | reserved::EXISTING | reserved::REMOVED)
        };
        if !data.children().is_empty() || !data.properties().iter().all(says_which) {
            return Err(Failure::new("a removed node can have no properties or children"));
        }
        parent.node.remove_child(&node);
        self.message.made.removed.push(node);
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
        self.message.made.nodes.push(node.clone());
        let target = match origin {
            Origin::Class(class) => Target::new(&node, class),
            Origin::Scene(scene) => {
                self.message.budget.objects(*scene.size.get_or_init(|| size_of_tree(&node)))?;
                self.target_of(&node, data)?
            }
        };
        Ok((node, target))
    }

    fn scene(&mut self, path: &'d str) -> Result<Rc<Scene>> {
        if !self.message.scenes.contains_key(path) {
            let scene = Scene { file: self.file_of(path)?, size: OnceCell::new() };
            self.message.scenes.insert(path, scene.into());
        }
        Ok(Rc::clone(&self.message.scenes[path]))
    }

    /// A node that a scene made, which has to be of the class that the message expects.
    fn target_of(&mut self, node: &Gd<Node>, data: &pg::EntityData) -> Result<Target> {
        let target = self.live_target(node)?;
        let class = &target.class;
        if let Some(expected) = data.class().filter(|&it| !it.is_empty() && it != &*class.name) {
            let (real, expected) = (&class.name, quoted(expected));
            return Err(Failure::new(format!("its scene has a {real} here, not a {expected}")));
        }
        Ok(target)
    }

    /// A node as it is, with its script.
    pub(super) fn live_target(&mut self, node: &Gd<Node>) -> Result<Target> {
        let class = self.reader.catalog.class_of(node)?;
        let mut target = Target::new(node, class);
        target.variables = node.get_script().map(|script| self.variables(&script));
        Ok(target)
    }

    /// Sets a node's properties, and tells whether they gave it a unique name.
    fn node_properties(
        &mut self,
        node: &Gd<Node>,
        mut target: Target,
        data: &'d pg::EntityData<'d>,
    ) -> Result<bool> {
        let outer = self.current.replace(target.handle.id());
        let (mut unique, start) = (false, self.given.len());
        for pg::Property { name, value } in data.properties() {
            match &**name {
                name if Header::has(name) => Ok(()),
                reserved::GROUPS => self.join_groups(node.clone(), value),
                reserved::LEFT_GROUPS => leave_groups(node.clone(), value),
                reserved::DISCONNECTION => {
                    self.value(value).map(|parts| self.disconnections.push((node.clone(), parts)))
                }
                reserved::CONNECTION => {
                    self.value(value).map(|parts| self.connections.push((node.clone(), parts)))
                }
                name => self.property(&mut target, name, value),
            }
            .map_err(|failure| failure.in_property(brief(name)))?;
            if name == "unique_name_in_owner" {
                unique = value.to_variant()?.is_some_and(|it| it == pg::Variant::Bool(true));
            }
        }
        self.settle_later(target, start);
        self.current = outer;
        Ok(unique)
    }

    fn join_groups(&mut self, mut node: Gd<Node>, groups: &pg::Value) -> Result {
        for group in &group_names(groups)? {
            self.rules.group(group)?;
            node.add_to_group_ex(&variant::string_name(group)?).persistent(true).done();
        }
        Ok(())
    }

    /// Gives children the positions that they ask for. The others keep their order.
    fn order(&mut self, Parent { mut node, mut placed, .. }: Parent) -> Result {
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
                self.message.budget.steps(distance as usize)?;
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
        node.remove_from_group(&variant::string_name(group)?);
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

fn size_of_tree(node: &Gd<Node>) -> usize {
    1 + node.get_children().iter_shared().map(|child| size_of_tree(&child)).sum::<usize>()
}

#[cold]
fn inside(failure: Failure, data: &pg::EntityData) -> Failure {
    let unnamed = match data {
        pg::EntityData::InlineNode(node) => &node.class,
        pg::EntityData::FilesystemNode { path } => path,
    };
    failure.in_node(brief(data.name().as_deref().unwrap_or(unnamed)))
}
