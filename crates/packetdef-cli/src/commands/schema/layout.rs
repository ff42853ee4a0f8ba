//! A packet's schema as the tree that every output of `schema` shows.

use std::collections::BTreeMap;

use packetdef::game::Sender;
use packetdef::schema::{BinaryFormat, Enumeration, Field, Presence, Record, Shape};
use packetdef::schema::{Tag, TextFormat, Variant, Width};
use serde::Serialize;
use serde_json::{Value, json};

use super::joins::{self, Level};
use crate::commands::Wire;
use crate::dialect::Definition;
use crate::show::innermost_name;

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
    attributes: Attributes,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fields: Vec<Part>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variants: Vec<Part>,
    /// The record, choice or enum that its type is, or holds.
    #[serde(skip)]
    pub(super) named: Option<NamedType>,
    /// The separators inside it, in words, whether an attribute sets them or a default.
    #[serde(skip)]
    pub(super) joins: String,
}

/// A record, a choice or an enum.
#[derive(Clone, Copy)]
pub(super) struct NamedType {
    pub(super) name: &'static str,
    doc: &'static str,
    shape: &'static Shape,
    rules: Rules,
}

impl NamedType {
    fn of(shape: &'static Shape, rules: Rules) -> Option<Self> {
        let (name, doc) = match shape {
            Shape::Record(record) => (record.name, record.doc),
            Shape::Choice(choice) => (choice.name, choice.doc),
            Shape::Enum(enumeration) => (enumeration.name, enumeration.doc),
            _ => return None,
        };
        Some(Self { name, doc, shape, rules })
    }

    /// Types of two modules may have one name.
    pub(super) fn is(&self, other: &Self) -> bool {
        let members = |enumeration: &'static Enumeration| {
            enumeration.members.iter().map(|member| (member.name, member.number))
        };
        (self.name, self.doc) == (other.name, other.doc)
            && match (self.shape, other.shape) {
                (Shape::Enum(ours), Shape::Enum(theirs)) => members(ours).eq(members(theirs)),
                (ours, theirs) => is_same(ours, theirs),
            }
    }

    /// The type by itself, apart from any field that holds it.
    pub(super) fn part(&self) -> Part {
        let mut part = Part { doc: self.doc, ..Part::default() };
        part.describe(
            self.shape,
            &mut Walk { enclosing: Vec::new(), rules: self.rules, level: None },
        );
        part
    }
}

#[derive(Serialize)]
struct Named {
    name: &'static str,
    number: i128,
}

/// One line of a layout's table.
pub(super) struct Item<'p> {
    pub(super) depth: usize,
    pub(super) label: String,
    pub(super) part: &'p Part,
}

/// Where in a packet a shape is being described.
struct Walk {
    /// The shapes that enclose the current one, so that a type that holds itself ends.
    enclosing: Vec<&'static Shape>,
    rules: Rules,
    level: Level,
}

/// Whose attributes apply.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rules {
    Text,
    Binary,
    /// The type's reader is written by hand, so its schema tells nothing of its bytes.
    Own,
}

impl Layout {
    pub(super) fn of(Definition { sender, schema: packet, .. }: Definition, wire: Wire) -> Self {
        let rules = if wire == Wire::Text { Rules::Text } else { Rules::Binary };
        let mut body = Part { doc: packet.doc, ..Part::default() };
        let mut walk = Walk { enclosing: Vec::new(), rules, level: Some(b' ') };
        body.enter((packet.shape)(), &TextFormat::PLAIN, &mut walk);
        body.set("id", packet.id);
        body.set("authority", Some(packet.authority).filter(|&authority| authority > 0));
        let (id, examples) = if rules == Rules::Text {
            body.set("alias", packet.headers.get(1..).filter(|aliases| !aliases.is_empty()));
            body.flag("prefix", packet.prefix);
            body.flag("trailing_space", packet.trailing_space);
            (None, packet.examples)
        } else {
            (packet.id, &[][..])
        };
        Self {
            from: sender.map(Sender::name),
            id,
            header: packet.name,
            module: packet.module,
            examples,
            body,
        }
    }
}

impl Part {
    fn of_field(field: &'static Field, walk: &mut Walk) -> Self {
        let mut part = Self { name: field.name, doc: field.doc, ..Self::default() };
        part.enter((field.shape)(), field.text, walk);
        match walk.rules {
            Rules::Text => part.add_text_attributes(field),
            Rules::Binary => part.add_binary_attributes((field.shape)(), field.binary),
            Rules::Own => {}
        }
        part
    }

    /// Describes a value that has `format`, among the separators that this brings.
    fn enter(&mut self, shape: &'static Shape, format: &TextFormat, walk: &mut Walk) {
        let around = walk.level;
        if walk.rules == Rules::Text {
            (self.joins, walk.level) = joins::describe(shape, format, around);
        }
        self.type_name = self.describe(shape, walk);
        walk.level = around;
    }

    fn add_binary_attributes(&mut self, mut shape: &'static Shape, format: BinaryFormat) {
        let mut passed: Vec<&Shape> = Vec::new();
        while let Shape::Nullable(inner) | Shape::List { item: inner, length: Some(_) } = shape
            && !passed.iter().any(|&outer| std::ptr::eq(outer, shape))
        {
            passed.push(shape);
            shape = inner();
        }
        let has_length =
            matches!(shape, Shape::Text | Shape::Bytes | Shape::Encoded(_) | Shape::List { .. });
        self.set("len", has_length.then(|| format.len.to_string()));
        self.flag("flint", format.flexible == Some(Width::Flint));
        self.flag("flint16", format.flexible == Some(Width::Flint16));
    }

    fn add_text_attributes(&mut self, field: &Field) {
        let text = field.text;
        self.flag("optional", field.presence == Presence::Optional);
        self.flag("extra", field.presence == Presence::Extra);
        self.flag("to_end", text.to_end);
        self.flag("return_packet", text.return_packet);
        self.flag("counted", text.counted);
        self.flag("double_space", text.double_space);
        self.set("index", text.index);
        self.set("before", text.before.map(char::from));
        self.set("separator", text.separator.map(char::from));
        self.set("item_separator", text.item_separator.map(char::from));
        self.set("space", text.space.map(char::from));
        self.set("end", text.end);
        self.set("null", text.null);
        self.set("with", text.codec);
        self.set("range", text.range.map(|(least, most)| format!("{least}..={most}")));
        self.set("length", text.length.map(|(least, most)| format!("{least}..={most}")));
    }

    fn of_variant(variant: &'static Variant, walk: &mut Walk) -> Self {
        let record = variant.flattened().unwrap_or(&variant.record);
        let mut part =
            Self { name: variant.record.name, doc: variant.record.doc, ..Self::default() };
        let around = walk.level;
        let wrapper = variant.flattened().and(variant.record.fields.first());
        let own = wrapper.and_then(|field| field.text.separator).or(record.separator);
        if own.is_some() && walk.rules == Rules::Text {
            (part.joins, walk.level) = (joins::phrase("fields", own), own);
        }
        part.add_fields(record, walk);
        walk.level = around;
        let tag = variant.tag.map(|tag| match tag {
            Tag::Number(number) => json!(number),
            Tag::Word(word) => json!(word),
        });
        if walk.rules == Rules::Text {
            part.set("tag", tag);
            part.set("separator", record.separator.map(char::from));
        } else {
            part.set("tag", variant.binary_tag.filter(|_| walk.rules == Rules::Binary));
        }
        part
    }

    /// Takes on the insides of `shape`, and gives the name of its type.
    fn describe(&mut self, shape: &'static Shape, walk: &mut Walk) -> String {
        let is_new = !walk.enclosing.iter().any(|&outer| is_same(outer, shape));
        let (rules, is_text) = (walk.rules, walk.rules == Rules::Text);
        walk.enclosing.push(shape);
        self.named = NamedType::of(shape, rules);
        self.flag("recursive", !is_new && matches!(shape, Shape::Record(_) | Shape::Choice(_)));
        let name = match shape {
            Shape::Bool => "bool".to_owned(),
            Shape::Integer(integer) => integer.name.to_owned(),
            Shape::F32 => "f32".to_owned(),
            Shape::F64 => "f64".to_owned(),
            Shape::Text => "text".to_owned(),
            Shape::Bytes => "bytes".to_owned(),
            Shape::Protocol(protocol) => protocol.name.to_owned(),
            Shape::Nullable(_) | Shape::List { .. } | Shape::Encoded(_)
                if !is_new && innermost_name(shape).is_none() =>
            {
                "...".to_owned()
            }
            Shape::Encoded(inner) => format!("Lazy<{}>", self.describe(inner(), walk)),
            Shape::Nullable(inner) => format!("{}?", self.describe(inner(), walk)),
            Shape::List { item, length } => {
                let length = length.map(|length| format!("; {length}")).unwrap_or_default();
                format!("[{}{length}]", self.describe(item(), walk))
            }
            Shape::Enum(enumeration) => {
                let members = enumeration.members.iter();
                self.values = members
                    .map(|member| Named { name: member.name, number: member.number })
                    .collect();
                self.flag("other", enumeration.keeps_unknown);
                self.set("repr", (rules == Rules::Binary).then_some(enumeration.integer.name));
                enumeration.name.to_owned()
            }
            Shape::Record(record) => {
                if is_new {
                    self.add_fields(record, walk);
                }
                self.set(
                    separator_key(&walk.enclosing),
                    record.separator.filter(|_| is_text).map(char::from),
                );
                record.name.to_owned()
            }
            Shape::Choice(choice) => {
                if rules == Rules::Binary
                    && choice.variants.iter().any(|variant| variant.binary_tag.is_none())
                {
                    self.flag("own_format", true);
                    walk.rules = Rules::Own;
                }
                let variants = choice.variants.iter().filter(|_| is_new);
                self.variants = variants.map(|variant| Self::of_variant(variant, walk)).collect();
                self.set(
                    separator_key(&walk.enclosing),
                    choice.separator.filter(|_| is_text).map(char::from),
                );
                choice.name.to_owned()
            }
        };
        walk.enclosing.pop();
        walk.rules = rules;
        name
    }

    fn add_fields(&mut self, record: &'static Record, walk: &mut Walk) {
        self.fields = record.fields.iter().map(|field| Self::of_field(field, walk)).collect();
        if walk.rules == Rules::Text {
            self.set("with", record.codec);
            self.flag("ignore_extra", record.ignore_extra);
        }
    }

    fn set(&mut self, attribute: &'static str, value: Option<impl Serialize>) {
        self.attributes.extend(value.map(|value| (attribute, json!(value))));
    }

    fn flag(&mut self, attribute: &'static str, is_set: bool) {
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

/// One type's shape may be at several addresses, and a generic type has one name for many shapes.
fn is_same(a: &'static Shape, b: &'static Shape) -> bool {
    let outline = |shape: &'static Shape| {
        let (name, records) = match shape {
            Shape::Record(record) => (record.name, vec![record]),
            Shape::Choice(choice) => {
                (choice.name, choice.variants.iter().map(|variant| &variant.record).collect())
            }
            _ => return None,
        };
        let fields = records.into_iter().flat_map(|record| record.fields);
        Some((
            name,
            fields.map(|field| (field.name, innermost_name((field.shape)()))).collect::<Vec<_>>(),
        ))
    };
    std::ptr::eq(a, b) || outline(a).is_some_and(|ours| Some(ours) == outline(b))
}

/// The separator of the innermost shape is an `item_separator` if that is an item of a list.
fn separator_key(enclosing: &[&Shape]) -> &'static str {
    match enclosing.iter().rev().skip(1).find(|shape| !matches!(shape, Shape::Nullable(_))) {
        Some(Shape::List { .. }) => "item_separator",
        _ => "separator",
    }
}
