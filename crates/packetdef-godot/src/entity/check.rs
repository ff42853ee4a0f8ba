//! Mistakes for which every client refuses a tree or an update, whatever its rules.
//!
//! The wire can carry them, so that a tool can show any message. A server should not send them.

use foldhash::HashSet;
use packetdef::{Error, ErrorKind, Result, Step, quoted};

use super::{EntityData, Property, Value, reserved};
use crate::Variant;
use crate::variant::NodePath;

impl EntityData<'_> {
    /// Fails if no client could build the tree: for a bad or repeated name, a reference that leads
    /// nowhere, or a value that the engine cannot hold. The error has the path of the field.
    pub fn check(&self) -> Result<()> {
        Walk::default().node(self)
    }
}

impl Property<'_> {
    /// Fails if no client would take it in an update.
    pub fn check_update(&self) -> Result<()> {
        if reserved::needs_spawn(&self.name) {
            return Err(mistake("a property that an update can set", quoted(&self.name)));
        }
        text(&self.name)?;
        Walk { is_update: true, ..Walk::default() }.value(&self.value)
    }
}

/// Fails for a name that the engine's `set_name` would change. It makes up names with `@` itself.
pub(super) fn node_name(name: &str) -> Result<()> {
    if name.contains(['.', ':', '/', '"', '%', '\0']) {
        return Err(mistake("a node's name, with none of . : / \" %", quoted(name)));
    }
    Ok(())
}

#[derive(Default)]
struct Walk {
    is_update: bool,
    /// How many inline resources have begun.
    resources: u32,
}

impl Walk {
    fn node(&mut self, data: &EntityData) -> Result<()> {
        let node = match data {
            EntityData::InlineNode(node) => node,
            EntityData::FilesystemNode { path } => return filled("a scene's path", path),
        };
        let has = |data: &EntityData, name| data.property(name).is_some();
        if ![reserved::INSTANCE, reserved::EXISTING, reserved::REMOVED]
            .iter()
            .any(|it| has(data, it))
        {
            filled("a class", &node.class)?;
        }
        match data.name() {
            Some(name) => node_name(&name)?,
            None if has(data, "name") => {
                return Err(mistake("a name that is text", "another value"));
            }
            None => {}
        }
        self.properties(&node.properties)?;
        let mut names = HashSet::default();
        each("children", &node.children, |child| {
            let name = child.name().filter(|it| !it.is_empty() && !has(child, reserved::REMOVED));
            if let Some(twice) = name.and_then(|name| names.replace(name)) {
                return Err(mistake("a name that no sibling has", quoted(&twice)));
            }
            self.node(child)
        })
    }

    fn properties(&mut self, all: &[Property]) -> Result<()> {
        each("properties", all, |property| {
            filled("a property's name", &property.name).and_then(|()| self.value(&property.value))
        })
    }

    fn value(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Variant { variant: lazy } => variant(&lazy.decode()?),
            Value::FilesystemResource { path } => filled("a file's path", path),
            Value::InlineNode { .. } if self.is_update => {
                Err(mistake("a value that an update can set", "a new node"))
            }
            Value::InlineNode { node } => self.node(node),
            Value::InlineResource(resource) => {
                if self.is_update && resource.is_local_to_scene() {
                    let found = "a resource that is local to a scene";
                    return Err(mistake("a value that an update can set", found));
                }
                self.resources += 1;
                filled("a class", &resource.class)?;
                self.properties(&resource.properties)
            }
            Value::SharedResource { number } if *number >= self.resources => {
                Err(mistake("the number of an earlier resource", number.to_string()))
            }
            Value::NodeReference { path } if !reserved::leads_down(path) => {
                Err(mistake("a path down from the entity's root", quoted(path)))
            }
            Value::SharedResource { .. } | Value::NodeReference { .. } => Ok(()),
            Value::Dictionary(entries) if entries.items.len() % 2 == 1 => {
                Err(mistake("a value for each key", "a key alone"))
            }
            Value::Array(all) | Value::Dictionary(all) => {
                each("items", &all.items, |item| self.value(item))
            }
        }
    }
}

fn variant(value: &Variant) -> Result<()> {
    match value {
        Variant::String(it) | Variant::StringName(it) => text(it),
        Variant::PackedStringArray(all) => all.iter().try_for_each(|it| text(it)),
        Variant::NodePath(path) if NodePath::from(&*path.to_string()) != **path => {
            Err(mistake("a path with no empty or divided part", quoted(&path.to_string())))
        }
        Variant::Array(array) => each("items", &array.items, variant),
        Variant::Dictionary(map) => {
            each("entries", &map.entries, |it| variant(&it.key).and_then(|()| variant(&it.value)))
        }
        Variant::Object(object) => each("properties", &object.properties, |it| variant(&it.value)),
        Variant::Signal(signal) if signal.object_id == 0 => Ok(()),
        Variant::Rid(1..) | Variant::ObjectId(1..) | Variant::Signal(_) => {
            Err(mistake("a value that means the same to a client", "an id of this process"))
        }
        Variant::Double(_) => {
            Err(mistake("a value of single precision", "one of double precision"))
        }
        _ => Ok(()),
    }
}

/// The engine would cut text at a NUL.
fn text(text: &str) -> Result<()> {
    if text.contains('\0') { Err(mistake("text with no NUL", quoted(text))) } else { Ok(()) }
}

fn filled(what: &'static str, value: &str) -> Result<()> {
    if value.is_empty() { Err(mistake(what, "nothing")) } else { text(value) }
}

fn each<T>(field: &'static str, all: &[T], mut check: impl FnMut(&T) -> Result<()>) -> Result<()> {
    all.iter().enumerate().try_for_each(|(index, item)| {
        check(item).map_err(|error| error.within(Step::Index(index)).within(Step::Field(field)))
    })
}

#[cold]
fn mistake(expected: &'static str, found: impl Into<String>) -> Error {
    Error::new(ErrorKind::Unwritable, expected, found.into())
}
