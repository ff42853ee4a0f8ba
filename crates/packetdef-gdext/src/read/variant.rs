//! A parsed Variant as the engine's own.

use godot::global::bytes_to_var;
use godot::prelude::*;
use packetdef::binary::Lazy;
use packetdef::{ToBinary, quoted};
use packetdef_godot::{self as pg, variant as wire};

use super::Build;
use crate::engine::{string, string_name};
use crate::failure::{Failure, Result};

impl Build<'_, '_> {
    /// Lends `take` the value. To return it would move it several times, each of which stalls the
    /// processor, and that was a fifth of an update's time.
    #[inline]
    pub(super) fn with_variant(
        &mut self,
        bytes: &Lazy<pg::Variant>,
        take: impl FnOnce(&mut Self, &Variant) -> Result,
    ) -> Result {
        let decoded = bytes.decode();
        let decoded = decoded.as_ref().map_err(Clone::clone)?;
        match &numbers(decoded) {
            Some(value) => take(self, value),
            None => self.variant(decoded).and_then(|value| take(self, &value)),
        }
    }

    pub(super) fn variant(&mut self, value: &pg::Variant) -> Result<Variant> {
        use pg::Variant as V;
        Ok(match value {
            V::Nil | V::ObjectId(0) => Variant::nil(),
            V::String(it) => string(it)?.to_variant(),
            V::StringName(it) => string_name(it)?.to_variant(),
            V::NodePath(it) => node_path(it)?.to_variant(),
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
            // The rest are only numbers.
            _ => match numbers(value) {
                Some(common) => common,
                None => bytes_to_var(&value.to_binary()?.into()),
            },
        })
    }
}

/// The commonest values, which the engine's own decoder would be too slow for.
#[inline]
fn numbers(value: &pg::Variant) -> Option<Variant> {
    use pg::Variant as V;
    Some(match value {
        V::Bool(it) => it.to_variant(),
        V::Int(it) => it.to_variant(),
        V::Float(it) => it.to_variant(),
        V::Vector2(it) => vector2(it).to_variant(),
        V::Vector3(it) => vector3(it).to_variant(),
        V::Quaternion(it) => Quaternion::new(it.x, it.y, it.z, it.w).to_variant(),
        V::Transform2d(it) => {
            Transform2D::from_cols(vector2(&it.x), vector2(&it.y), vector2(&it.origin)).to_variant()
        }
        V::Transform3d(it) => Transform3D::new(basis(&it.basis), vector3(&it.origin)).to_variant(),
        V::Color(it) => Color::from_rgba(it.r, it.g, it.b, it.a).to_variant(),
        _ => return None,
    })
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

fn vector3(it: &wire::Vector3) -> Vector3 {
    Vector3::new(it.x, it.y, it.z)
}

fn basis(it: &wire::Basis) -> Basis {
    Basis::from_cols(vector3(&it.x), vector3(&it.y), vector3(&it.z))
}
