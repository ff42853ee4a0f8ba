//! Building typed values from a document.

use smallvec::SmallVec;

use super::Node;
use super::tape::Entry;
use crate::reflect::Source;
use crate::shape::{Enumeration, Field, Integer, Presence, ProtocolSchema, Record, Variant};
use crate::{Error, ErrorKind, Result, quoted};

pub(super) struct Cursor<'d> {
    current: Node<'d>,
    /// Whether the current object's `kind` has been read, so that its record need not explain it.
    kind_taken: bool,
    /// What was opened last. It is apart from the stack, as every field and item needs it.
    open: Open<'d>,
    enclosing: SmallVec<[Open<'d>; 6]>,
}

/// An array or an object that is being read.
#[derive(Clone, Copy)]
struct Open<'d> {
    container: Node<'d>,
    /// The item or key after the one that was taken last.
    next: Node<'d>,
    /// The keys that nobody has asked for. Each is asked for once, so a repeated one is left over.
    untaken: u32,
    fields: &'static [Field],
    /// The keys that it has besides its fields.
    own_keys: &'static [&'static str],
}

impl<'d> Open<'d> {
    #[inline]
    fn new(container: Node<'d>) -> Self {
        Self { container, next: container.inner(), untaken: 0, fields: &[], own_keys: &[] }
    }

    /// The value of `key`. Keys in the order of the schema are found with no search.
    #[inline]
    fn take(&mut self, key: &str) -> Option<Node<'d>> {
        self.untaken.checked_sub(1)?;
        let in_turn = self.next.precedes(self.container.after()) && self.next.spells(key);
        let value = if in_turn { self.next.inner() } else { self.container.get(key)? };
        self.next = value.after();
        self.untaken -= 1;
        Some(value)
    }

    #[cold]
    fn known_keys(&self) -> Vec<&'static str> {
        let has = |key: &&str| self.container.get(key).is_some();
        let key_of = |field: &Field| {
            field.formerly.filter(|former| has(former) && !has(&field.name)).unwrap_or(field.name)
        };
        self.own_keys.iter().copied().chain(self.fields.iter().map(key_of)).collect()
    }

    /// The error for a key that is not there. It names any unknown one, which may be a typo.
    #[cold]
    fn missing(&self, key: &str) -> Error {
        let known = self.known_keys();
        let mut keys = self.container.keys().filter_map(Node::as_str);
        let found = match keys.find(|key| !known.contains(key)) {
            Some(unknown) => format!("the unknown key {}", quoted(unknown)),
            None => "an object without it".to_owned(),
        };
        Error::new(ErrorKind::Missing, format!("the key {key:?}"), found)
    }
}

impl<'d> Cursor<'d> {
    #[inline]
    pub(super) fn new(root: Node<'d>) -> Self {
        Self { current: root, kind_taken: false, open: Open::new(root), enclosing: SmallVec::new() }
    }

    #[inline]
    fn enter(&mut self, open: Open<'d>) {
        self.enclosing.push(std::mem::replace(&mut self.open, open));
    }

    /// Makes the value of a key that must be there current.
    fn require(&mut self, key: &str) -> Result<()> {
        self.current = self.open.take(key).ok_or_else(|| self.open.missing(key))?;
        Ok(())
    }
}

impl<'d> Source<'d> for Cursor<'d> {
    fn is_null(&mut self) -> bool {
        matches!(self.current.entry(), Entry::Null)
    }

    fn bool(&mut self) -> Result<bool> {
        let node = self.current;
        node.as_bool().ok_or_else(|| node.refuse(ErrorKind::Malformed, &"true or false"))
    }

    fn integer(&mut self, integer: &Integer) -> Result<i128> {
        self.current.integer(integer)
    }

    fn member(&mut self, enumeration: &'static Enumeration) -> Result<i128> {
        let Some(name) = self.current.as_str() else {
            return self.current.integer(&enumeration.integer);
        };
        let members = enumeration.members.iter();
        let member = members.clone().find(|member| member.name == name);
        member.map(|member| member.number).ok_or_else(|| {
            let what = format!("a number or a name of {}", enumeration.name);
            none_of(self.current, &what, members.map(|member| member.name))
        })
    }

    fn f32(&mut self) -> Result<f32> {
        self.current.f32()
    }

    fn f64(&mut self) -> Result<f64> {
        self.current.f64()
    }

    fn text(&mut self) -> Result<&'d str> {
        self.current.as_str().ok_or_else(|| self.current.refuse(ErrorKind::Malformed, &"a string"))
    }

    fn bytes(&mut self) -> Result<&'d [u8]> {
        self.current.bytes()
    }

    fn undecoded(&mut self) -> Result<Option<&'d [u8]>> {
        let only_key = self.current.get("undecoded").filter(|_| self.current.object() == Ok(1));
        only_key.map(Node::bytes).transpose()
    }

    fn open_list(&mut self, length: Option<usize>) -> Result<usize> {
        let Entry::Array(extent) = self.current.entry() else {
            return Err(self.current.refuse(ErrorKind::Malformed, &"an array"));
        };
        let items = extent.parts as usize;
        if let Some(length) = length.filter(|&length| length != items) {
            return Err(self.current.refuse(ErrorKind::Count, &format!("an array of {length}")));
        }
        self.enter(Open::new(self.current));
        Ok(items)
    }

    fn next_item(&mut self) {
        self.current = self.open.next;
        self.open.next = self.current.after();
    }

    fn variant(&mut self, variants: &'static [Variant]) -> Result<usize> {
        let names = variants.iter().map(|variant| variant.record.name);
        self.current.object()?;
        let kind = self.current.get("kind").ok_or_else(|| {
            let expected = format!(r#"the key "kind" ({})"#, listed(names.clone()));
            Error::new(ErrorKind::Missing, expected, "an object without it")
        })?;
        self.kind_taken = true;
        let position = names.clone().position(|name| kind.spells(name));
        let renamed =
            || variants.iter().position(|it| it.formerly.is_some_and(|it| kind.spells(it)));
        position.or_else(renamed).ok_or_else(|| none_of(kind, "a known kind", names))
    }

    fn open_record(&mut self, record: &'static Record) -> Result<()> {
        let untaken = self.current.object()?;
        self.enter(Open { untaken, fields: record.fields, ..Open::new(self.current) });
        if std::mem::take(&mut self.kind_taken) {
            self.open.own_keys = &["kind"];
            self.require("kind")?;
        }
        Ok(())
    }

    fn field(&mut self, field: &'static Field) -> Result<bool> {
        match self.open.take(field.name).or_else(|| self.open.take(field.formerly?)) {
            Some(value) => {
                self.current = value;
                Ok(true)
            }
            None if field.presence == Presence::Required => Err(self.open.missing(field.name)),
            None => Ok(false),
        }
    }

    fn omit(&mut self, field: &'static Field) -> Result<()> {
        self.open.take(field.name).map_or(Ok(()), |_| {
            let expected = format!("no key {:?}, as this layout has no place for it", field.name);
            Err(Error::new(ErrorKind::Surplus, expected, "one"))
        })
    }

    fn open_packet(&mut self, protocol: &'static ProtocolSchema) -> Result<usize> {
        let untaken = self.current.object()?;
        self.enter(Open { untaken, own_keys: &["header", "fields"], ..Open::new(self.current) });
        self.require("header")?;
        let (position, _) = protocol.find(self.text()?).ok_or_else(|| {
            self.current.refuse(ErrorKind::UnknownPacket, &format!("a header of {}", protocol.name))
        })?;
        self.require("fields").map(|()| position)
    }

    fn close(&mut self) -> Result<()> {
        if self.open.untaken > 0 {
            self.open.container.check_keys(&self.open.known_keys())?;
        }
        self.open = self.enclosing.pop().unwrap_or(self.open);
        Ok(())
    }
}

#[cold]
fn none_of(node: Node<'_>, what: &str, names: impl Iterator<Item = &'static str>) -> Error {
    node.refuse(ErrorKind::UnknownVariant, &format!("{what} ({})", listed(names)))
}

fn listed(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
