//! Children that scripts add as their nodes enter the tree, and so add again at the receiver.
//!
//! The engine does not mark them, and running `_ready` once more to find out would play a part of
//! the game twice. So the tree is watched. A scripted node's turn begins when it has entered the
//! tree and ends with its `ready` signal, and a node that is added in between is its work. Deferred
//! calls run in the order in which they were made, so the same turn is taken again among those.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use godot::classes::Engine;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;

/// Where a child was added, and by which node's script.
#[derive(Clone, Copy)]
struct Making {
    parent: InstanceId,
    maker: InstanceId,
    script: InstanceId,
}

#[derive(Default)]
struct Watch {
    /// For each turn that has begun, how many nodes were unclaimed then.
    turns: HashMap<InstanceId, usize>,
    /// Children with their parents, in the order in which they were added.
    unclaimed: Vec<(InstanceId, InstanceId)>,
    made: HashMap<InstanceId, Making>,
    /// The size of `made` at which the nodes that have been freed are next taken out.
    full: usize,
}

fn watch() -> MutexGuard<'static, Watch> {
    static WATCH: LazyLock<Mutex<Watch>> = LazyLock::new(Mutex::default);
    WATCH.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The node of the entity whose script will add `child` at the receiver.
pub(super) fn maker(child: &Gd<Node>, root: &Gd<Node>) -> Option<Gd<Node>> {
    let making = *watch().made.get(&child.instance_id_unchecked())?;
    let maker = node(making.maker)?;
    let is_as_made = child.get_owner().is_none()
        && child.get_parent()?.instance_id() == making.parent
        && maker.get_script()?.instance_id() == making.script;
    (is_as_made && (maker == *root || root.is_ancestor_of(&maker))).then_some(maker)
}

/// Starts before the game's first scene enters the tree.
pub fn watch_tree() {
    let engine = Engine::singleton();
    let tree = engine.get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
    // The editor can unload the library, and with it the code that its tree would call.
    if let Some(mut tree) = tree.filter(|_| !engine.is_editor_hint()) {
        tree.connect("node_added", &Callable::from_fn("note_node", |args| added(args[0].to())));
    }
}

/// Ends the turns of nodes that left the tree before they were ready.
pub fn end_frame() {
    let mut watch = watch();
    watch.turns.clear();
    watch.unclaimed.clear();
    if watch.made.len() > watch.full {
        watch.made.retain(|child, _| child.lookup_validity());
        watch.full = 2 * watch.made.len();
    }
}

fn added(node: Gd<Node>) {
    // One that has been in the tree before is only being moved.
    if node.is_node_ready() {
        return;
    }
    let id = node.instance_id();
    // Under a parent that is not ready, a node is only entering the tree along with it.
    if !watch().turns.is_empty()
        && let Some(parent) = node.get_parent().filter(|parent| parent.is_node_ready())
    {
        watch().unclaimed.push((id, parent.instance_id()));
    }
    let Some(script) = node.get_script().map(|script| script.instance_id()) else { return };
    begin_turn(id);
    if node.get_child_count() > 0 && node.has_method("_enter_tree") {
        // It has run by now, and the children from before have not entered yet.
        let children = node.get_children();
        let entered =
            children.iter_shared().filter(|it| it.is_inside_tree() && !it.is_node_ready());
        watch().unclaimed.extend(entered.map(|child| (child.instance_id(), id)));
    }
    defer(move || begin_turn(id));
    when_ready(node, move || {
        // A node takes no children while its own are getting ready, as they will be at the receiver.
        end_turn(id, script, |maker, parent| !parent.is_ancestor_of(maker));
        defer(move || end_turn(id, script, |_, _| true));
    });
}

fn begin_turn(node: InstanceId) {
    let mut watch = watch();
    let start = watch.unclaimed.len();
    watch.turns.insert(node, start);
}

/// What `maker` could not add again is left to the turn around its own.
fn end_turn(maker: InstanceId, script: InstanceId, can_add: fn(&Gd<Node>, &Gd<Node>) -> bool) {
    let Watch { turns, unclaimed, made, .. } = &mut *watch();
    let Some(start) = turns.remove(&maker) else { return };
    let is_its_work = |&mut (_, parent): &mut _| {
        node(maker).zip(node(parent)).is_none_or(|(maker, parent)| can_add(&maker, &parent))
    };
    let claimed = unclaimed.extract_if(start.min(unclaimed.len()).., is_its_work);
    made.extend(claimed.map(|(child, parent)| (child, Making { parent, maker, script })));
    if turns.is_empty() {
        unclaimed.clear();
    }
}

/// Runs `step` ahead of any other object that waits for the node, since what that adds is its own.
fn when_ready(mut node: Gd<Node>, step: impl Fn() + 'static) {
    let ready = StringName::from("ready");
    let earlier = node.has_connections(&ready).then(|| node.get_signal_connection_list(&ready));
    node.connect_flags(&ready, &callable(step), ConnectFlags::ONE_SHOT);
    let id = node.instance_id();
    let earlier = earlier.iter().flat_map(Array::iter_shared);
    let waiting = earlier.map(|it| (it.at("callable").to(), it.at("flags").to())).skip_while(
        |(callable, flags): &(Callable, ConnectFlags)| {
            flags.is_set(ConnectFlags::PERSIST) || callable.object_id() == Some(id)
        },
    );
    for (callable, flags) in waiting.filter(|(callable, _)| callable.is_valid()) {
        node.disconnect(&ready, &callable);
        node.connect_flags(&ready, &callable, flags);
    }
}

fn defer(step: impl Fn() + 'static) {
    callable(step).to_variant().call("call_deferred", &[]);
}

fn callable(step: impl Fn() + 'static) -> Callable {
    Callable::from_fn("note_turn", move |_| step())
}

fn node(id: InstanceId) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(id).ok()
}
