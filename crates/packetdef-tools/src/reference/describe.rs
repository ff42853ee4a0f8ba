//! From a schema to the [`Layout`] of each packet.

use packetdef::game::Sender;
use packetdef::schema::{
    Body, FieldDef, IntegerType, LengthRange, PacketDef, Presence, Schema, Separator, Type,
    TypeDef, VariantDef, Width, Wire,
};
use serde_json::json;

use super::layout::{Layout, Part, code};

/// Where in a packet a type is being described.
#[derive(Clone)]
struct Walk<'s> {
    schema: &'s Schema,
    /// The keys of the types around it, so that one that holds itself ends.
    enclosing: Vec<&'s str>,
    /// What joins the fields around it.
    level: Option<Separator>,
    /// Whether it is an item of the current part.
    in_list: bool,
}

impl<'s> Walk<'s> {
    fn start(schema: &'s Schema, level: Option<Separator>) -> Self {
        Self { schema, enclosing: Vec::new(), level, in_list: false }
    }
}

impl<'s> Layout<'s> {
    pub(super) fn all(schema: &'s Schema) -> Vec<Self> {
        schema.packets().iter().map(|packet| Self::of(packet, schema)).collect()
    }

    fn of(packet: &'s PacketDef, schema: &'s Schema) -> Self {
        let named = packet.of.key().and_then(|key| schema.get(key));
        let mut body = Part { doc: named.map_or("", |named| &named.doc), ..Part::default() };
        body.type_name = body.describe(&packet.of, Walk::start(schema, Separator::new(' ')));
        body.set("id", packet.id);
        body.set("authority", Some(packet.authority).filter(|&authority| authority > 0));
        body.set("alias", Some(json!(packet.aliases)).filter(|_| !packet.aliases.is_empty()));
        body.flag("prefix", packet.prefix);
        body.flag("trailing_space", packet.trailing_space);
        let module = named.map_or("", |named| &named.module);
        let name = named.map_or("", |named| &named.name);
        Self { from: packet.from.map(Sender::name), packet, module, name, body }
    }
}

impl<'s> Part<'s> {
    /// A type by itself, apart from any field that holds it.
    pub(super) fn of_type(named: &'s TypeDef, schema: &'s Schema) -> Self {
        let mut part = Self { doc: &named.doc, ..Self::default() };
        part.add_named(named, Walk::start(schema, None));
        part
    }

    /// Takes on the insides of `of`, and gives its name.
    fn describe(&mut self, of: &'s Type, walk: Walk<'s>) -> String {
        let len = if walk.in_list { "item_len" } else { "len" };
        match of {
            Type::Bool => "bool".to_owned(),
            Type::F32 => "f32".to_owned(),
            Type::F64 => "f64".to_owned(),
            Type::Integer(integer) => self.add_integer(integer),
            Type::Text(text) => {
                self.set(len, text.len);
                self.set("space", text.space.map(spelled));
                self.set("length", text.length.map(range));
                "text".to_owned()
            }
            Type::Bytes(bytes) => {
                self.set(len, bytes.len);
                self.set("length", bytes.length.map(range));
                "bytes".to_owned()
            }
            Type::Nullable { null, of } => {
                self.set("null", null.as_ref().map(|token| json!(token)));
                format!("{}?", self.describe(of, walk))
            }
            Type::Lazy { len: width, of } => {
                self.set(len, *width);
                format!("Lazy<{}>", self.describe(of, Walk { in_list: true, ..walk }))
            }
            Type::List(list) => {
                self.set(len, list.len);
                self.set("length", list.length.map(range));
                self.set("end", list.end.as_ref().map(|end| json!(end)));
                self.flag("counted", list.counted);
                let inside = Walk { in_list: true, ..self.join("items", list.separator, walk) };
                let fixed = list.fixed.map(|fixed| format!("; {fixed}")).unwrap_or_default();
                format!("[{}{fixed}]", self.describe(&list.of, inside))
            }
            Type::Named { key } => {
                let named = walk.schema.get(key).expect("a schema has each type that it names");
                self.key = self.key.or(Some(key));
                self.add_named(named, walk);
                named.name.clone()
            }
            Type::Packet(packet) => {
                match walk.schema.wire() {
                    Wire::Text => self.set("header", Some(json!(packet.header))),
                    Wire::Binary => self.set("id", packet.id),
                }
                self.describe(&packet.of, walk)
            }
            Type::Returned { of } => {
                self.flag("return_packet", true);
                self.describe(of, walk)
            }
            Type::Compiled { by, of } => {
                self.set("compiled", Some(short(by)));
                self.describe(of, walk)
            }
            _ => "?".to_owned(),
        }
    }

    fn add_integer(&mut self, integer: &IntegerType) -> String {
        let bits: u32 = integer.repr.get(1..).and_then(|bits| bits.parse().ok()).unwrap_or(64);
        let (min, max) = (integer.min.get(), integer.max.get());
        self.set(
            "range",
            ((max - min + 1).checked_ilog2() < Some(bits)).then(|| format!("{min}..={max}")),
        );
        self.flag("flint", integer.flexible == Some(Width::Flint));
        self.flag("flint16", integer.flexible == Some(Width::Flint16));
        integer.repr.clone()
    }

    fn add_named(&mut self, named: &'s TypeDef, mut walk: Walk<'s>) {
        if walk.enclosing.contains(&&*named.key) {
            return self.flag("recursive", true);
        }
        walk.enclosing.push(&named.key);
        self.set("compiled", named.compiled.as_deref().map(short));
        match &named.body {
            Body::Newtype { secret, of } => {
                self.flag("secret", *secret);
                self.wraps = self.describe(of, walk);
            }
            Body::Enum(numbers) => {
                self.values = &numbers.members;
                self.flag("other", numbers.other);
                let repr = self.add_integer(&numbers.integer);
                self.set("repr", named.byte_order.map(|_| repr));
            }
            Body::Record(record) => {
                let inside = self.join("fields", record.separator, walk);
                self.add_rules(&record.valid);
                self.add_fields(&record.fields, record.ignore_extra, &inside);
            }
            Body::Choice(choice) => {
                let inside = self.join("fields", choice.separator, walk);
                self.variants =
                    choice.variants.iter().map(|it| Self::of_variant(it, &inside)).collect();
            }
            _ => {}
        }
    }

    /// Says that `separator` joins its `parts`, and gives the walk among those.
    fn join(&mut self, parts: &str, separator: Option<Separator>, walk: Walk<'s>) -> Walk<'s> {
        let Some(separator) = separator else { return Walk { in_list: false, ..walk } };
        if walk.in_list {
            self.set("item_separator", Some(spelled(separator)));
        } else if walk.level != Some(separator) {
            self.set("separator", Some(spelled(separator)));
        }
        let by = match char::from(separator) {
            ' ' => "spaces".to_owned(),
            control @ ..' ' => code(&(control as u8).escape_ascii().to_string()),
            mark => code(&mark.to_string()),
        };
        let whose = if self.joins.is_empty() { "" } else { "their " };
        self.joins.push(format!("{whose}{parts} joined by {by}"));
        Walk { level: Some(separator), in_list: false, ..walk }
    }

    fn of_variant(variant: &'s VariantDef, walk: &Walk<'s>) -> Self {
        let mut part = Self { name: &variant.name, doc: &variant.doc, ..Self::default() };
        part.set("tag", variant.tag);
        part.set("tag", variant.tag_word.as_ref().map(|word| json!(word)));
        part.add_rules(&variant.valid);
        part.add_fields(&variant.fields, variant.ignore_extra, walk);
        if variant.flattened
            && let Some(wrapped) = part.fields.pop()
        {
            part.fields = wrapped.fields;
            part.joins.extend(
                wrapped.joins.into_iter().filter(|_| wrapped.attributes.contains_key("separator")),
            );
            part.attributes.extend(wrapped.attributes);
        }
        part
    }

    fn add_rules(&mut self, rules: &[String]) {
        self.set("valid", Some(rules.join(", valid = ")).filter(|_| !rules.is_empty()));
    }

    fn add_fields(&mut self, fields: &'s [FieldDef], ignore_extra: bool, walk: &Walk<'s>) {
        self.flag("ignore_extra", ignore_extra);
        let mut next = 0;
        for field in fields {
            let mut part = Self { name: &field.name, doc: &field.doc, ..Self::default() };
            part.type_name = part.describe(&field.of, walk.clone());
            part.set("index", field.index.filter(|&index| index != next));
            next = field.index.map_or(0, |index| index + 1);
            part.set("before", field.before.map(spelled));
            part.flag("optional", field.presence == Presence::Optional && field.index.is_some());
            part.flag("extra", field.presence == Presence::Extra && field.index.is_some());
            part.set("default", field.default.as_ref());
            part.flag("secret", field.secret);
            part.flag("to_end", field.to_end);
            part.flag("double_space", field.double_space);
            self.fields.push(part);
        }
    }
}

fn spelled(separator: Separator) -> String {
    json!(char::from(separator)).to_string()
}

fn range(LengthRange { min, max }: LengthRange) -> String {
    max.map_or(format!("{min}.."), |max| format!("{min}..={max}"))
}

/// The last name of a Rust path, without its parameters.
fn short(path: &str) -> &str {
    let path = path.split('<').next().unwrap_or(path);
    path.rsplit("::").next().unwrap_or(path)
}
