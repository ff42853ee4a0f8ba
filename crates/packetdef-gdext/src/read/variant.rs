//! A parsed Variant as the engine's own.

use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::{self as pg, variant as wire};

use super::Build;
use crate::engine::{string, string_name};
use crate::failure::{Failure, Result};

impl Build<'_, '_> {
    pub(super) fn variant(&mut self, value: &pg::Variant) -> Result<Variant> {
        use pg::Variant as V;
        if let Some(simple) = simple(value)? {
            return Ok(simple);
        }
        Ok(match value {
            V::Nil | V::ObjectId(0) => Variant::nil(),
            V::NodePath(it) => node_path(it)?.to_variant(),
            V::PackedByteArray(it) => PackedByteArray::from(&it[..]).to_variant(),
            V::PackedInt32Array(it) => PackedInt32Array::from(&it[..]).to_variant(),
            V::PackedInt64Array(it) => PackedInt64Array::from(&it[..]).to_variant(),
            V::PackedFloat32Array(it) => PackedFloat32Array::from(&it[..]).to_variant(),
            V::PackedFloat64Array(it) => PackedFloat64Array::from(&it[..]).to_variant(),
            V::PackedVector2Array(it) => {
                PackedArray::from_iter(it.iter().map(vector2)).to_variant()
            }
            V::PackedVector3Array(it) => {
                PackedArray::from_iter(it.iter().map(vector3)).to_variant()
            }
            V::PackedVector4Array(it) => {
                PackedArray::from_iter(it.iter().map(vector4)).to_variant()
            }
            V::PackedColorArray(it) => PackedArray::from_iter(it.iter().map(color)).to_variant(),
            V::PackedStringArray(it) => {
                let strings = it.iter().map(|text| string(text));
                strings.collect::<Result<PackedStringArray>>()?.to_variant()
            }
            V::Array(it) => {
                self.array_shape(it)?.fill(it.items.iter().map(|item| self.variant(item)))?
            }
            V::Dictionary(it) => {
                let items = it.entries.iter().flat_map(|entry| [&entry.key, &entry.value]);
                self.dictionary_shape(it)?.fill(items.map(|item| self.variant(item)))?
            }
            V::Object(it) => self.object(it)?,
            V::Rid(0) => Rid::Invalid.to_variant(),
            V::Callable => Callable::invalid().to_variant(),
            V::Signal(it) if **it == wire::Signal::default() => Signal::invalid().to_variant(),
            V::Rid(_) | V::ObjectId(_) | V::Signal(_) => {
                let kind = value.type_of();
                return Err(Failure::new(format!(
                    "the id of this {kind} Variant is another process's"
                )));
            }
            V::Double(it) => {
                let kind = it.type_of();
                return Err(Failure::new(format!("a double-precision {kind} would lose digits")));
            }
            _ => return Err(Failure::new("the type of value is not known")),
        })
    }
}

/// A value that is only numbers or text, and so makes no object and loads no file.
#[inline]
pub(super) fn simple(value: &pg::Variant) -> Result<Option<Variant>> {
    use pg::Variant as V;
    Ok(Some(match value {
        V::String(it) => string(it)?.to_variant(),
        V::StringName(it) => string_name(it)?.to_variant(),
        V::Bool(it) => it.to_variant(),
        V::Int(it) => it.to_variant(),
        V::Float(it) => it.to_variant(),
        V::Vector2(it) => vector2(it).to_variant(),
        V::Vector2i(it) => vector2i(it).to_variant(),
        V::Vector3(it) => vector3(it).to_variant(),
        V::Vector3i(it) => Vector3i::new(it.x, it.y, it.z).to_variant(),
        V::Vector4(it) => vector4(it).to_variant(),
        V::Vector4i(it) => Vector4i::new(it.x, it.y, it.z, it.w).to_variant(),
        V::Rect2(it) => Rect2::new(vector2(&it.position), vector2(&it.size)).to_variant(),
        V::Rect2i(it) => Rect2i::new(vector2i(&it.position), vector2i(&it.size)).to_variant(),
        V::Aabb(it) => Aabb::new(vector3(&it.position), vector3(&it.size)).to_variant(),
        V::Plane(it) => Plane { normal: vector3(&it.normal), d: it.d }.to_variant(),
        V::Quaternion(it) => Quaternion::new(it.x, it.y, it.z, it.w).to_variant(),
        V::Basis(it) => basis(it).to_variant(),
        V::Transform2d(it) => {
            Transform2D::from_cols(vector2(&it.x), vector2(&it.y), vector2(&it.origin)).to_variant()
        }
        V::Transform3d(it) => Transform3D::new(basis(&it.basis), vector3(&it.origin)).to_variant(),
        V::Projection(it) => {
            Projection::new([&it.x, &it.y, &it.z, &it.w].map(vector4)).to_variant()
        }
        V::Color(it) => color(it).to_variant(),
        _ => return Ok(None),
    }))
}

/// The engine makes a path only from text, so each part has to survive being joined.
fn node_path(path: &wire::NodePath) -> Result<NodePath> {
    let text = path.to_string();
    if wire::NodePath::from(&*text) != *path {
        let text = quoted(&text);
        return Err(Failure::new(format!("a part of the path {text} is empty or has a separator")));
    }
    Ok(NodePath::from(&string(&text)?))
}

fn vector2(it: &wire::Vector2) -> Vector2 {
    Vector2::new(it.x, it.y)
}

fn vector2i(it: &wire::Vector2i) -> Vector2i {
    Vector2i::new(it.x, it.y)
}

fn vector3(it: &wire::Vector3) -> Vector3 {
    Vector3::new(it.x, it.y, it.z)
}

fn vector4(it: &wire::Vector4) -> Vector4 {
    Vector4::new(it.x, it.y, it.z, it.w)
}

fn basis(it: &wire::Basis) -> Basis {
    Basis::from_cols(vector3(&it.x), vector3(&it.y), vector3(&it.z))
}

fn color(it: &wire::Color) -> Color {
    Color::from_rgba(it.r, it.g, it.b, it.a)
}
