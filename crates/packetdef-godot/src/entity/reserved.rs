//! Names for what a node has besides properties. They travel as properties, so the bytes stay
//! those of the specification. The engine has no property whose name starts with a colon.

/// The scene that the node is an instance of, as a [file](super::Value::file). The node's other
/// properties and its children are what differs from that scene.
pub const INSTANCE: &str = ":instance";

/// `true` for a node that an instance above it has already, under the same `name`. It is not built
/// again: its other properties and its children are what differs.
pub const EXISTING: &str = ":existing";

/// `true` for such a node that is to be removed from its instance.
pub const REMOVED: &str = ":removed";

/// For such a node that its parent's class or script makes, its position among the others that are
/// made so, as an `int`. It stands in for a name, which the engine may make up anew each time.
pub const MADE: &str = ":made";

/// Its position among its siblings, as an `int`, where an instance makes that differ from the
/// order in which the nodes are built.
pub const INDEX: &str = ":index";

/// Its owner, as a [node reference](super::Value::NodeReference), or null for none. Without it, a
/// node that is built is owned by the entity's root.
pub const OWNER: &str = ":owner";

/// The groups that it joins, as a `PackedStringArray`.
pub const GROUPS: &str = ":groups";

/// One connection of one of its signals, as an array: the signal and the method as `StringName`s
/// around the target's path from the entity's root as a `String`, then the flags, the number of
/// arguments unbound, and the bound arguments. It may be repeated.
pub const CONNECTION: &str = ":connection";

/// The groups of its instance that it leaves, as a `PackedStringArray`.
pub const LEFT_GROUPS: &str = ":left_groups";

/// A connection of its instance that it no longer has: the first three parts of a [`CONNECTION`].
/// It may be repeated.
pub const DISCONNECTION: &str = ":disconnection";

/// On a shader that is built into a file, that file's path as a `String`, before the `code`. An
/// `#include` may be relative to it.
pub const ORIGIN: &str = ":origin";

/// Whether a property says what a node is or where it goes, so that no update can set it.
pub fn needs_spawn(property: &str) -> bool {
    property.starts_with(':') || matches!(property, "name" | "script")
}

/// Whether a node can be found by this name in a path. A scene file can hold names that `set_name`
/// would change, such as `100%`.
pub fn is_step(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.starts_with('%') && !name.contains(['/', ':'])
}

/// Whether a path can name a node of an entity: `.` for its root, or names from there down.
pub fn leads_down(path: &str) -> bool {
    path == "." || path.split('/').all(is_step)
}
