//! Which methods a connection or an animation may call.

use godot::classes::ClassDb;
use godot::prelude::*;
use packetdef::quoted;

use super::budget::Load;
use super::inspection::Inspection;
use crate::catalog::Target;
use crate::failure::{Failure, Result};
use crate::table::Account;

const HARMLESS: [&str; 3] = ["queue_free", "show", "hide"];

/// The engine's signals that may call `show`. Hiding a node emits none of them at once, so they
/// cannot take turns with a connection to `hide` until the stack overflows.
const CALM_SIGNALS: &str = "ready tree_entered timeout pressed button_down button_up mouse_entered \
    finished animation_finished body_entered body_exited area_entered area_exited screen_entered \
    screen_exited";

/// What it costs to judge a call and to make it.
const CALL: f64 = 20.0;

impl Inspection<'_> {
    /// Before a signal is connected, once all scripts are set.
    pub fn connection(
        &mut self,
        (source, signal): (&Gd<Node>, &str),
        (target, method): (&Gd<Node>, &str),
        binds: &[Variant],
    ) -> Result {
        self.describes = true;
        let target = self.catalog.target(target)?;
        self.method(Some(&target), method)?;
        if method == "show"
            && !self.rules.trusting
            && self.rules.methods.get(Some(&target.class), method).is_none()
            && !CALM_SIGNALS.split(' ').any(|calm| calm == signal)
            && ClassDb::singleton().class_has_signal(&StringName::from(&source.get_class()), signal)
        {
            let cause =
                format!("the signal {} could show and hide nodes without end", quoted(signal));
            return Err(Failure::new(cause).see("allow_method", &[&target.class.name, method]));
        }
        binds.iter().try_for_each(|bind| self.node_paths.watch(target.handle.id(), signal, bind))
    }

    /// The target is `None` where a track names a node that is not there.
    pub(super) fn method(&mut self, target: Option<&Target>, method: &str) -> Result {
        self.spend(Load::work(CALL))?;
        // Showing or hiding a node tells all that is under it.
        if let Some(node) =
            target.filter(|_| matches!(method, "show" | "hide")).and_then(|it| it.handle.object())
        {
            let tree = self.cost_of_tree(&node)?;
            self.spend(Load::work(tree.of(Account::Work) / 4.0))?;
        }
        let class = target.map(|it| &*it.class);
        let cause = match self.rules.methods.get(class, method) {
            Some(false) => "is denied by the rules",
            Some(true) => return Ok(()),
            None if self.rules.trusting || HARMLESS.contains(&method) => return Ok(()),
            None if target.is_some_and(|it| is_scripted(it, method)) => return Ok(()),
            None => "is not one of a script's own",
        };
        let failure = Failure::new(format!("method {} {cause}", quoted(method)));
        Err(match class {
            Some(class) => failure.see("allow_method", &[&class.name, method]),
            None => failure.see("allow_everything", &[]),
        })
    }
}

/// `free` is in no class's list, and names with `@` are those that the compiler makes. Scenes often
/// keep a connection to a handler, named by the editor, that is no longer there.
fn is_scripted(target: &Target, method: &str) -> bool {
    method != "free"
        && !method.starts_with('@')
        && (method.starts_with("_on_") || target.object().is_ok_and(|it| it.has_method(method)))
        && !ClassDb::singleton().class_has_method(&target.class.id, method)
}
