//! A packet's schema as the tree that every output of `schema` shows.

use std::collections::BTreeMap;

use packetdef::game::Sender;
use packetdef::schema::{Field, PacketSchema, Presence, Record, Shape, Tag, Variant};
use serde::Serialize;
use serde_json::{Value, json};

/// Attributes by the names that they have in a definition.
type Attributes = BTreeMap<&'static str, Value>;

#[derive(Serialize)]
pub(super) struct Layout {
    pub(super) from: &'static str,
    pub(super) header: &'static str,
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

/// The shapes that enclose the current one, so that a type that holds itself ends.
type Enclosing = Vec<&'static Shape>;

impl Layout {
    pub(super) fn of(sender: Sender, packet: &'static PacketSchema) -> Self {
        let mut body = Part { doc: packet.doc, ..Part::default() };
        body.type_name = body.describe((packet.shape)(), &mut Vec::new());
        body.set("alias", packet.headers.get(1..).filter(|aliases| !aliases.is_empty()));
        body.set("id", packet.id);
        body.set("authority", Some(packet.authority).filter(|&authority| authority > 0));
        body.flag("prefix", packet.prefix);
        body.flag("trailing_space", packet.trailing_space);
        Self { from: sender.name(), header: packet.name, examples: packet.examples, body }
    }
}

impl Part {
    fn of_field(field: &'static Field, enclosing: &mut Enclosing) -> Self {
        let mut part = Self { name: field.name, doc: field.doc, ..Self::default() };
        part.type_name = part.describe((field.shape)(), enclosing);
        let text = field.text;
        part.flag("optional", field.presence == Presence::Optional);
        part.flag("extra", field.presence == Presence::Extra);
        part.flag("to_end", text.to_end);
        part.flag("return_packet", text.return_packet);
        part.flag("counted", text.counted);
        part.flag("double_space", text.double_space);
        part.set("index", text.index);
        part.set("before", text.before.map(char::from));
        part.set("separator", text.separator.map(char::from));
        part.set("item_separator", text.item_separator.map(char::from));
        part.set("space", text.space.map(char::from));
        part.set("end", text.end);
        part.set("null", text.null);
        part.set("with", text.codec);
        part.set("range", text.range.map(|(least, most)| format!("{least}..={most}")));
        part.set("length", text.length.map(|(least, most)| format!("{least}..={most}")));
        part
    }

    fn of_variant(variant: &'static Variant, enclosing: &mut Enclosing) -> Self {
        let record = variant.flattened().unwrap_or(&variant.record);
        let mut part =
            Self { name: variant.record.name, doc: variant.record.doc, ..Self::default() };
        part.add_fields(record, enclosing);
        let tag = variant.tag.map(|tag| match tag {
            Tag::Number(number) => json!(number),
            Tag::Word(word) => json!(word),
        });
        part.set("tag", tag);
        part.set("separator", record.separator.map(char::from));
        part
    }

    /// Takes on the insides of `shape`, and gives the name of its type.
    fn describe(&mut self, shape: &'static Shape, enclosing: &mut Enclosing) -> String {
        let is_new = !enclosing.iter().any(|&outer| std::ptr::eq(outer, shape));
        enclosing.push(shape);
        let name = match shape {
            Shape::Bool => "bool".to_owned(),
            Shape::Integer(integer) => integer.name.to_owned(),
            Shape::F32 => "f32".to_owned(),
            Shape::F64 => "f64".to_owned(),
            Shape::Text => "text".to_owned(),
            Shape::Bytes | Shape::Encoded(_) => "bytes".to_owned(),
            Shape::Protocol(protocol) => protocol.name.to_owned(),
            Shape::Nullable(_) | Shape::List { .. } if !is_new => "...".to_owned(),
            Shape::Nullable(inner) => format!("{}?", self.describe(inner(), enclosing)),
            Shape::List { item, length } => {
                let length = length.map(|length| format!("; {length}")).unwrap_or_default();
                format!("[{}{length}]", self.describe(item(), enclosing))
            }
            Shape::Enum(enumeration) => {
                let members = enumeration.members.iter();
                self.values = members
                    .map(|member| Named { name: member.name, number: member.number })
                    .collect();
                self.flag("other", enumeration.keeps_unknown);
                enumeration.name.to_owned()
            }
            Shape::Record(record) => {
                if is_new {
                    self.add_fields(record, enclosing);
                }
                self.set(separator_key(enclosing), record.separator.map(char::from));
                record.name.to_owned()
            }
            Shape::Choice(choice) => {
                let variants = choice.variants.iter().filter(|_| is_new);
                self.variants =
                    variants.map(|variant| Self::of_variant(variant, enclosing)).collect();
                self.set(separator_key(enclosing), choice.separator.map(char::from));
                choice.name.to_owned()
            }
        };
        enclosing.pop();
        name
    }

    fn add_fields(&mut self, record: &'static Record, enclosing: &mut Enclosing) {
        self.fields = record.fields.iter().map(|field| Self::of_field(field, enclosing)).collect();
        self.set("with", record.codec);
        self.flag("ignore_extra", record.ignore_extra);
    }

    fn set(&mut self, attribute: &'static str, value: Option<impl Serialize>) {
        self.attributes.extend(value.map(|value| (attribute, json!(value))));
    }

    fn flag(&mut self, attribute: &'static str, is_set: bool) {
        self.set(attribute, is_set.then_some(true));
    }

    /// Its attributes and named numbers: `counted, separator = "|"`.
    pub(super) fn details(&self) -> String {
        let values = self.values.iter().map(|named| format!("{} {}", named.number, named.name));
        let attributes = self.attributes.iter().map(|(name, value)| match value {
            Value::Bool(true) => (*name).to_owned(),
            _ => format!("{name} = {value}"),
        });
        values.chain(attributes).collect::<Vec<_>>().join(", ")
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
        let fields = self.fields.iter().map(|part| (part.name.to_owned(), part));
        let variants = self.variants.iter().map(|part| (format!("kind = {}", part.name), part));
        let mut items = Vec::new();
        for (label, part) in fields.chain(variants) {
            items.push(Item { depth: 0, label, part });
            items.extend(
                part.items().into_iter().map(|item| Item { depth: item.depth + 1, ..item }),
            );
        }
        items
    }
}

/// The separator of the innermost shape is an `item_separator` if that is an item of a list.
fn separator_key(enclosing: &Enclosing) -> &'static str {
    match enclosing.iter().rev().skip(1).find(|shape| !matches!(shape, Shape::Nullable(_))) {
        Some(Shape::List { .. }) => "item_separator",
        _ => "separator",
    }
}
