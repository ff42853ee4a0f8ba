//! What a peer's bytes may build. `docs/godot-safety.md` is the user's view of it.
//!
//! [`Rules`] answers questions about one name at a time. An [`Inspection`] follows one message: it
//! refuses what it can before the engine sees it, and judges node paths and animation tracks once
//! the tree is whole, since their meaning depends on it.

mod classes;
mod entity_rules;
mod facts;
mod files;
mod inspection;
mod markup;
mod methods;
mod node_paths;
mod properties;
mod routes;
mod texts;
mod tracks;

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::ClassDb;
use godot::prelude::*;

pub use entity_rules::EntityRules;
pub use inspection::Inspection;
pub use properties::Edition;
pub use texts::{could_leave, is_inert};

/// The defaults, which are safe, and what the game has changed about them.
#[derive(Default, Clone)]
pub struct Rules {
    /// Whether what the game has not mentioned is allowed.
    trusting: bool,
    built_in_code: bool,
    objects: bool,
    outside_node_paths: bool,
    /// In each of these, `true` allows and `false` denies.
    classes: BTreeMap<String, bool>,
    properties: Members,
    methods: Members,
    path_prefixes: BTreeMap<String, bool>,
    groups: BTreeMap<String, bool>,
    cache: properties::Cache,
    facts: Rc<facts::Facts>,
}

impl Rules {
    /// Starts on one message.
    pub fn inspect(&self) -> Inspection<'_> {
        Inspection::new(self)
    }

    /// It is new after each change.
    pub fn edition(&self) -> Edition {
        self.cache.edition
    }

    /// Whether Object Variants may be built.
    pub fn allows_objects(&self) -> bool {
        self.objects
    }

    /// Whether no property or method can be refused, so that tracks need no look.
    fn allows_any_track(&self) -> bool {
        self.trusting
            && self.built_in_code
            && self.outside_node_paths
            && self.classes.is_empty()
            && self.path_prefixes.is_empty()
            && self.properties.0.is_empty()
            && self.methods.0.is_empty()
    }
}

/// The game's word on properties or on methods, by name and then by class.
#[derive(Default, Clone)]
struct Members(HashMap<String, HashMap<String, bool>>);

impl Members {
    fn set(&mut self, class: &GString, name: &GString, allowed: bool) {
        self.0.entry(name.into()).or_default().insert(class.into(), allowed);
    }

    /// The word for the nearest of the class and its ancestors. If the class is not known, a denial
    /// for any class counts.
    fn get(&self, class: Option<&str>, name: &str) -> Option<bool> {
        let classes = self.0.get(name)?;
        match class {
            Some(class) => lineage(class).find_map(|class| classes.get(&class).copied()),
            None => Some(classes.values().all(|&allowed| allowed)),
        }
    }
}

/// A class and then its ancestors.
fn lineage(class: &str) -> impl Iterator<Item = String> {
    std::iter::successors(Some(class.to_owned()), |class| {
        let classes = ClassDb::singleton();
        let parent = classes.class_exists(class).then(|| classes.get_parent_class(class))?;
        (!parent.is_empty()).then(|| parent.to_string())
    })
}

/// Whether the engine would read this text as another: it stops at a NUL and drops a leading byte
/// order mark.
fn is_disguised(text: &str) -> bool {
    text.contains('\0') || text.starts_with('\u{feff}')
}
