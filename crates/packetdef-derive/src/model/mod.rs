//! A definition as the emitters see it, and how it is read from Rust syntax.

mod attributes;
mod field;
mod protocol;
mod variants;

use heck::ToSnakeCase;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, Generics, Ident, Path};

pub use attributes::located_at;
pub use field::{Field, Presence, Record};
pub use protocol::Protocol;
pub use variants::{Enumeration, Tag, Variant};

use crate::mistakes::Mistakes;
use attributes::Attributes;

/// A type that derives `Packet`.
pub struct Definition<'i> {
    pub ident: &'i Ident,
    pub generics: &'i Generics,
    pub doc: String,
    pub packet: PacketAttributes,
    /// Whether it has the text wire.
    pub text: bool,
    /// Whether it has the binary wire.
    pub binary: bool,
    pub separator: Option<u8>,
    pub codec: Option<Path>,
    pub body: Body<'i>,
}

/// What only a packet has, as opposed to a record or a value.
pub struct PacketAttributes {
    pub header: Option<String>,
    pub id: Option<u8>,
    pub aliases: Vec<String>,
    pub prefix: bool,
    pub trailing_space: bool,
    pub authority: Option<u8>,
    pub examples: Vec<String>,
}

pub enum Body<'i> {
    Record(Record<'i>),
    /// A tuple struct that stands for its only field.
    Newtype(Box<Field<'i>>),
    Enumeration(Enumeration<'i>),
    Choice(Vec<Variant<'i>>),
}

impl<'i> Definition<'i> {
    pub fn parse(input: &'i DeriveInput, mistakes: &Mistakes) -> Option<Self> {
        let mut attributes = Attributes::new(&input.attrs, mistakes);
        let packet = PacketAttributes {
            header: attributes.value("header", attributes::header),
            id: attributes.value("id", attributes::byte),
            aliases: attributes.values("alias", attributes::header),
            prefix: attributes.flag("prefix"),
            trailing_space: attributes.flag("trailing_space"),
            authority: attributes.value("authority", attributes::byte),
            examples: attributes.values("example", attributes::string),
        };
        let text = attributes.flag("text") || packet.header.is_some();
        let binary = attributes.flag("binary") || packet.id.is_some();
        let separator = attributes.value("separator", attributes::separator);
        let codec = attributes.value("with", attributes::path);

        let body = match &input.data {
            Data::Struct(data) => match &data.fields {
                Fields::Unnamed(fields) if fields.unnamed.len() == 1 && !packet.is_packet() => {
                    Body::Newtype(Box::new(Field::parse(&fields.unnamed[0], 0, mistakes)))
                }
                fields => Body::Record(Record::parse(fields, &mut attributes, mistakes)),
            },
            Data::Enum(data) => variants::parse(input, data, binary, mistakes)?,
            Data::Union(_) => {
                mistakes.add(input.ident.span(), "a union cannot be a packet: use an enum");
                return None;
            }
        };
        attributes.finish("this type");
        let (ident, generics, doc) = (&input.ident, &input.generics, attributes::doc(&input.attrs));
        Some(Self { ident, generics, doc, packet, text, binary, separator, codec, body })
    }

    /// What a packet is called: its header, or else its type's name.
    pub fn name(&self) -> String {
        self.packet.header.clone().unwrap_or_else(|| snake_case(self.ident))
    }

    /// The struct's fields, or those of each variant.
    pub fn records(&self) -> Vec<&Record<'i>> {
        match &self.body {
            Body::Record(record) => vec![record],
            Body::Choice(variants) => variants.iter().map(|variant| &variant.record).collect(),
            Body::Newtype(_) | Body::Enumeration(_) => Vec::new(),
        }
    }

    /// Every field, of whichever variant.
    pub fn fields(&self) -> Vec<&Field<'i>> {
        match &self.body {
            Body::Newtype(field) => vec![field],
            _ => self.records().into_iter().flat_map(|record| &record.fields).collect(),
        }
    }
}

impl PacketAttributes {
    pub fn is_packet(&self) -> bool {
        self.header.is_some() || self.id.is_some()
    }
}

/// How a type or a variant is named in a schema and in JSON.
pub fn snake_case(ident: &Ident) -> String {
    ident.unraw().to_string().to_snake_case()
}
