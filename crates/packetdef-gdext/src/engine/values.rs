//! The engine's values: looking into them, and making text of ours.

use godot::global::{type_convert, type_string};
use godot::prelude::*;
use packetdef::quoted;

use crate::failure::{Failure, Result};

/// Whether it is null, or an object that has been freed.
pub fn is_null(value: &Variant) -> bool {
    match value.get_type() {
        VariantType::OBJECT => !value.booleanize(),
        other => other == VariantType::NIL,
    }
}

/// A key, its value, the next key and so on.
pub fn flatten(dictionary: &AnyDictionary) -> impl Iterator<Item = Variant> + use<> {
    // The engine's own iteration looks each key up again, and loses its way at a NaN.
    let (keys, values) = (dictionary.keys_array(), dictionary.values_array());
    (0..keys.len()).flat_map(move |index| [keys.at(index), values.at(index)])
}

/// What is in an array, or in a [flattened](flatten) dictionary. Other values have no items.
pub fn items(value: &Variant) -> Option<Vec<Variant>> {
    match value.get_type() {
        VariantType::ARRAY => Some(value.to::<AnyArray>().iter_shared().collect()),
        VariantType::DICTIONARY => Some(flatten(&value.to()).collect()),
        _ => None,
    }
}

/// Whether `kept` is `given`, in the same type or another.
pub fn alike(kept: &Variant, given: &Variant) -> bool {
    let kind = given.get_type();
    if kind == VariantType::NIL || kind == VariantType::OBJECT || kept.is_nil() {
        return kept == given;
    }
    type_convert(kept, kind.ord().into()) == *given
}

#[cold]
pub fn cannot_hold(value: &Variant) -> Failure {
    let kind = match value.try_to::<Gd<Object>>() {
        Ok(object) => object.get_class(),
        Err(_) => type_string(value.get_type().ord().into()),
    };
    Failure::new(format!("it cannot hold this {kind}"))
}

/// The same text in the engine, which would cut it at a NUL.
pub fn string(text: &str) -> Result<GString> {
    if text.contains('\0') {
        return Err(Failure::new(format!("the text {} has a NUL in it", quoted(text))));
    }
    // The engine's UTF-8 reader drops a byte-order mark.
    if text.starts_with('\u{feff}') {
        return Ok(GString::from(&text.chars().collect::<Vec<_>>()[..]));
    }
    Ok(text.into())
}

pub fn string_name(text: &str) -> Result<StringName> {
    string(text).map(|text| StringName::from(&text))
}
