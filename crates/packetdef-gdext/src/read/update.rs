//! New values for the root of a live entity. All are made and judged before the first is set.

use godot::prelude::*;
use packetdef_godot as pg;

use super::kept::Given;
use super::target::Target;
use super::value::Resources;
use super::{Budget, Build, Message, Reader, Shortcuts, brief, budget};
use crate::failure::{Failure, Result};
use crate::rules::Rules;

impl Reader {
    /// Sets all of an update's properties or none, and notes which need no judging next time.
    pub fn update(
        &mut self,
        root: &Gd<Node>,
        update: &pg::UpdateEntity,
        rules: &Rules,
        budget: &mut Budget,
        shortcuts: Option<&mut Shortcuts>,
    ) -> Result {
        let mut message = Message { budget: *budget, ..Message::default() };
        let outcome =
            Build::new(self, &mut message, rules).update(root, &update.properties, shortcuts);
        *budget = message.budget;
        outcome.inspect(|()| message.made.keep())
    }
}

impl<'d> Build<'_, 'd> {
    fn update(
        mut self,
        root: &Gd<Node>,
        properties: &'d [pg::Property<'d>],
        shortcuts: Option<&mut Shortcuts>,
    ) -> Result {
        let mut target = self.live_target(root)?;
        let is_updated = |name: &str| properties.iter().any(|it| it.name == name);
        target.volume = budget::volume(root, &target.class, is_updated);
        let values = properties.iter().map(|pg::Property { name, value }| {
            self.new_value(root, &mut target, name, value)
                .map_err(|failure| failure.in_property(brief(name)))
        });
        let values = values.collect::<Result<Vec<_>>>()?;
        if let Some(shortcuts) = shortcuts {
            for (pg::Property { name, .. }, given) in properties.iter().zip(&values) {
                if self.rules.is_plain(root, &target.class.name, name) {
                    shortcuts.learn(&target, self.rules.edition(), name, given);
                }
            }
        }
        self.rules.finish_update(root)?;
        target.set_all(&values, || self.rules.after_setters(root))
    }

    fn new_value(
        &mut self,
        root: &Gd<Node>,
        target: &mut Target,
        name: &str,
        value: &'d pg::Value<'d>,
    ) -> Result<Given> {
        if name.starts_with(':') || matches!(name, "name" | "script") {
            return Err(Failure::new("only a spawn can set it"));
        }
        if self.has_locals(value) {
            return Err(Failure::new("only a spawn can bring a resource that is local to a scene"));
        }
        // A table joins values that were written apart, so each numbers its own resources.
        self.resources = Resources::default();
        let value = self.value(value)?;
        self.resources.watch_cycles();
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
        let given = self.charge(target, name, value)?;
        given.property.check_type(&given.value)?;
        Ok(given)
    }
}
