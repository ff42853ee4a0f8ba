//! The rules as a class of the engine.

use std::sync::Arc;

use godot::prelude::*;

use super::Rules;
use crate::engine::Setting;

/// What an `EntityCodec` lets a peer build. A new one is safe. Of two calls about one name, the
/// later counts.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EntityRules {
    /// What the calls so far come to. A message that is being read keeps the rules that it began with.
    rules: Setting<Arc<Rules>>,
}

#[godot_api]
impl EntityRules {
    /// Forgets all earlier calls and refuses nothing. The peer can then run any code.
    #[func]
    fn allow_everything(&self) {
        let everything = Rules {
            trusting: true,
            built_in_code: true,
            objects: true,
            outside_node_paths: true,
            resource_cycles: true,
            cost: Some(f64::INFINITY),
            ..Rules::default()
        };
        self.change(|rules| *rules = everything);
    }

    /// Allows this exact class, with the properties that the defaults say nothing of.
    #[func]
    fn allow_class(&self, class_id: GString) {
        self.change(|rules| _ = rules.classes.insert(class_id.to_string(), true));
    }

    /// Refuses this class and those that inherit from it.
    #[func]
    fn deny_class(&self, class_id: GString) {
        self.change(|rules| _ = rules.classes.insert(class_id.to_string(), false));
    }

    /// Allows any value of a property of this class and of those that inherit from it. A last `*`
    /// stands for any ending.
    #[func]
    fn allow_property(&self, class_id: GString, property: GString) {
        self.change(|rules| rules.properties.set(class_id.into(), property.into(), true));
    }

    /// Refuses a property of this class and of those that inherit from it.
    #[func]
    fn deny_property(&self, class_id: GString, property: GString) {
        self.change(|rules| rules.properties.set(class_id.into(), property.into(), false));
    }

    /// Lets connections and tracks call a method of this class and of those that inherit from it.
    #[func]
    fn allow_method(&self, class_id: GString, method: GString) {
        self.change(|rules| rules.methods.set(class_id.into(), method.into(), true));
    }

    /// Refuses a method, even a script's own, on this class and on those that inherit from it.
    #[func]
    fn deny_method(&self, class_id: GString, method: GString) {
        self.change(|rules| rules.methods.set(class_id.into(), method.into(), false));
    }

    /// Allows plain paths that start so, such as `user://mods/`. The longest prefix counts.
    #[func]
    fn allow_path_prefix(&self, prefix: GString) {
        self.change(|rules| _ = rules.path_prefixes.insert(prefix.to_string(), true));
    }

    /// Refuses paths that start so, in any letter case. The longest prefix counts.
    #[func]
    fn deny_path_prefix(&self, prefix: GString) {
        self.change(|rules| _ = rules.path_prefixes.insert(prefix.to_string(), false));
    }

    /// Lets nodes join this group.
    #[func]
    fn allow_group(&self, group: GString) {
        self.change(|rules| _ = rules.groups.insert(group.to_string(), true));
    }

    /// Keeps nodes out of this group.
    #[func]
    fn deny_group(&self, group: GString) {
        self.change(|rules| _ = rules.groups.insert(group.to_string(), false));
    }

    /// Whether scripts, shaders and expressions may come in the message itself.
    #[func]
    fn allow_built_in_code(&self, #[opt(default = true)] allowed: bool) {
        self.change(|rules| rules.built_in_code = allowed);
    }

    /// Whether Object Variants may come.
    #[func]
    fn allow_objects(&self, #[opt(default = true)] allowed: bool) {
        self.change(|rules| rules.objects = allowed);
    }

    /// Whether node paths and tracks may lead out of the entity.
    #[func]
    fn allow_outside_node_paths(&self, #[opt(default = true)] allowed: bool) {
        self.change(|rules| rules.outside_node_paths = allowed);
    }

    /// Whether resources may hold one another in a cycle, which the engine never frees.
    #[func]
    fn allow_resource_cycles(&self, #[opt(default = true)] allowed: bool) {
        self.change(|rules| rules.resource_cycles = allowed);
    }

    /// Gives a message so many times the usual budget of time and memory.
    #[func]
    fn allow_cost(&self, times: f64) {
        self.change(|rules| rules.cost = Some(times.max(0.0)));
    }
}

impl EntityRules {
    /// The rules as they are now. Null stands for the defaults.
    pub fn of(rules: Option<Gd<Self>>) -> Arc<Rules> {
        rules.map_or_else(Arc::default, |rules| rules.bind().rules.get())
    }

    fn change(&self, edit: impl FnOnce(&mut Rules)) {
        self.rules.change(|rules| edit(Arc::make_mut(rules)));
    }
}
