//! Resources that are local to a scene. They are looked for before anything is built, since the
//! engine can only [bind](super::origin) one as its node is made.

use std::ptr;

use foldhash::HashMap;
use godot::prelude::*;
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::Build;

/// The entity's root, the root of an instance, or a node that such an instance has already.
pub(super) struct Holder<'d> {
    pub(super) data: &'d pg::EntityData<'d>,
    pub(super) locals: Vec<&'d pg::Value<'d>>,
    /// Those of its existing children that have local resources on or under them.
    pub(super) inner: Vec<Holder<'d>>,
}

impl<'d> Holder<'d> {
    pub(super) fn new(data: &'d pg::EntityData<'d>) -> Self {
        Self { data, locals: Vec::new(), inner: Vec::new() }
    }

    fn is_empty(&self) -> bool {
        self.locals.is_empty() && self.inner.is_empty()
    }
}

/// The local resources of one entity, by the addresses of their descriptions.
#[derive(Default)]
pub(super) struct Locals<'d> {
    pub(super) wanted: HashMap<*const pg::EntityData<'d>, Holder<'d>>,
    /// Those of the nodes that the message itself builds, which are local to its root.
    of_root: Vec<&'d pg::Value<'d>>,
    pub(super) bound: HashMap<*const pg::Value<'d>, Gd<Resource>>,
    filled: Vec<Gd<Resource>>,
}

impl<'d> Locals<'d> {
    /// The resource that was bound for `value`, if it is local to a scene.
    pub(super) fn take(&mut self, value: &'d pg::Value<'d>) -> Option<Gd<Resource>> {
        let resource = self.bound.remove(&ptr::from_ref(value))?;
        // The copy of a file was complete, and was set up, when it was bound.
        if matches!(value, pg::Value::InlineResource(_)) {
            self.filled.push(resource.clone());
        }
        Some(resource)
    }

    pub(super) fn set_up(&mut self) {
        for mut resource in self.filled.drain(..) {
            resource.setup_local_to_scene();
        }
    }
}

impl<'d> Build<'_, 'd> {
    pub(super) fn find_locals(&mut self, data: &'d pg::EntityData<'d>) {
        let mut root = Holder::new(data);
        self.search_node(data, Some(&mut root));
        root.locals.append(&mut self.entity.locals.of_root);
        self.want(root);
    }

    /// Whether a value has a resource that is local to a scene.
    pub(super) fn has_locals(&mut self, value: &'d pg::Value<'d>) -> bool {
        let mut found = Vec::new();
        self.search_value(value, true, &mut found);
        !found.is_empty()
    }

    fn want(&mut self, holder: Holder<'d>) {
        if !holder.is_empty() {
            self.entity.locals.wanted.insert(holder.data, holder);
        }
    }

    fn search_node(&mut self, data: &'d pg::EntityData<'d>, mut holder: Option<&mut Holder<'d>>) {
        let mut found = Vec::new();
        for property in data.properties() {
            self.search_value(&property.value, true, &mut found);
        }
        holder
            .as_mut()
            .map_or(&mut self.entity.locals.of_root, |it| &mut it.locals)
            .append(&mut found);
        for child in data.children() {
            self.search_child(child, holder.as_deref_mut());
        }
    }

    fn search_child(&mut self, data: &'d pg::EntityData<'d>, parent: Option<&mut Holder<'d>>) {
        let mut own = Holder::new(data);
        if data.property(reserved::INSTANCE).is_some() {
            self.search_node(data, Some(&mut own));
            self.want(own);
        } else if let Some(parent) = parent.filter(|_| {
            data.property(reserved::EXISTING).is_some() && data.property(reserved::MADE).is_none()
        }) {
            self.search_node(data, Some(&mut own));
            parent.inner.extend(Some(own).filter(|own| !own.is_empty()));
        } else {
            self.search_node(data, None);
        }
    }

    /// Passes over what is refused or broken, which fails with its place when it is built. As in
    /// the engine, a file is copied only if the resources around it are local too.
    fn search_value(
        &mut self,
        value: &'d pg::Value<'d>,
        copies_files: bool,
        found: &mut Vec<&'d pg::Value<'d>>,
    ) {
        match value {
            pg::Value::FilesystemResource { path } if copies_files => {
                found.extend(self.file(path).is_ok_and(|it| it.local_to_scene).then_some(value));
            }
            pg::Value::InlineResource(resource) => {
                let local = resource.is_local_to_scene();
                found.extend(local.then_some(value));
                for property in &resource.properties {
                    self.search_value(&property.value, copies_files && local, found);
                }
            }
            pg::Value::Array(collection) | pg::Value::Dictionary(collection) => {
                for item in &collection.items {
                    self.search_value(item, copies_files, found);
                }
            }
            pg::Value::InlineNode { node } => self.search_child(node, None),
            _ => {}
        }
    }
}
