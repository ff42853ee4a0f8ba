//! A packet's schema as the tree that every output of `schema` shows.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::named::NamedType;

/// Attributes by the names that they have in a definition.
type Attributes = BTreeMap<&'static str, Value>;

#[derive(Serialize)]
pub(super) struct Layout {
    pub(super) from: Option<&'static str>,
    /// Among the attributes too.
    #[serde(skip)]
    pub(super) id: Option<u8>,
    pub(super) header: &'static str,
    /// The Rust module that defines it.
    #[serde(skip)]
    pub(super) module: &'static str,
    pub(super) examples: &'static [&'static str],
    #[serde(flatten)]
    pub(super) body: Part,
}

/// A packet, a field or a variant. A list or a nullable value has the insides of what it holds.
#[derive(Default, Serialize)]
pub(super) struct Part {
    #[serde(skip_serializing_if = "str::is_empty")]
    pub(super) name: &'static str,
    #[serde(rename = "type", skip_serializing_if = "String::is_empty")]
    pub(super) type_name: String,
    pub(super) doc: &'static str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) attributes: Attributes,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) values: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) fields: Vec<Part>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) variants: Vec<Part>,
    /// The record, choice or enum that its type is, or holds.
    #[serde(skip)]
    pub(super) named: Option<NamedType>,
    /// The separators inside it, in words, whether an attribute sets them or a default.
    #[serde(skip)]
    pub(super) joins: String,
}

#[derive(Serialize)]
pub(super) struct Named {
    pub(super) name: &'static str,
    pub(super) number: i128,
}

/// One line of a layout's table.
pub(super) struct Item<'p> {
    pub(super) depth: usize,
    pub(super) label: String,
    pub(super) part: &'p Part,
}

impl Part {
    pub(super) fn set(&mut self, attribute: &'static str, value: Option<impl Serialize>) {
        self.attributes.extend(value.map(|value| (attribute, json!(value))));
    }

    pub(super) fn flag(&mut self, attribute: &'static str, is_set: bool) {
        self.set(attribute, is_set.then_some(true));
    }

    /// Its named numbers and attributes: `counted, separator = "|"`.
    pub(super) fn details(&self) -> String {
        let values = self.values().map(|(number, name)| format!("{number} {name}"));
        values.chain(self.attributes().map(|(_, spelled)| spelled)).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (i128, &'static str)> {
        self.values.iter().map(|named| (named.number, named.name))
    }

    /// Each attribute's name, and the attribute as a definition spells it.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.attributes.iter().map(|(&name, value)| {
            let spelled = match value {
                Value::Bool(true) => name.to_owned(),
                Value::String(word) if matches!(name, "len" | "repr") => format!("{name} = {word}"),
                _ => format!("{name} = {value}"),
            };
            (name, spelled)
        })
    }

    /// Its doc comment's first paragraph, on one line.
    pub(super) fn summary(&self) -> String {
        self.doc
            .lines()
            .map(str::trim)
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// All that is inside it, each part before its own insides.
    pub(super) fn items(&self) -> Vec<Item<'_>> {
        self.items_where(&|_| true)
    }

    /// The same, with the insides of only those parts that `opens` picks.
    pub(super) fn items_where(&self, opens: &dyn Fn(&Self) -> bool) -> Vec<Item<'_>> {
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
