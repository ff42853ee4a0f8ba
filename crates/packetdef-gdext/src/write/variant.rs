//! The engine's Variants as packetdef's.

use godot::meta::inspect::ElementType;
use godot::prelude::*;
use packetdef::CompactString;
use packetdef_godot::variant::{self as pg, Variant as Plain};

use super::{check_depth, file_of};
use crate::engine::{flatten, is_null};
use crate::failure::{Failure, Result};

/// Converts a value, unless it is or holds an object, which a Variant's bytes cannot carry.
pub fn plain(value: &Variant, depth: usize) -> Result<Option<Plain>> {
    macro_rules! parts {
        ($type:ty: $($($part:ident).+),*) => {{
            let value = value.to::<$type>();
            [$(value.$($part).+),*].into()
        }};
    }
    macro_rules! packed {
        ($type:ty $(, $convert:expr)?) => {
            value.to::<$type>().as_slice().iter().cloned()$(.map($convert))?.collect()
        };
    }
    Ok(Some(match value.get_type() {
        VariantType::NIL => Plain::Nil,
        VariantType::BOOL => Plain::Bool(value.to()),
        VariantType::INT => Plain::Int(value.to()),
        VariantType::FLOAT => Plain::Float(value.to()),
        VariantType::STRING => Plain::String(text(&value.to())),
        VariantType::STRING_NAME => Plain::StringName(name(&value.to())),
        VariantType::NODE_PATH => node_path(&value.to()).into(),
        VariantType::VECTOR2 => Plain::Vector2(parts!(Vector2: x, y)),
        VariantType::VECTOR2I => Plain::Vector2i(parts!(Vector2i: x, y)),
        VariantType::VECTOR3 => Plain::Vector3(parts!(Vector3: x, y, z)),
        VariantType::VECTOR3I => Plain::Vector3i(parts!(Vector3i: x, y, z)),
        VariantType::VECTOR4 => Plain::Vector4(parts!(Vector4: x, y, z, w)),
        VariantType::VECTOR4I => Plain::Vector4i(parts!(Vector4i: x, y, z, w)),
        VariantType::QUATERNION => Plain::Quaternion(parts!(Quaternion: x, y, z, w)),
        VariantType::COLOR => Plain::Color(parts!(Color: r, g, b, a)),
        VariantType::PLANE => Plain::Plane(parts!(Plane: normal.x, normal.y, normal.z, d)),
        VariantType::RECT2 => Plain::Rect2(parts!(Rect2: position.x, position.y, size.x, size.y)),
        VariantType::RECT2I => {
            Plain::Rect2i(parts!(Rect2i: position.x, position.y, size.x, size.y))
        }
        VariantType::AABB => {
            Plain::Aabb(parts!(Aabb: position.x, position.y, position.z, size.x, size.y, size.z))
        }
        VariantType::TRANSFORM2D => {
            Plain::Transform2d(parts!(Transform2D: a.x, a.y, b.x, b.y, origin.x, origin.y))
        }
        VariantType::BASIS => basis(value.to()).into(),
        VariantType::TRANSFORM3D => {
            let transform = value.to::<Transform3D>();
            pg::Transform3d::new(basis(transform.basis), vector3(transform.origin)).into()
        }
        VariantType::PROJECTION => {
            let [x, y, z, w] = value.to::<Projection>().cols.map(vector4);
            pg::Projection::new(x, y, z, w).into()
        }
        VariantType::PACKED_BYTE_ARRAY => Plain::PackedByteArray(packed!(PackedByteArray)),
        VariantType::PACKED_INT32_ARRAY => Plain::PackedInt32Array(packed!(PackedInt32Array)),
        VariantType::PACKED_INT64_ARRAY => Plain::PackedInt64Array(packed!(PackedInt64Array)),
        VariantType::PACKED_FLOAT32_ARRAY => Plain::PackedFloat32Array(packed!(PackedFloat32Array)),
        VariantType::PACKED_FLOAT64_ARRAY => Plain::PackedFloat64Array(packed!(PackedFloat64Array)),
        VariantType::PACKED_STRING_ARRAY => {
            Plain::PackedStringArray(packed!(PackedStringArray, |item| text(&item)))
        }
        VariantType::PACKED_VECTOR2_ARRAY => {
            Plain::PackedVector2Array(packed!(PackedVector2Array, |v| [v.x, v.y].into()))
        }
        VariantType::PACKED_VECTOR3_ARRAY => {
            Plain::PackedVector3Array(packed!(PackedVector3Array, vector3))
        }
        VariantType::PACKED_VECTOR4_ARRAY => {
            Plain::PackedVector4Array(packed!(PackedVector4Array, vector4))
        }
        VariantType::PACKED_COLOR_ARRAY => {
            Plain::PackedColorArray(packed!(PackedColorArray, |c| [c.r, c.g, c.b, c.a].into()))
        }
        VariantType::ARRAY => {
            let array = value.to::<AnyArray>();
            let Some(items) = all_plain(array.iter_shared(), depth)? else { return Ok(None) };
            pg::Array { items, ..empty_array(&array)? }.into()
        }
        VariantType::DICTIONARY => {
            let dictionary = value.to::<AnyDictionary>();
            let Some(items) = all_plain(flatten(&dictionary), depth)? else { return Ok(None) };
            let mut items = items.into_iter();
            let pairs = std::iter::from_fn(|| items.next().zip(items.next()));
            let entries = pairs.map(|(key, value)| pg::Entry { key, value }).collect();
            pg::Dictionary { entries, ..empty_dictionary(&dictionary)? }.into()
        }
        VariantType::OBJECT if is_null(value) => Plain::Nil,
        VariantType::OBJECT => return Ok(None),
        other => {
            let name = godot::global::type_string(other.ord().into());
            return Err(Failure::new(format!("a value of type {name} cannot be sent")));
        }
    }))
}

pub fn empty_array(array: &AnyArray) -> Result<pg::Array> {
    Ok(pg::Array { items: Vec::new(), item_type: element_type(array.element_type())? })
}

pub fn empty_dictionary(dictionary: &AnyDictionary) -> Result<pg::Dictionary> {
    Ok(pg::Dictionary {
        entries: Vec::new(),
        key_type: element_type(dictionary.key_element_type())?,
        value_type: element_type(dictionary.value_element_type())?,
    })
}

pub fn name(name: &StringName) -> CompactString {
    text(&name.into())
}

fn text(text: &GString) -> CompactString {
    text.chars().iter().collect()
}

fn all_plain(items: impl Iterator<Item = Variant>, depth: usize) -> Result<Option<Vec<Plain>>> {
    check_depth(depth + 1)?;
    items.map(|item| plain(&item, depth + 1)).collect()
}

fn element_type(element: ElementType) -> Result<Option<Box<pg::ElementType>>> {
    let unsendable = || Failure::new("the type of its elements has no file of its own");
    Ok(Some(Box::new(match element {
        ElementType::Untyped => return Ok(None),
        ElementType::Builtin(builtin) => {
            pg::Type::from_id(builtin.ord().cast_unsigned()).ok_or_else(unsendable)?.into()
        }
        ElementType::Class(class) => pg::ElementType::Class(class.to_string().into()),
        ElementType::ScriptClass(script) => {
            let path = script.script().and_then(|script| file_of(&script.upcast()));
            pg::ElementType::Script(path.ok_or_else(unsendable)?.into())
        }
    })))
}

fn node_path(path: &NodePath) -> pg::NodePath {
    pg::NodePath {
        absolute: path.is_absolute(),
        names: (0..path.get_name_count()).map(|at| name(&path.get_name(at))).collect(),
        subnames: (0..path.get_subname_count()).map(|at| name(&path.get_subname(at))).collect(),
    }
}

fn vector3(Vector3 { x, y, z }: Vector3) -> pg::Vector3 {
    pg::Vector3::new(x, y, z)
}

fn vector4(Vector4 { x, y, z, w }: Vector4) -> pg::Vector4 {
    pg::Vector4::new(x, y, z, w)
}

fn basis(basis: Basis) -> pg::Basis {
    let [x, y, z] = basis.to_cols().map(vector3);
    pg::Basis::new(x, y, z)
}
