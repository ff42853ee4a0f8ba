//! Who frees what a message made.

use godot::classes::Script;
use godot::prelude::*;

/// All that a message has made so far. Dropping it destroys that, in a panic too.
#[derive(Default)]
pub(super) struct Made {
    pub(super) nodes: Vec<Gd<Node>>,
    /// Resources, and whatever else counts its references.
    pub(super) counted: Vec<Gd<Object>>,
    /// Nodes taken out of their instances, which go whether the message is kept or not.
    pub(super) removed: Vec<Gd<Node>>,
}

impl Made {
    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty() && self.counted.is_empty()
    }

    /// Gives it all to whoever holds the roots.
    pub(super) fn keep(mut self) {
        self.nodes.clear();
        self.counted.clear();
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        self.counted.iter_mut().for_each(open);
        let nodes = self.nodes.drain(..).chain(self.removed.drain(..));
        nodes.filter(Gd::is_instance_valid).for_each(Gd::free);
    }
}

/// Takes an object out of any cycle, which only a script's variables and metadata can close.
fn open(object: &mut Gd<Object>) {
    object.set_script(Gd::<Script>::null_arg());
    for name in object.get_meta_list().iter_shared() {
        object.remove_meta(&name);
    }
}

/// Nodes that are freed with this, unless the game has given them a parent.
struct Strays(Vec<Gd<Node>>);

impl Drop for Strays {
    fn drop(&mut self) {
        let is_stray = |node: &Gd<Node>| node.is_instance_valid() && node.get_parent().is_none();
        self.0.drain(..).filter(is_stray).for_each(Gd::free);
    }
}

/// Has `nodes` freed when `root` is.
pub(super) fn free_with(root: &mut Gd<Node>, nodes: Vec<Gd<Node>>) {
    if nodes.is_empty() {
        return;
    }
    // A connection dies with its source and, unlike metadata, is neither saved nor sent.
    let strays = Strays(nodes);
    let holder = Callable::from_fn("hold_nodes", move |_| {
        let _held = &strays;
    });
    root.connect("script_changed", &holder);
}
