//! Making sure that an object has the values that it was given.
//!
//! The engine converts, clamps or ignores a value without saying so, and one property may change
//! another. So they are read back once all are set.

use std::rc::Rc;

use godot::global::{type_convert, type_string};
use godot::prelude::*;
use packetdef::{SmallVec, quoted};

use super::brief;
use super::catalog::{Declared, Source};
use super::target::Target;
use crate::engine::is_null;
use crate::failure::{Failure, Result};

/// Properties that keep any value of their type, by class. Most updates are of these.
pub(super) const VERBATIM: [(&str, &[&str]); 2] = [
    ("Node2D", &["position", "rotation", "transform"]),
    ("Node3D", &["position", "rotation", "scale", "transform"]),
];

/// How much of itself a number may lose in 32 bits, and in a unit that the engine converts.
const TOLERANCE: f64 = 2e-5;

/// Whether a property of the engine's need not read as it was set, though it has taken the value.
pub(super) fn reads_otherwise(name: &str) -> bool {
    matches!(
        name,
        // Worked out from other properties, or from the node's place in the tree.
        "layout_mode" | "anchors_preset" | "visible_ratio"
        // The same place, on a path that loops.
        | "progress" | "progress_ratio"
        // Put by until the node is in the tree.
        | "current_tab"
        // Stored in another form.
        | "tile_map_data"
    ) || name.starts_with("global_")
}

/// A value for a property.
pub(super) struct Given {
    pub(super) property: Rc<Declared>,
    pub(super) value: Variant,
}

impl Given {
    /// Whether the object has it for sure, once it has taken it. What a script's setter makes of a
    /// value of the right type is the game's own affair.
    #[inline]
    pub(super) fn is_certain(&self) -> bool {
        let Declared { kind, source, .. } = *self.property;
        match source {
            Source::Script if kind == VariantType::NIL => true,
            Source::Script | Source::Verbatim => kind == self.value.get_type(),
            _ => false,
        }
    }

    pub(super) fn place(&self, failure: Failure) -> Failure {
        failure.in_property(brief(&self.property.name.to_string()))
    }

    fn is_kept_as(&self, kept: &Variant) -> bool {
        let (Self { property, value }, kind) = (self, self.value.get_type());
        if kept.get_type() == kind {
            return kept == value || self.stands_for(kept);
        }
        match property.source {
            // Null takes away an override, and what it hid shows again.
            Source::Dynamic | Source::Metadata if value.is_nil() => true,
            // Some dynamic properties can only be written.
            Source::Dynamic if kept.is_nil() => kind != VariantType::OBJECT,
            _ if is_null(value) => is_null(kept),
            _ => alike(kept, value),
        }
    }

    /// Whether another value of the same type is this one, as the engine keeps it.
    #[cold]
    fn stands_for(&self, kept: &Variant) -> bool {
        let Self { property, value } = self;
        let name = property.name.to_string();
        let is_close = |gap: f64, size: f64| gap <= TOLERANCE * size.max(1.0);
        // These are whole tables, which the engine takes apart and puts together its own way.
        let is_table = property.source == Source::Dynamic || name.starts_with('_');
        match value.get_type() {
            _ if reads_otherwise(&name) || self.is_certain() => true,
            // NaN is unlike itself, but the engine hashes it as one value.
            _ if kept.hash_u32() == value.hash_u32() && *value != value.clone() => true,
            VariantType::FLOAT => {
                let (kept, value) = (kept.to::<f64>(), value.to::<f64>());
                is_close((kept - value).abs(), kept.abs().min(value.abs()))
            }
            VariantType::VECTOR2 => {
                let (kept, value) = (kept.to::<Vector2>(), value.to::<Vector2>());
                is_close(kept.distance_to(value).into(), kept.length().min(value.length()).into())
            }
            VariantType::QUATERNION => {
                let (kept, value) = (kept.to::<Quaternion>(), value.to::<Quaternion>());
                is_close((1.0 - f64::from(kept.dot(value)).abs()).abs(), 1.0)
            }
            VariantType::VECTOR3
            | VariantType::VECTOR4
            | VariantType::RECT2
            | VariantType::AABB
            | VariantType::PLANE
            | VariantType::BASIS
            | VariantType::TRANSFORM2D
            | VariantType::TRANSFORM3D
            | VariantType::COLOR => {
                kept.call("is_equal_approx", std::slice::from_ref(value)).booleanize()
            }
            // The engine empties an array whose elements are not of the type that it needs.
            VariantType::ARRAY if is_table => {
                kept.booleanize() || !kept.to::<AnyArray>().element_type().is_typed()
            }
            // A texture gives a copy of its image.
            VariantType::OBJECT => (is_table || name == "image") && !is_null(kept),
            VariantType::DICTIONARY => true,
            list if list.ord() >= VariantType::ARRAY.ord() => {
                is_table || kept.call("size", &[]) == value.call("size", &[])
            }
            _ => false,
        }
    }
}

impl Target {
    /// The values that the object does not have, each with what it has instead.
    pub(super) fn unkept<'g>(
        &self,
        all: &'g [Given],
    ) -> impl Iterator<Item = (&'g Given, Variant)> {
        all.iter().enumerate().filter(|(_, it)| !it.is_certain()).filter_map(|(index, given)| {
            let name = &given.property.name;
            let kept = self.handle.get(name);
            let is_replaced = || all[index + 1..].iter().any(|later| later.property.name == *name);
            (!given.is_kept_as(&kept) && !is_replaced()).then_some((given, kept))
        })
    }

    /// Fails unless the object has all these values. One that it lacks is first set again, since
    /// what lifts its limit may have come after it, as `allow_greater` comes after `value`.
    pub(super) fn settle(&self, all: &[Given]) -> Result {
        let mut is_settled = true;
        for (given, _) in self.unkept(all) {
            is_settled = false;
            self.set(&given.property, &given.value).map_err(|failure| given.place(failure))?;
        }
        match (!is_settled).then(|| self.unkept(all).next()).flatten() {
            Some((given, kept)) => Err(given.place(changed(&given.value, &kept))),
            None => Ok(()),
        }
    }

    /// Sets all these values of a live object. If it does not keep one, or `accept` then fails,
    /// the old ones are put back.
    pub(super) fn set_all(&self, all: &[Given], accept: impl FnOnce() -> Result) -> Result {
        let old: SmallVec<[_; 4]> =
            all.iter().map(|it| self.handle.get(&it.property.name)).collect();
        let mut tried = 0;
        let outcome = all.iter().try_for_each(|given| {
            tried += 1;
            self.set(&given.property, &given.value).map_err(|failure| given.place(failure))
        });
        outcome.and_then(|()| self.settle(all)).and_then(|()| accept()).inspect_err(|_| {
            for (given, old) in all.iter().zip(&old).take(tried).rev() {
                // This fails for a property that does not exist, which has nothing to put back.
                self.set(&given.property, old).ok();
            }
        })
    }
}

/// Whether `kept` is `given`, in the same type or another.
pub(super) fn alike(kept: &Variant, given: &Variant) -> bool {
    let kind = given.get_type();
    if kind == VariantType::NIL || kind == VariantType::OBJECT || kept.is_nil() {
        return kept == given;
    }
    type_convert(kept, kind.ord().into()) == *given
}

#[cold]
pub(super) fn cannot_hold(value: &Variant) -> Failure {
    let kind = match value.try_to::<Gd<Object>>() {
        Ok(object) => object.get_class(),
        Err(_) => type_string(value.get_type().ord().into()),
    };
    Failure::new(format!("it cannot hold this {kind}"))
}

#[cold]
fn changed(given: &Variant, kept: &Variant) -> Failure {
    let [shown, kept] = [given, kept].map(|value| quoted(&value.to_string()));
    Failure::new(format!("{}: the engine makes {kept} of {shown}", cannot_hold(given)))
}
