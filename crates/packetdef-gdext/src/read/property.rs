//! Properties, from the rules' word on them to the objects that they are for.

use std::rc::Rc;

use godot::classes::Script;
use godot::prelude::*;
use packetdef_godot as pg;

use super::catalog::{Family, Source, Variables};
use super::kept::{Given, cannot_hold};
use super::target::{METADATA, Target};
use super::value::Pending;
use super::{Build, at, brief};
use crate::failure::{Failure, Result};
use crate::rules::is_inert;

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
            let variant = variant.decode()?;
            let value = self.judged_variant(&variant)?;
            return self.set(target, name, value, is_inert(&variant));
        }
        self.resources.may_cycle = target.class.family == Family::Node
            || name.starts_with(METADATA)
            || target.member(name).is_some();
        match self.value(value)? {
            Pending::Ready(value) => self.set(target, name, value, false),
            value => {
                let (node, target) = (self.current, target.clone());
                self.assignments.push(Assignment { node, target, name, value });
                Ok(())
            }
        }
    }

    pub(super) fn assign_references(&mut self, root: &Gd<Node>) -> Result {
        for Assignment { node, mut target, name, value } in std::mem::take(&mut self.assignments) {
            // A later property may have changed the script.
            target.variables = target.object()?.get_script().map(|script| self.variables(&script));
            let start = self.given.len();
            (value.resolve(root))
                .and_then(|value| self.set(&mut target, name, value, false))
                .map_err(|failure| failure.in_property(brief(name)))
                .and_then(|()| self.settle(&target, start))
                .map_err(|failure| {
                    let node = node.and_then(|id| Gd::try_from_instance_id(id).ok());
                    at(failure, node.as_ref().unwrap_or(root))
                })?;
        }
        Ok(())
    }

    pub(super) fn set(
        &mut self,
        target: &mut Target,
        name: &str,
        value: Variant,
        is_inert: bool,
    ) -> Result {
        self.rules.property(&target.handle, &target.class.name, name, &value, is_inert)?;
        if name == "script" {
            return self.set_script(target, &value);
        }
        let given = self.charge(target, name, value)?;
        target.set(&given.property, &given.value)?;
        if !given.is_certain() {
            self.given.push(given);
        }
        Ok(())
    }

    /// Makes sure of what an object was given since `self.given` had `start` values.
    pub(super) fn settle(&mut self, target: &Target, start: usize) -> Result {
        let outcome = target.settle(&self.given[start..]);
        self.given.truncate(start);
        outcome
    }

    /// The same for a node, which may need the nodes around it to keep a value.
    pub(super) fn settle_later(&mut self, target: Target, start: usize) {
        if target.unkept(&self.given[start..]).next().is_some() {
            self.unsettled.push((target, self.given.split_off(start)));
        }
        self.given.truncate(start);
    }

    pub(super) fn settle_nodes(&mut self) -> Result {
        self.unsettled.drain(..).try_for_each(|(target, given)| {
            target.settle(&given).map_err(|failure| match target.handle.object() {
                Some(node) => at(failure, &node),
                None => failure,
            })
        })
    }

    /// What holds for a property whatever the rules say.
    pub(super) fn charge(
        &mut self,
        target: &mut Target,
        name: &str,
        value: Variant,
    ) -> Result<Given> {
        if target.reaches_outside(name) {
            return Err(Failure::new("it would change something outside the entity"));
        }
        let property = target.property(name)?;
        if !matches!(property.source, Source::Script | Source::Metadata) {
            self.message.budget.property(&target.class, name, &value, &mut target.volume)?;
        }
        Ok(Given { property, value })
    }

    fn set_script(&mut self, target: &mut Target, value: &Variant) -> Result {
        let script: Option<Gd<Script>> = value.try_to().map_err(|_| cannot_hold(value))?;
        let variables = script.as_ref().map(|script| self.variables(script));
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

    pub(super) fn variables(&mut self, script: &Gd<Script>) -> Rc<Variables> {
        let known = self.message.scripts.entry(script.instance_id());
        Rc::clone(
            known.or_insert_with(|| self.reader.scripts.get(script, || Variables::of(script))),
        )
    }
}
