//! The shape of a value, whatever wire carries it.

use std::fmt;

use super::{BinaryFormat, Kind, PacketSchema, ProtocolSchema, TextFormat};

/// A type that can describe itself.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a packet",
    note = "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type"
)]
pub trait Shaped {
    /// The description.
    const SHAPE: &'static Shape;
}

/// A shape behind a call, which lets a type contain itself.
pub type ShapeFn = fn() -> &'static Shape;

/// The [`ShapeFn`] of `T`.
// Inlined, it would bring a copy of every shape below `T` into each unit of code generation.
#[inline(never)]
pub fn shape_of<T: Shaped>() -> &'static Shape {
    T::SHAPE
}

/// What kind of value a type holds. A `Box` has the shape of what it wraps.
#[derive(Debug)]
#[non_exhaustive]
pub enum Shape {
    /// `bool`.
    Bool,
    /// A whole number.
    Integer(Integer),
    /// `f32`.
    F32,
    /// `f64`.
    F64,
    /// Any kind of string.
    Text,
    /// A borrowed run of bytes.
    Bytes,
    /// A value that stays bytes until it is asked for.
    Encoded(ShapeFn),
    /// Named numbers.
    Enum(Enumeration),
    /// `Option<T>`.
    Nullable(ShapeFn),
    /// A `Vec`, an array or the like.
    List {
        /// The shape of each item.
        item: ShapeFn,
        /// The length, if the type fixes it.
        length: Option<usize>,
    },
    /// A struct that stands for its only field.
    Newtype(&'static Newtype),
    /// A struct.
    Record(Record),
    /// An enum whose variants hold fields.
    Choice(Choice),
    /// Any packet of a protocol.
    Protocol(&'static ProtocolSchema),
}

impl Shape {
    /// The shape inside any newtypes, which is the one that the value shows.
    #[inline]
    pub const fn unwrapped(&self) -> &Self {
        let mut shape = self;
        while let Self::Newtype(newtype) = shape {
            shape = newtype.shape;
        }
        shape
    }

    /// Where and how it was declared, if it is a struct or an enum.
    pub const fn declaration(&self) -> Option<&'static Declaration> {
        match self {
            Self::Enum(Enumeration { declaration, .. })
            | Self::Choice(Choice { declaration, .. })
            | Self::Newtype(Newtype { declaration, .. }) => Some(declaration),
            Self::Record(record) => record.declaration,
            _ => None,
        }
    }

    /// This shape, and then each that stands inside it as an item, a value or a newtype's field.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        // A newtype may hold a list of itself, and then has no innermost shape.
        let mut passed = smallvec::SmallVec::<[&str; 4]>::new();
        std::iter::successors(Some(self), move |shape| match shape {
            Self::Nullable(inner) | Self::Encoded(inner) | Self::List { item: inner, .. } => {
                Some(inner())
            }
            Self::Newtype(newtype) => {
                let name = (newtype.declaration.type_name)();
                let is_new = !passed.contains(&name);
                passed.push(name);
                is_new.then_some(newtype.shape)
            }
            _ => None,
        })
    }

    /// Whether it is a `secret` newtype, or has one among its [layers](Self::layers).
    pub fn is_secret(&self) -> bool {
        self.layers().any(|shape| matches!(shape, Self::Newtype(newtype) if newtype.field.secret))
    }

    /// What decides its defaults on the text wire.
    pub(crate) fn kind(&self) -> Kind {
        match self {
            _ if self.declaration().is_some_and(|it| it.codec.is_some()) => Kind::Token,
            Self::Newtype(newtype) if newtype.field.text.codec.is_some() => Kind::Token,
            Self::Newtype(newtype) => newtype.shape.kind(),
            Self::Nullable(inner) => inner().kind(),
            Self::Text => Kind::Text,
            Self::List { .. } => Kind::List,
            Self::Record(Record { separator, .. }) | Self::Choice(Choice { separator, .. }) => {
                Kind::Fields { separator: *separator }
            }
            _ => Kind::Token,
        }
    }
}

/// What is known of any struct or enum, besides its name and its contents.
#[derive(Debug)]
pub struct Declaration {
    /// The Rust module that defines it.
    pub module: &'static str,
    /// Its whole path with its parameters, which tells it from any other type.
    pub type_name: fn() -> &'static str,
    /// Whether its text wire is derived.
    pub text: bool,
    /// Whether its binary wire is.
    pub binary: bool,
    /// The path of the [`Codec`](crate::text::Codec) that spells it as one token, if any.
    pub codec: Option<fn() -> &'static str>,
    /// Its header or id, if it is a packet.
    pub packet: Option<fn() -> &'static PacketSchema>,
}

/// A struct that stands for its only field.
#[derive(Debug)]
pub struct Newtype {
    /// The name of the Rust type.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Where and how it was declared.
    pub declaration: &'static Declaration,
    /// The shape of what it wraps.
    pub shape: &'static Shape,
    /// Its field.
    pub field: Field,
    /// Whether that field's text attributes stand in place of those of a field that holds it.
    pub overrides_text: bool,
    /// The same for the binary wire.
    pub overrides_binary: bool,
}

/// An integer type. It displays as a phrase for messages: `an integer from 0 to 255`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Integer {
    /// Its name in Rust, such as `u8`.
    pub name: &'static str,
    /// Its least value.
    pub min: i128,
    /// Its greatest value.
    pub max: i128,
}

impl Integer {
    /// The numbers of a `bool`.
    pub(crate) const BIT: Self = Self { name: "bool", min: 0, max: 1 };
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.max - self.min == 1 {
            return write!(f, "{} or {}", self.min, self.max);
        }
        write!(f, "an integer from {} to {}", self.min, self.max)
    }
}

/// An enum of named numbers. It displays as a phrase for messages: `a value of Class (0, 1)`.
#[derive(Debug)]
pub struct Enumeration {
    /// The name of the Rust type.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Where and how it was declared.
    pub declaration: &'static Declaration,
    /// The integer type of its `repr`.
    pub integer: Integer,
    /// The numbers that have a name.
    pub members: &'static [Member],
    /// Whether an `other` variant keeps the numbers that have none.
    pub keeps_unknown: bool,
}

impl Enumeration {
    /// The name of `number`, if it has one.
    #[inline]
    pub fn name_of(&self, number: i128) -> Option<&'static str> {
        let has_it = |member: &&Member| member.number == number;
        // Most enums count up from 0.
        let likely = self.members.get(number as usize).filter(has_it);
        likely.or_else(|| self.members.iter().find(has_it)).map(|member| member.name)
    }
}

impl fmt::Display for Enumeration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.members.iter().map(|member| member.number.to_string()).collect();
        write!(f, "a value of {} ({})", self.name, numbers.join(", "))
    }
}

/// One named number of an [`Enumeration`].
#[derive(Debug)]
pub struct Member {
    /// The variant's name in snake case.
    pub name: &'static str,
    /// Its number.
    pub number: i128,
}

/// The fields of a struct or of an enum's variant.
#[derive(Debug)]
pub struct Record {
    /// The name of the Rust type, or of the variant in snake case.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Its fields in the order of declaration.
    pub fields: &'static [Field],
    /// Whether a field is named `kind`, the name that a flat [`Choice`] needs for itself.
    pub has_kind: bool,
    /// What joins its fields on the text wire, if it says so itself.
    pub separator: Option<u8>,
    /// Whether surplus tokens are dropped on the text wire.
    pub ignore_extra: bool,
    /// Its `valid` rules, as they are written.
    pub rules: &'static [&'static str],
    /// Where and how it was declared, unless it is a variant.
    pub declaration: Option<&'static Declaration>,
}

/// One field of a [`Record`].
#[derive(Debug)]
pub struct Field {
    /// Its name. The only field of a tuple variant is named `value`.
    pub name: &'static str,
    /// An earlier name, which stored JSON may have.
    pub formerly: Option<&'static str>,
    /// Its name in quotes, as a JSON object has it.
    #[doc(hidden)]
    pub json_key: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Its shape. That of an `optional` field is the one inside the outer `Option`.
    pub shape: ShapeFn,
    /// Whether it may be left out.
    pub presence: Presence,
    /// Whether it is marked `secret`. See also [`is_secret`](Self::is_secret).
    pub secret: bool,
    /// Its `default`, as it is written.
    pub default: Option<&'static str>,
    /// Its position among the fields on the text wire.
    pub position: usize,
    /// Its attributes for the text wire. `range` and `length` hold on the binary one too.
    pub text: &'static TextFormat,
    /// Its attributes for the binary wire.
    pub binary: BinaryFormat,
}

impl Field {
    /// Whether it is marked `secret`, or holds a newtype that is.
    pub fn is_secret(&self) -> bool {
        self.secret || (self.shape)().is_secret()
    }
}

/// Whether a [`Field`] may be left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Presence {
    /// It is always there.
    Required,
    /// It may be missing at the end.
    Optional,
    /// It keeps surplus tokens, and counts as absent while there are none.
    Extra,
}

/// An enum whose variants are layouts.
#[derive(Debug)]
pub struct Choice {
    /// The name of the Rust type.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Where and how it was declared.
    pub declaration: &'static Declaration,
    /// What joins the tag and the fields on the text wire, if it says so itself.
    pub separator: Option<u8>,
    /// Its layouts.
    pub variants: &'static [Variant],
}

/// One layout of a [`Choice`].
#[derive(Debug)]
pub struct Variant {
    /// An earlier name, which stored JSON may have.
    pub formerly: Option<&'static str>,
    /// What picks it. With none, the text wire tries it in its turn.
    pub tag: Option<Tag>,
    /// What picks it on the binary wire, if the enum has that wire.
    pub binary_tag: Option<u8>,
    /// Whether it is a tuple variant, which wraps one value.
    pub wraps: bool,
    /// Its name and its own fields.
    pub record: Record,
}

impl Variant {
    /// The struct that the variant wraps, if its fields can stand directly beside `kind`.
    pub fn flattened(&self) -> Option<&'static Record> {
        match self
            .record
            .fields
            .first()
            .filter(|_| self.wraps)
            .map(|field| (field.shape)().unwrapped())
        {
            Some(Shape::Record(inner)) if !inner.has_kind => Some(inner),
            _ => None,
        }
    }
}

/// The first token of a tagged [`Variant`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tag {
    /// A number, such as the `1` of `in 1`.
    Number(i64),
    /// A word, such as the header of an embedded packet.
    Word(&'static str),
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// Look-ups for generated code, which knows what shape it has.
#[doc(hidden)]
impl Shape {
    pub const fn choice(&self) -> &Choice {
        match self {
            Self::Choice(choice) => choice,
            _ => panic!("not an enum with fields"),
        }
    }

    pub const fn variants(&self) -> &'static [Variant] {
        self.choice().variants
    }

    pub const fn enumeration(&self) -> &Enumeration {
        match self {
            Self::Enum(enumeration) => enumeration,
            _ => panic!("not an enum of numbers"),
        }
    }

    /// A struct's fields, or those of an enum's variant number `variant`.
    #[inline]
    pub const fn record(&self, variant: usize) -> &Record {
        match self {
            Self::Record(record) => record,
            _ => &self.variants()[variant].record,
        }
    }

    /// The same as an array, so that indexing it needs no check.
    pub const fn fields<const N: usize>(&self, variant: usize) -> &'static [Field; N] {
        self.record(variant).fields.first_chunk().expect("the derive counts the fields")
    }
}
