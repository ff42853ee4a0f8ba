//! What classes and scripts declare.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::{ClassDb, Script};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags as Usage;
use packetdef::quoted;

use super::variant::string_name;
use crate::failure::{Failure, Result};

/// A property that a class or a script lists.
pub(super) struct Declared {
    pub(super) name: StringName,
    pub(super) kind: VariantType,
    pub(super) stored: bool,
    /// Its place in the list.
    pub(super) position: usize,
    /// The last object that it was seen to take, which need not be checked again.
    pub(super) took: Cell<Option<InstanceId>>,
}

type Declarations = HashMap<Box<str>, Declared>;

/// The entries of a property list whose usage is `wanted`.
fn declarations(list: &Array<VarDictionary>, wanted: impl Fn(u64) -> bool) -> Declarations {
    let declaration = |(position, entry): (usize, VarDictionary)| {
        let usage = entry.get("usage")?.try_to::<i64>().ok()?.cast_unsigned();
        let name = entry.get("name")?.to_string();
        let declared = Declared {
            name: StringName::from(&name),
            kind: VariantType::try_from_ord(entry.get("type")?.try_to().ok()?)?,
            stored: usage & Usage::STORAGE.ord() != 0,
            position,
            took: Cell::new(None),
        };
        wanted(usage).then(|| (name.into(), declared))
    };
    list.iter_shared().enumerate().filter_map(declaration).collect()
}

/// Which of the engine's base classes a class comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Node,
    Resource,
    RefCounted,
    Object,
}

/// A class of the engine or of an extension.
pub(super) struct Class {
    pub(super) name: Box<str>,
    pub(super) id: StringName,
    pub(super) family: Family,
    pub(super) concrete: bool,
    pub(super) properties: Declarations,
}

/// The classes met so far. A name that is no class is not kept, so a peer cannot grow it.
#[derive(Default)]
pub(super) struct Catalog(HashMap<Box<str>, Rc<Class>>);

impl Catalog {
    pub(super) fn class(&mut self, name: &str) -> Result<Rc<Class>> {
        if let Some(class) = self.0.get(name) {
            return Ok(Rc::clone(class));
        }
        let (classes, id) = (ClassDb::singleton(), string_name(name)?);
        if !classes.class_exists(&id) {
            return Err(Failure::new(format!("there is no class {}", quoted(name))));
        }
        let family = [
            ("Node", Family::Node),
            ("Resource", Family::Resource),
            ("RefCounted", Family::RefCounted),
        ]
        .into_iter()
        .find(|&(base, _)| classes.is_parent_class(&id, base));
        let heading = Usage::CATEGORY.ord() | Usage::GROUP.ord() | Usage::SUBGROUP.ord();
        let list = classes.class_get_property_list(&id);
        let class = Rc::new(Class {
            name: name.into(),
            family: family.map_or(Family::Object, |(_, family)| family),
            concrete: classes.can_instantiate(&id),
            properties: declarations(&list, |usage| usage & heading == 0),
            id,
        });
        self.0.insert(name.into(), Rc::clone(&class));
        Ok(class)
    }
}

/// A script's variables, with those of the scripts that it extends.
pub(super) struct Variables {
    pub(super) members: Declarations,
    /// `Object.set` reaches these too, though they belong to every user of the script.
    pub(super) statics: Declarations,
    pub(super) base: GString,
    /// The class that the script was last attached to with success.
    pub(super) fits: Cell<*const Class>,
}

impl Variables {
    pub(super) fn of(script: &Gd<Script>) -> Self {
        let variables =
            |list| declarations(&list, |usage| usage & Usage::SCRIPT_VARIABLE.ord() != 0);
        Self {
            members: variables(script.clone().get_script_property_list()),
            statics: variables(script.get_property_list()),
            base: GString::from(&script.get_instance_base_type()),
            fits: Cell::new(std::ptr::null()),
        }
    }
}
