//! Ways into the engine that the reader, the writer and the rules share.

mod handle;
mod listing;
mod scripts;
mod threads;
mod values;

use godot::classes::object::ConnectFlags;
use godot::prelude::*;

pub use self::handle::Handle;
pub use self::listing::{Listed, listed, signal_names};
pub use self::scripts::ScriptCache;
pub use self::threads::{Setting, on_main_thread};
pub use self::values::{alike, cannot_hold, flatten, is_null, items, string, string_name};

/// The node, its parent and so on.
pub fn upwards(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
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
