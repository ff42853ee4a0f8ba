//! What classes and scripts declare.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::{ClassDb, Script};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags as Usage;
use packetdef::quoted;

use super::kept::VERBATIM;
use super::target::METADATA;
use super::variant::string_name;
use crate::engine::{Listed, listed};
use crate::failure::{Failure, Result};

/// Who has a property.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Class,
    /// The class, which keeps any value of the property's type as it is.
    Verbatim,
    Script,
    Metadata,
    /// Nobody lists it, but the object may know of it.
    Dynamic,
}

/// A property, as far as its class or script declares it.
pub(super) struct Declared {
    pub(super) name: StringName,
    pub(super) kind: VariantType,
    pub(super) source: Source,
    pub(super) stored: bool,
    /// Its place in the list.
    pub(super) position: usize,
}

impl Declared {
    pub(super) fn unlisted(text: &str, name: StringName) -> Self {
        let source = if text.starts_with(METADATA) { Source::Metadata } else { Source::Dynamic };
        Self { name, kind: VariantType::NIL, source, stored: false, position: 0 }
    }
}

type Declarations = HashMap<Box<str>, Rc<Declared>>;

/// The properties of a list that `source` knows.
fn declarations(
    list: Array<VarDictionary>,
    source: impl Fn(&str, &Listed) -> Option<Source>,
) -> Declarations {
    let declaration = |(position, it): (usize, Listed)| {
        let (name, kind, stored) = (it.name(), it.kind(), it.is_stored());
        let text = name.to_string();
        let source = source(&text, &it)?;
        Some((text.into(), Declared { name, kind, source, stored, position }.into()))
    };
    listed(list).enumerate().filter_map(declaration).collect()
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
    /// The name of the property `script`, which is slow to make.
    pub(super) script: StringName,
}

/// The classes met so far. A name that is no class is not kept, so a peer cannot grow it.
#[derive(Default)]
pub(super) struct Catalog {
    by_text: HashMap<Box<str>, Rc<Class>>,
    /// The same under the engine's text, which is slow to convert.
    by_name: HashMap<GString, Rc<Class>>,
}

impl Catalog {
    pub(super) fn class_of(&mut self, object: &Object) -> Result<Rc<Class>> {
        let name = object.get_class();
        if let Some(class) = self.by_name.get(&name) {
            return Ok(Rc::clone(class));
        }
        let class = self.class(&name.to_string())?;
        Ok(Rc::clone(self.by_name.entry(name).or_insert(class)))
    }

    pub(super) fn class(&mut self, name: &str) -> Result<Rc<Class>> {
        if let Some(class) = self.by_text.get(name) {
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
        let verbatim = VERBATIM.iter().find(|(base, _)| classes.is_parent_class(&id, *base));
        let source = |name: &str, it: &Listed| match verbatim {
            _ if it.usage.ord() & heading != 0 => None,
            Some((_, names)) if names.contains(&name) => Some(Source::Verbatim),
            _ => Some(Source::Class),
        };
        let class = Rc::new(Class {
            name: name.into(),
            family: family.map_or(Family::Object, |(_, family)| family),
            concrete: classes.can_instantiate(&id),
            properties: declarations(list, source),
            script: "script".into(),
            id,
        });
        self.by_text.insert(name.into(), Rc::clone(&class));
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
        let source = |_: &str, it: &Listed| it.is_variable().then_some(Source::Script);
        let variables = |list| declarations(list, source);
        Self {
            members: variables(script.clone().get_script_property_list()),
            statics: variables(script.get_property_list()),
            base: GString::from(&script.get_instance_base_type()),
            fits: Cell::new(std::ptr::null()),
        }
    }
}
