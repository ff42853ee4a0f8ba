//! Node paths stay inside the entity.
//!
//! A path is judged by its text and its holder's depth, so it is safe whichever nodes come and go
//! later. One in a resource is judged from the shallowest node that holds the resource.

use foldhash::{HashMap, HashSet};

use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::variant::NodePath as Route;

use super::Rules;
use super::properties::Verdict;
use super::routes::{depth, placed, route, stays_inside};
use super::texts::could_leave;
use crate::engine::items;
use crate::failure::{Failure, Result};

/// Deeper than a message can nest, so that only a container inside itself gets there.
const MAX_NESTING: usize = 512;

/// The node paths that a message has given to objects, and which objects hold which.
#[derive(Default)]
pub(super) struct NodePaths {
    paths: Vec<(InstanceId, String, NodePath)>,
    /// Properties with text of theirs that would leave the entity if a setter made a path of it.
    texts: Vec<(InstanceId, String, GString)>,
    /// A holder, and an object that it holds.
    holdings: Vec<(InstanceId, InstanceId)>,
}

impl NodePaths {
    /// Notes what is in the value of a property.
    #[inline]
    pub fn watch(&mut self, holder: InstanceId, name: &str, value: &Variant) -> Result {
        self.search(holder, name, value, 0)
    }

    /// The same for a live node, on which a setter's work takes effect at once.
    pub fn watch_live(
        &mut self,
        rules: &Rules,
        holder: &Gd<Object>,
        name: &str,
        value: &Variant,
    ) -> Result {
        let known = self.texts.len();
        self.watch(holder.instance_id(), name, value)?;
        if self.texts.len() > known && !rules.facts.keeps_text(holder, name) {
            let cause = "the text could become a node path that leaves the entity";
            return Err(Failure::new(format!("{cause} (see allow_outside_node_paths)")));
        }
        Ok(())
    }

    /// Notes the objects in a value, and not its paths.
    pub fn watch_objects(&mut self, holder: InstanceId, value: &Variant) -> Result {
        let (paths, texts) = (self.paths.len(), self.texts.len());
        self.watch(holder, "", value)?;
        self.paths.truncate(paths);
        self.texts.truncate(texts);
        Ok(())
    }

    fn search(&mut self, holder: InstanceId, name: &str, value: &Variant, depth: usize) -> Result {
        if depth > MAX_NESTING {
            return Err(Failure::new("a container is nested too deeply"));
        }
        let mut note_text = |text: &GString| {
            if could_leave(text.chars().iter().copied()) {
                self.texts.push((holder, name.to_owned(), text.clone()));
            }
        };
        match value.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => note_text(&value.stringify()),
            VariantType::PACKED_STRING_ARRAY => {
                value.to::<PackedStringArray>().as_slice().iter().for_each(note_text);
            }
            VariantType::NODE_PATH => self.paths.push((holder, name.to_owned(), value.to())),
            VariantType::OBJECT => {
                self.holdings.extend(value.object_id_unchecked().map(|it| (holder, it)))
            }
            VariantType::ARRAY | VariantType::DICTIONARY => {
                for item in items(value).unwrap_or_default() {
                    self.search(holder, name, &item, depth + 1)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes the paths that setters have made of text, in the property itself or in another.
    pub fn watch_setters(&mut self, rules: &Rules) -> Result {
        let mut given = HashMap::<_, (HashSet<_>, Vec<_>)>::default();
        for (id, name, text) in std::mem::take(&mut self.texts) {
            let (names, texts) = given.entry(id).or_default();
            names.insert(name);
            texts.push(text);
        }
        for (id, (names, texts)) in given {
            let Ok(object) = Gd::<Object>::try_from_instance_id(id) else { continue };
            for name in &names {
                self.watch(id, name, &object.get(name))?;
            }
            // The other paths there are the script's own, and may lead anywhere.
            let mut all = Self::default();
            for name in rules.facts.places_for_paths(&object) {
                all.watch(id, &name, &object.get(&name))?;
            }
            all.paths.retain(|(.., path)| !path.is_empty());
            if !all.paths.is_empty() {
                let made: HashSet<_> = texts.iter().map(NodePath::from).collect();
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

    /// Judges the paths that have been noted since the last time.
    pub fn check(&mut self, rules: &Rules, root: &Gd<Node>) -> Result {
        let mut holders = None;
        for (id, name, path) in &std::mem::take(&mut self.paths) {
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

/// A script may follow a path's subnames, as `get_indexed` and tweens do.
fn harmless_subnames(rules: &Rules, route: &Route) -> Result {
    let is_closed = |name: &str| {
        name == "script" || matches!(rules.verdict(None, name), Verdict::Refused(_) | Verdict::File)
    };
    if route.subnames.iter().map(|name| name.as_str()).any(is_closed) {
        let path = quoted(&route.to_string());
        return Err(Failure::new(format!("node path {path} leads to a refused property")));
    }
    Ok(())
}
