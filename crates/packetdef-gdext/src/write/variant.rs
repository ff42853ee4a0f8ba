//! The engine's Variants as packetdef's.

use godot::global::{type_string, var_to_bytes};
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use packetdef::{CompactString, FromBinary};
use packetdef_godot::variant::{self as pg, Variant as Plain};

use super::{check_depth, file_of};
use crate::engine::{flatten, is_null};
use crate::failure::{Failure, Result};

/// Converts a value, unless it is or holds an object, which a Variant's bytes cannot carry.
pub fn plain(value: &Variant, depth: usize) -> Result<Option<Plain>> {
    Ok(Some(match value.get_type() {
        VariantType::NIL => Plain::Nil,
        VariantType::BOOL => Plain::Bool(value.to()),
        VariantType::INT => Plain::Int(value.to()),
        VariantType::FLOAT => Plain::Float(value.to()),
        VariantType::STRING => Plain::String(text(&value.to())),
        VariantType::STRING_NAME => Plain::StringName(name(&value.to())),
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
        kind @ (VariantType::RID | VariantType::CALLABLE | VariantType::SIGNAL) => {
            let name = type_string(kind.ord().into());
            return Err(Failure::new(format!("a value of type {name} cannot be sent")));
        }
        VariantType::NODE_PATH => node_path(&value.to()).into(),
        VariantType::PACKED_STRING_ARRAY => Plain::PackedStringArray(
            value.to::<PackedStringArray>().as_slice().iter().map(text).collect(),
        ),
        // The rest are only numbers.
        _ => Plain::from_binary(var_to_bytes(value).as_slice())?,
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
