//! The properties that say which node is meant and where it goes.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use godot::prelude::*;
use packetdef::quoted;
use packetdef_godot as pg;
use packetdef_godot::reserved;

use super::Build;
use crate::engine::string_name;
use crate::failure::{Failure, Result};

/// A name that a node can have.
pub(super) struct NodeName {
    pub(super) name: StringName,
    /// Like `@Timer@2` or `100%`, which `set_name` would change.
    pub(super) needs_scene: bool,
}

#[derive(Default, Clone, Copy)]
pub(super) enum Owner<'d> {
    #[default]
    Usual,
    Nobody,
    At(&'d str),
}

#[derive(Default)]
pub(super) struct Header<'d> {
    pub(super) name: Option<Rc<NodeName>>,
    pub(super) instance: Option<&'d str>,
    pub(super) existing: bool,
    /// Which of the children that its parent makes for itself it is, as their names may be made up.
    pub(super) made: Option<usize>,
    pub(super) removed: bool,
    pub(super) index: Option<usize>,
    pub(super) owner: Owner<'d>,
}

impl Header<'_> {
    pub(super) fn has(property: &str) -> bool {
        use reserved::{EXISTING, INDEX, INSTANCE, MADE, OWNER, REMOVED};
        matches!(property, "name" | INSTANCE | EXISTING | REMOVED | MADE | INDEX | OWNER)
    }
}

impl<'d> Build<'_, 'd> {
    pub(super) fn header(&mut self, data: &'d pg::EntityData<'d>) -> Result<Header<'d>> {
        let mut header = Header::default();
        if let pg::EntityData::FilesystemNode { path } = data {
            header.instance = Some(path);
        }
        for pg::Property { name, value } in data.properties() {
            if Header::has(name) {
                self.note(&mut header, name, value).map_err(|failure| failure.in_property(name))?;
            }
        }
        if header.instance.is_some() && (header.existing || header.removed) {
            return Err(Failure::new("a node that exists already cannot be a new instance"));
        }
        Ok(header)
    }

    fn note(&mut self, header: &mut Header<'d>, name: &str, value: &'d pg::Value<'d>) -> Result {
        match (name, value) {
            ("name", pg::Value::Variant { variant }) => {
                let name = match self.node_names.entry(variant.as_bytes()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(node_name(&variant.decode()?)?.into()),
                };
                header.name = Some(Rc::clone(name)).filter(|name| !name.name.is_empty());
            }
            (reserved::INSTANCE, pg::Value::FilesystemResource { path }) => {
                header.instance = Some(path);
            }
            (reserved::OWNER, pg::Value::NodeReference { path }) => header.owner = Owner::At(path),
            _ => match (name, value.to_variant()?) {
                (reserved::EXISTING, Some(pg::Variant::Bool(true))) => header.existing = true,
                (reserved::REMOVED, Some(pg::Variant::Bool(true))) => header.removed = true,
                (reserved::OWNER, Some(pg::Variant::Nil)) => header.owner = Owner::Nobody,
                (reserved::INDEX, Some(pg::Variant::Int(index @ 0..))) => {
                    header.index = Some(usize::try_from(index).unwrap_or(usize::MAX));
                }
                (reserved::MADE, Some(pg::Variant::Int(index @ 0..))) => {
                    header.made = Some(usize::try_from(index).unwrap_or(usize::MAX));
                }
                _ => return Err(Failure::new("it cannot have this value")),
            },
        }
        Ok(())
    }
}

fn node_name(value: &pg::Variant) -> Result<NodeName> {
    let text = value.as_str().ok_or_else(|| Failure::new("a name has to be text"))?;
    if !text.is_empty() && !reserved::is_step(text) {
        return Err(Failure::new(format!("a node cannot be named {}", quoted(text))));
    }
    Ok(NodeName { name: string_name(text)?, needs_scene: text.contains(['@', '.', '%', '"']) })
}
