//! Making sure that an object has the values that it was given.
//!
//! The engine converts, clamps or ignores a value without saying so, and one property may change
//! another. So they are read back once all are set.

use std::rc::Rc;

use foldhash::HashSet;
use godot::classes::{Range, ScrollContainer};
use godot::prelude::*;
use packetdef::quoted;

use crate::catalog::{Declared, Source, Target};
use crate::engine::{alike, cannot_hold, is_null};
use crate::failure::{Failure, Result};
use crate::table::tile_cells;

/// How much of itself a number may lose in 32 bits, and in a unit that the engine converts.
const TOLERANCE: f64 = 2e-5;

/// Whether a property of the engine's need not read as it was set, though it has taken the value.
fn reads_otherwise(name: &str) -> bool {
    matches!(
        name,
        // Worked out from other properties, or from the node's place in the tree.
        "layout_mode" | "anchors_preset"
        // The same place, on a path that loops.
        | "progress" | "progress_ratio"
        // Put by until the node is in the tree.
        | "current_tab"
    ) || name.starts_with("global_")
}

/// A value for a property.
pub(super) struct Given {
    pub(super) property: Rc<Declared>,
    pub(super) value: Variant,
}

impl Given {
    fn place(&self, failure: Failure) -> Failure {
        failure.in_property(&self.property.text)
    }
}

impl Declared {
    fn keeps(&self, value: &Variant, kept: &Variant) -> bool {
        let kind = value.get_type();
        if kept.get_type() == kind {
            return kept == value || self.stands_for(value, kept);
        }
        match self.source {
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
    fn stands_for(&self, value: &Variant, kept: &Variant) -> bool {
        let name = &*self.text;
        let is_close = |gap: f64, size: f64| gap <= TOLERANCE * size.max(1.0);
        // These are whole tables, which the engine takes apart and puts together its own way.
        let is_table = self.source == Source::Dynamic || name.starts_with('_');
        match value.get_type() {
            _ if reads_otherwise(name) => true,
            // A map does not tell of the cells that it has been told are empty.
            VariantType::PACKED_BYTE_ARRAY if name == "tile_map_data" => {
                let [kept, given] = [kept, value].map(Variant::to::<PackedByteArray>);
                let is_filled = |cell: &&[u8; 12]| cell[4..6] != [0xFF; 2];
                let filled = |it| {
                    tile_cells(it)
                        .map(|cells| cells.iter().filter(is_filled).collect::<HashSet<_>>())
                };
                filled(given.as_slice()).is_some_and(|given| filled(kept.as_slice()) == Some(given))
            }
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
    /// What the object has in place of a value, unless it has the value.
    #[inline]
    pub(super) fn instead_of(&self, property: &Declared, value: &Variant) -> Option<Variant> {
        let kept = (!property.is_certain()).then(|| self.handle.get(&property.name))?;
        (!property.keeps(value, &kept)).then_some(kept)
    }

    /// The values that the object does not have, each with what it has instead.
    pub(super) fn unkept<'g>(
        &self,
        all: &'g [Given],
    ) -> impl Iterator<Item = (&'g Given, Variant)> {
        all.iter().enumerate().filter_map(|(index, given)| {
            let kept = self.instead_of(&given.property, &given.value)?;
            let is_later = |later: &Given| later.property.name == given.property.name;
            (!all[index + 1..].iter().any(is_later)).then_some((given, kept))
        })
    }

    /// Fails unless the object has all these values. One that it lacks is first set again, since
    /// what lifts its limit may have come after it, as `allow_greater` comes after `value`.
    pub(super) fn settle(&self, all: &[Given]) -> Result {
        let mut is_settled = true;
        for (given, _) in self.unkept(all) {
            is_settled = false;
            self.make_room(given);
            self.set(&given.property, &given.value).map_err(|failure| given.place(failure))?;
        }
        match (!is_settled).then(|| self.unkept(all).next()).flatten() {
            Some((given, kept)) => Err(given.place(changed(&given.value, &kept))),
            None => Ok(()),
        }
    }

    /// Some setters file the keys of a dictionary backwards, and so put them right on a second go.
    pub(super) fn restore_order(&self, Given { property, value }: &Given) {
        let is_listed = property.source == Source::Class && property.rule.is_none();
        let kept = is_listed.then(|| self.handle.get(&property.name));
        if let Some(kept) = kept.filter(|kept| kept == value && kept.hash_u32() != value.hash_u32())
        {
            self.handle.set(&property.name, &kept);
        }
    }

    /// Outside the tree, a `ScrollContainer` does not know yet how far its content lets it scroll.
    fn make_room(&self, Given { property, value }: &Given) {
        let Some(container) =
            self.handle.object::<ScrollContainer>().filter(|it| !it.is_inside_tree())
        else {
            return;
        };
        let bar = match &*property.text {
            "scroll_horizontal" => container.get_h_scroll_bar().map(Gd::upcast::<Range>),
            "scroll_vertical" => container.get_v_scroll_bar().map(Gd::upcast),
            _ => None,
        };
        if let Some((mut bar, position)) = bar.zip(value.try_to_relaxed::<f64>().ok()) {
            let end = bar.get_max().max(position + bar.get_page());
            bar.set_max(end);
        }
    }
}

#[cold]
fn changed(given: &Variant, kept: &Variant) -> Failure {
    let [shown, kept] = [given, kept].map(|value| quoted(&value.to_string()));
    Failure::new(format!("{}: the engine makes {kept} of {shown}", cannot_hold(given)))
}
