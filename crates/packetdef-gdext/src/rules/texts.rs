//! Text that a setter could turn into a node path.

use godot::prelude::*;
use packetdef_godot as pg;

use super::facts::Facts;

/// Whether a path that is made of this text could lead out of an entity.
pub fn could_leave(text: impl Iterator<Item = char> + Clone) -> bool {
    text.clone().any(|c| matches!(c, '/' | '%' | ':')) || text.eq(['.', '.'])
}

/// Whether a value has no path, no object, and no text that [could leave](could_leave).
pub fn is_inert(value: &pg::Variant) -> bool {
    use pg::Variant as V;
    match value {
        V::NodePath(_) | V::Object(_) => false,
        V::String(text) | V::StringName(text) => !could_leave(text.chars()),
        V::PackedStringArray(texts) => !texts.iter().any(|text| could_leave(text.chars())),
        V::Array(array) => array.items.iter().all(is_inert),
        V::Dictionary(map) => map.entries.iter().all(|it| is_inert(&it.key) && is_inert(&it.value)),
        _ => true,
    }
}

impl Facts {
    /// Whether text that is given to a property stays text, going by what the property holds now.
    pub(super) fn keeps_text(&self, object: &Gd<Object>, name: &str) -> bool {
        let variable = self.variable_type(object, name);
        if name.starts_with("metadata/") || variable == Some(VariantType::STRING) {
            return true;
        }
        // A setter is free to put a path in a variable that has no type, whatever is in it now.
        let has_setter = variable.is_some() && object.has_method(&format!("@{name}_setter"));
        if has_setter && variable == Some(VariantType::NIL) {
            return false;
        }
        let present = object.get(name);
        let is_of_paths =
            |query| present.call(query, &[]) == VariantType::NODE_PATH.ord().to_variant();
        match present.get_type() {
            VariantType::STRING | VariantType::STRING_NAME | VariantType::PACKED_STRING_ARRAY => {
                true
            }
            VariantType::NODE_PATH => false,
            VariantType::ARRAY if is_of_paths("get_typed_builtin") => false,
            VariantType::DICTIONARY
                if is_of_paths("get_typed_key_builtin")
                    || is_of_paths("get_typed_value_builtin") =>
            {
                false
            }
            _ => variable.is_some() && !has_setter,
        }
    }

    /// The properties in which an object's script could put a path. With no script it has none.
    pub(super) fn places_for_paths(&self, object: &Gd<Object>) -> Vec<String> {
        use VariantType as Type;
        let Some(variables) = self.variables(object) else { return Vec::new() };
        let open = variables.iter().filter(|(_, kind)| {
            matches!(**kind, Type::NIL | Type::NODE_PATH | Type::ARRAY | Type::DICTIONARY)
        });
        open.map(|(name, _)| name).chain(&self.class(object).paths).cloned().collect()
    }
}
