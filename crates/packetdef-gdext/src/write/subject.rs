//! The stored properties of a live object, read as fast as its class allows.

use std::rc::Rc;

use godot::classes::{
    ArrayMesh, CanvasItem, Control, GeometryInstance3D, MeshInstance3D, RenderingServer,
};
use godot::prelude::*;

use super::catalog::{Class, Family, Origin, ScriptInfo, Shape, Slot};
use super::compare::equal;
use crate::engine::Handle;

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
    pub fn new(slot: Rc<Slot>, value: Variant) -> Self {
        let changed = !slot.default.as_ref().is_some_and(|default| equal(&value, default));
        Self { slot, value, changed }
    }
}

impl Subject {
    /// Its stored properties in order. Those at their defaults may be left out, unless `wanted`.
    pub fn readings(&self, wanted: &dyn Fn(&Slot) -> bool) -> Vec<Reading> {
        self.steady_readings(wanted).unwrap_or_else(|| {
            let slots = self.class.slots_of(&self.object, self.script.as_deref());
            slots.iter().map(|slot| self.read(slot)).collect()
        })
    }

    fn read(&self, slot: &Rc<Slot>) -> Reading {
        Reading::new(slot.clone(), self.object.get(&slot.name))
    }

    /// The same with no list of properties, where that can be done.
    fn steady_readings(&self, wanted: &dyn Fn(&Slot) -> bool) -> Option<Vec<Reading>> {
        let candidates = self.class.candidates.as_ref()?;
        if self.script.as_ref().is_some_and(|script| !script.steady) || self.has_uniforms() {
            return None;
        }
        let mut shape = Shape::new();
        let mut found = Vec::new();
        let handle = Handle::new(&self.object);
        let control =
            (self.class.family == Family::Control).then(|| self.object.clone().cast::<Control>());
        for (index, slot) in candidates.iter().enumerate() {
            let theme_item = slot.theme_item.as_ref().zip(control.as_ref());
            if theme_item.is_some_and(|(item, control)| !item.is_overridden(control)) {
                continue;
            }
            let default = slot.default.as_ref()?;
            if let Some(value) = handle.get_unless(&slot.name, default) {
                shape.push((index, setting(slot, &value)));
                found.push((index, Reading::new(slot.clone(), value)));
            } else if wanted(slot) {
                let value = default.clone();
                found.push((index, Reading { slot: slot.clone(), value, changed: false }));
            }
        }
        let stored = self.class.stored_by(&shape, &self.object)?;
        let found = found.into_iter().filter(|(index, _)| stored[*index]);
        let mut readings: Vec<_> = found.map(|(_, reading)| reading).collect();
        if self.class.text == "MeshInstance3D" {
            read_mesh_instance(&self.object.clone().cast(), wanted, &mut readings)?;
        }
        if self.script.is_some() || wanted(&self.class.attachment) {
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
        let object = || self.object.clone();
        let uniforms = match self.class.family {
            Family::Geometry => {
                let instance = object().cast::<GeometryInstance3D>().get_instance();
                server().instance_geometry_get_shader_parameter_list(instance)
            }
            Family::Control | Family::CanvasItem => {
                let item = object().cast::<CanvasItem>().get_canvas_item();
                server().canvas_item_get_instance_shader_parameter_list(item)
            }
            Family::Other => return false,
        };
        !uniforms.is_empty()
    }
}

/// As much of a changed value as can decide which properties are stored.
fn setting(slot: &Slot, value: &Variant) -> i64 {
    match value.get_type() {
        _ if slot.theme_item.is_some() => 0,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to(),
        // It is stored unless it is the project's colour, which is not the class's default.
        VariantType::COLOR if slot.text == "debug_color" => value.hash_u32().into(),
        _ => 0,
    }
}

/// Reads the properties that come with a mesh. `None` if it does not tell their names.
fn read_mesh_instance(
    node: &Gd<MeshInstance3D>,
    wanted: &dyn Fn(&Slot) -> bool,
    out: &mut Vec<Reading>,
) -> Option<()> {
    let mut add = |name: String, value, default| {
        let reading = Reading::new(Slot::new((&name).into(), Some(default), Origin::Class), value);
        out.extend(Some(reading).filter(|it| it.changed || wanted(&it.slot)));
    };
    for index in 0..node.get_blend_shape_count() {
        let name = node.get_mesh()?.try_cast::<ArrayMesh>().ok()?.get_blend_shape_name(index);
        let weight = node.get_blend_shape_value(index);
        add(format!("blend_shapes/{name}"), weight.to_variant(), 0.0.to_variant());
    }
    for index in 0..node.get_surface_override_material_count() {
        let material = node.get_surface_override_material(index);
        add(format!("surface_material_override/{index}"), material.to_variant(), Variant::nil());
    }
    Some(())
}
