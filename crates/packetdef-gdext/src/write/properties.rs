//! The properties of an object that the receiver would not have by itself.

use godot::classes::{Range, TabContainer};
use godot::prelude::*;
use packetdef_godot as pg;

use super::catalog::Origin;
use super::scene::SceneNode;
use super::subject::{Reading, Subject};
use super::theme::THEME_OVERRIDE;
use super::{Properties, Walk};
use crate::engine::is_null;
use crate::failure::Result;

impl Walk<'_> {
    pub(super) fn subject(&mut self, object: Gd<Object>) -> Subject {
        let script = object.get_script().map(|script| self.script_info(&object, script));
        Subject { class: self.catalog.class_of(&object), script, object }
    }

    /// Writes what differs from a new object, or from `base` if an instance brings the node.
    pub(super) fn properties(
        &mut self,
        subject: &Subject,
        base: Option<&SceneNode>,
        out: &mut Properties,
    ) -> Result {
        let readings = subject.readings(&|slot| {
            base.is_some_and(|base| base.value_of(&slot.name).is_some() || is_placement(&slot.text))
        });
        let object = &subject.object;
        let Some(base) = base else {
            let mut changed = readings.iter().filter(|reading| reading.changed);
            return changed.try_for_each(|it| self.put(object, &it.slot.text, &it.value, out));
        };
        let node = subject.object.clone().cast::<Node>();
        let (mut new_script, mut new_layout) = (false, false);
        for Reading { slot, value, changed } in &readings {
            let differs = match base.value_of(&slot.name) {
                _ if is_provisional(&node, &slot.text) => false,
                _ if new_script && slot.origin == Origin::Script => true,
                _ if new_layout && is_placement(&slot.text) => true,
                Some(saved) => !self.is_as_saved(&node, value, saved),
                // The engine knows no defaults for a class that it cannot instantiate.
                None => *changed && !base.is_placeholder(),
            };
            if differs {
                new_script |= slot.origin == Origin::Attachment;
                new_layout |= is_layout(&slot.text);
                self.put(object, &slot.text, value, out)?;
            }
        }
        // What the scene sets and the node no longer stores has been taken away or reset.
        for (name, saved) in &base.properties {
            if readings.iter().any(|reading| reading.slot.name == *name) {
                continue;
            }
            let (text, value) = (name.to_string(), node.get(name));
            let comparable = if is_null(&value) {
                is_removable(&text)
            } else {
                value.get_type() == saved.get_type() && !is_layout(&text) && !is_placement(&text)
            };
            if comparable && !self.is_as_saved(&node, &value, saved) {
                self.put(object, &text, &value, out)?;
            }
        }
        Ok(())
    }

    pub(super) fn put(
        &mut self,
        object: &Gd<Object>,
        name: &str,
        value: &Variant,
        out: &mut Properties,
    ) -> Result {
        let limits = if name == "value" { limits_in_the_way(object, value) } else { Vec::new() };
        let lifted = limits.iter().map(|(limit, lifted)| (*limit, lifted.clone()));
        let restored = limits.iter().map(|&(limit, _)| (limit, object.get(limit)));
        for (name, value) in lifted.chain([(name, value.clone())]).chain(restored) {
            let value = self.value(&value).map_err(|failure| failure.in_property(name))?;
            out.push(pg::Property { name: name.to_owned().into(), value });
        }
        Ok(())
    }
}

/// A `Range` keeps its value when its limits change, so it may have one that it would not take.
/// These are the properties that would change it, each with a setting that does not.
fn limits_in_the_way(object: &Gd<Object>, value: &Variant) -> Vec<(&'static str, Variant)> {
    let Some((range, value)) =
        object.clone().try_cast::<Range>().ok().zip(value.try_to::<f64>().ok())
    else {
        return Vec::new();
    };
    let steps = (value - range.get_min()) / range.get_step();
    let is_off = |number: f64| (number - number.round()).abs() > 1e-9;
    [
        (is_off(steps), "step", 0.0.to_variant()),
        (range.is_using_rounded_values() && is_off(value), "rounded", false.to_variant()),
        (
            !range.is_greater_allowed() && value > range.get_max() - range.get_page(),
            "allow_greater",
            true.to_variant(),
        ),
        (!range.is_lesser_allowed() && value < range.get_min(), "allow_lesser", true.to_variant()),
    ]
    .into_iter()
    .filter_map(|(is_in_the_way, name, lifted)| is_in_the_way.then_some((name, lifted)))
    .collect()
}

/// Until it is in the tree, a `TabContainer` shows its first tab and does not tell its scene's choice.
fn is_provisional(node: &Gd<Node>, name: &str) -> bool {
    let tabs = match name {
        "current_tab" => Some(node.clone()),
        "visible" => node.get_parent(),
        _ => None,
    };
    tabs.is_some_and(|tabs| !tabs.is_node_ready() && tabs.try_cast::<TabContainer>().is_ok())
}

/// Whether setting it resets a `Control`'s [placement](is_placement).
fn is_layout(name: &str) -> bool {
    matches!(name, "layout_mode" | "anchors_preset")
}

fn is_placement(name: &str) -> bool {
    ["anchor_", "offset_", "grow_"].iter().any(|prefix| name.starts_with(prefix))
}

/// Whether setting it to null removes it. No instance has the editor's pins to begin with.
fn is_removable(name: &str) -> bool {
    ["metadata/", THEME_OVERRIDE].iter().any(|prefix| name.starts_with(prefix))
        && name != "metadata/_edit_pinned_properties_"
}
