//! New values for the root of a live entity. All are made and judged before the first is set.

use godot::prelude::*;
use packetdef_godot as pg;

use super::property::Target;
use super::value::Resources;
use super::{Budget, Build, Message, Reader, Shortcuts, brief, budget, variant};
use crate::failure::{Failure, Result};
use crate::rules::EntityRules;

/// What an update sets, in order.
type Values<'d> = Vec<(&'d str, Variant)>;

impl Reader {
    /// Sets all of an update's properties or none, and notes which need no judging next time.
    pub fn update(
        &mut self,
        root: &Gd<Node>,
        update: &pg::UpdateEntity,
        rules: &mut Gd<EntityRules>,
        budget: &mut Budget,
        shortcuts: Option<&mut Shortcuts>,
    ) -> Result {
        let mut message = Message { budget: *budget, ..Message::default() };
        // The rules are let go before the node's setters run.
        let judged = Build::new(self, &mut message, &mut rules.bind_mut().rules).update(
            root,
            &update.properties,
            shortcuts,
        );
        *budget = message.budget;
        let (target, values) = judged?;
        set_all(root, &target, &values)?;
        message.made.keep();
        Ok(())
    }
}

impl<'d> Build<'_, 'd> {
    fn update(
        mut self,
        root: &Gd<Node>,
        properties: &'d [pg::Property<'d>],
        shortcuts: Option<&mut Shortcuts>,
    ) -> Result<(Target, Values<'d>)> {
        let mut target = self.live_target(root)?;
        let is_updated = |name: &str| properties.iter().any(|it| it.name == name);
        target.volume = budget::volume(root, &target.class, is_updated);
        let values = properties.iter().map(|pg::Property { name, value }| {
            let value = self.new_value(root, &mut target, name, value);
            Ok((&**name, value.map_err(|failure| failure.in_property(brief(name)))?))
        });
        let values = values.collect::<Result<Values>>()?;
        if let Some(shortcuts) = shortcuts {
            for (name, value) in &values {
                if self.rules.allows_numbers(root, &target.class.name, name) {
                    shortcuts.learn(&target, name, value.get_type());
                }
            }
        }
        self.rules.finish_update(root)?;
        Ok((target, values))
    }

    fn new_value(
        &mut self,
        root: &Gd<Node>,
        target: &mut Target,
        name: &str,
        value: &'d pg::Value<'d>,
    ) -> Result<Variant> {
        if name.starts_with(':') || matches!(name, "name" | "script") {
            return Err(Failure::new("only a spawn can set it"));
        }
        if self.has_locals(value) {
            return Err(Failure::new("only a spawn can bring a resource that is local to a scene"));
        }
        // A table joins values that were written apart, so each numbers its own resources.
        self.resources = Resources::default();
        let value = self.value(value)?;
        // Each would live as long as the entity, however often it was replaced.
        if !self.strays.is_empty() {
            return Err(Failure::new("only a spawn can make a node"));
        }
        if !root.is_instance_valid() {
            return Err(crate::live::freed());
        }
        self.assign_references(root)?;
        let value = value.resolve(root)?;
        self.rules.live_property(root, &target.class.name, name, &value)?;
        self.charge(target, name, &value)?;
        target.check_type(name, &value)?;
        Ok(value)
    }
}

/// Only the engine knows some values that it will not take. Then the old ones are put back.
fn set_all(root: &Gd<Node>, target: &Target, values: &Values) -> Result {
    let names = values.iter().map(|(name, _)| variant::string_name(name));
    let old: Vec<_> = names.map(|name| Ok(root.get(&name?))).collect::<Result<_>>()?;
    for (index, (name, value)) in values.iter().enumerate() {
        let Err(failure) = target.set(name, value) else { continue };
        for ((name, _), old) in values.iter().zip(&old).take(index + 1).rev() {
            if root.is_instance_valid() {
                // This fails for a property that does not exist, which has nothing to put back.
                target.set(name, old).ok();
            }
        }
        return Err(failure.in_property(brief(name)));
    }
    Ok(())
}
