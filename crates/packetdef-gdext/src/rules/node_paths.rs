//! Node paths stay inside the entity.
//!
//! A path is judged by its text and its holder's depth, so it is safe whichever nodes come and go
//! later. One in a resource is judged from the shallowest node that holds the resource.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::variant::NodePath as Route;

use super::budget::Load;
use super::inspection::Inspection;
use super::routes::{depth, placed, route, stays_inside};
use crate::catalog::{Declared, Target};
use crate::engine::items;
use crate::failure::{Failure, Result};
use crate::table::{self, Role};

/// Deeper than a message can nest, so that only a container inside itself gets there.
const MAX_NESTING: usize = 512;

/// The node paths that a message has given to objects, and which objects hold which.
#[derive(Default)]
pub(super) struct NodePaths {
    paths: Vec<(InstanceId, String, NodePath)>,
    /// Properties with text of theirs that would leave the entity if a setter made a path of it.
    texts: Vec<(Target, Rc<Declared>, Vec<GString>)>,
    /// A holder, and an object that it holds.
    holdings: Vec<(InstanceId, InstanceId)>,
}

impl NodePaths {
    #[inline]
    pub fn clear(&mut self) {
        self.paths.clear();
        self.texts.clear();
        self.holdings.clear();
    }

    pub fn has_no_paths(&self) -> bool {
        self.paths.is_empty()
    }

    pub fn has_texts(&self) -> bool {
        !self.texts.is_empty()
    }

    /// Notes the paths and objects in the value of a property.
    pub fn watch(&mut self, holder: InstanceId, name: &str, value: &Variant) -> Result {
        self.search(holder, name, value, 0, &mut Vec::new())
    }

    /// The same for a value whose type is known.
    #[inline]
    pub fn watch_typed(
        &mut self,
        holder: InstanceId,
        name: &str,
        value: &Variant,
        kind: VariantType,
    ) -> Result {
        use VariantType as T;
        match kind {
            T::NODE_PATH | T::OBJECT | T::ARRAY | T::DICTIONARY => self.watch(holder, name, value),
            _ => Ok(()),
        }
    }

    /// The same for a property that the table says nothing of, so that its text counts too.
    #[inline]
    pub fn watch_open(
        &mut self,
        holder: &Target,
        property: &Rc<Declared>,
        value: &Variant,
        kind: VariantType,
    ) -> Result {
        if matches!(kind, VariantType::BOOL | VariantType::INT | VariantType::FLOAT) {
            return Ok(());
        }
        let mut texts = Vec::new();
        self.search(holder.handle.id(), &property.text, value, 0, &mut texts)?;
        if !texts.is_empty() {
            self.texts.push((holder.clone(), Rc::clone(property), texts));
        }
        Ok(())
    }

    /// Notes the objects in a value, and not its paths.
    pub fn watch_objects(&mut self, holder: InstanceId, value: &Variant) -> Result {
        let paths = self.paths.len();
        self.watch(holder, "", value).map(|()| self.paths.truncate(paths))
    }

    fn search(
        &mut self,
        holder: InstanceId,
        name: &str,
        value: &Variant,
        depth: usize,
        texts: &mut Vec<GString>,
    ) -> Result {
        if depth > MAX_NESTING {
            return Err(Failure::new("a container is nested too deeply"));
        }
        match value.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => {
                texts.extend(Some(value.stringify()).filter(could_leave));
            }
            VariantType::PACKED_STRING_ARRAY => {
                texts.extend(
                    value.to::<PackedStringArray>().to_vec().into_iter().filter(could_leave),
                );
            }
            VariantType::NODE_PATH => self.paths.push((holder, name.to_owned(), value.to())),
            VariantType::OBJECT => {
                self.holdings.extend(value.object_id_unchecked().map(|it| (holder, it)))
            }
            VariantType::ARRAY | VariantType::DICTIONARY => {
                for item in items(value).unwrap_or_default() {
                    self.search(holder, name, &item, depth + 1, texts)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes the paths that setters have made of text, in the property itself or in another.
    pub fn watch_setters(&mut self) -> Result {
        let texts = std::mem::take(&mut self.texts);
        for given in texts.chunk_by(|a, b| a.0.handle.id() == b.0.handle.id()) {
            let Target { handle, class, variables } = &given[0].0;
            for (_, property, _) in given {
                self.watch(handle.id(), &property.text, &handle.get(&property.name))?;
            }
            // The other paths there are the script's own, and may lead anywhere.
            let mut all = Self::default();
            for place in variables.iter().flat_map(|it| it.open.iter().chain(&class.paths)) {
                all.watch(handle.id(), &place.text, &handle.get(&place.name))?;
            }
            all.paths.retain(|(.., path)| !path.is_empty());
            if !all.paths.is_empty() {
                let made: HashSet<_> =
                    given.iter().flat_map(|it| &it.2).map(NodePath::from).collect();
                self.paths.extend(all.paths.into_iter().filter(|(.., path)| made.contains(path)));
            }
        }
        Ok(())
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
}

impl Inspection<'_> {
    /// Judges the paths that have been noted since the last time.
    pub(super) fn check_node_paths(&mut self, root: &Gd<Node>) -> Result {
        let mut holders = None;
        let paths = std::mem::take(&mut self.node_paths.paths);
        let rules = self.rules;
        for (id, name, path) in paths.iter().filter(|_| !rules.outside_node_paths) {
            let Ok(object) = Gd::<Object>::try_from_instance_id(*id) else { continue };
            let from = match object.try_cast::<Node>() {
                Ok(node) => node,
                // Its path starts at the root of its scene.
                Err(resource) if resource.is_class("ViewportTexture") => root.clone(),
                Err(_) => {
                    let holders = holders.get_or_insert_with(|| self.node_paths.holders(root));
                    holders.get(id).unwrap_or(root).clone()
                }
            };
            let route = route(path);
            (self.spend(Load::work(5.0 + 30.0 * route.subnames.len() as f64)))
                .and_then(|()| stays_inside(root, &from, &route))
                .and_then(|()| self.subnames(&route))
                .map_err(|failure| placed(failure.in_property(name), root, &from))?;
        }
        Ok(())
    }

    /// A script may follow a path's subnames, as `get_indexed` and tweens do.
    fn subnames(&self, route: &Route) -> Result {
        let is_closed = |name: &str| {
            name == "script"
                || self.rules.properties.get(None, name).is_some()
                || table::rules_named(name)
                    .any(|it| matches!(it.role, Role::Refused(_) | Role::File | Role::Code))
        };
        if route.subnames.iter().any(|name| is_closed(name)) {
            let cause =
                format!("node path {} leads to a refused property", quoted(&route.to_string()));
            return Err(Failure::new(cause).see("allow_outside_node_paths", &[]));
        }
        Ok(())
    }
}

/// Whether a path that is made of this text could lead out of an entity.
pub(super) fn could_leave(text: &GString) -> bool {
    let letters = text.chars();
    letters.iter().any(|c| matches!(c, '/' | '%' | ':')) || letters == ['.', '.']
}
