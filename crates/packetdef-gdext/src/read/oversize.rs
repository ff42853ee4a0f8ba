//! Controls whose drawing takes longer the larger they are.
//!
//! A size comes of anchors, containers and animations together, so no range of a property bounds it.
//! Such a control is watched instead, and hidden before it is drawn.

use godot::classes::Control;
use godot::prelude::*;

/// In pixels.
const LONGEST_SIDE: f32 = 32_768.0;

pub(super) fn watch(node: &Gd<Node>) {
    let id = node.instance_id();
    let guard = Callable::from_linked_fn("hide_if_too_large", node, move |_| {
        let Ok(mut control) = Gd::<Control>::try_from_instance_id(id) else { return };
        let size = control.get_size();
        if control.is_visible() && !(size.x <= LONGEST_SIDE && size.y <= LONGEST_SIDE) {
            godot_error!(
                "{} is hidden, since a peer has made it {size} (see allow_class)",
                control.get_name()
            );
            control.hide();
        }
    });
    for signal in ["ready", "resized", "visibility_changed"] {
        node.clone().connect(signal, &guard);
    }
}
