//! Node paths stay inside the entity.
//!
//! A path is judged by its text and its holder's depth, so it is safe whichever nodes come and go
//! later. One in a resource is judged from the shallowest node that holds the resource.

use foldhash::HashMap;
use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::variant::NodePath as Route;

use super::Rules;
use super::properties::{Verdict, variable_type};
use crate::failure::{Failure, Result};

/// Deeper than a message can nest, so that only a container inside itself gets there.
const MAX_NESTING: usize = 512;

/// The node paths that a message has given to objects, and which objects hold which.
#[derive(Default)]
pub(super) struct NodePaths {
    paths: Vec<(InstanceId, String, NodePath)>,
    /// Properties given text that would leave the entity if their setter made a path of it.
    texts: Vec<(InstanceId, String)>,
    /// A holder, and an object that it holds.
    holdings: Vec<(InstanceId, InstanceId)>,
}

impl NodePaths {
    /// Notes what is in the value of a property.
    #[inline]
    pub fn watch(&mut self, holder: InstanceId, name: &str, value: &Variant) -> Result {
        if self.search(holder, name, value, 0)? {
            self.texts.push((holder, name.to_owned()));
        }
        Ok(())
    }

    /// The same for a live node, whose setter cannot be tried to see whether it makes a path.
    pub fn watch_live(&mut self, holder: &Gd<Object>, name: &str, value: &Variant) -> Result {
        if self.search(holder.instance_id(), name, value, 0)? && !keeps_text(holder, name) {
            let cause = "the text could become a node path that leaves the entity";
            return Err(Failure::new(format!("{cause} (see allow_outside_node_paths)")));
        }
        Ok(())
    }

    /// Notes the objects in a value, and not its paths.
    pub fn watch_objects(&mut self, holder: InstanceId, value: &Variant) -> Result {
        let known = self.paths.len();
        self.search(holder, "", value, 0)?;
        self.paths.truncate(known);
        Ok(())
    }

    /// Tells whether the value has text that could lead outside.
    fn search(
        &mut self,
        holder: InstanceId,
        name: &str,
        value: &Variant,
        depth: usize,
    ) -> Result<bool> {
        if depth > MAX_NESTING {
            return Err(Failure::new("a container is nested too deeply"));
        }
        let lists = match value.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => {
                return Ok(could_leave(&value.stringify()));
            }
            VariantType::PACKED_STRING_ARRAY => {
                return Ok(value.to::<PackedStringArray>().as_slice().iter().any(could_leave));
            }
            VariantType::NODE_PATH => {
                self.paths.push((holder, name.to_owned(), value.to()));
                return Ok(false);
            }
            VariantType::OBJECT => {
                self.holdings.extend(value.object_id().map(|held| (holder, held)));
                return Ok(false);
            }
            VariantType::ARRAY => [Some(value.to::<AnyArray>()), None],
            VariantType::DICTIONARY => {
                let dictionary = value.to::<AnyDictionary>();
                [Some(dictionary.keys_array()), Some(dictionary.values_array())]
            }
            _ => return Ok(false),
        };
        let mut has_text = false;
        for item in lists.iter().flatten().flat_map(AnyArray::iter_shared) {
            has_text |= self.search(holder, name, &item, depth + 1)?;
        }
        Ok(has_text)
    }

    /// For each resource that is held, the shallowest node that holds it, however indirectly.
    pub fn holders(&self, root: &Gd<Node>) -> HashMap<InstanceId, Gd<Node>> {
        let mut held = HashMap::<_, Vec<_>>::default();
        for &(holder, object) in self.holdings.iter().filter(|(_, id)| id.is_ref_counted()) {
            held.entry(holder).or_default().push(object);
        }
        let mut nodes: Vec<Gd<Node>> =
            held.keys().filter_map(|&id| Gd::try_from_instance_id(id).ok()).collect();
        nodes.sort_by_cached_key(|node| (depth(root, node), node.instance_id()));
        let mut holders = HashMap::default();
        for node in nodes {
            let mut pending = vec![node.instance_id()];
            while let Some(holder) = pending.pop() {
                for object in held.remove(&holder).unwrap_or_default() {
                    holders.entry(object).or_insert_with(|| node.clone());
                    pending.push(object);
                }
            }
        }
        holders
    }

    /// Judges every path that was noted.
    pub fn check(mut self, rules: &mut Rules, root: &Gd<Node>) -> Result {
        if is_enabler(root) {
            self.watch(root.instance_id(), "enable_node_path", &root.get("enable_node_path"))?;
        }
        for (id, name) in std::mem::take(&mut self.texts) {
            if let Ok(object) = Gd::<Object>::try_from_instance_id(id) {
                self.search(id, &name, &object.get(&name), 0)?;
            }
        }
        let mut holders = None;
        for (id, name, path) in &self.paths {
            let Ok(object) = Gd::<Object>::try_from_instance_id(*id) else { continue };
            let from = match object.try_cast::<Node>() {
                Ok(node) => node,
                // Its path starts at the root of its scene.
                Err(resource) if resource.is_class("ViewportTexture") => root.clone(),
                Err(_) => {
                    let holders = holders.get_or_insert_with(|| self.holders(root));
                    holders.get(id).unwrap_or(root).clone()
                }
            };
            let route = route(path);
            stays_inside(root, &from, &route)
                .and_then(|()| harmless_subnames(rules, &route))
                .map_err(|failure| placed(failure.in_property(name), root, &from))?;
        }
        Ok(())
    }
}

/// Such a node acts on its parent with no property set at all.
pub(super) fn is_enabler(node: &Gd<Node>) -> bool {
    node.is_class("VisibleOnScreenEnabler2D") || node.is_class("VisibleOnScreenEnabler3D")
}

/// Whether text that is given to a property stays text, going by what the property holds now.
fn keeps_text(object: &Gd<Object>, name: &str) -> bool {
    if name.starts_with("metadata/") {
        return true;
    }
    let present = object.get(name);
    let is_of_paths = |query| present.call(query, &[]) == VariantType::NODE_PATH.ord().to_variant();
    match present.get_type() {
        VariantType::STRING | VariantType::STRING_NAME | VariantType::PACKED_STRING_ARRAY => true,
        VariantType::NODE_PATH => false,
        VariantType::ARRAY if is_of_paths("get_typed_builtin") => false,
        VariantType::DICTIONARY
            if is_of_paths("get_typed_key_builtin") || is_of_paths("get_typed_value_builtin") =>
        {
            false
        }
        _ => {
            variable_type(object, name).is_some() && !object.has_method(&format!("@{name}_setter"))
        }
    }
}

fn could_leave(text: &GString) -> bool {
    let text = text.chars();
    text.iter().any(|c| matches!(c, '/' | '%' | ':')) || text == ['.', '.']
}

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
        Err(Failure::new(format!("node path {path} {cause} (see allow_outside_node_paths)")))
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

/// A script may follow a path's subnames, as `get_indexed` and tweens do.
fn harmless_subnames(rules: &mut Rules, route: &Route) -> Result {
    let is_closed = |name: &str| {
        name == "script" || matches!(rules.verdict(None, name), Verdict::Refused(_) | Verdict::File)
    };
    if route.subnames.iter().map(|name| name.as_str()).any(is_closed) {
        let path = quoted(&route.to_string());
        return Err(Failure::new(format!("node path {path} leads to a refused property")));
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

fn depth(root: &Gd<Node>, node: &Gd<Node>) -> usize {
    ancestry(root, node).count() - 1
}

/// Adds the node's path to a failure.
pub(super) fn placed(failure: Failure, root: &Gd<Node>, node: &Gd<Node>) -> Failure {
    ancestry(root, node).fold(failure, |failure, node| failure.in_node(node.get_name()))
}
