//! An object with what is known of it.

use std::rc::Rc;

use godot::prelude::*;

use super::{Class, Declared, METADATA, Source, Variables, rule};
use crate::engine::{Handle, listed, string_name};
use crate::failure::Result;

/// An object whose properties are being judged or set.
#[derive(Clone)]
pub struct Target {
    pub handle: Handle,
    pub class: Rc<Class>,
    pub variables: Option<Rc<Variables>>,
}

impl Target {
    /// An object that has no script.
    pub fn new(handle: Handle, class: Rc<Class>) -> Self {
        Self { handle, class, variables: None }
    }

    pub fn object(&self) -> Result<Gd<Object>> {
        self.handle.object().ok_or_else(crate::live::freed)
    }

    pub fn member(&self, name: &str) -> Option<&Rc<Declared>> {
        self.variables.as_ref()?.members.get(name)
    }

    /// What is known of the property that `name` would set.
    #[inline]
    pub fn property(&self, name: &str) -> Result<Rc<Declared>> {
        match self.class.properties.get(name).or_else(|| self.member(name)) {
            Some(declared) => Ok(Rc::clone(declared)),
            None => self.unlisted(name),
        }
    }

    fn unlisted(&self, text: &str) -> Result<Rc<Declared>> {
        let mut known = self.class.unlisted.borrow_mut();
        if let Some(declared) = known.get(text) {
            return Ok(Rc::clone(declared));
        }
        let (name, rule) = (string_name(text)?, rule(&self.class.sections, text));
        let source = if text.starts_with(METADATA) { Source::Metadata } else { Source::Dynamic };
        let kind = rule.map_or(VariantType::NIL, |rule| rule.shape.kind());
        let declared = Rc::new(Declared {
            text: text.into(),
            name,
            kind,
            source,
            stored: false,
            position: 0,
            rule,
        });
        // A peer chooses these names, so only so many and so long are kept.
        if known.len() < 256 && text.len() < 128 {
            known.insert(text.into(), Rc::clone(&declared));
        }
        Ok(declared)
    }

    /// Whether the object's script lists the property in `_get_property_list`. This is slow.
    pub fn script_lists(&self, property: &Declared) -> bool {
        let object = self.object().ok().filter(|it| it.has_method("_get_property_list"));
        object.is_some_and(|object| {
            let script = StringName::from("script");
            let names = listed(object.get_property_list()).map(|it| it.name());
            names.skip_while(|name| *name != script).any(|name| name == property.name)
        })
    }
}
