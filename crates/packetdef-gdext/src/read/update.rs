//! New values for the root of a live entity. Each stands alone: a bad one does not hold back the rest.

use std::rc::Rc;

use godot::prelude::*;
use packetdef_godot::{self as pg, reserved};

use super::Build;
use super::kept::Given;
use super::set::in_effect;
use crate::catalog::{Source, Target};
use crate::failure::{Failure, Result};
use crate::live;
use crate::rules::Via;

/// A value that the node did not keep at once, and the one to go back to.
type Doubt = (Given, Variant);

impl<'d> Build<'_, 'd> {
    /// Sets the properties in their order, and gives the failure of each that is left as it was.
    #[inline]
    pub fn update(
        &mut self,
        root: &mut Target,
        properties: impl DoubleEndedIterator<Item = &'d pg::Property<'d>>,
    ) -> Vec<Failure> {
        let (mut failures, mut doubts) = (Vec::new(), Vec::new());
        for pg::Property { name, value } in in_effect(properties) {
            if let Err(failure) = self.assign(root, name, value, &mut doubts) {
                if !root.handle.is_alive() {
                    return vec![live::freed()];
                }
                failures.push(failure.in_property(name));
            }
        }
        // A later property may have lifted its limit, as `max_value` does for `value`.
        for (given, old) in doubts {
            if let Err(failure) = root.settle(std::slice::from_ref(&given)) {
                root.set(&given.property, &old).ok();
                failures.push(failure);
            }
        }
        failures
    }

    /// Sets what it can of an update before the node enters the tree, so that it enters as it is to
    /// be. The update still has to be applied afterwards, and tells of its failures then.
    pub fn preview(
        &mut self,
        root: &mut Target,
        properties: impl DoubleEndedIterator<Item = &'d pg::Property<'d>>,
    ) {
        // Unlike an exported variable, which a scene may set, these can count on the tree.
        let needs_tree = |name: &str| {
            let has_setter =
                || root.object().is_ok_and(|it| it.has_method(&format!("@{name}_setter")));
            name.starts_with("global_")
                || root.member(name).is_some_and(|it| !it.stored && has_setter())
        };
        let early: Vec<_> = properties.filter(|it| !needs_tree(&it.name)).collect();
        self.update(root, early.into_iter());
    }

    #[inline]
    fn assign(
        &mut self,
        root: &mut Target,
        name: &str,
        value: &'d pg::Value<'d>,
        doubts: &mut Vec<Doubt>,
    ) -> Result {
        if reserved::needs_spawn(name) {
            return Err(Failure::new("only a spawn can set it"));
        }
        let property = match root.class.properties.get(name) {
            Some(property) => Rc::clone(property),
            None => {
                // The game may have replaced it.
                self.catalog.look_at_script(root);
                root.own_property(name)?
            }
        };
        self.rules.begin();
        let pg::Value::Variant { variant } = value else {
            return self.with_objects(|build| {
                let value = build.objects(root, value)?;
                build.give(root, Given { property, value }, doubts)
            });
        };
        let decoded = variant.decode()?;
        match super::variant::simple(&decoded)? {
            Some(value) => self.give(root, Given { property, value }, doubts),
            None => self.with_objects(|build| {
                let value = build.variant(&decoded)?;
                build.give(root, Given { property, value }, doubts)
            }),
        }
    }

    /// A table joins values that were written apart, so each has its own resources and their numbers.
    fn with_objects(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        let outcome = work(self);
        let made = std::mem::take(&mut self.entity).made;
        outcome.inspect(|()| made.keep())
    }

    fn objects(&mut self, root: &Target, value: &'d pg::Value<'d>) -> Result<Variant> {
        if self.has_locals(value) {
            return Err(Failure::new("only a spawn can bring a resource that is local to a scene"));
        }
        let value = self.value(value)?;
        let node = root.handle.object().ok_or_else(live::freed)?;
        self.assign_references(&node)?;
        value.resolve(&node)
    }

    #[inline]
    fn give(
        &mut self,
        root: &Target,
        Given { property, value }: Given,
        doubts: &mut Vec<Doubt>,
    ) -> Result {
        // Each would live as long as the entity, however often it was replaced.
        if !self.entity.strays.is_empty() {
            return Err(Failure::new("only a spawn can make a node"));
        }
        let value = property.conform(value)?;
        if !self.rules.property(root, &property, &value, Via::Update)? {
            return Ok(());
        }
        self.rules.finish_value(root)?;
        if !doubts.is_empty() {
            doubts.retain(|(earlier, _)| earlier.property.name != property.name);
        }
        let given = Given { property, value };
        if given.is_certain() && !self.rules.doubts_setters() {
            return root.set(&given.property, &given.value);
        }
        let old = root.handle.get(&given.property.name);
        root.set(&given.property, &given.value)?;
        if self.rules.doubts_setters() {
            let node = root.handle.object().ok_or_else(live::freed)?;
            self.rules
                .after_setters(&node)
                .inspect_err(|_| drop(root.set(&given.property, &old)))?;
        }
        if given.property.source != Source::Metadata && root.instead_of(&given).is_some() {
            doubts.push((given, old));
        }
        Ok(())
    }
}
