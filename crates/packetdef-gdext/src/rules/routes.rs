//! Where a node path leads from a node of the entity.

use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::variant::NodePath as Route;

use crate::failure::{Failure, Result};

pub(super) fn route(path: &NodePath) -> Route {
    path.to_string().as_str().into()
}

/// The node that the first `count` names lead to.
pub(super) fn follow(from: &Gd<Node>, route: &Route, count: usize) -> Option<Gd<Node>> {
    match &route.names[..count] {
        _ if route.absolute => None,
        [] => Some(from.clone()),
        names => from.get_node_or_null(&names.join("/")),
    }
}

pub(super) fn stays_inside(root: &Gd<Node>, from: &Gd<Node>, route: &Route) -> Result {
    let refuse = |cause| {
        let path = quoted(&route.to_string());
        Err(Failure::new(format!("node path {path} {cause}")).see("allow_outside_node_paths", &[]))
    };
    let mut depth = depth(root, from);
    for name in &route.names {
        depth = match name.as_str() {
            "." => depth,
            ".." if depth == 0 => return refuse("leaves the entity"),
            ".." => depth - 1,
            // All that is sure of a unique node is that it is below its owner.
            name if name.starts_with('%') => 1,
            _ => depth + 1,
        };
    }
    if route.absolute {
        return refuse("leaves the entity");
    }
    // One that the entity lacks would be looked for in the scene that comes to own the entity.
    let unique = route.names.iter().rposition(|name| name.starts_with('%'));
    let is_inside = |node: Gd<Node>| !root.is_inside_tree() || root.is_ancestor_of(&node);
    if unique.is_some_and(|last| !follow(from, route, last + 1).is_some_and(is_inside)) {
        return refuse("has a unique name that is not in the entity");
    }
    Ok(())
}

/// The node and its ancestors, up to the entity's root.
pub(super) fn ancestry(root: &Gd<Node>, node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    std::iter::successors(
        Some(node.clone()),
        move |node| {
            if node == root { None } else { node.get_parent() }
        },
    )
}

pub(super) fn depth(root: &Gd<Node>, node: &Gd<Node>) -> usize {
    ancestry(root, node).count() - 1
}

/// Adds the node's path to a failure.
pub(super) fn placed(failure: Failure, root: &Gd<Node>, node: &Gd<Node>) -> Failure {
    ancestry(root, node).fold(failure, |failure, node| failure.in_node(node.get_name()))
}
