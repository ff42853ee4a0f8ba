//! Ways into the engine that the reader, the writer and the rules share.

mod handle;
mod listing;
mod scripts;

use godot::classes::object::ConnectFlags;
use godot::prelude::*;

pub use self::handle::Handle;
pub use self::listing::{Listed, listed, signal_names};
pub use self::scripts::ScriptCache;

/// The node, its parent and so on.
pub fn upwards(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
}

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

/// The connections of a signal that a scene would save, each with its flags.
pub fn persistent(
    source: &Object,
    signal: &StringName,
) -> impl Iterator<Item = (Callable, u64)> + use<> {
    let list = source.get_signal_connection_list(signal);
    (0..list.len()).filter_map(move |index| {
        let entry = list.at(index);
        let flags = entry.at("flags").to::<ConnectFlags>();
        flags.is_set(ConnectFlags::PERSIST).then(|| (entry.at("callable").to(), flags.ord()))
    })
}

/// The engine's mark on a connection that came from a scene. Its API has no name for it.
pub const INHERITED_CONNECTION: u8 = 32;
