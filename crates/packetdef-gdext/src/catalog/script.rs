//! What a script declares.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::Script;
use godot::prelude::*;

use super::{Class, Declarations, Declared, Source, declarations};
use crate::engine::Listed;

/// A script's variables, with those of the scripts that it extends.
pub struct Variables {
    pub members: Declarations,
    /// `Object.set` reaches these too, though they belong to every user of the script.
    pub statics: Declarations,
    /// The members that can hold a node path.
    pub open: Vec<Rc<Declared>>,
    pub base: GString,
    /// The class that the script was last attached to with success.
    pub fits: Cell<*const Class>,
}

impl Variables {
    pub(super) fn of(script: &Gd<Script>) -> Self {
        let source = |_: &str, it: &Listed| it.is_variable().then_some(Source::Script);
        let variables = |list| declarations(list, &[], source);
        let members = variables(script.clone().get_script_property_list());
        let open =
            [VariantType::NIL, VariantType::NODE_PATH, VariantType::ARRAY, VariantType::DICTIONARY];
        Self {
            open: members.values().filter(|it| open.contains(&it.kind)).cloned().collect(),
            members,
            statics: variables(script.get_property_list()),
            base: GString::from(&script.get_instance_base_type()),
            fits: Cell::new(std::ptr::null()),
        }
    }
}
