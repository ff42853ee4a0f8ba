//! A packet as the tree of names, types and attributes that a reference shows.

use std::collections::BTreeMap;

use packetdef::schema::{MemberDef, PacketDef};

pub(super) struct Layout<'s> {
    pub(super) from: Option<&'static str>,
    pub(super) packet: &'s PacketDef,
    /// The Rust module that defines it.
    pub(super) module: &'s str,
    /// The name of its Rust type.
    pub(super) name: &'s str,
    pub(super) body: Part<'s>,
}

impl Layout<'_> {
    /// Its type's path. A module that is named after the sender is taken to export all below it.
    pub(super) fn rust_path(&self) -> String {
        let mut path: Vec<_> = self.module.split("::").collect();
        if let Some(sender) = path.iter().position(|&module| Some(module) == self.from) {
            path.truncate(sender + 1);
        }
        format!("{}::{}", path.join("::"), self.name)
    }
}

/// A packet, a field or a variant. A list or a nullable value has the insides of what it holds.
#[derive(Default)]
pub(super) struct Part<'s> {
    pub(super) name: &'s str,
    pub(super) type_name: String,
    /// The name of the type inside it, if it is or holds a newtype.
    pub(super) wraps: String,
    pub(super) doc: &'s str,
    /// By the names that they have in a definition. A flag has no value.
    pub(super) attributes: BTreeMap<&'static str, Option<String>>,
    pub(super) values: &'s [MemberDef],
    pub(super) fields: Vec<Self>,
    pub(super) variants: Vec<Self>,
    /// The key of the named type that it is, or holds.
    pub(super) key: Option<&'s str>,
    /// The separators inside it, in words.
    pub(super) joins: Vec<String>,
}

/// One line of a layout's table.
pub(super) struct Item<'p> {
    pub(super) depth: usize,
    pub(super) label: String,
    pub(super) part: &'p Part<'p>,
}

impl Part<'_> {
    /// Sets an attribute that has a value, unless something around that value has set it.
    pub(super) fn set(&mut self, attribute: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.attributes.entry(attribute).or_insert(Some(value.to_string()));
        }
    }

    pub(super) fn flag(&mut self, attribute: &'static str, is_set: bool) {
        self.attributes.extend(is_set.then_some((attribute, None)));
    }

    /// What it wraps, its named numbers and its attributes: `counted, separator = "|"`.
    pub(super) fn details(&self) -> String {
        let wraps = Some(self.wraps.clone()).filter(|name| !name.is_empty());
        let values = self.values().map(|(number, name)| format!("{number} {name}"));
        let attributes = self.attributes().map(|(_, spelled)| spelled);
        wraps.into_iter().chain(values).chain(attributes).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (i128, &str)> {
        self.values.iter().map(|member| (member.number.get(), &*member.name))
    }

    /// Each attribute's name, and the attribute as a definition spells it.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.attributes.iter().map(|(&name, value)| match value {
            Some(value) => (name, format!("{name} = {value}")),
            None => (name, name.to_owned()),
        })
    }

    /// Its doc comment's first paragraph, on one line.
    pub(super) fn summary(&self) -> String {
        let lines = self.doc.lines().map(str::trim);
        lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// All that is inside it, each part before its own insides.
    pub(super) fn items(&self) -> Vec<Item<'_>> {
        self.items_where(&|_| true)
    }

    /// The same, with the insides of only those parts that `opens` picks.
    pub(super) fn items_where(&self, opens: &dyn Fn(&Part<'_>) -> bool) -> Vec<Item<'_>> {
        let fields = self.fields.iter().map(|part| (part.name.to_owned(), part));
        let variants = self.variants.iter().map(|part| (format!("kind = {}", part.name), part));
        let mut items = Vec::new();
        for (label, part) in fields.chain(variants) {
            items.push(Item { depth: 0, label, part });
            if opens(part) {
                let inner = part.items_where(opens).into_iter();
                items.extend(inner.map(|item| Item { depth: item.depth + 1, ..item }));
            }
        }
        items
    }
}

/// `text` as a code span, between more backticks than it holds.
pub(super) fn code(text: &str) -> String {
    match text.matches('`').count() {
        _ if text.is_empty() => String::new(),
        0 => format!("`{text}`"),
        count => format!("{fence} {text} {fence}", fence = "`".repeat(count + 1)),
    }
}
