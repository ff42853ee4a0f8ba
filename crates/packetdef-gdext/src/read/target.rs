//! Setting one property of an object.

use std::rc::Rc;

use godot::global::type_convert;
use godot::prelude::*;

use super::catalog::{Class, Declared, Family, Source, Variables};
use super::kept::{alike, cannot_hold};
use super::{container, variant};
use crate::engine::Handle;
use crate::failure::{Failure, Result};

pub(super) const METADATA: &str = "metadata/";

/// An object whose properties are being set.
#[derive(Clone)]
pub(super) struct Target {
    pub(super) handle: Handle,
    pub(super) class: Rc<Class>,
    pub(super) variables: Option<Rc<Variables>>,
    /// The product of the dimensions that it has been given.
    pub(super) volume: usize,
}

impl Target {
    /// An object that has no script.
    pub(super) fn new<T: GodotClass>(object: &Gd<T>, class: Rc<Class>) -> Self {
        Self { handle: Handle::new(object), class, variables: None, volume: 1 }
    }

    pub(super) fn object(&self) -> Result<Gd<Object>> {
        self.handle.object().ok_or_else(crate::live::freed)
    }

    pub(super) fn member(&self, name: &str) -> Option<&Rc<Declared>> {
        self.variables.as_ref()?.members.get(name)
    }

    /// What is known of the property that `name` would set.
    pub(super) fn property(&self, name: &str) -> Result<Rc<Declared>> {
        match self.member(name).or_else(|| self.class.properties.get(name)) {
            Some(declared) => Ok(Rc::clone(declared)),
            None => Ok(Declared::unlisted(name, variant::string_name(name)?).into()),
        }
    }

    /// Whether setting `name` would change something that others use too.
    pub(super) fn reaches_outside(&self, name: &str) -> bool {
        // The first takes a file's place in the engine's cache. The second is an old way to put an
        // animation into a player's library, which may be a file.
        (name == "resource_path" && self.class.family == Family::Resource)
            || name.starts_with("anims/")
            || self.variables.as_ref().is_some_and(|it| it.statics.contains_key(name))
    }

    pub(super) fn set(&self, property: &Declared, value: &Variant) -> Result {
        // `set` would keep the key, with null in it.
        if property.source == Source::Metadata && value.is_nil() {
            self.object()?.remove_meta(&property.name.substr(METADATA.len()..).to_string());
            return Ok(());
        }
        let is_taken = self.handle.set(&property.name, value);
        if !self.handle.is_alive() {
            return Err(Failure::new("setting it freed the node"));
        }
        if is_taken { Ok(()) } else { self.retype(property, value) }
    }

    /// After a refusal: a container is given the type of the one that is there, as in a scene.
    #[cold]
    fn retype(&self, Declared { name, source, .. }: &Declared, value: &Variant) -> Result {
        let (present, kind) = (self.handle.get(name), value.get_type());
        if matches!(source, Source::Dynamic | Source::Metadata) && present.is_nil() {
            return Err(Failure::new(format!("this {} has no such property", self.class.name)));
        }
        // Some of the engine's setters take a value and say that they did not, and some stored
        // properties only repeat others.
        if present.get_type() == kind && present == *value {
            return Ok(());
        }
        if matches!(kind, VariantType::ARRAY | VariantType::DICTIONARY)
            && present.get_type() == kind
        {
            let typed = container::assign(present.call("duplicate", &[]), value)?;
            if self.handle.set(name, &typed) {
                return Ok(());
            }
        }
        Err(cannot_hold(value))
    }
}

impl Declared {
    /// Refuses, before the engine converts it, a value that would not survive that.
    pub(super) fn check_type(&self, value: &Variant) -> Result {
        let fits = match self.kind {
            VariantType::NIL => true,
            VariantType::OBJECT if value.is_nil() => true,
            kind => {
                kind == value.get_type() || alike(&type_convert(value, kind.ord().into()), value)
            }
        };
        if fits { Ok(()) } else { Err(cannot_hold(value)) }
    }
}
