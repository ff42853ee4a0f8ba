//! A definition as a model, and how it is read from Rust syntax.

mod attributes;
mod field;
mod protocol;
mod rule;
mod variants;

use heck::ToSnakeCase;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, Generics, Ident, Path};

pub use field::{BinaryFormat, Field, Presence, Record, TextFormat};
pub use protocol::{Holder, Protocol};
pub use rule::Term;
pub use variants::{Enumeration, Member, Tag, Variant};

use crate::mistakes::Mistakes;
use attributes::Attributes;

/// The attributes of a type that only the text wire heeds, apart from those that need a `header`.
const TEXT_ONLY: &[&str] = &["separator", "with", "example"];

/// A type that derives `Packet` or `Reflect`.
pub struct Definition<'i> {
    /// Its name.
    pub ident: &'i Ident,
    /// Its parameters.
    pub generics: &'i Generics,
    /// Its doc comment.
    pub doc: String,
    /// What makes it a packet, if it is one.
    pub packet: PacketAttributes,
    /// Whether it has the text wire.
    pub text: bool,
    /// Whether it has the binary wire.
    pub binary: bool,
    /// What joins its fields on the text wire.
    pub separator: Option<u8>,
    /// What spells it as one token.
    pub codec: Option<Path>,
    /// What it holds.
    pub body: Body<'i>,
    /// The first of its attributes that needs the text wire.
    pub(crate) text_only: Option<&'static str>,
}

/// What only a packet has, as opposed to a record or a value.
#[expect(missing_docs, reason = "each is the attribute of its name")]
pub struct PacketAttributes {
    pub header: Option<String>,
    pub id: Option<u8>,
    pub aliases: Vec<String>,
    pub prefix: bool,
    pub trailing_space: bool,
    pub authority: Option<u8>,
    pub examples: Vec<String>,
}

/// What a definition holds.
pub enum Body<'i> {
    /// The fields of a struct.
    Record(Record<'i>),
    /// A tuple struct that stands for its only field.
    Newtype(Box<Field<'i>>),
    /// Named numbers.
    Enumeration(Enumeration<'i>),
    /// An enum of layouts.
    Choice(Vec<Variant<'i>>),
}

impl Body<'_> {
    /// A secret type is one whose fields all are. Tells whether it has any.
    fn make_secret(&mut self) -> bool {
        let fields = match self {
            Self::Record(record) => record.fields.iter_mut().collect(),
            Self::Newtype(field) => vec![&mut **field],
            Self::Enumeration(_) => Vec::new(),
            Self::Choice(variants) => {
                variants.iter_mut().flat_map(|variant| &mut variant.record.fields).collect()
            }
        };
        let has_fields = !fields.is_empty();
        fields.into_iter().for_each(|field| field.secret = true);
        has_fields
    }
}

impl<'i> Definition<'i> {
    pub(crate) fn parse(input: &'i DeriveInput, mistakes: &Mistakes) -> Option<Self> {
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

        let mut body = match &input.data {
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
        mistakes.add_if(
            attributes.flag("secret") && !body.make_secret(),
            input.ident.span(),
            "`secret` hides a type's fields, and this has none: move it to the field that holds it",
        );
        let text_only = attributes.first_given(TEXT_ONLY);
        attributes.finish("this type");
        let (ident, generics, doc) = (&input.ident, &input.generics, attributes::doc(&input.attrs));
        Some(Self { ident, generics, doc, packet, text, binary, separator, codec, body, text_only })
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
    /// Whether the type has a header or an id.
    pub fn is_packet(&self) -> bool {
        self.header.is_some() || self.id.is_some()
    }
}

/// How a type or a variant is named in a schema and in JSON.
pub fn snake_case(ident: &Ident) -> String {
    ident.unraw().to_string().to_snake_case()
}
