//! From a packet's schema to its [`Layout`].

use packetdef::game::Sender;
use packetdef::schema::{BinaryFormat, Field, Presence, Record, Shape};
use packetdef::schema::{Tag, TextFormat, Variant, Width};
use serde_json::json;

use super::joins::{self, Level};
use super::layout::{Layout, Named, Part};
use super::named::{NamedType, is_same};
use crate::commands::Wire;
use crate::dialect::Definition;
use crate::show::innermost_name;

/// Where in a packet a shape is being described.
struct Walk {
    /// The shapes that enclose the current one, so that a type that holds itself ends.
    enclosing: Vec<&'static Shape>,
    rules: Rules,
    level: Level,
}

/// Whose attributes apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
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
    pub(super) fn of_type(shape: &'static Shape, doc: &'static str, rules: Rules) -> Self {
        let mut part = Self { doc, ..Self::default() };
        part.describe(shape, &mut Walk { enclosing: Vec::new(), rules, level: None });
        part
    }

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
}

/// The separator of the innermost shape is an `item_separator` if that is an item of a list.
fn separator_key(enclosing: &[&Shape]) -> &'static str {
    match enclosing.iter().rev().skip(1).find(|shape| !matches!(shape, Shape::Nullable(_))) {
        Some(Shape::List { .. }) => "item_separator",
        _ => "separator",
    }
}
