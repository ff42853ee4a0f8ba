//! Setting one property of an object.

use std::rc::Rc;

use foldhash::HashMap;
use godot::global::type_convert;
use godot::prelude::*;
use packetdef_godot as pg;

use super::container;
use crate::catalog::{Declared, Family, METADATA, Source, Target};
use crate::engine::{alike, cannot_hold};
use crate::failure::{Failure, Result};

/// The properties of a list that take effect. A setter may redo all of its object's work, so of
/// those with one name only the last two count: one may lift a limit, and the next restore it.
#[inline]
pub(super) fn in_effect<'p, 'd: 'p>(
    all: impl Iterator<Item = &'p pg::Property<'d>> + Clone,
) -> impl Iterator<Item = &'p pg::Property<'d>> {
    // How often each name is still to come. A short list is not worth counting.
    let mut to_come = all.clone().nth(8).map(|_| {
        let mut counts = HashMap::<&str, usize>::default();
        all.clone().for_each(|it| *counts.entry(&it.name).or_default() += 1);
        counts
    });
    all.filter(move |it| {
        let Some(count) = to_come.as_mut().and_then(|counts| counts.get_mut(&*it.name)) else {
            return true;
        };
        *count -= 1;
        *count < 2 || it.name.starts_with(':')
    })
}

impl Target {
    /// A property that is the object's alone. No rule lets a message set another.
    #[inline]
    pub(super) fn own_property(&self, name: &str) -> Result<Rc<Declared>> {
        let property = self.property(name)?;
        if (property.source == Source::Dynamic || name == "resource_path")
            && self.reaches_outside(name)
        {
            return Err(Failure::new("it would change something outside the entity"));
        }
        Ok(property)
    }

    /// Whether setting a property would change something that others use too.
    pub(super) fn reaches_outside(&self, name: &str) -> bool {
        // The first takes a file's place in the engine's cache. The second is an old way to put an
        // animation into a player's library, which may be a file.
        (self.class.family == Family::Resource && name == "resource_path")
            || name.starts_with("anims/")
            || self.variables.as_ref().is_some_and(|it| it.statics.contains_key(name))
    }

    #[inline]
    pub(super) fn set(&self, property: &Declared, value: &Variant) -> Result {
        // `set` would keep the key, with null in it.
        if property.source == Source::Metadata && value.is_nil() {
            self.object()?.remove_meta(&property.text[METADATA.len()..]);
            return Ok(());
        }
        let is_taken = self.handle.set(&property.name, value);
        // Its script may have freed it.
        if (!is_taken || property.source == Source::Script) && !self.handle.is_alive() {
            return Err(crate::live::freed());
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
        let is_container = matches!(kind, VariantType::ARRAY | VariantType::DICTIONARY);
        // Some of the engine's setters take a value and say that they did not. Some stored properties
        // have no setter and follow from others, so it is for reading back to tell.
        if present.get_type() == kind
            && (present == *value || *source == Source::Class && !is_container)
        {
            return Ok(());
        }
        if is_container && present.get_type() == kind {
            let typed = container::assign(present.call("duplicate", &[]), value)?;
            if self.handle.set(name, &typed) {
                return Ok(());
            }
        }
        Err(cannot_hold(value))
    }
}

impl Declared {
    /// The value in the property's own type if it has another, so that the rules see what the engine
    /// will. One that would not survive that is refused.
    #[inline]
    pub(super) fn converted(&self, value: &Variant, kind: VariantType) -> Result<Option<Variant>> {
        // Null takes away an override.
        let can_be_null = || self.kind == VariantType::OBJECT || self.source == Source::Dynamic;
        if kind == self.kind
            || self.kind == VariantType::NIL
            || kind == VariantType::NIL && can_be_null()
        {
            return Ok(None);
        }
        // The engine lists a few arrays with the wrong type. The table and scripts do not.
        let may_be_mislisted = self.rule.is_none() && self.source == Source::Class;
        if may_be_mislisted && self.kind.ord() > VariantType::ARRAY.ord() {
            return Ok(None);
        }
        let converted = type_convert(value, self.kind.ord().into());
        match alike(&converted, value) {
            true => Ok(Some(converted)),
            false if may_be_mislisted => Ok(None),
            false => Err(cannot_hold(value)),
        }
    }

    /// Whether an object has a value of the property's type for sure, once it has taken it. What a
    /// script's setter makes of one is the game's own affair.
    #[inline]
    pub(super) fn is_certain(&self) -> bool {
        matches!(self.source, Source::Script | Source::Verbatim)
    }
}
