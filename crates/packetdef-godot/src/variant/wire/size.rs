//! How many bytes a value takes.

use packetdef::CompactString;

use super::body::{Body, counted_size};
use super::narrowed;
use crate::variant::value::with_plain_types;
use crate::variant::{Array, Dictionary, Double, ElementType, Object, Variant};

/// A header, a count or a set of flags.
const WORD: usize = 4;

macro_rules! variant {
    ($($plain:ident)*; $($real:ident)*) => {
        /// The size of `value`, without what lies more than `nesting` containers deep.
        #[inline(always)]
        pub fn variant(value: &Variant, nesting: usize) -> usize {
            WORD + match value {
                Variant::Nil | Variant::Callable => 0,
                Variant::Bool(_) => WORD,
                Variant::Int(number) => i32::try_from(*number).map_or(8, |_| 4),
                Variant::Float(number) => narrowed(*number).map_or(8, |_| 4),
                Variant::String(text) | Variant::StringName(text) => text.size(),
                Variant::NodePath(path) => {
                    3 * WORD + texts(&path.names, 0) + texts(&path.subnames, 0)
                }
                Variant::ObjectId(id) => id.size(),
                Variant::Signal(signal) => signal.name.size() + signal.object_id.size(),
                Variant::PackedStringArray(items) => WORD + texts(items, 1),
                Variant::Array(value) => array(value, nesting),
                Variant::Dictionary(value) => dictionary(value, nesting),
                Variant::Object(value) => object(value, nesting),
                $(Variant::$plain(body) => body.size(),)*
                $(Variant::$real(body) => body.size(),)*
                Variant::Double(double) => match &**double {
                    $(Double::$real(body) => body.size(),)*
                },
            }
        }
    };
}

with_plain_types!(variant);

fn texts(texts: &[CompactString], terminator: usize) -> usize {
    texts.iter().map(|text| counted_size(text.len() + terminator)).sum()
}

#[inline(always)]
fn counted<V>(items: &[V], nesting: usize, size: impl Fn(&V, usize) -> usize) -> usize {
    let items = |nesting| items.iter().map(|item| size(item, nesting)).sum();
    WORD + nesting.checked_sub(1).map_or(0, items)
}

fn element_type(element_type: Option<&ElementType>) -> usize {
    match element_type {
        None => 0,
        Some(ElementType::Class(text) | ElementType::Script(text)) => text.size(),
        Some(_) => WORD,
    }
}

#[inline(never)]
fn array(array: &Array, nesting: usize) -> usize {
    element_type(array.item_type.as_deref()) + counted(&array.items, nesting, variant)
}

#[inline(never)]
fn dictionary(dictionary: &Dictionary, nesting: usize) -> usize {
    let entries = counted(&dictionary.entries, nesting, |entry, nesting| {
        variant(&entry.key, nesting) + variant(&entry.value, nesting)
    });
    element_type(dictionary.key_type.as_deref())
        + element_type(dictionary.value_type.as_deref())
        + entries
}

#[inline(never)]
fn object(object: &Object, nesting: usize) -> usize {
    let properties = counted(&object.properties, nesting, |property, nesting| {
        property.name.size() + variant(&property.value, nesting)
    });
    object.class.size() + if object.class.is_empty() { 0 } else { properties }
}
