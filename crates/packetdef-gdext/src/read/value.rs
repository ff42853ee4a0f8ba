//! Values: files, resources, nodes, and the collections that hold them.

use std::rc::Rc;

use godot::classes::ClassDb;
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::{self as pg, reserved};

use super::container::Shape;
use super::set::in_effect;
use super::{Build, find};
use crate::catalog::{Class, Family, Target};
use crate::engine::{Handle, string};
use crate::failure::{Failure, Result};
use crate::rules::Load;
use crate::table::Account;

/// What the engine spends on a resource each time that it comes to it, as to pass on a change.
const VISIT: f64 = 1.0;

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

/// A resource with those that it holds.
#[derive(Default, Clone, Copy)]
struct Extent {
    depth: usize,
    /// What each further holder of it costs. Resources that each hold the one before twice double it.
    reuse: Load,
}

/// The inline resources of one entity.
#[derive(Default)]
pub(super) struct Resources {
    /// By number. One that is still being read has no extent.
    numbered: Vec<(Variant, Option<Extent>)>,
    /// What the innermost of those holds so far.
    held: Extent,
    /// Whether the property being read may hold a resource that it is inside of. The engine follows
    /// its own properties with no check for a cycle, so only scripts' variables and metadata may.
    pub(super) may_cycle: bool,
}

impl Resources {
    fn hold(&mut self, inner: Extent) {
        self.held.depth = self.held.depth.max(inner.depth);
        self.held.reuse = self.held.reuse + inner.reuse;
    }
}

impl<'d> Build<'_, 'd> {
    pub(super) fn value(&mut self, value: &'d pg::Value<'d>) -> Result<Pending<'d>> {
        Ok(Pending::Ready(match value {
            pg::Value::Variant { variant } => self.variant(&variant.decode()?)?,
            pg::Value::FilesystemResource { path } => match self.entity.locals.take(value) {
                Some(copy) => copy.to_variant(),
                None => self.file(path)?.resource.clone(),
            },
            pg::Value::InlineResource(resource) => {
                let bound = self.entity.locals.take(value);
                self.resource(resource, bound)?
            }
            pg::Value::SharedResource { number } => self.shared(*number)?,
            pg::Value::InlineNode { node } => {
                let (node, _) = self.tree(node)?;
                self.entity.strays.push(node.clone());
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
        let class = self.catalog.class(name)?;
        self.rules.class(&class)?;
        if let Some(family) = family.filter(|&family| family != class.family) {
            return Err(Failure::new(format!("{name} is no {family:?}")));
        }
        // Nothing would ever free a plain `Object`.
        if !class.concrete || class.family == Family::Object {
            return Err(Failure::new(format!("{name} cannot be instantiated")));
        }
        Ok(class)
    }

    fn resource(
        &mut self,
        data: &'d pg::Resource<'d>,
        bound: Option<Gd<Resource>>,
    ) -> Result<Variant> {
        let before = self.rules.spent();
        let class = self.class(&data.class, Some(Family::Resource))?;
        let object = bound.map_or_else(|| make(&class), |bound| Ok(bound.upcast()))?;
        let mut target = Target::new(Handle::new(&object), class);
        self.entity.made.counted.push(object);

        let number = self.entity.resources.numbered.len();
        self.entity.resources.numbered.push((target.handle.variant().clone(), None));
        let start = self.entity.given.len();
        let outer =
            (std::mem::take(&mut self.entity.resources.held), self.entity.resources.may_cycle);
        for pg::Property { name, value } in in_effect(data.properties.iter()) {
            match &**name {
                reserved::ORIGIN => set_origin(&target, value),
                name => self.property(&mut target, name, value),
            }
            .map_err(|failure| failure.in_property(name))?;
        }
        self.settle(&target, start)?;
        let (held, own) = (self.entity.resources.held, self.rules.spent() - before);
        let reuse = if target.class.is_unshared {
            own
        } else {
            Load::work(held.reuse.of(Account::Work) + VISIT)
                + Load::on(Account::Shapes, own.of(Account::Shapes))
        };
        let extent = Extent { depth: held.depth + 1, reuse };
        (self.entity.resources.held, self.entity.resources.may_cycle) = outer;
        self.entity.resources.numbered[number].1 = Some(extent);
        self.entity.resources.hold(extent);
        Ok(target.handle.variant().clone())
    }

    fn shared(&mut self, number: u32) -> Result<Variant> {
        let Resources { numbered, may_cycle, .. } = &self.entity.resources;
        let number = number as usize;
        let (resource, extent) = numbered.get(number).cloned().ok_or_else(|| {
            Failure::new(format!("there is no resource {number} before this one"))
        })?;
        match extent {
            None if *may_cycle => self.rules.cycle()?,
            None => return Err(Failure::new("the resource would hold itself")),
            Some(Extent { depth: DEEPEST.., .. }) => {
                return Err(Failure::new(format!("resources nest more than {DEEPEST} deep")));
            }
            Some(extent) => {
                self.rules.spend(extent.reuse)?;
                self.entity.resources.hold(extent);
            }
        }
        Ok(resource)
    }

    /// An Object Variant, which is held to the same rules as a node or a resource.
    pub(super) fn object(&mut self, data: &pg::variant::Object) -> Result<Variant> {
        if data.class.is_empty() {
            return Ok(Variant::nil());
        }
        self.rules.object(&format!("an Object Variant of class {}", quoted(&data.class)))?;
        let class = self.class(&data.class, None)?;
        let object = make(&class)?;
        match object.clone().try_cast::<Node>() {
            Ok(node) => {
                self.entity.strays.push(node.clone());
                self.entity.made.nodes.push(node);
            }
            Err(counted) => self.entity.made.counted.push(counted),
        }
        let mut target = Target::new(Handle::new(&object), class);
        let start = self.entity.given.len();
        for pg::variant::Property { name, value } in &data.properties {
            match value {
                pg::Variant::String(path) if name == "script" => {
                    self.file(path).map(|file| file.resource.clone())
                }
                _ => self.variant(value),
            }
            .and_then(|value| self.set(&mut target, name, &value))
            .map_err(|failure| failure.in_property(name))?;
        }
        self.settle(&target, start)?;
        Ok(target.handle.variant().clone())
    }
}

/// The shader is then as if built into that file, but takes no place in the engine's cache.
fn set_origin(shader: &Target, file: &pg::Value) -> Result {
    let is_shader = shader.class.is("Shader") || shader.class.is("ShaderInclude");
    let file = file.to_variant()?.filter(|_| is_shader);
    let file = file.as_ref().and_then(pg::Variant::as_str);
    let file = file.ok_or_else(|| Failure::new("only a shader has one, and it is text"))?;
    shader.object()?.cast::<Resource>().set_path_cache(&string(&format!("{file}::"))?);
    Ok(())
}

fn make(class: &Class) -> Result<Gd<Object>> {
    let object = ClassDb::singleton().instantiate(&class.id).try_to();
    object.map_err(|_| Failure::new(format!("the engine could not make a {}", class.name)))
}
