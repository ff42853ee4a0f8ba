//! Walking a tree, and finding a node by its path.
//!
//! A child whose name cannot stand in a path, since it has none, shares it with an elder sibling or
//! has one such as `a/b`, goes by its position: `@0` is the first. So every node has a path, and
//! that path finds it.

use std::collections::HashSet;
use std::sync::Arc;
use std::{fmt, iter, slice};

use super::{EntityData, Name, PropertyName};

impl<'a, N: PropertyName> EntityData<'a, N> {
    /// Every node under this one with its path, a parent before its children.
    /// A node that is a property's value is not among them.
    pub fn descendants(&self) -> Descendants<'_, 'a, N> {
        Descendants { open: vec![Siblings::under(self, None)] }
    }

    /// The node at a relative path such as `Unit/Mesh`, `Unit/../Lamp` or `Unit/@2`.
    pub fn find(&self, path: &str) -> Option<&Self> {
        self.positions(path)?.into_iter().try_fold(self, |node, at| node.children().get(at))
    }

    /// The same node, to change.
    pub fn find_mut(&mut self, path: &str) -> Option<&mut Self> {
        let mut positions = self.positions(path)?.into_iter();
        positions.try_fold(self, |node, at| node.as_node_mut()?.children.get_mut(at))
    }

    /// Which child to take at each level to reach `path`.
    fn positions(&self, path: &str) -> Option<Vec<usize>> {
        if path.is_empty() || path.starts_with('/') {
            return None;
        }
        let mut trail: Vec<(usize, &Self)> = Vec::new();
        for step in path.split('/') {
            match step {
                "" | "." => {}
                ".." => _ = trail.pop()?,
                _ => trail.push(trail.last().map_or(self, |&(_, node)| node).child(step)?),
            }
        }
        Some(trail.into_iter().map(|(position, _)| position).collect())
    }

    fn child(&self, step: &str) -> Option<(usize, &Self)> {
        let mut children = self.children().iter().enumerate();
        match as_position(step) {
            Some(position) => children.nth(position),
            None => children.find(|(_, child)| child.name().as_deref() == Some(step)),
        }
    }
}

/// The 2 of `@2`. The names that the engine makes up, such as `@Timer@2`, are not of this form.
fn as_position(step: &str) -> Option<usize> {
    step.strip_prefix('@')?.parse().ok()
}

fn fits_a_path(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains('/') && as_position(name).is_none()
}

/// Where a node is in a tree. It displays as the path that [`EntityData::find`] takes.
// It shares its parent's, so a walk stays linear however long the names are.
#[derive(Clone)]
pub struct TreePath(Arc<Link>);

struct Link {
    parent: Option<TreePath>,
    step: String,
}

impl TreePath {
    /// How many steps it has: 1 for a child of the node where the walk began.
    pub fn depth(&self) -> usize {
        self.upwards().count()
    }

    fn upwards(&self) -> impl Iterator<Item = &str> {
        iter::successors(Some(self), |path| path.0.parent.as_ref()).map(|path| &*path.0.step)
    }
}

impl fmt::Display for TreePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut steps: Vec<_> = self.upwards().collect();
        steps.reverse();
        f.pad(&steps.join("/"))
    }
}

impl fmt::Debug for TreePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

/// The iterator of [`EntityData::descendants`].
#[derive(Debug)]
pub struct Descendants<'t, 'a, N = Name<'a>> {
    open: Vec<Siblings<'t, 'a, N>>,
}

impl<'t, 'a, N: PropertyName> Iterator for Descendants<'t, 'a, N> {
    type Item = (TreePath, &'t EntityData<'a, N>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((path, node)) = self.open.last_mut()?.advance() {
                self.open.push(Siblings::under(node, Some(path.clone())));
                return Some((path, node));
            }
            self.open.pop();
        }
    }
}

/// The children of one node that are still to come.
#[derive(Debug)]
struct Siblings<'t, 'a, N> {
    parent: Option<TreePath>,
    rest: iter::Enumerate<slice::Iter<'t, EntityData<'a, N>>>,
    taken: HashSet<String>,
}

impl<'t, 'a, N: PropertyName> Siblings<'t, 'a, N> {
    fn under(node: &'t EntityData<'a, N>, parent: Option<TreePath>) -> Self {
        Self { parent, rest: node.children().iter().enumerate(), taken: HashSet::new() }
    }

    fn advance(&mut self) -> Option<(TreePath, &'t EntityData<'a, N>)> {
        let (position, node) = self.rest.next()?;
        let name = node.name().filter(|name| fits_a_path(name) && self.taken.insert(name.clone()));
        let step = name.unwrap_or_else(|| format!("@{position}"));
        Some((TreePath(Arc::new(Link { parent: self.parent.clone(), step })), node))
    }
}
