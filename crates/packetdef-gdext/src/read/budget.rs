//! Limits on the work that a few bytes can ask for.

use godot::prelude::*;

use super::catalog::Class;
use crate::failure::{Failure, Result};

/// Nodes and resources in one message, the nodes inside its instances included.
const OBJECTS: usize = 1 << 18;

/// Small steps in one message: siblings passed by a node that moves, and resources reached through
/// a shared one.
const STEPS: usize = 1 << 25;

/// Pixels and their like in one message, which the engine generates from a few numbers.
const CELLS: usize = 1 << 28;

/// A vertex or a particle, in cells.
const VERTEX: usize = 32;

/// The most items of a list, or cells along a side, that a number can ask for.
const LONGEST: usize = 1 << 14;

/// The highest number of a tile set's layer, terrain or pattern. The engine makes all below it.
const TILE_INDEX: usize = 1024;

/// The properties whose product is a number of vertices.
const SUBDIVISIONS: [&str; 13] = [
    "rings",
    "radial_segments",
    "ring_segments",
    "sides",
    "ring_sides",
    "sections",
    "section_rings",
    "section_segments",
    "radial_steps",
    "spin_sides",
    "subdivide_width",
    "subdivide_height",
    "subdivide_depth",
];

/// What a number in a property stands for.
enum Cost {
    Vertices,
    Sides,
    Dimension,
    Subdivision,
    Items,
}

impl Cost {
    fn of(class: &Class, name: &str, kind: VariantType) -> Option<Self> {
        Some(match name {
            "visible_instance_count" => return None,
            "amount" | "instance_count" => Self::Vertices,
            "size" if kind == VariantType::VECTOR2I => Self::Sides,
            "width" | "height" | "depth" if class.name.contains("Texture") => Self::Dimension,
            "map_width" | "map_depth" => Self::Dimension,
            _ if SUBDIVISIONS.contains(&name) => Self::Subdivision,
            _ if name.ends_with("_count") && !name.contains("parameter") => Self::Items,
            _ => return None,
        })
    }
}

/// What a message has used.
#[derive(Default, Clone, Copy)]
pub struct Budget {
    objects: usize,
    steps: usize,
    cells: usize,
}

impl Budget {
    pub(super) fn objects(&mut self, count: usize) -> Result {
        spend(&mut self.objects, count, OBJECTS, "nodes and resources")
    }

    pub(super) fn steps(&mut self, count: usize) -> Result {
        spend(&mut self.steps, count, STEPS, "steps to order its nodes and share its resources")
    }

    /// Charges for what the engine allocates because of a number in a property of its own. `volume`
    /// is the product of the dimensions that the object has been given.
    pub(super) fn property(
        &mut self,
        class: &Class,
        name: &str,
        value: &Variant,
        volume: &mut usize,
    ) -> Result {
        if class.name.starts_with("Tile") {
            for index in name.split('/').filter_map(|part| part.rsplit_once('_')?.1.parse().ok()) {
                self.steps(at_most(index, TILE_INDEX)?)?;
            }
        }
        let cells = match Cost::of(class, name, value.get_type()) {
            None => return Ok(()),
            Some(Cost::Vertices) => number(value)?.saturating_mul(VERTEX),
            Some(Cost::Sides) => {
                let Vector2i { x, y } = value.to();
                return at_most(x.max(y).max(0) as usize, LONGEST).map(drop);
            }
            Some(Cost::Dimension) => grow(volume, value)?,
            Some(Cost::Subdivision) => grow(volume, value)?.saturating_mul(VERTEX),
            Some(Cost::Items) => return self.objects(at_most(number(value)?, LONGEST)?),
        };
        spend(&mut self.cells, cells, CELLS, "pixels, or as much in vertices and particles")
    }
}

/// The product of the dimensions that a live node has, and that an update leaves as they are.
pub(super) fn volume(node: &Gd<Node>, class: &Class, is_updated: impl Fn(&str) -> bool) -> usize {
    let kept = SUBDIVISIONS.iter().filter(|name| !is_updated(name));
    kept.filter_map(|&name| number(&node.get(&class.properties.get(name)?.name)).ok())
        .fold(1, |volume, side| volume.saturating_mul(side.max(1)))
}

/// Whether a property of the engine's own may be charged for a value of this type.
pub(super) fn may_charge(class: &Class, name: &str, kind: VariantType) -> bool {
    Cost::of(class, name, kind).is_some() || class.name.starts_with("Tile")
}

/// The count that the engine would make of a value.
fn number(value: &Variant) -> Result<usize> {
    let number = value.try_to_relaxed::<i32>();
    let number = number.map_err(|_| Failure::new("it has to be a number that fits 32 bits"))?;
    Ok(usize::try_from(number).unwrap_or(0))
}

fn grow(volume: &mut usize, side: &Variant) -> Result<usize> {
    *volume = volume.saturating_mul(at_most(number(side)?, LONGEST)?.max(1));
    Ok(*volume)
}

fn at_most(number: usize, limit: usize) -> Result<usize> {
    if number > limit {
        return Err(Failure::new(format!("{number} is above the limit of {limit}")));
    }
    Ok(number)
}

fn spend(used: &mut usize, count: usize, limit: usize, what: &str) -> Result {
    *used = used.saturating_add(count);
    if *used > limit {
        return Err(Failure::new(format!("the message needs more than {limit} {what}")));
    }
    Ok(())
}
