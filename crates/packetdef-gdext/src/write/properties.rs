//! The properties of an object that the receiver would not have by itself.

use std::rc::Rc;

use godot::classes::{
    ArrayMesh, CanvasItem, GeometryInstance3D, MeshInstance3D, RenderingServer, TabContainer,
};
use godot::prelude::*;
use packetdef_godot as pg;

use super::catalog::{Class, Origin, ScriptInfo, Shape, Slot};
use super::compare::equal;
use super::getter::Getter;
use super::scene::SceneNode;
use super::variant::is_null;
use super::{Properties, Walk};
use crate::failure::Result;

/// A node or a resource that is being written.
pub struct Subject {
    pub object: Gd<Object>,
    pub class: Rc<Class>,
    pub script: Option<Rc<ScriptInfo>>,
}

/// A stored property as it is now.
pub struct Reading {
    pub slot: Rc<Slot>,
    pub value: Variant,
    /// Whether it differs from the default of the class or script.
    pub changed: bool,
}

impl Reading {
    fn new(slot: Rc<Slot>, value: Variant) -> Self {
        let changed = !slot.default.as_ref().is_some_and(|default| equal(&value, default));
        Self { slot, value, changed }
    }
}

impl Subject {
    /// Its stored properties in order. Those at their defaults may be left out, unless `all`.
    pub fn readings(&self, all: bool) -> Vec<Reading> {
        self.steady_readings(all).unwrap_or_else(|| {
            let slots = self.class.slots_of(&self.object, self.script.as_deref());
            slots.iter().map(|slot| self.read(slot)).collect()
        })
    }

    fn read(&self, slot: &Rc<Slot>) -> Reading {
        Reading::new(slot.clone(), self.object.get(&slot.name))
    }

    /// The same with no list of properties, where that can be done.
    fn steady_readings(&self, all: bool) -> Option<Vec<Reading>> {
        let candidates = self.class.candidates.as_ref()?;
        if self.script.as_ref().is_some_and(|script| !script.steady) || self.has_uniforms() {
            return None;
        }
        let mut shape = Shape::new();
        let mut found = Vec::new();
        let getter = Getter::new(&self.object);
        for (index, slot) in candidates.iter().enumerate() {
            let default = slot.default.as_ref()?;
            if let Some(value) = getter.unless(&slot.name, default) {
                shape.push((index, setting(slot, &value)));
                found.push((index, slot, value));
            } else if all {
                found.push((index, slot, default.clone()));
            }
        }
        let stored = self.class.stored_by(&shape, &self.object)?;
        let mut readings: Vec<_> = (found.into_iter())
            .filter(|(index, ..)| stored[*index])
            .map(|(_, slot, value)| Reading::new(slot.clone(), value))
            .collect();
        if self.class.text == "MeshInstance3D" {
            read_mesh_instance(&self.object.clone().cast(), all, &mut readings)?;
        }
        if all || self.script.is_some() {
            readings.push(self.read(&self.class.attachment));
        }
        let variables = self.script.iter().flat_map(|script| &script.variables);
        readings.extend(variables.map(|slot| self.read(slot)));
        for key in self.object.get_meta_list().iter_shared() {
            let slot = Slot::new((&format!("metadata/{key}")).into(), None, Origin::Class);
            readings.push(Reading::new(slot, self.object.get_meta(&key)));
        }
        Some(readings)
    }

    /// Whether its shaders have `instance uniform`s, each of which is a property.
    fn has_uniforms(&self) -> bool {
        let server = RenderingServer::singleton;
        let object = self.object.clone();
        let uniforms = match object.try_cast::<GeometryInstance3D>().map_err(Gd::try_cast) {
            Ok(node) => server().instance_geometry_get_shader_parameter_list(node.get_instance()),
            Err(Ok::<Gd<CanvasItem>, _>(node)) => {
                server().canvas_item_get_instance_shader_parameter_list(node.get_canvas_item())
            }
            Err(Err(_)) => return false,
        };
        !uniforms.is_empty()
    }
}

/// As much of a changed value as can decide which properties are stored.
fn setting(slot: &Slot, value: &Variant) -> i64 {
    match value.get_type() {
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to(),
        // It is stored unless it is the project's colour, which is not the class's default.
        VariantType::COLOR if slot.text == "debug_color" => value.hash_u32().into(),
        _ => 0,
    }
}

/// Reads the properties that come with a mesh. `None` if it does not tell their names.
fn read_mesh_instance(node: &Gd<MeshInstance3D>, all: bool, out: &mut Vec<Reading>) -> Option<()> {
    let mut add = |name: String, value, default| {
        out.push(Reading::new(Slot::new((&name).into(), Some(default), Origin::Class), value));
    };
    for index in 0..node.get_blend_shape_count() {
        let name = node.get_mesh()?.try_cast::<ArrayMesh>().ok()?.get_blend_shape_name(index);
        let weight = node.get_blend_shape_value(index);
        add(format!("blend_shapes/{name}"), weight.to_variant(), 0.0.to_variant());
    }
    for index in 0..node.get_surface_override_material_count() {
        let material = node.get_surface_override_material(index);
        if all || material.is_some() {
            add(
                format!("surface_material_override/{index}"),
                material.to_variant(),
                Variant::nil(),
            );
        }
    }
    Some(())
}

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
        let readings = subject.readings(base.is_some());
        let Some(base) = base else {
            let mut changed = readings.iter().filter(|reading| reading.changed);
            return changed.try_for_each(|it| self.put(&it.slot.text, &it.value, out));
        };
        let node = subject.object.clone().cast::<Node>();
        let (mut new_script, mut new_layout) = (false, false);
        for Reading { slot, value, changed } in &readings {
            let differs = match base.properties.iter().find(|(name, _)| *name == slot.name) {
                _ if is_provisional(&node, &slot.text) => false,
                _ if new_script && slot.origin == Origin::Script => true,
                _ if new_layout && is_placement(&slot.text) => true,
                Some((_, saved)) => !self.is_as_saved(&node, value, saved),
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
    ["metadata/", "theme_override_"].iter().any(|prefix| name.starts_with(prefix))
        && name != "metadata/_edit_pinned_properties_"
}
