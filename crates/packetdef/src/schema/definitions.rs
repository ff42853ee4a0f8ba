//! The packets and the named types of a schema.

use super::{ByteOrder, IntegerType, Number, Separator, Type};
use crate::reflect::Reflect;
use crate::shape::{Presence, Sender};

/// A packet: what it starts with, and the type that follows.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PacketDef {
    /// Who sends it, if the schema is a game's.
    pub from: Option<Sender>,
    /// Its header or, if it has none, the name by which JSON knows it.
    pub header: String,
    /// Other headers that are read.
    pub aliases: Vec<String>,
    /// Whether the first field follows the header with no space.
    pub prefix: bool,
    /// Whether its line ends with a space.
    pub trailing_space: bool,
    /// Its first byte on the binary wire.
    pub id: Option<u8>,
    /// The least authority that a session needs to send it.
    pub authority: u8,
    /// Lines that show it.
    pub examples: Vec<String>,
    /// What it holds.
    pub of: Type,
}

impl PacketDef {
    /// A packet with no attribute but its header.
    pub fn new(header: &str, of: Type) -> Self {
        Self {
            from: None,
            header: header.to_owned(),
            aliases: Vec::new(),
            prefix: false,
            trailing_space: false,
            id: None,
            authority: 0,
            examples: Vec::new(),
            of,
        }
    }
}

/// A struct or an enum, as it is laid out in the places that refer to it.
///
/// A type that is laid out in several ways, such as a record that is joined by dots in one list and
/// by spaces in another, is there once for each. Its `name` and `module` are the same in all.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeDef {
    /// What refers to it: its name, with `#2` and so on if that is taken.
    pub key: String,
    /// The name of the Rust type.
    pub name: String,
    /// The Rust module that defines it.
    pub module: String,
    /// Its doc comment.
    pub doc: String,
    /// The Rust path of the code that reads and writes it, if only compiled code can. Its body
    /// then tells its JSON, and nothing of its bytes.
    #[packet(optional)]
    pub compiled: Option<String>,
    /// The order of the bytes of its numbers, lengths and counts on the binary wire.
    #[packet(optional)]
    pub byte_order: Option<ByteOrder>,
    /// What it holds.
    pub body: Body,
}

impl TypeDef {
    /// A type whose key is its name.
    pub fn new(name: &str, body: Body) -> Self {
        let (key, name) = (name.to_owned(), name.to_owned());
        let (module, doc) = (String::new(), String::new());
        Self { key, name, module, doc, compiled: None, byte_order: None, body }
    }
}

/// What a named type holds.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Body {
    /// One value, which it stands for.
    Newtype {
        /// Whether it is a password or a token.
        secret: bool,
        /// The value.
        of: Type,
    },
    /// Named numbers.
    Enum(EnumDef),
    /// Fields.
    Record(RecordDef),
    /// One of several layouts.
    Choice(ChoiceDef),
    /// Any of several packets, with its header or id.
    Protocol {
        /// The packets.
        packets: Vec<PacketDef>,
    },
}

impl Body {
    /// The types of its fields, its value or its packets.
    pub fn held(&self) -> Vec<&Type> {
        match self {
            Self::Newtype { of, .. } => vec![of],
            Self::Enum(_) => Vec::new(),
            Self::Record(record) => record.fields.iter().map(|field| &field.of).collect(),
            Self::Choice(choice) => {
                choice.variants.iter().flat_map(|it| &it.fields).map(|field| &field.of).collect()
            }
            Self::Protocol { packets } => packets.iter().map(|packet| &packet.of).collect(),
        }
    }
}

/// Named numbers.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnumDef {
    /// The number on the wire.
    pub integer: IntegerType,
    /// Whether a number with no name is kept, and is no error.
    pub other: bool,
    /// The numbers that have a name.
    pub members: Vec<MemberDef>,
}

impl EnumDef {
    /// An enum that has only these numbers.
    pub fn new(integer: IntegerType, members: Vec<MemberDef>) -> Self {
        Self { integer, other: false, members }
    }
}

/// A named number.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemberDef {
    /// Its name in snake case.
    pub name: String,
    /// Its number.
    pub number: Number,
}

impl MemberDef {
    /// `number` by that name.
    pub fn new(name: &str, number: i128) -> Self {
        Self { name: name.to_owned(), number: Number::new(number) }
    }
}

/// The fields of a struct.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordDef {
    /// What joins them on the text wire. If it is what joins the fields around the record too, they
    /// stand among those. Otherwise they are one token.
    #[packet(optional)]
    pub separator: Option<Separator>,
    /// Whether surplus tokens are dropped.
    pub ignore_extra: bool,
    /// The conditions that its values meet, each as a definition spells it.
    pub valid: Vec<String>,
    /// The fields in the order of declaration, which is that of JSON and of the binary wire.
    pub fields: Vec<FieldDef>,
}

/// An enum whose variants are layouts.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChoiceDef {
    /// What joins the tag and the fields on the text wire, as for a record.
    #[packet(optional)]
    pub separator: Option<Separator>,
    /// The layouts. The text wire tries those with no tag in this order, if no tag matches.
    pub variants: Vec<VariantDef>,
}

/// One layout.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantDef {
    /// Its name in snake case, which is the `kind` in JSON.
    pub name: String,
    /// Its doc comment.
    pub doc: String,
    /// The number that picks it: a token, or one byte.
    #[packet(optional)]
    pub tag: Option<i64>,
    /// The word that picks it on the text wire.
    #[packet(optional)]
    pub tag_word: Option<String>,
    /// Whether its only field is a record, whose fields JSON has directly beside the `kind`.
    pub flattened: bool,
    /// Whether surplus tokens are dropped.
    pub ignore_extra: bool,
    /// Its conditions, as for a record. Tokens that break one do not fit it.
    pub valid: Vec<String>,
    /// Its fields, as for a record.
    pub fields: Vec<FieldDef>,
}

/// One field.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldDef {
    /// Its name.
    pub name: String,
    /// Its doc comment.
    pub doc: String,
    /// Whether it is a password or a token.
    pub secret: bool,
    /// The Rust expression for its value where a constructor's caller gives none.
    #[packet(optional)]
    pub default: Option<String>,
    /// Whether the text wire and JSON may leave it out.
    pub presence: Presence,
    /// Its position on the text wire. A position that no field has is one token, which is skipped.
    #[packet(optional)]
    pub index: Option<u32>,
    /// What stands before it there, in place of the record's separator.
    #[packet(optional)]
    pub before: Option<Separator>,
    /// Whether two spaces are written before it.
    pub double_space: bool,
    /// Whether it takes the rest of its record, separators and all.
    pub to_end: bool,
    /// What it holds.
    pub of: Type,
}

impl FieldDef {
    /// A field with no attributes.
    pub fn new(name: &str, of: Type) -> Self {
        Self {
            name: name.to_owned(),
            doc: String::new(),
            secret: false,
            default: None,
            presence: Presence::Required,
            index: None,
            before: None,
            double_space: false,
            to_end: false,
            of,
        }
    }
}
