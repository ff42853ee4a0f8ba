//! What a peer's bytes may build. `docs/godot-safety.md` is the user's view of it.
//!
//! The [table](crate::table) has the defaults, and [`Rules`] has what the game has said besides. An
//! [`Inspection`] follows one message: it refuses what it can before the engine sees it, and judges
//! node paths and animation tracks once a tree is whole, since their meaning depends on it.

mod budget;
mod costs;
mod entity_rules;
mod files;
mod inspection;
mod markup;
mod methods;
mod node_paths;
mod properties;
mod routes;
mod tracks;

use std::collections::BTreeMap;

pub use self::budget::Load;
pub use self::costs::cost_of_copy;
pub use self::entity_rules::EntityRules;
pub use self::files::Places;
pub use self::inspection::Inspection;
pub use self::properties::Via;
use crate::catalog::Class;

/// What the game has changed about the defaults.
#[derive(Default, Clone)]
pub struct Rules {
    /// Whether what the game has not mentioned is allowed.
    trusting: bool,
    built_in_code: bool,
    objects: bool,
    outside_node_paths: bool,
    resource_cycles: bool,
    /// How many times the usual budget a message has.
    cost: Option<f64>,
    /// In each of these, `true` allows and `false` denies.
    classes: BTreeMap<String, bool>,
    properties: Members,
    methods: Members,
    path_prefixes: BTreeMap<String, bool>,
    groups: BTreeMap<String, bool>,
}

impl Rules {
    /// The game's word on a class. An allowance is for the exact class, and a denial for its
    /// descendants too.
    fn word_on_class(&self, lineage: &[String]) -> Option<bool> {
        if self.classes.is_empty() {
            return None;
        }
        let mut words = lineage.iter().map(|class| self.classes.get(class).copied());
        words.next()?.or_else(|| words.flatten().find(|&allowed| !allowed))
    }

    fn allows_class(&self, class: &Class) -> bool {
        self.word_on_class(&class.lineage).unwrap_or_else(|| {
            class.is_harmless || if is_code(class) { self.built_in_code } else { self.trusting }
        })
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

fn is_code(class: &Class) -> bool {
    ["GDScript", "Shader", "ShaderInclude", "VisualShaderNode"].iter().any(|code| class.is(code))
}

/// The game's words on properties or on methods, each a class, a name and whether it is allowed.
#[derive(Default, Clone)]
struct Members(Vec<(String, String, bool)>);

impl Members {
    fn set(&mut self, class: String, name: String, allowed: bool) {
        self.0.retain(|earlier| (&earlier.0, &earlier.1) != (&class, &name));
        self.0.insert(0, (class, name, allowed));
    }

    /// The latest word for the nearest of the class and its ancestors. If the class is not known,
    /// only a denial counts, and for any class.
    #[inline]
    fn get(&self, class: Option<&Class>, name: &str) -> Option<bool> {
        let mut words = self.0.iter().filter(|(_, pattern, _)| {
            pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
        });
        let Some(class) = class else { return words.find(|word| !word.2).map(|_| false) };
        let nearness = |(base, _, allowed): &(String, String, bool)| {
            Some((class.lineage.iter().position(|it| it == base)?, *allowed))
        };
        words.filter_map(nearness).min_by_key(|&(distance, _)| distance).map(|(_, allowed)| allowed)
    }
}
