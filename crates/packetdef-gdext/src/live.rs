//! Entities that the game has, and may free at any time.

use godot::prelude::*;

use crate::failure::Failure;

/// Takes a node out of the tree now, so that its name is free, and frees it after this frame.
pub fn dismiss(mut node: Gd<Node>) {
    node.queue_free();
    if let Some(mut parent) = node.get_parent() {
        parent.remove_child(&node);
    }
}

/// A message names an id that no entity has.
pub fn unknown() -> Failure {
    Failure::new("there is no such entity")
}

/// A message names an entity whose node is gone.
pub fn freed() -> Failure {
    Failure::new("its node has been freed")
}
