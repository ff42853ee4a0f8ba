//! What the rules need to know of classes and scripts. It is slow to ask, so it is remembered.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::ClassDb;
use godot::prelude::*;

use super::lineage;
use crate::engine::{Listed, ScriptCache, listed};

/// The classes and scripts that have been met.
#[derive(Default)]
pub(super) struct Facts {
    classes: RefCell<HashMap<GString, Rc<Class>>>,
    scripts: RefCell<ScriptCache<Variables>>,
}

pub(super) struct Class {
    pub is_mixer: bool,
    /// Such a node acts on its parent with no property set at all.
    pub is_enabler: bool,
    /// The properties that hold a node path.
    pub paths: Vec<String>,
}

/// A script's variables, with their declared types. That of one with none is `NIL`.
pub(super) type Variables = HashMap<String, VariantType>;

impl Facts {
    pub fn class(&self, object: &Object) -> Rc<Class> {
        let learn = |name: &GString| {
            let lineage: Vec<_> = lineage(&name.to_string()).collect();
            let list = ClassDb::singleton().class_get_property_list(&StringName::from(name));
            let paths = listed(list).filter(|it| it.kind() == VariantType::NODE_PATH);
            Rc::new(Class {
                is_mixer: lineage.iter().any(|it| it == "AnimationMixer"),
                is_enabler: lineage.iter().any(|it| it.starts_with("VisibleOnScreenEnabler")),
                paths: paths.map(|it| it.name().to_string()).collect(),
            })
        };
        Rc::clone(self.classes.borrow_mut().entry(object.get_class()).or_insert_with_key(learn))
    }

    /// They are `None` for an object with no script.
    pub fn variables(&self, object: &Object) -> Option<Rc<Variables>> {
        let script = object.get_script()?;
        Some(self.scripts.borrow_mut().get(&script, || {
            let variables = listed(script.get_script_property_list()).filter(Listed::is_variable);
            variables.map(|it| (it.name().to_string(), it.kind())).collect()
        }))
    }

    pub fn variable_type(&self, object: &Object, name: &str) -> Option<VariantType> {
        self.variables(object)?.get(name).copied()
    }
}
