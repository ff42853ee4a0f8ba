//! Values: files, resources, nodes, and the collections that hold them.

use std::collections::BTreeSet;
use std::rc::Rc;

use godot::classes::ClassDb;
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot as pg;

use super::catalog::{Class, Family};
use super::container::Shape;
use super::cycles;
use super::target::Target;
use super::{Build, brief, find};
use crate::failure::{Failure, Result};

/// The engine frees and updates resources inside one another by recursion.
const DEEPEST: usize = 128;

/// A value, or what is known of one that names a node.
pub(super) enum Pending<'d> {
    Ready(Variant),
    Node(&'d str),
    Collection(Shape, Vec<Pending<'d>>),
}

impl Pending<'_> {
    /// The value, once the tree under `root` is whole.
    pub(super) fn resolve(self, root: &Gd<Node>) -> Result<Variant> {
        match self {
            Self::Ready(value) => Ok(value),
            Self::Node(path) => Ok(find(root, path)?.to_variant()),
            Self::Collection(shape, items) => {
                shape.fill(items.into_iter().map(|item| item.resolve(root)))
            }
        }
    }
}

/// How much a resource holds, counting a shared one at each of its uses.
#[derive(Default, Clone, Copy)]
struct Extent {
    depth: usize,
    size: usize,
}

/// The inline resources of one entity.
#[derive(Default)]
pub(super) struct Resources<'d> {
    /// By number. One that is still being read has no extent.
    numbered: Vec<(Variant, Option<Extent>, &'d pg::Resource<'d>)>,
    /// The lowest number that a cycle goes through.
    tangled: Option<usize>,
    /// What the innermost of those holds so far.
    held: Extent,
    /// Whether the property being read may hold a resource that it is inside of. The engine follows
    /// its own properties with no check for a cycle, so only scripts' variables and metadata may.
    pub(super) may_cycle: bool,
}

impl Resources<'_> {
    /// Has the cycles among them freed, once nothing else holds them.
    pub(super) fn watch_cycles(&self) {
        let Some(first) = self.tangled else { return };
        let members = self.numbered[first..].iter().filter_map(|(resource, _, data)| {
            let holding = data.properties.iter().filter(|it| {
                use pg::Value::{Array, Dictionary, InlineResource, SharedResource};
                matches!(
                    it.value,
                    InlineResource(_) | SharedResource { .. } | Array(_) | Dictionary(_)
                )
            });
            let names: BTreeSet<_> = holding.map(|it| it.name.to_string()).collect();
            Some((resource.object_id()?, names.into_iter().collect()))
        });
        cycles::watch(members.collect());
    }

    fn hold(&mut self, inner: Extent) {
        self.held.depth = self.held.depth.max(inner.depth);
        self.held.size = self.held.size.saturating_add(inner.size);
    }
}

impl<'d> Build<'_, 'd> {
    pub(super) fn value(&mut self, value: &'d pg::Value<'d>) -> Result<Pending<'d>> {
        Ok(Pending::Ready(match value {
            pg::Value::Variant { variant } => self.judged_variant(&variant.decode()?)?,
            pg::Value::FilesystemResource { path } => match self.locals.take(value) {
                Some(copy) => copy.to_variant(),
                None => self.file(path)?.resource.clone(),
            },
            pg::Value::InlineResource(resource) => {
                let bound = self.locals.take(value);
                self.resource(resource, bound)?
            }
            pg::Value::SharedResource { number } => self.shared(*number)?,
            pg::Value::InlineNode { node } => {
                let node = self.tree(node)?;
                self.strays.push(node.clone());
                node.to_variant()
            }
            pg::Value::NodeReference { path } => return Ok(Pending::Node(path)),
            pg::Value::Array(items) => return self.collection(items, pg::variant::Type::Array),
            pg::Value::Dictionary(items) => {
                return self.collection(items, pg::variant::Type::Dictionary);
            }
        }))
    }

    fn collection(
        &mut self,
        collection: &'d pg::Collection<'d>,
        kind: pg::variant::Type,
    ) -> Result<Pending<'d>> {
        let empty = collection.empty.decode()?;
        self.rules.variant(&empty)?;
        let shape = match &empty {
            _ if empty.type_of() != kind => None,
            pg::Variant::Array(it) if it.items.is_empty() => Some(self.array_shape(it)?),
            pg::Variant::Dictionary(it) if it.entries.is_empty() => {
                Some(self.dictionary_shape(it)?)
            }
            _ => None,
        };
        let shape = shape.ok_or_else(|| Failure::new(format!("expected an empty {kind}")))?;
        let items = collection.items.iter().map(|item| self.value(item));
        let items: Vec<_> = items.collect::<Result<_>>()?;
        let ready = items.iter().map(|item| match item {
            Pending::Ready(value) => Some(Ok(value.clone())),
            _ => None,
        });
        match ready.collect::<Option<Vec<_>>>() {
            Some(values) => shape.fill(values.into_iter()).map(Pending::Ready),
            None => Ok(Pending::Collection(shape, items)),
        }
    }

    /// A class that the message may make one object of.
    pub(super) fn class(&mut self, name: &str, family: Option<Family>) -> Result<Rc<Class>> {
        let class = self.reader.catalog.class(name)?;
        self.rules.class(name)?;
        if let Some(family) = family.filter(|&family| family != class.family) {
            return Err(Failure::new(format!("{name} is no {family:?}")));
        }
        // Nothing would ever free a plain `Object`.
        if !class.concrete || class.family == Family::Object {
            return Err(Failure::new(format!("{name} cannot be instantiated")));
        }
        self.message.budget.objects(1)?;
        Ok(class)
    }

    fn resource(
        &mut self,
        data: &'d pg::Resource<'d>,
        bound: Option<Gd<Resource>>,
    ) -> Result<Variant> {
        let class = self.class(&data.class, Some(Family::Resource))?;
        let object = bound.map_or_else(|| make(&class), |bound| Ok(bound.upcast()))?;
        let mut target = Target::new(&object, class);
        self.message.made.counted.push(object);

        let number = self.resources.numbered.len();
        self.resources.numbered.push((target.handle.variant().clone(), None, data));
        let start = self.given.len();
        let outer = (std::mem::take(&mut self.resources.held), self.resources.may_cycle);
        for pg::Property { name, value } in &data.properties {
            self.property(&mut target, name, value)
                .map_err(|failure| failure.in_property(brief(name)))?;
        }
        self.settle(&target, start)?;
        let held = self.resources.held;
        let extent = Extent { depth: held.depth + 1, size: held.size + 1 };
        (self.resources.held, self.resources.may_cycle) = outer;
        self.resources.numbered[number].1 = Some(extent);
        self.resources.hold(extent);
        Ok(target.handle.variant().clone())
    }

    fn shared(&mut self, number: u32) -> Result<Variant> {
        let Resources { numbered, may_cycle, tangled, .. } = &mut self.resources;
        let number = number as usize;
        let (resource, extent, _) = numbered.get(number).cloned().ok_or_else(|| {
            Failure::new(format!("there is no resource {number} before this one"))
        })?;
        match extent {
            None if *may_cycle => {
                *tangled = Some(tangled.map_or(number, |first| first.min(number)))
            }
            None => return Err(Failure::new("the resource would hold itself")),
            Some(Extent { depth: DEEPEST.., .. }) => {
                return Err(Failure::new(format!("resources nest more than {DEEPEST} deep")));
            }
            // Resources that each hold the one before twice would double the work each time.
            Some(Extent { size, .. }) if size > 1024 + 32 * numbered.len() => {
                return Err(Failure::new("shared resources multiply one another"));
            }
            Some(extent) => {
                self.message.budget.steps(extent.size)?;
                self.resources.hold(extent);
            }
        }
        Ok(resource)
    }

    /// An Object Variant, which is held to the same rules as a node or a resource.
    pub(super) fn object(&mut self, data: &pg::variant::Object) -> Result<Variant> {
        if data.class.is_empty() {
            return Ok(Variant::nil());
        }
        if !self.allows_objects {
            let class = quoted(&data.class);
            return Err(Failure::new(format!("an Object Variant of class {class} is refused")));
        }
        let class = self.class(&data.class, None)?;
        let object = make(&class)?;
        match object.clone().try_cast::<Node>() {
            Ok(node) => {
                self.strays.push(node.clone());
                self.message.made.nodes.push(node);
            }
            Err(counted) => self.message.made.counted.push(counted),
        }
        let mut target = Target::new(&object, class);
        let start = self.given.len();
        for pg::variant::Property { name, value } in &data.properties {
            match value {
                pg::Variant::String(path) if name == "script" => {
                    self.file(path).map(|file| file.resource.clone())
                }
                _ => self.variant(value),
            }
            .and_then(|value| self.set(&mut target, name, value, false))
            .map_err(|failure| failure.in_property(brief(name)))?;
        }
        self.settle(&target, start)?;
        Ok(target.handle.variant().clone())
    }
}

fn make(class: &Class) -> Result<Gd<Object>> {
    let object = ClassDb::singleton().instantiate(&class.id).try_to();
    object.map_err(|_| Failure::new(format!("the engine could not make a {}", class.name)))
}
