//! The questions that the reader asks about one message.

use godot::prelude::*;
use packetdef::quoted;

use super::budget::{Budget, Load};
use super::costs::cost_of_making;
use super::files::Places;
use super::node_paths::NodePaths;
use super::tracks::{self, Changes};
use super::{Rules, is_code};
use crate::catalog::{Catalog, Class, Target};
use crate::failure::{Failure, Result};

/// One message under the rules. Nobody may get a tree before [`finish`](Self::finish) agrees.
pub struct Inspection<'a> {
    pub(super) rules: &'a Rules,
    pub(super) catalog: &'a Catalog,
    pub(super) places: &'a Places,
    pub(super) budget: Budget,
    /// The rest is about the entity, or the value of an update, that is under way.
    pub(super) node_paths: NodePaths,
    pub(super) changes: Changes,
    /// Whether it is more than the name of one of the project's scenes.
    pub(super) describes: bool,
    /// What the message had spent before it.
    pub(super) spent_before: Load,
}

impl<'a> Inspection<'a> {
    pub fn new(rules: &'a Rules, catalog: &'a Catalog, places: &'a Places, size: usize) -> Self {
        let budget = Budget::new(size, rules.cost.unwrap_or(1.0));
        let (node_paths, changes, spent_before) = Default::default();
        Self { rules, catalog, places, budget, node_paths, changes, describes: false, spent_before }
    }

    /// Before each entity, and each value of an update.
    #[inline]
    pub fn begin(&mut self) {
        self.node_paths.clear();
        self.changes.aimed.clear();
        self.changes.animations.clear();
        self.changes.may_have_mixers = false;
        (self.describes, self.spent_before) = (false, self.spent());
    }

    /// Before a node or a resource is made.
    pub fn class(&mut self, class: &Class) -> Result {
        self.describes = true;
        self.changes.may_have_mixers |= class.is_mixer;
        self.check_class(class)?;
        self.spend(cost_of_making(class))
    }

    /// When a scene or a script has made nodes, which the rules have not seen.
    pub fn unseen_nodes(&mut self) {
        self.changes.may_have_mixers = true;
    }

    pub fn check_class(&self, class: &Class) -> Result {
        if self.rules.allows_class(class) {
            return Ok(());
        }
        let refusal = |cause| Failure::new(format!("class {} {cause}", quoted(&class.name)));
        Err(match self.rules.word_on_class(&class.lineage) {
            None if is_code(class) => refusal("is built-in code").see("allow_built_in_code", &[]),
            None => refusal("is not known to be harmless").see("allow_class", &[&class.name]),
            Some(_) => refusal("is denied by the rules").see("allow_class", &[&class.name]),
        })
    }

    /// Whether a control of this class has to be kept from growing too large.
    #[inline]
    pub fn doubts_size(&self, class: &Class) -> bool {
        class.is_drawn_by_size
            && !self.rules.trusting
            && self.rules.word_on_class(&class.lineage) != Some(true)
    }

    /// Before an Object Variant is converted.
    pub fn object(&self, kind: &str) -> Result {
        if self.rules.objects {
            return Ok(());
        }
        Err(Failure::new(format!("{kind} is refused")).see("allow_objects", &[]))
    }

    /// Before a resource is given one that holds it.
    pub fn cycle(&self) -> Result {
        if self.rules.resource_cycles {
            return Ok(());
        }
        let cause = "resources that hold one another would never be freed";
        Err(Failure::new(cause).see("allow_resource_cycles", &[]))
    }

    /// Before a node joins a group.
    pub fn group(&self, name: &str) -> Result {
        let cause = match self.rules.groups.get(name) {
            Some(true) => return Ok(()),
            Some(false) => "is denied by the rules",
            // The engine hands input to these, and takes their members for its cameras and viewports.
            None if name.starts_with('_') && !self.rules.trusting => {
                "is named like the engine's own"
            }
            None => return Ok(()),
        };
        Err(Failure::new(format!("group {} {cause}", quoted(name))).see("allow_group", &[name]))
    }

    /// When the tree is whole.
    pub fn finish(&mut self, root: &Gd<Node>, class: &Class) -> Result {
        if !self.describes {
            return Ok(());
        }
        // Such a node acts on its parent with no property set at all.
        if let Some(path) = class.properties.get("enable_node_path") {
            self.node_paths.watch(root.instance_id(), &path.text, &root.get(&path.name))?;
        }
        tracks::check(self, root, class.is_mixer)?;
        self.after_setters(root)
    }

    /// When a value of an update has been judged, and is not set yet.
    #[inline]
    pub fn finish_value(&mut self, root: &Target) -> Result {
        if self.node_paths.has_no_paths() && self.changes.animations.is_empty() {
            return Ok(());
        }
        let node = root.handle.object().ok_or_else(crate::live::freed)?;
        // The entity's mixers are as they were when it was judged.
        tracks::check_unplayed(self, &node)?;
        self.check_node_paths(&node)
    }

    /// Whether [`after_setters`](Self::after_setters) could refuse what has been judged.
    #[inline]
    pub fn doubts_setters(&self) -> bool {
        self.node_paths.has_texts() && !self.rules.outside_node_paths
    }

    /// When values have been set, and can still be taken back.
    pub fn after_setters(&mut self, root: &Gd<Node>) -> Result {
        if self.doubts_setters() {
            self.node_paths.watch_setters()?;
        }
        self.check_node_paths(root)
    }
}
