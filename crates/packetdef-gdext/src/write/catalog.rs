//! What classes and scripts store, and their defaults.
//!
//! `get_property_list` costs several times as much as all the rest of writing a node, but its answer
//! varies: a class may add properties, or hide some according to the values of others. So it is
//! asked of every object, except those of the [`STEADY`] classes. For them it is asked once for each
//! [`Shape`].

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::{ClassDb, Os, Script};
use godot::prelude::*;

use super::theme::{THEME_OVERRIDE, ThemeItem};
use crate::engine::{Listed, ScriptCache, listed, signal_names};

/// Classes whose list follows from their [`Shape`], apart from the properties that
/// `subject::Subject` asks for directly. A subclass is not steady because its parent is.
const STEADY: &str = "Node Timer CanvasLayer \
    Node2D Marker2D Sprite2D Line2D Area2D StaticBody2D AnimatableBody2D CharacterBody2D RigidBody2D \
    CollisionShape2D CollisionPolygon2D RayCast2D \
    Node3D Marker3D MeshInstance3D Sprite3D Label3D OmniLight3D SpotLight3D DirectionalLight3D \
    Area3D StaticBody3D AnimatableBody3D CharacterBody3D RigidBody3D CollisionShape3D \
    CollisionPolygon3D RayCast3D \
    Control ColorRect Panel TextureRect NinePatchRect Label RichTextLabel LineEdit Button CheckBox \
    CheckButton TextureButton ProgressBar TextureProgressBar HSlider VSlider SpinBox HSeparator \
    VSeparator BoxContainer HBoxContainer VBoxContainer HFlowContainer VFlowContainer GridContainer \
    CenterContainer MarginContainer PanelContainer AspectRatioContainer ScrollContainer \
    Resource BoxMesh CapsuleMesh CylinderMesh PlaneMesh QuadMesh SphereMesh StandardMaterial3D \
    BoxShape3D CapsuleShape3D CylinderShape3D SphereShape3D CapsuleShape2D CircleShape2D \
    RectangleShape2D PhysicsMaterial AtlasTexture StyleBoxEmpty StyleBoxFlat";

/// The most slots that are remembered for a class. Dynamic properties have no end of names.
const SLOTS: usize = 4096;

/// The most shapes that are remembered for a class.
const SHAPES: usize = 1024;

/// Which properties differ from their defaults, and the value of each such switch or number.
pub type Shape = Vec<(usize, i64)>;

/// Who declares a property.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Class,
    /// The property `script` itself.
    Attachment,
    Script,
}

/// A property that may be stored.
pub struct Slot {
    pub name: StringName,
    pub text: String,
    /// What a new object has, if that is known.
    pub default: Option<Variant>,
    pub origin: Origin,
    pub theme_item: Option<ThemeItem>,
}

impl Slot {
    pub fn new(name: StringName, default: Option<Variant>, origin: Origin) -> Rc<Self> {
        let text = name.to_string();
        Rc::new(Self { theme_item: ThemeItem::of(&text), text, name, default, origin })
    }
}

/// The classes and scripts that have been met.
#[derive(Default)]
pub struct Catalog {
    classes: HashMap<GString, Rc<Class>>,
    pub scripts: ScriptCache<ScriptInfo>,
}

impl Catalog {
    pub fn class_of(&mut self, object: &Gd<Object>) -> Rc<Class> {
        let entry = self.classes.entry(object.get_class());
        entry.or_insert_with_key(|name| Rc::new(Class::new(name.into(), object))).clone()
    }
}

/// The bases whose descendants have properties of their own kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Control,
    CanvasItem,
    Geometry,
    Other,
}

/// An engine class.
pub struct Class {
    pub name: StringName,
    pub text: String,
    pub signals: Vec<StringName>,
    /// For a steady class, all that it may store before its script, in order.
    pub candidates: Option<Vec<Rc<Slot>>>,
    pub attachment: Rc<Slot>,
    /// Whether a new node of it has children that are not internal.
    pub makes_children: OnceCell<bool>,
    pub family: Family,
    shapes: RefCell<HashMap<Shape, Option<Rc<[bool]>>>>,
    slots: RefCell<HashMap<StringName, Rc<Slot>>>,
}

impl Class {
    fn new(name: StringName, example: &Gd<Object>) -> Self {
        let db = ClassDb::singleton();
        let text = name.to_string();
        let candidates = STEADY.split(' ').any(|steady| steady == text).then(|| {
            let declared: Vec<_> = stored(db.class_get_property_list(&name)).collect();
            listed(example.get_property_list())
                .map(|it| (it.name(), it.is_stored()))
                .take_while(|(property, _)| *property != "script")
                .filter(|(property, stored)| {
                    *stored || declared.contains(property) || property.begins_with(THEME_OVERRIDE)
                })
                .filter(|(property, _)| !is_asked_directly(property))
                .map(|(property, _)| class_slot(&name, property))
                .collect()
        });
        Self {
            signals: signal_names(&db.class_get_signal_list(&name)),
            attachment: Slot::new("script".into(), Some(Variant::nil()), Origin::Attachment),
            makes_children: OnceCell::new(),
            family: [
                ("Control", Family::Control),
                ("CanvasItem", Family::CanvasItem),
                ("GeometryInstance3D", Family::Geometry),
            ]
            .into_iter()
            .find(|&(base, _)| example.is_class(base))
            .map_or(Family::Other, |(_, family)| family),
            shapes: RefCell::default(),
            slots: RefCell::default(),
            candidates,
            name,
            text,
        }
    }

    /// Which candidates an object of this shape stores. `None` if it stores something else too.
    pub fn stored_by(&self, shape: &Shape, object: &Gd<Object>) -> Option<Rc<[bool]>> {
        if let Some(known) = self.shapes.borrow().get(shape) {
            return known.clone();
        }
        let candidates = self.candidates.as_ref()?;
        let stored: Vec<_> = stored(object.get_property_list())
            .take_while(|name| *name != "script")
            .filter(|name| !is_asked_directly(name))
            .collect();
        let mask: Rc<[bool]> = candidates.iter().map(|slot| stored.contains(&slot.name)).collect();
        let mask = (mask.iter().filter(|&&kept| kept).count() == stored.len()).then_some(mask);
        let mut shapes = self.shapes.borrow_mut();
        if shapes.len() == SHAPES {
            shapes.clear();
        }
        shapes.insert(shape.clone(), mask.clone());
        mask
    }

    fn slot(&self, name: StringName) -> Rc<Slot> {
        let mut slots = self.slots.borrow_mut();
        if slots.len() == SLOTS {
            slots.clear();
        }
        slots.entry(name).or_insert_with_key(|name| class_slot(&self.name, name.clone())).clone()
    }

    /// All that `object` stores, by its own account.
    pub fn slots_of(&self, object: &Gd<Object>, script: Option<&ScriptInfo>) -> Vec<Rc<Slot>> {
        let mut past_script = false;
        let slot = |name: StringName| {
            if name == self.attachment.name {
                past_script = true;
                return self.attachment.clone();
            }
            let mut variables = script.into_iter().flat_map(|script| &script.variables);
            match variables.find(|slot| slot.name == name) {
                Some(variable) => variable.clone(),
                None if past_script && !name.begins_with("metadata/") => {
                    Slot::new(name, None, Origin::Script)
                }
                None => self.slot(name),
            }
        };
        stored(object.get_property_list()).map(slot).collect()
    }
}

/// A script, with those that it extends.
pub struct ScriptInfo {
    pub script: Gd<Script>,
    pub variables: Vec<Rc<Slot>>,
    pub signals: Vec<StringName>,
    /// Whether it has no say in its object's list of properties.
    pub steady: bool,
    /// Whether it runs as its node enters the tree.
    pub acts_in_tree: bool,
}

impl ScriptInfo {
    pub fn new(example: &Gd<Object>, script: Gd<Script>) -> Self {
        // An exported game is told null for every default.
        let knows_defaults = Os::singleton().has_feature("editor");
        let variables = stored(script.get_script_property_list())
            .map(|name| {
                let default = knows_defaults.then(|| script.get_property_default_value(&name));
                Slot::new(name, default, Origin::Script)
            })
            .collect();
        let steady = script.is_class("GDScript")
            && !example.has_method("_get_property_list")
            && !example.has_method("_validate_property");
        let mut signals = signal_names(&script.get_script_signal_list());
        // Only `_init` runs early enough to add a signal that a scene's connection can use.
        if example.has_method("_init") {
            let all = signal_names(&example.get_signal_list());
            signals.extend(all.into_iter().filter(|signal| example.has_user_signal(signal)));
        }
        let callbacks = ["_enter_tree", "_ready", "_notification"];
        let acts_in_tree =
            callbacks.iter().any(|&name| example.has_method(name)) || has_onready(&script);
        Self { script, variables, signals, steady, acts_in_tree }
    }
}

/// The engine does not tell, and an exported script has no source. A variable that is not exported
/// and may hold a node is as near as one can come.
fn has_onready(script: &Gd<Script>) -> bool {
    listed(script.get_script_property_list()).any(|it| {
        it.is_variable()
            && !it.is_stored()
            && matches!(it.kind(), VariantType::OBJECT | VariantType::NIL)
    })
}

fn class_slot(class: &StringName, name: StringName) -> Rc<Slot> {
    let default = ClassDb::singleton().class_get_property_default_value(class, &name);
    // A theme lists only the items that it has been given, and an empty one is an item too.
    let is_item = *class == "Theme" && name.contains("/");
    Slot::new(name, (!is_item).then_some(default), Origin::Class)
}

fn is_asked_directly(name: &StringName) -> bool {
    ["surface_material_override/", "blend_shapes/"].iter().any(|&prefix| name.begins_with(prefix))
}

fn stored(list: Array<VarDictionary>) -> impl Iterator<Item = StringName> {
    listed(list).filter(Listed::is_stored).map(|it| it.name())
}
