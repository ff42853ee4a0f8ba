//! New values for the root of a live entity. Each stands alone: a bad one does not hold back the rest.

use std::rc::Rc;

use godot::prelude::*;
use packetdef_godot::{self as pg, reserved};

use super::Build;
use super::kept::Given;
use super::set::in_effect;
use crate::catalog::{Declared, Source, Target};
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
        properties: impl Iterator<Item = &'d pg::Property<'d>> + Clone,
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
        properties: impl Iterator<Item = &'d pg::Property<'d>> + Clone,
    ) {
        // Unlike an exported variable, which a scene may set, these can count on the tree.
        let needs_tree = |name: &str| {
            let has_setter =
                || root.object().is_ok_and(|it| it.has_method(&format!("@{name}_setter")));
            name.starts_with("global_")
                || root.member(name).is_some_and(|it| !it.stored && has_setter())
        };
        let early: Vec<_> = properties.filter(|it| !needs_tree(&it.name)).collect();
        self.update(root, early.iter().copied());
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
        let own;
        let property = match root.class.properties.get(name) {
            Some(property) => property,
            None => {
                // The game may have replaced it.
                self.catalog.look_at_script(root);
                own = root.own_property(name)?;
                &own
            }
        };
        self.rules.begin();
        let outcome = match value {
            pg::Value::Variant { variant } => {
                self.with_variant(variant, |build, value| build.give(root, property, value, doubts))
            }
            _ => self
                .objects(root, value)
                .and_then(|value| self.give(root, property, &value, doubts)),
        };
        // A table joins values that were written apart, so each has its own resources and their numbers.
        if !self.entity.made.is_empty() {
            let made = std::mem::take(&mut self.entity).made;
            return outcome.inspect(|()| made.keep());
        }
        outcome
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
        property: &Rc<Declared>,
        value: &Variant,
        doubts: &mut Vec<Doubt>,
    ) -> Result {
        // Each would live as long as the entity, however often it was replaced.
        if !self.entity.strays.is_empty() {
            return Err(Failure::new("only a spawn can make a node"));
        }
        let converted = property.converted(value, value.get_type())?;
        let value = converted.as_ref().unwrap_or(value);
        if !self.rules.property(root, property, value, Via::Update)? {
            return Ok(());
        }
        self.rules.finish_value(root)?;
        doubts.retain(|(earlier, _)| earlier.property.name != property.name);
        if property.is_certain() && !self.rules.doubts_setters() {
            return root.set(property, value);
        }
        let old = root.handle.get(&property.name);
        root.set(property, value)?;
        if self.rules.doubts_setters() {
            let node = root.handle.object().ok_or_else(live::freed)?;
            self.rules.after_setters(&node).inspect_err(|_| drop(root.set(property, &old)))?;
        }
        if property.source != Source::Metadata && root.instead_of(property, value).is_some() {
            doubts.push((Given { property: Rc::clone(property), value: value.clone() }, old));
        }
        Ok(())
    }
}
