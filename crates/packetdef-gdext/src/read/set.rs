//! Setting one property of an object.

use std::rc::Rc;

use godot::global::type_convert;
use godot::prelude::*;
use packetdef::SmallVec;
use packetdef_godot as pg;

use super::container;
use crate::catalog::{Declared, Family, METADATA, Source, Target};
use crate::engine::{alike, cannot_hold};
use crate::failure::{Failure, Result};

/// The properties of a list that take effect. A setter may redo all of its object's work, so of
/// those with one name only the last two count: one may lift a limit, and the next restore it.
#[inline]
pub(super) fn in_effect<'p, 'd>(
    all: impl DoubleEndedIterator<Item = &'p pg::Property<'d>>,
) -> impl Iterator<Item = &'p pg::Property<'d>>
where
    'd: 'p,
{
    let mut all: SmallVec<[_; 8]> = all.rev().collect();
    if all.spilled() {
        let mut counts = foldhash::HashMap::<&str, usize>::default();
        all.retain(|&mut it| {
            let count = counts.entry(&it.name).or_default();
            *count += 1;
            *count <= 2 || it.name.starts_with(':')
        });
    }
    all.into_iter().rev()
}

impl Target {
    /// A property that is the object's alone. No rule lets a message set another.
    #[inline]
    pub(super) fn own_property(&self, name: &str) -> Result<Rc<Declared>> {
        if self.reaches_outside(name) {
            return Err(Failure::new("it would change something outside the entity"));
        }
        self.property(name)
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
        // Only a script's setter, or a handler of a signal, can free it, and then it takes no more.
        if (!is_taken || property.source != Source::Verbatim) && !self.handle.is_alive() {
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
    /// The value in the property's own type, so that the rules see what the engine will. One that
    /// would not survive that is refused.
    #[inline]
    pub(super) fn conform(&self, value: Variant) -> Result<Variant> {
        let kind = value.get_type();
        if kind == self.kind || self.kind == VariantType::NIL {
            Ok(value)
        } else {
            self.convert(value, kind)
        }
    }

    #[cold]
    fn convert(&self, value: Variant, kind: VariantType) -> Result<Variant> {
        // Null takes away an override.
        if kind == VariantType::NIL
            && (self.kind == VariantType::OBJECT || self.source == Source::Dynamic)
        {
            return Ok(value);
        }
        let converted = type_convert(&value, self.kind.ord().into());
        if alike(&converted, &value) { Ok(converted) } else { Err(cannot_hold(&value)) }
    }
}
