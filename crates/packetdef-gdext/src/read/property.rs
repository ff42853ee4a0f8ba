//! Properties, from the rules' word on them to the objects that they are for.

use std::rc::Rc;

use godot::classes::Script;
use godot::prelude::*;
use packetdef_godot as pg;

use super::kept::Given;
use super::value::Pending;
use super::{Build, at};
use crate::catalog::{Family, METADATA, Target};
use crate::engine::cannot_hold;
use crate::failure::{Failure, Result};
use crate::rules::Via;

/// A property that waits for the tree to be whole.
pub(super) struct Assignment<'d> {
    node: Option<InstanceId>,
    target: Target,
    name: &'d str,
    value: Pending<'d>,
}

impl<'d> Build<'_, 'd> {
    pub(super) fn property(
        &mut self,
        target: &mut Target,
        name: &'d str,
        value: &'d pg::Value<'d>,
    ) -> Result {
        if let pg::Value::Variant { variant } = value {
            return self.with_variant(variant, |build, value| build.set(target, name, value));
        }
        self.entity.resources.may_cycle = target.class.family == Family::Node
            || name.starts_with(METADATA)
            || target.member(name).is_some();
        match self.value(value)? {
            Pending::Ready(value) => self.set(target, name, &value),
            value => {
                let (node, target) = (self.entity.current, target.clone());
                self.entity.assignments.push(Assignment { node, target, name, value });
                Ok(())
            }
        }
    }

    pub(super) fn assign_references(&mut self, root: &Gd<Node>) -> Result {
        for Assignment { node, mut target, name, value } in
            std::mem::take(&mut self.entity.assignments)
        {
            // A later property may have changed the script.
            self.catalog.look_at_script(&mut target);
            let start = self.entity.given.len();
            (value.resolve(root))
                .and_then(|value| self.set(&mut target, name, &value))
                .map_err(|failure| failure.in_property(name))
                .and_then(|()| self.settle(&target, start))
                .map_err(|failure| {
                    let node = node.and_then(|id| Gd::try_from_instance_id(id).ok());
                    at(failure, node.as_ref().unwrap_or(root))
                })?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn set(&mut self, target: &mut Target, name: &str, value: &Variant) -> Result {
        let property = target.own_property(name)?;
        let converted = property.converted(value, value.get_type())?;
        let value = converted.as_ref().unwrap_or(value);
        if !self.rules.property(target, &property, value, Via::Spawn)? {
            return Ok(());
        }
        if name == "script" {
            return self.set_script(target, value);
        }
        target.set(&property, value)?;
        if !property.is_certain() {
            let given = Given { property, value: value.clone() };
            if given.property.kind == VariantType::DICTIONARY {
                target.restore_order(&given);
            }
            self.entity.given.push(given);
        }
        Ok(())
    }

    /// Makes sure of what an object was given since `self.entity.given` had `start` values.
    pub(super) fn settle(&mut self, target: &Target, start: usize) -> Result {
        let outcome = target.settle(&self.entity.given[start..]);
        self.entity.given.truncate(start);
        outcome
    }

    /// The same for a node, which may need the nodes around it to keep a value.
    pub(super) fn settle_later(&mut self, target: &Target, start: usize) {
        if target.unkept(&self.entity.given[start..]).next().is_some() {
            self.entity.unsettled.push((target.clone(), self.entity.given.split_off(start)));
        }
        self.entity.given.truncate(start);
    }

    pub(super) fn settle_nodes(&mut self) -> Result {
        self.entity.unsettled.drain(..).try_for_each(|(target, given)| {
            target.settle(&given).map_err(|failure| match target.handle.object() {
                Some(node) => at(failure, &node),
                None => failure,
            })
        })
    }

    fn set_script(&mut self, target: &mut Target, value: &Variant) -> Result {
        let script: Option<Gd<Script>> = value.try_to().map_err(|_| cannot_hold(value))?;
        let variables = self.catalog.variables(value);
        let (mut object, class) = (target.object()?, Rc::as_ptr(&target.class));
        let untried = variables.clone().filter(|it| it.fits.get() != class);
        if let Some(new) = untried.as_ref().filter(|it| !object.is_class(&it.base)) {
            let (base, class) = (new.base.to_string(), &target.class.name);
            return Err(Failure::new(format!("the script extends {base:?}, not {class}")));
        }
        // As in a scene, a new script takes over the stored variables of the old one.
        let old = std::mem::replace(&mut target.variables, variables);
        let mut state = Vec::new();
        if let Some(old) = &old {
            let mut stored: Vec<_> = old.members.values().filter(|it| it.stored).collect();
            stored.sort_by_key(|member| member.position);
            state.extend(stored.into_iter().map(|it| (&it.name, object.get(&it.name))));
        }
        object.set_script(script.as_ref());
        if let Some(tried) = untried {
            if object.get_script() != script {
                return Err(Failure::new("the script cannot be instantiated"));
            }
            tried.fits.set(class);
        }
        for (name, value) in state {
            if !target.reaches_outside(&name.to_string()) {
                object.set(name, &value);
            }
        }
        Ok(())
    }
}
