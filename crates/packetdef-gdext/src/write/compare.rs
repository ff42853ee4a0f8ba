//! Whether a live value is the one that the receiver has already. In doubt it is not, and is sent.

use godot::prelude::*;

use super::{Walk, check_depth, file_of};
use crate::engine::{is_null, items};

/// Equality that, unlike the engine's, tells `1` from `1.0` and minds the order of keys.
pub fn equal(live: &Variant, default: &Variant) -> bool {
    pairwise(live, default, 0, &mut |live, default| {
        (is_null(live) && is_null(default))
            || (live.get_type() == default.get_type() && live == default)
    })
}

/// Compares containers item by item, and all else by `leaves`.
fn pairwise(
    a: &Variant,
    b: &Variant,
    depth: usize,
    leaves: &mut dyn FnMut(&Variant, &Variant) -> bool,
) -> bool {
    let same_kind = a.get_type() == b.get_type();
    let Some((a, b)) = same_kind.then(|| items(a).zip(items(b))).flatten() else {
        return leaves(a, b);
    };
    check_depth(depth).is_ok()
        && a.len() == b.len()
        && a.iter().zip(&b).all(|(a, b)| pairwise(a, b, depth + 1, leaves))
}

impl Walk<'_> {
    /// Whether a property of `node` is what a scene file makes it.
    pub(super) fn is_as_saved(&mut self, node: &Gd<Node>, live: &Variant, saved: &Variant) -> bool {
        pairwise(live, saved, 0, &mut |live, saved| match (live.get_type(), saved.get_type()) {
            // Most of the engine's properties keep 32 bits of what the file says.
            (VariantType::FLOAT, VariantType::FLOAT) => {
                let (live, saved) = (live.to::<f64>(), saved.to::<f64>());
                live == saved || live == f64::from(saved as f32)
            }
            (VariantType::OBJECT, VariantType::NODE_PATH) => {
                let target = self.instances.brought_at(node, &saved.to());
                target.is_some() && target == live.try_to().ok()
            }
            _ => match (live.try_to::<Gd<Resource>>(), saved.try_to::<Gd<Resource>>()) {
                // A copy that the game has made is the node's own, however alike.
                (Ok(live), Ok(saved)) => {
                    (live.is_local_to_scene() || live.get_path() == saved.get_path())
                        && self.is_alike(live, saved, 0)
                }
                _ => equal(live, saved),
            },
        })
    }

    fn is_alike(&mut self, live: Gd<Resource>, saved: Gd<Resource>, depth: usize) -> bool {
        if let Some(file) = file_of(&live) {
            return Some(file) == file_of(&saved);
        }
        if live.get_class() != saved.get_class() || check_depth(depth).is_err() {
            return false;
        }
        let pair = (live.instance_id(), saved.instance_id());
        if let Some(&known) = self.alike.get(&pair) {
            return known;
        }
        // A cycle is alike unless something in it is not.
        self.alike.insert(pair, true);
        let [live, saved] = [live, saved].map(|it| {
            let mut readings = self.subject(it.upcast()).readings(&|_| false);
            readings.retain(|reading| reading.changed);
            readings
        });
        let mut leaves = |a: &Variant, b: &Variant| match (a.try_to(), b.try_to()) {
            (Ok(a), Ok(b)) => self.is_alike(a, b, depth + 1),
            _ => equal(a, b),
        };
        let alike = live.len() == saved.len()
            && live.iter().zip(&saved).all(|(a, b)| {
                a.slot.name == b.slot.name && pairwise(&a.value, &b.value, depth, &mut leaves)
            });
        if !alike {
            // Others may have been found alike on the strength of this pair.
            self.alike.retain(|_, alike| !*alike);
        }
        self.alike.insert(pair, alike);
        alike
    }
}
