//! The properties of an object that the receiver would not have by itself.

use godot::classes::TabContainer;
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
        let mut readings = subject.readings(&|slot| {
            base.is_some_and(|base| base.value_of(&slot.name).is_some() || is_placement(&slot.text))
        });
        for reading in readings.iter_mut().filter(|it| it.slot.origin == Origin::Script) {
            // The script fills this variable again when it adds that child.
            if self.is_made_by(subject, &reading.value) {
                *reading = Reading::new(reading.slot.clone(), Variant::nil());
            }
        }
        let Some(base) = base else {
            let mut changed = readings.iter().filter(|reading| reading.changed);
            return changed.try_for_each(|it| self.put(&it.slot.text, &it.value, out));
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
                self.put(&slot.text, value, out)?;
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
                self.put(&text, &value, out)?;
            }
        }
        Ok(())
    }

    fn is_made_by(&self, subject: &Subject, value: &Variant) -> bool {
        value.get_type() == VariantType::OBJECT
            && (value.try_to().ok().and_then(|node| self.maker_of(&node)))
                .is_some_and(|maker| maker.instance_id() == subject.object.instance_id())
    }

    fn put(&mut self, name: &str, value: &Variant, out: &mut Properties) -> Result {
        let value = self.value(value).map_err(|failure| failure.in_property(name))?;
        out.push(pg::Property { name: name.to_owned().into(), value });
        Ok(())
    }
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
