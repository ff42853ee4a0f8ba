//! Children that a script may have made, where a guess could have them arrive wrong.
//!
//! Nothing tells the writer which they are, so the game has to. It shows only once the whole entity
//! has been seen.

use godot::prelude::*;

use crate::engine::upwards;
use crate::failure::{Failure, Result};

#[derive(Default)]
pub struct Doubts {
    /// The first node whose script has acted in the tree.
    pub actor: Option<Gd<Node>>,
    /// The children with no owner that are sent as new nodes.
    pub strays: Vec<Gd<Node>>,
    /// The classes of the children that their parents make, and that are no longer there.
    pub lost: Vec<StringName>,
    /// Those that are there, and whose names the engine makes up anew at the receiver.
    pub nameless: Vec<Gd<Node>>,
    /// The nodes that values and connections lead to through such a name.
    pub reached: Vec<Gd<Node>>,
}

impl Doubts {
    pub fn check(&self, root: &Gd<Node>) -> Result {
        let failure = |node: &Gd<Node>, cause: &str| {
            let below_root = upwards(node).take_while(|node| node != root);
            Err(below_root
                .fold(Failure::new(cause), |failure, node| failure.in_node(node.get_name())))
        };
        if let Some((stray, actor)) = self.strays.first().zip(self.actor.as_ref()) {
            let cause = format!(
                "it has no owner, so the script of {:?} may have added it in the tree, and would add it \
                 again: give it an owner to send it, or add it as an internal child to leave it out",
                actor.get_name().to_string()
            );
            return failure(stray, &cause);
        }
        let is_like_lost = |it: &&Gd<Node>| {
            self.lost.iter().any(|class| *class == StringName::from(&it.get_class()))
        };
        if let Some(stray) = self.strays.iter().find(is_like_lost) {
            let cause = "it may be a child that a script makes, moved or renamed since: if not, give it an owner";
            return failure(stray, cause);
        }
        match self.reached.iter().flat_map(upwards).find(|it| self.nameless.contains(it)) {
            Some(node) => {
                failure(&node, "something refers to it, so the script that makes it has to name it")
            }
            None => Ok(()),
        }
    }
}
