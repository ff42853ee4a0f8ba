//! The names under which a node has what is no property.

pub use packetdef_godot::reserved::*;

/// The groups of its instance that it leaves, as a `PackedStringArray`.
pub const LEFT_GROUPS: &str = ":left_groups";

/// A connection of its instance that it no longer has: the first three parts of a [`CONNECTION`].
/// It may be repeated.
pub const DISCONNECTION: &str = ":disconnection";

/// The engine's mark on a connection that came from a scene. Its API has no name for it.
pub const INHERITED_FLAG: u8 = 32;
