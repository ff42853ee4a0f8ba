//! A node's children: which of them the receiver has already, and in what order they stand.

use std::rc::Rc;

use godot::prelude::*;
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::scene::SceneNode;
use super::self_made::scene_tiles;
use super::subject::Subject;
use super::tree::{Child, Known};
use super::{Walk, property};
use crate::failure::Result;

/// When a child comes to be at the receiver, and so where it stands unless it is moved.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Turn {
    /// Its position among the children that the receiver's node comes with.
    Known(usize),
    Added,
}

impl Walk<'_> {
    pub(super) fn children(
        &mut self,
        parent: &Gd<Node>,
        subject: &Subject,
        base: Option<&SceneNode>,
    ) -> Result<Vec<pg::EntityData<'static>>> {
        let live = (0..parent.get_child_count()).filter_map(|index| parent.get_child(index));
        let mut live: Vec<_> = live.map(Child::new).collect();
        let brought = base.map_or(&[][..], |base| &base.children);
        let mut known = Vec::new();
        if live.iter().any(|child| child.owner.is_none()) {
            // A tile map makes and frees these as it sees fit.
            let tiles = scene_tiles(subject);
            live.retain(|it| {
                it.owner.is_some()
                    || tiles.is_empty()
                    || !tiles.contains(&it.node.get_scene_file_path())
            });
            // Under a node that was made so, what it makes in turn is known already.
            if brought.iter().all(|it| it.owner > 0) {
                known = self.made_by(subject)?;
            }
        }
        let first_brought = known.len();
        known.extend(brought.iter().cloned());
        let mut unmatched: Vec<_> = known.iter().map(Some).collect();
        let mut turn = |child: &Child| {
            let is_alike = |made: &Rc<SceneNode>| {
                made.owner == 0
                    && made.class == StringName::from(&child.node.get_class())
                    && made.file == child.node.get_scene_file_path()
                    && (made.name == child.name
                        || is_made_up(&made.name) && is_made_up(&child.name))
            };
            let in_scene = base
                .and_then(|base| base.position_of(&child.name))
                .filter(|&at| brought[at].owner > 0 && !self.instances.is_replacement(&child.node));
            let position = in_scene.map(|at| first_brought + at).or_else(|| {
                let is_loose = child.owner.is_none();
                is_loose.then(|| unmatched.iter().position(|it| it.is_some_and(is_alike)))?
            });
            position.inspect(|&at| unmatched[at] = None).map_or(Turn::Added, Turn::Known)
        };
        // Of those with no name, the first to have been added has the lowest number.
        let mut by_age: Vec<_> = (0..live.len()).collect();
        if first_brought > 0 {
            by_age.sort_by_cached_key(|&at| number_of(&live[at].name));
        }
        let mut turns = vec![Turn::Added; live.len()];
        by_age.into_iter().for_each(|at| turns[at] = turn(&live[at]));

        let known_at = |position: usize| {
            let node = &*known[position];
            let made = (node.owner == 0)
                .then(|| known[..position].iter().filter(|it| it.owner == 0).count());
            Known { node, made }
        };
        let mut children = Vec::new();
        for gone in (0..known.len()).filter(|&at| unmatched[at].is_some()).map(known_at) {
            self.doubts.lost.extend(gone.made.map(|_| gone.node.class.clone()));
            let mut node = pg::Node::new(gone.node.class.to_string());
            node.properties = vec![gone.identity()?, property(reserved::REMOVED, true)?];
            children.push(node.into());
        }
        let moved = !turns.is_sorted();
        for (index, (child, turn)) in live.iter().zip(turns).enumerate() {
            let known = match turn {
                Turn::Known(position) => Some(known_at(position)),
                Turn::Added => None,
            };
            match known {
                None if child.owner.is_none() => self.doubts.strays.push(child.node.clone()),
                Some(Known { made: Some(_), .. }) if is_made_up(&child.name) => {
                    self.doubts.nameless.push(child.node.clone());
                }
                _ => {}
            }
            let written = self.child(child, known, moved.then_some(index));
            children.extend(written.map_err(|failure| failure.in_node(&child.name))?);
        }
        Ok(children)
    }
}

/// The engine numbers a node that is given no name, anew each time.
fn is_made_up(name: &StringName) -> bool {
    name.begins_with("@")
}

fn number_of(name: &StringName) -> Option<u64> {
    name.to_string().rsplit_once('@')?.1.parse().ok()
}
