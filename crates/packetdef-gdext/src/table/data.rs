//! Data that the engine indexes with no check of its own, so its parts must agree.
//!
//! The value has passed its [`Shape`](super::Shape) by now, so each part has the right type.

use godot::classes::RenderingServer;
use godot::classes::rendering_server::ArrayFormat as Format;
use godot::prelude::*;

use crate::engine::{Handle, items};
use crate::failure::{Failure, Result};

/// A kind of such data.
#[derive(Clone, Copy, PartialEq)]
pub enum Whole {
    Surfaces,
    Image,
    Keys,
    Curve,
    Polygons,
    Tiles,
    Grid,
    BoneParent,
    BaseType,
}

impl Whole {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "surfaces" => Self::Surfaces,
            "image" => Self::Image,
            "keys" => Self::Keys,
            "curve" => Self::Curve,
            "polygons" => Self::Polygons,
            "tiles" => Self::Tiles,
            "grid" => Self::Grid,
            "bone-parent" => Self::BoneParent,
            "base-type" => Self::BaseType,
            _ => return None,
        })
    }

    /// Checks the value that the property `name` of `object` is to get.
    pub fn check(self, object: &Handle, name: &str, value: &Variant) -> Result {
        match self {
            Self::Surfaces => surfaces(object, name, value),
            Self::Image => image(value),
            Self::Keys => keys(value),
            Self::Curve => {
                let points = count(&part(value, "points"));
                let has_tilts = points == 3 * count(&part(value, "tilts"));
                ensure(has_tilts, "each point needs two handles and a tilt")
            }
            Self::Polygons => polygons(object, name, value),
            Self::Tiles => {
                let bytes = value.to::<PackedByteArray>();
                ensure(tile_cells(bytes.as_slice()).is_some(), "it is not a list of cells")
            }
            Self::Grid => {
                // A cell is two numbers for its place, and one with its item and one of 24 turns.
                let cells = part(value, "cells").try_to::<PackedInt32Array>().unwrap_or_default();
                let is_cell = |cell: &[i32]| matches!(cell, [_, _, it] if (it >> 16) & 31 < 24);
                ensure(cells.as_slice().chunks(3).all(is_cell), "it is not a list of cells")
            }
            Self::BaseType => {
                let base = |of: &String| {
                    object.get(&(&format!("{of}/base_type")).into()).try_to_relaxed().ok()
                };
                let bases = std::iter::successors(Some(value.to_string()), base).take(17);
                let bases: Vec<_> = bases.take_while(|it| !it.is_empty()).collect();
                let is_itself = |base: &String| name.strip_suffix("/base_type") == Some(base);
                ensure(bases.len() <= 16 && !bases.iter().any(is_itself), "its bases have no end")
            }
            // So the bones have no cycle.
            Self::BoneParent => {
                let bone = name.split('/').nth(1).and_then(|it| it.parse::<f64>().ok());
                ensure(value.try_to_relaxed().ok() < bone, "a bone's parent has to come before it")
            }
        }
    }
}

fn ensure(condition: bool, cause: &str) -> Result {
    if condition { Ok(()) } else { Err(Failure::new(cause)) }
}

fn part(dictionary: &Variant, key: &str) -> Variant {
    dictionary.to::<AnyDictionary>().get(key).unwrap_or_default()
}

/// The items of an array of any kind. A part that is missing has none.
fn count(array: &Variant) -> i64 {
    if array.is_nil() { 0 } else { array.call("size", &[]).to() }
}

/// A number that is missing, or is a `float`, is 0.
fn integer(dictionary: &Variant, key: &str) -> i64 {
    part(dictionary, key).try_to().unwrap_or(0)
}

/// The object's value, unless that is the one being set.
fn present(object: &Handle, property: &str, name: &str, value: &Variant) -> Variant {
    if property == name { value.clone() } else { object.get(&property.into()) }
}

/// The cells of a tile map: after a version of 0, each has 12 bytes.
pub fn tile_cells(bytes: &[u8]) -> Option<&[[u8; 12]]> {
    match bytes.strip_prefix(&[0, 0]).or(bytes.is_empty().then_some(bytes))?.as_chunks() {
        (cells, []) => Some(cells),
        _ => None,
    }
}

fn polygons(object: &Handle, name: &str, value: &Variant) -> Result {
    let corners = ["vertices", "polygon"].map(|it| count(&present(object, it, name, value)));
    let corners = corners[0].max(corners[1]);
    let is_sound =
        present(object, "polygons", name, value).to::<AnyArray>().iter_shared().all(|it| {
            let indices = it.try_to::<PackedInt32Array>().unwrap_or_default();
            indices.len() >= 3
                && indices.as_slice().iter().all(|&it| (0..corners).contains(&it.into()))
        });
    ensure(is_sound, "a polygon needs three corners or more, each of them one of the vertices")
}

fn keys(value: &Variant) -> Result {
    // The keys of a 3D track are one array of numbers, whose length the engine does check.
    if value.get_type() != VariantType::DICTIONARY {
        return Ok(());
    }
    let times = part(value, "times").try_to::<PackedFloat32Array>().unwrap_or_default();
    let lists =
        [("values", 1), ("transitions", 1), ("clips", 1), ("handle_modes", 1), ("points", 5)];
    let is_even = lists.into_iter().all(|(key, each)| {
        let list = part(value, key);
        list.is_nil() || count(&list) == each * times.len() as i64
    });
    ensure(is_even && times.as_slice().is_sorted(), "its keys need one time each, in order")
}

fn image(value: &Variant) -> Result {
    // A compressed image would go through a decoder.
    let pixel = match &*part(value, "format").to_string() {
        "Lum8" | "Red8" => 1,
        "LumAlpha8" | "RedGreen" | "RGBA4444" | "RGB565" | "RHalf" => 2,
        "RGB8" => 3,
        "RGBA8" | "RFloat" | "RGHalf" => 4,
        "RGBHalf" => 6,
        "RGFloat" | "RGBAHalf" => 8,
        "RGBFloat" => 12,
        "RGBAFloat" => 16,
        _ => return Err(Failure::new("its format is compressed or unknown")),
    };
    let has_mipmaps = part(value, "mipmaps").booleanize();
    let smaller = |&(width, height): &(i64, i64)| {
        (has_mipmaps && width * height > 1).then(|| ((width / 2).max(1), (height / 2).max(1)))
    };
    let size = (integer(value, "width"), integer(value, "height"));
    let pixels: i64 = std::iter::successors(Some(size), smaller).map(|(x, y)| x * y).sum();
    ensure(count(&part(value, "data")) == pixels * pixel, "its data is not of its size")
}

fn surfaces(mesh: &Handle, name: &str, value: &Variant) -> Result {
    let blend_shapes = count(&present(mesh, "_blend_shape_names", name, value));
    let all = present(mesh, "_surfaces", name, value).to::<AnyArray>();
    ensure(all.len() <= 256, "a mesh has at most 256 surfaces")?;
    all.iter_shared().try_for_each(|it| surface(&it, blend_shapes))
}

fn surface(surface: &Variant, blend_shapes: i64) -> Result {
    let format = Format::from_ord(integer(surface, "format").cast_unsigned());
    let (vertices, indices) = (integer(surface, "vertex_count"), integer(surface, "index_count"));
    let has = |flag| format.is_set(flag);
    // Above the flags that 4.6 has is the version of the layout. An older one would be converted.
    let is_known = format.ord() >> 30 == Format::FLAG_FORMAT_VERSION_2.ord() >> 30
        && !has(Format::FLAG_USES_EMPTY_VERTEX_ARRAY);
    let is_packed = has(Format::FLAG_COMPRESS_ATTRIBUTES);
    let is_coherent = has(Format::VERTEX)
        && has(Format::INDEX) == (indices > 0)
        && has(Format::BONES) == has(Format::WEIGHTS)
        // A packed vertex has the angle of its tangent in it, and a tangent is beside its normal.
        && (has(Format::NORMAL) == has(Format::TANGENT) || has(Format::NORMAL) && !is_packed)
        && !(is_packed && has(Format::FLAG_USE_2D_VERTICES));
    ensure(is_known && is_coherent && vertices > 0, "a surface's format is not known")?;

    let (server, length) = (RenderingServer::singleton(), vertices as i32);
    let vertex = server.mesh_surface_get_format_vertex_stride(format, length)
        + server.mesh_surface_get_format_normal_tangent_stride(format, length);
    let is_sized = [
        ("vertex_data", i64::from(vertex)),
        ("blend_shapes", i64::from(vertex) * blend_shapes),
        ("attribute_data", server.mesh_surface_get_format_attribute_stride(format, length).into()),
        ("skin_data", server.mesh_surface_get_format_skin_stride(format, length).into()),
    ]
    .into_iter()
    .all(|(key, each)| count(&part(surface, key)) == each * vertices);
    ensure(is_sized, "a surface's data is not of the size that its format and vertices give")?;

    // Points, lines, a strip of lines, triangles and a strip of triangles.
    let primitive = part(surface, "primitive").try_to::<u8>().ok().map(usize::from);
    let kinds = [(1, 1), (2, 2), (2, 1), (3, 3), (3, 1)];
    let is_whole = |length: i64| {
        let kind = primitive.and_then(|it| kinds.get(it));
        kind.is_some_and(|&(least, step)| length >= least && length % step == 0)
    };
    let width = if vertices <= 1 << 16 { 2 } else { 4 };
    let is_list = |list: Variant| {
        let bytes = list.try_to::<PackedByteArray>().unwrap_or_default();
        let index = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | i64::from(byte));
        bytes.len().is_multiple_of(width)
            && is_whole((bytes.len() / width) as i64)
            && bytes.as_slice().chunks(width).all(|bytes| index(bytes) < vertices)
    };
    let (list, lods) =
        (part(surface, "index_data"), items(&part(surface, "lods")).unwrap_or_default());
    let is_drawable = count(&list) == indices * width as i64
        && if indices == 0 { is_whole(vertices) && lods.is_empty() } else { is_list(list) }
        && lods.into_iter().skip(1).step_by(2).all(is_list);
    ensure(is_drawable, "a surface's indices do not make whole shapes of its vertices")
}
