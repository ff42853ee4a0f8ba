//! From shapes, with their attributes as they are written, to types with every default filled in.
//!
//! Attributes pass from a field to what it holds just as they do in the readers, and each default
//! comes from the function that the readers call.

use std::collections::{BTreeMap, HashMap};

use super::{
    Body, ByteOrder, BytesType, ChoiceDef, EnumDef, FieldDef, IntegerType, LengthRange, ListType,
    MemberDef, PacketDef, RecordDef, Separator, TextType, Type, TypeDef, VariantDef,
};
use crate::shape::{
    BinaryFormat, Field, Newtype, PacketSchema, Presence, ProtocolSchema, Record, Sender, Shape,
    Tag, TextFormat, Variant, Wire, first_of,
};

/// All that a value's layout depends on besides its type.
#[derive(Clone, Copy)]
struct Setting {
    /// `None` inside a value whose bytes are up to compiled code.
    wire: Option<Wire>,
    /// What joins the fields around it.
    level: u8,
    text: TextFormat,
    binary: BinaryFormat,
}

impl Setting {
    fn start(wire: Option<Wire>) -> Self {
        Self { wire, level: b' ', text: TextFormat::PLAIN, binary: BinaryFormat::PLAIN }
    }

    fn on<T>(&self, wire: Wire, value: T) -> Option<T> {
        (self.wire == Some(wire)).then_some(value)
    }

    fn is_text(&self) -> bool {
        self.wire == Some(Wire::Text)
    }

    /// The setting of the fields of a record or a choice that states `separator`.
    fn entered(self, separator: Option<u8>) -> Self {
        let level = first_of(self.text.separator, separator).filter(|_| self.is_text());
        Self { level: level.unwrap_or(self.level), ..Self::start(self.wire) }
    }

    fn length(&self) -> Option<LengthRange> {
        let (min, max) = self.text.length?;
        Some(LengthRange { min: min as u32, max: (max != usize::MAX).then_some(max as u32) })
    }

    /// Spells all that a named type can depend on, so that it is resolved once for each.
    fn fingerprint(&self) -> String {
        let TextFormat { separator, item_separator, inline, counted, end, null, .. } = self.text;
        let list = (separator, item_separator, inline, counted, end);
        let value = (null, self.text.space, self.text.range, self.text.length);
        format!("{:?}", (self.wire, self.level, self.binary, list, value))
    }
}

#[derive(Default)]
pub(super) struct Resolver {
    /// By their keys. One that is still being resolved is `None`.
    types: BTreeMap<String, Option<TypeDef>>,
    /// The key for a Rust type in a setting.
    known: HashMap<(String, String), String>,
}

impl Resolver {
    pub(super) fn into_types(self) -> Vec<TypeDef> {
        self.types.into_values().flatten().collect()
    }

    pub(super) fn packet(
        &mut self,
        from: Option<Sender>,
        packet: &PacketSchema,
        wire: Option<Wire>,
    ) -> PacketDef {
        let of = self.resolve((packet.shape)(), Setting::start(wire));
        let (id, authority) = (packet.id, packet.authority);
        let common = PacketDef { from, id, authority, ..PacketDef::new(packet.name, of) };
        if wire != Some(Wire::Text) {
            return common;
        }
        PacketDef {
            aliases: strings(packet.headers.get(1..).unwrap_or_default()),
            prefix: packet.prefix,
            trailing_space: packet.trailing_space,
            examples: strings(packet.examples),
            ..common
        }
    }

    /// A value that stands alone, and so has its header or id if it is a packet.
    fn whole(&mut self, shape: &'static Shape, wire: Option<Wire>) -> Box<Type> {
        let packet = shape.declaration().and_then(|it| it.packet).map(|packet| packet());
        Box::new(match packet.filter(|packet| wire != Some(Wire::Binary) || packet.id.is_some()) {
            Some(packet) => Type::Packet(Box::new(self.packet(None, packet, wire))),
            None => self.resolve(shape, Setting::start(wire)),
        })
    }

    fn resolve(&mut self, shape: &'static Shape, at: Setting) -> Type {
        let (length, len) = (at.length(), at.on(Wire::Binary, at.binary.len));
        match shape {
            Shape::Bool => Type::Bool,
            Shape::F32 => Type::F32,
            Shape::F64 => Type::F64,
            Shape::Integer(integer) => {
                Type::Integer(flexible(at.text.bounds(*integer).into(), &at))
            }
            Shape::Text => {
                let space = at.text.space.filter(|_| at.is_text()).map(Separator);
                Type::Text(TextType { length, space, len })
            }
            Shape::Bytes => Type::Bytes(BytesType { length, len }),
            Shape::Encoded(inner) => Type::Lazy { len, of: self.whole(inner(), at.wire) },
            Shape::Nullable(inner) => {
                let null = || at.text.null.unwrap_or(inner().kind().default_null()).to_owned();
                Type::Nullable {
                    null: at.is_text().then(null),
                    of: Box::new(self.resolve(inner(), at)),
                }
            }
            Shape::List { item, length } => Type::List(self.list(item(), *length, at)),
            Shape::Protocol(protocol) => self.protocol(protocol, at.wire),
            Shape::Newtype(newtype) => {
                self.declared(shape, (newtype.name, newtype.doc), at, |it, at| {
                    it.newtype(newtype, at)
                })
            }
            Shape::Enum(numbers) => {
                self.declared(shape, (numbers.name, numbers.doc), at, |_, at| {
                    let members =
                        numbers.members.iter().map(|it| MemberDef::new(it.name, it.number));
                    let integer = flexible(numbers.integer.into(), &at);
                    Body::Enum(EnumDef {
                        integer,
                        other: numbers.keeps_unknown,
                        members: members.collect(),
                    })
                })
            }
            Shape::Record(record) => self.declared(
                shape,
                (record.name, record.doc),
                at.entered(record.separator),
                |it, at| {
                    Body::Record(RecordDef {
                        separator: at.on(Wire::Text, Separator(at.level)),
                        ignore_extra: record.ignore_extra && at.is_text(),
                        valid: strings(record.rules),
                        fields: it.fields(record, at),
                    })
                },
            ),
            Shape::Choice(choice) => self.declared(
                shape,
                (choice.name, choice.doc),
                at.entered(choice.separator),
                |it, at| {
                    let variants = choice.variants.iter().map(|variant| it.variant(variant, at));
                    let separator = at.on(Wire::Text, Separator(at.level));
                    Body::Choice(ChoiceDef { separator, variants: variants.collect() })
                },
            ),
        }
    }

    fn list(&mut self, item: &'static Shape, fixed: Option<usize>, at: Setting) -> ListType {
        let mut inside = Setting { text: TextFormat { length: None, ..at.text }, ..at };
        if at.is_text() {
            let joins = item.kind().default_joins();
            inside.level = joins.between(&at.text).unwrap_or(at.level);
            inside.text = joins.item_format(&at.text);
        } else if fixed.is_none() {
            inside.binary = at.binary.of_items();
        }
        ListType {
            fixed: fixed.map(|fixed| fixed as u64),
            length: at.length(),
            separator: at.on(Wire::Text, Separator(inside.level)),
            counted: at.text.counted && at.is_text(),
            end: at.text.end.filter(|_| at.is_text()).map(str::to_owned),
            len: at.on(Wire::Binary, at.binary.len).filter(|_| fixed.is_none()),
            of: Box::new(self.resolve(item, inside)),
        }
    }

    fn newtype(&mut self, newtype: &'static Newtype, mut at: Setting) -> Body {
        let own = newtype.field.text;
        if at.is_text() && newtype.overrides_text {
            at.text = *own;
        } else {
            // On the binary wire its own bounds hold beside those of the field that holds it.
            at.text.range = common_part(at.text.range, own.range);
            at.text.length = common_part(at.text.length, own.length);
        }
        if newtype.overrides_binary {
            at.binary = newtype.field.binary;
        }
        Body::Newtype { secret: newtype.field.secret, of: self.field_type(&newtype.field, at) }
    }

    fn variant(&mut self, variant: &'static Variant, at: Setting) -> VariantDef {
        let (tag, tag_word) = match (at.wire, variant.tag) {
            (Some(Wire::Binary), _) => (variant.binary_tag.map(i64::from), None),
            (Some(Wire::Text), Some(Tag::Number(number))) => (Some(number), None),
            (Some(Wire::Text), Some(Tag::Word(word))) => (None, Some(word.to_owned())),
            _ => (None, None),
        };
        VariantDef {
            name: variant.record.name.to_owned(),
            doc: variant.record.doc.to_owned(),
            tag,
            tag_word,
            flattened: variant.flattened().is_some(),
            ignore_extra: variant.record.ignore_extra && at.is_text(),
            valid: strings(variant.record.rules),
            fields: self.fields(&variant.record, at),
        }
    }

    fn fields(&mut self, record: &'static Record, at: Setting) -> Vec<FieldDef> {
        let fields = record.fields.iter().map(|field| {
            let mut of =
                self.field_type(field, Setting { text: *field.text, binary: field.binary, ..at });
            if field.presence == Presence::Optional && at.wire == Some(Wire::Binary) {
                // That wire sends the `Option` of an `optional` field like any other.
                of = Type::Nullable { null: None, of: Box::new(of) };
            }
            let text = at.on(Wire::Text, field.text).unwrap_or(&TextFormat::PLAIN);
            FieldDef {
                doc: field.doc.to_owned(),
                secret: field.secret,
                default: field.default.map(str::to_owned),
                presence: field.presence,
                index: at.on(Wire::Text, field.position as u32),
                before: text.before.map(Separator),
                double_space: text.double_space,
                to_end: text.to_end,
                ..FieldDef::new(field.name, of)
            }
        });
        fields.collect()
    }

    fn field_type(&mut self, field: &'static Field, at: Setting) -> Type {
        let shape = (field.shape)();
        match field.text.codec.filter(|_| at.is_text()) {
            Some(codec) => {
                let of = Box::new(self.resolve(shape, Setting::start(None)));
                Type::Compiled { by: codec().to_owned(), of }
            }
            None if field.text.return_packet && at.is_text() => {
                Type::Returned { of: self.whole(shape, at.wire) }
            }
            None => self.resolve(shape, at),
        }
    }

    fn protocol(&mut self, protocol: &'static ProtocolSchema, wire: Option<Wire>) -> Type {
        let ProtocolSchema { name, doc, module, .. } = *protocol;
        self.named(format!("{module}::{name}"), name, &Setting::start(wire), |resolver| {
            let visible = protocol.visible(wire.unwrap_or(Wire::Text));
            let packets = visible.map(|(_, packet)| resolver.packet(None, packet, wire)).collect();
            let (module, doc) = (module.to_owned(), doc.to_owned());
            TypeDef { module, doc, ..TypeDef::new(name, Body::Protocol { packets }) }
        })
    }

    /// A struct or an enum with this name and doc comment, whose insides `body` resolves.
    fn declared(
        &mut self,
        shape: &'static Shape,
        (name, doc): (&str, &str),
        at: Setting,
        body: impl FnOnce(&mut Self, Setting) -> Body,
    ) -> Type {
        let declaration = shape.declaration().expect("only a variant has none");
        let (own_code, is_derived) =
            (declaration.type_name, declaration.text || declaration.binary);
        let compiled = match at.wire {
            Some(Wire::Text) if declaration.text => declaration.codec,
            Some(Wire::Binary) if declaration.binary => None,
            // Only JSON is described here, so that nothing needs the mark.
            None if is_derived => None,
            _ => Some(own_code),
        };
        let at = if compiled.is_some() { Setting::start(None) } else { at };
        let marked = format!("{} {}", own_code(), compiled.is_some());
        self.named(marked, name, &at, |resolver| TypeDef {
            module: declaration.module.to_owned(),
            doc: doc.to_owned(),
            compiled: compiled.map(|path| path().to_owned()),
            byte_order: at.on(Wire::Binary, ByteOrder::Big),
            ..TypeDef::new(name, body(resolver, at))
        })
    }

    /// Refers to the Rust type `identity` in a setting, which `define` resolves the first time.
    fn named(
        &mut self,
        identity: String,
        name: &str,
        at: &Setting,
        define: impl FnOnce(&mut Self) -> TypeDef,
    ) -> Type {
        let instance = (identity, at.fingerprint());
        if let Some(key) = self.known.get(&instance) {
            return Type::Named { key: key.clone() };
        }
        let keys = || [name.to_owned()].into_iter().chain((2..).map(|it| format!("{name}#{it}")));
        let key = keys().find(|key| !self.types.contains_key(key)).expect("the keys have no end");
        // It is known by that key before it is resolved, as it may hold itself.
        self.types.insert(key.clone(), None);
        self.known.insert(instance.clone(), key.clone());
        let mut named = define(self);
        // Most settings make no difference to a type. One that is like an earlier one holds nothing
        // new, so nothing has come to refer to its key.
        let namesakes = self.types.range(name.to_owned()..format!("{name}$"));
        let is_twin = |earlier: &&TypeDef| {
            named.key.clone_from(&earlier.key);
            named == **earlier
        };
        if let Some(twin) = namesakes.filter_map(|(_, it)| it.as_ref()).find(is_twin) {
            let twin = twin.key.clone();
            self.types.remove(&key);
            self.known.insert(instance, twin.clone());
            return Type::Named { key: twin };
        }
        self.types.insert(key.clone(), Some(TypeDef { key: key.clone(), ..named }));
        Type::Named { key }
    }
}

fn flexible(integer: IntegerType, at: &Setting) -> IntegerType {
    IntegerType { flexible: at.on(Wire::Binary, at.binary.flexible).flatten(), ..integer }
}

/// What two ranges both allow.
fn common_part<T: Ord + Copy>(a: Option<(T, T)>, b: Option<(T, T)>) -> Option<(T, T)> {
    a.zip(b).map(|(a, b)| (a.0.max(b.0), a.1.min(b.1))).or(a).or(b)
}

fn strings(all: &[&str]) -> Vec<String> {
    all.iter().map(|&it| it.to_owned()).collect()
}
