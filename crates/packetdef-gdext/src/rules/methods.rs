//! Which methods a connection or an animation may call.

use godot::classes::ClassDb;
use godot::prelude::*;
use packetdef::quoted;

use super::{Rules, is_disguised};
use crate::failure::{Failure, Result};

const HARMLESS: [&str; 3] = ["queue_free", "show", "hide"];

impl Rules {
    /// The target is `None` where a track names a node that is not there.
    pub(super) fn method(&self, target: Option<&Gd<Node>>, method: &str) -> Result {
        let class = target.map(|target| target.get_class().to_string());
        let cause = match self.methods.get(class.as_deref(), method) {
            _ if is_disguised(method) => "has a hidden character in its name",
            Some(false) => "is denied by the rules",
            Some(true) if target.is_some() => return Ok(()),
            _ if self.trusting || HARMLESS.contains(&method) => return Ok(()),
            _ if target.is_some_and(|target| is_scripted(target, method)) => return Ok(()),
            _ => "is not one of a script's own (see allow_method)",
        };
        Err(Failure::new(format!("method {} {cause}", quoted(method))))
    }
}

/// `free` is in no class's list, and names with `@` are those that the compiler makes.
fn is_scripted(target: &Gd<Node>, method: &str) -> bool {
    method != "free"
        && !method.starts_with('@')
        && target.has_method(method)
        && !ClassDb::singleton().class_has_method(&target.get_class().to_string(), method)
}
