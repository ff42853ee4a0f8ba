//! The questions that the reader asks about one message.

use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot::{self as pg, variant::ElementType};

use super::node_paths::NodePaths;
use super::properties::Verdict;
use super::tracks::{self, Changes};
use super::{Edition, Rules, is_disguised};
use crate::engine::Handle;
use crate::failure::{Failure, Result};

/// One message under the rules. Nobody may get its tree before [`finish`](Self::finish) agrees.
pub struct Inspection<'a> {
    rules: &'a Rules,
    node_paths: NodePaths,
    changes: Changes,
    /// Whether the message is more than the name of one of the project's scenes.
    describes: bool,
}

impl<'a> Inspection<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let (node_paths, changes) = Default::default();
        Self { rules, node_paths, changes, describes: false }
    }

    /// That of the rules.
    pub fn edition(&self) -> Edition {
        self.rules.edition()
    }

    /// Before a node or a resource is made.
    pub fn class(&mut self, class: &str) -> Result {
        self.describes = true;
        self.rules.class(class)
    }

    /// Before a file is loaded.
    pub fn path(&mut self, path: &str) -> Result {
        self.rules.path(path)
    }

    /// Before a Variant is converted.
    pub fn variant(&mut self, variant: &pg::Variant) -> Result {
        match variant {
            pg::Variant::Array(array) => {
                self.element_type(array.item_type.as_deref())?;
                array.items.iter().try_for_each(|item| self.variant(item))
            }
            pg::Variant::Dictionary(dictionary) => {
                self.element_type(dictionary.key_type.as_deref())?;
                self.element_type(dictionary.value_type.as_deref())?;
                dictionary.entries.iter().try_for_each(|entry| {
                    self.variant(&entry.key)?;
                    self.variant(&entry.value)
                })
            }
            pg::Variant::Object(object) if !object.class.is_empty() => {
                self.object("an Object Variant")?;
                self.class(&object.class)?;
                object.properties.iter().try_for_each(|property| self.variant(&property.value))
            }
            pg::Variant::ObjectId(1..) => self.object("an Object Variant"),
            pg::Variant::Rid(1..) => self.object("an RID"),
            pg::Variant::Signal(signal) if signal.object_id != 0 => self.object("a Signal"),
            _ => Ok(()),
        }
    }

    fn element_type(&mut self, element_type: Option<&ElementType>) -> Result {
        match element_type {
            Some(ElementType::Script(path)) => self.path(path),
            _ => Ok(()),
        }
    }

    fn object(&self, kind: &str) -> Result {
        if self.rules.objects {
            return Ok(());
        }
        Err(Failure::new(format!("{kind} is refused (see allow_objects)")))
    }

    /// Before a property is set. `class` is the object's own engine class. A value that is known to
    /// be [inert](super::is_inert) is not searched.
    #[inline]
    pub fn property(
        &mut self,
        object: &Handle,
        class: &str,
        name: &str,
        value: &Variant,
        is_inert: bool,
    ) -> Result {
        self.describes = true;
        let id = object.id();
        match self.rules.verdict(Some(class), name) {
            Verdict::Plain => {}
            Verdict::Track => {
                if class == "Animation" && self.changes.animations.last() != Some(&id) {
                    self.changes.animations.push(id);
                }
                return self.node_paths.watch_objects(id, value);
            }
            Verdict::Aim => self.changes.aimed.push(id),
            verdict => self.rules.value(verdict, object.object().as_ref(), name, value)?,
        }
        if is_inert { Ok(()) } else { self.node_paths.watch(id, name, value) }
    }

    /// Before any property of an update is set on an entity's live root.
    pub fn live_property(
        &mut self,
        root: &Gd<Node>,
        class: &str,
        name: &str,
        value: &Variant,
    ) -> Result {
        let object = root.clone().upcast::<Object>();
        match self.rules.verdict(Some(class), name) {
            Verdict::Aim if self.rules.allows_any_track() => {}
            Verdict::Aim | Verdict::Fixed => {
                let cause = "it bears on how the entity was judged, so only a spawn can set it";
                return Err(Failure::new(cause));
            }
            Verdict::Track => return self.node_paths.watch_objects(root.instance_id(), value),
            verdict => self.rules.value(verdict, Some(&object), name, value)?,
        }
        if self.rules.outside_node_paths {
            return self.node_paths.watch(root.instance_id(), name, value);
        }
        self.node_paths.watch_live(self.rules, &object, name, value)
    }

    /// Whether only the paths and objects in an update of this property need judging.
    pub fn is_plain(&self, root: &Gd<Node>, class: &str, name: &str) -> bool {
        let class_facts = self.rules.facts.class(root);
        self.rules.verdict(Some(class), name) == Verdict::Plain
            && !class_facts.is_mixer
            && !class_facts.is_enabler
    }

    /// When all the values of an update are made, and none is set yet.
    pub fn finish_update(&mut self, root: &Gd<Node>) -> Result {
        // The mixers below the root are as they were when the entity was judged.
        self.check(root, !self.changes.animations.is_empty())
    }

    /// Before a node joins a group.
    pub fn group(&mut self, name: &str) -> Result {
        let cause = match self.rules.groups.get(name) {
            Some(true) => return Ok(()),
            Some(false) => "is denied by the rules",
            None if is_disguised(name) => "has a hidden character in its name",
            // The engine hands input to these, and takes their members for its cameras and viewports.
            None if name.starts_with('_') && !self.rules.trusting => {
                "is named like the engine's own (see allow_group)"
            }
            None => return Ok(()),
        };
        Err(Failure::new(format!("group {} {cause}", quoted(name))))
    }

    /// Before a signal is connected, once all scripts are set.
    pub fn connection(
        &mut self,

        signal: &str,
        target: &Gd<Node>,
        method: &str,
        binds: &[Variant],
    ) -> Result {
        self.describes = true;
        self.rules.method(Some(target), method)?;
        binds.iter().try_for_each(|bind| self.node_paths.watch(target.instance_id(), signal, bind))
    }

    /// When the tree is whole.
    pub fn finish(&mut self, root: &Gd<Node>) -> Result {
        if !self.describes {
            return Ok(());
        }
        self.check(root, true)?;
        self.after_setters(root)
    }

    /// When the values of an update have been set, and can still be taken back.
    pub fn after_setters(&mut self, root: &Gd<Node>) -> Result {
        if self.rules.outside_node_paths {
            return Ok(());
        }
        self.node_paths.watch_setters(self.rules)?;
        self.node_paths.check(self.rules, root)
    }

    fn check(&mut self, root: &Gd<Node>, has_tracks: bool) -> Result {
        let class = self.rules.facts.class(root);
        if (has_tracks || class.is_mixer) && !self.rules.allows_any_track() {
            tracks::check(self.rules, &mut self.node_paths, &self.changes, root)?;
        }
        if self.rules.outside_node_paths {
            return Ok(());
        }
        if class.is_enabler {
            let name = "enable_node_path";
            self.node_paths.watch(root.instance_id(), name, &root.get(name))?;
        }
        self.node_paths.check(self.rules, root)
    }
}
