//! The rules as a class of the engine.

use std::rc::Rc;

use godot::prelude::*;

use super::Rules;

/// What an `EntityCodec` lets a peer build. A new one is safe. Of two calls about one name, the
/// later counts.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EntityRules {
    /// What the calls so far come to. A message that is being read keeps the rules that it began with.
    pub rules: Rc<Rules>,
}

#[godot_api]
impl EntityRules {
    /// Forgets all earlier calls and refuses nothing. The peer can then run any code.
    #[func]
    fn allow_everything(&mut self) {
        *self.change() = Rules {
            trusting: true,
            built_in_code: true,
            objects: true,
            outside_node_paths: true,
            ..Rules::default()
        };
    }

    /// Allows this exact class.
    #[func]
    fn allow_class(&mut self, class_id: GString) {
        self.change().classes.insert(class_id.to_string(), true);
    }

    /// Refuses this class and those that inherit from it.
    #[func]
    fn deny_class(&mut self, class_id: GString) {
        self.change().classes.insert(class_id.to_string(), false);
    }

    /// Allows a property of this class and of those that inherit from it.
    #[func]
    fn allow_property(&mut self, class_id: GString, property: GString) {
        self.change().properties.set(&class_id, &property, true);
    }

    /// Refuses a property of this class and of those that inherit from it.
    #[func]
    fn deny_property(&mut self, class_id: GString, property: GString) {
        self.change().properties.set(&class_id, &property, false);
    }

    /// Lets connections and tracks call a method of this class and of those that inherit from it.
    #[func]
    fn allow_method(&mut self, class_id: GString, method: GString) {
        self.change().methods.set(&class_id, &method, true);
    }

    /// Refuses a method, even a script's own, on this class and on those that inherit from it.
    #[func]
    fn deny_method(&mut self, class_id: GString, method: GString) {
        self.change().methods.set(&class_id, &method, false);
    }

    /// Allows plain paths that start so, such as `user://mods/`. The longest prefix counts.
    #[func]
    fn allow_path_prefix(&mut self, prefix: GString) {
        self.change().path_prefixes.insert(prefix.to_string(), true);
    }

    /// Refuses paths that start so, in any letter case. The longest prefix counts.
    #[func]
    fn deny_path_prefix(&mut self, prefix: GString) {
        self.change().path_prefixes.insert(prefix.to_string(), false);
    }

    /// Lets nodes join this group.
    #[func]
    fn allow_group(&mut self, group: GString) {
        self.change().groups.insert(group.to_string(), true);
    }

    /// Keeps nodes out of this group.
    #[func]
    fn deny_group(&mut self, group: GString) {
        self.change().groups.insert(group.to_string(), false);
    }

    /// Whether scripts, shaders and expressions may come in the message itself.
    #[func]
    fn allow_built_in_code(&mut self, #[opt(default = true)] allowed: bool) {
        self.change().built_in_code = allowed;
    }

    /// Whether Object Variants, RIDs and Signals may come.
    #[func]
    fn allow_objects(&mut self, #[opt(default = true)] allowed: bool) {
        self.change().objects = allowed;
    }

    /// Whether node paths and tracks may lead out of the entity.
    #[func]
    fn allow_outside_node_paths(&mut self, #[opt(default = true)] allowed: bool) {
        self.change().outside_node_paths = allowed;
    }

    fn change(&mut self) -> &mut Rules {
        let rules = Rc::make_mut(&mut self.rules);
        rules.cache = Default::default();
        rules
    }
}
