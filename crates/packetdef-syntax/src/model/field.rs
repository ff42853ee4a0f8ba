//! Fields, and the records that they make up.

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Fields, Ident, Member, Path, Type};

use super::attributes::{self, Attributes};
use super::rule::{self, Term};
use crate::mistakes::Mistakes;

/// The attributes of a field that only the text wire heeds.
const TEXT_ONLY: &[&str] = &[
    "optional",
    "extra",
    "index",
    "to_end",
    "return_packet",
    "separator",
    "item_separator",
    "before",
    "counted",
    "end",
    "null",
    "space",
    "double_space",
    "with",
];

/// The fields of a struct or of a variant.
pub struct Record<'i> {
    /// In the order of declaration.
    pub fields: Vec<Field<'i>>,
    /// Indices into `fields`, in the order of the text wire.
    pub text_order: Vec<usize>,
    /// Whether it is a tuple of one field.
    pub wraps: bool,
    /// Whether the text wire drops surplus tokens.
    pub ignore_extra: bool,
    /// What its values must keep to.
    pub rules: Vec<Term>,
    /// Whether it gets a constructor, which takes the fields that have no default.
    pub has_constructor: bool,
}

/// A field with its attributes.
pub struct Field<'i> {
    /// How Rust reaches it.
    pub member: Member,
    /// Its name in errors and in JSON.
    pub name: String,
    /// An earlier name, which JSON may still have.
    pub formerly: Option<String>,
    /// Where its mistakes are shown.
    pub span: Span,
    /// Its type as it is written.
    pub ty: &'i Type,
    /// Its doc comment.
    pub doc: String,
    /// Whether it may be left out.
    pub presence: Presence,
    /// Its value where a constructor's caller gives none.
    pub default: Option<Expr>,
    /// Whether it is a password or a token.
    pub secret: bool,
    /// Its attributes for the text wire, with `range` and `length`, which both wires heed.
    pub text: TextFormat,
    /// Its attributes for the binary wire.
    pub binary: BinaryFormat,
    /// The first of its attributes that needs the text wire.
    pub(crate) text_only: Option<&'static str>,
}

/// The makings of `packetdef::schema::BinaryFormat`: each is the name of a `Width`.
pub struct BinaryFormat {
    /// The form of a length.
    pub len: Option<Ident>,
    /// The form of an integer.
    pub flexible: Option<Ident>,
}

/// Whether a field may be left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    /// It is always there.
    Required,
    /// It is marked `optional`.
    Optional,
    /// It is marked `extra`.
    Extra,
}

/// The makings of `packetdef::schema::TextFormat`.
#[derive(Default)]
#[expect(missing_docs, reason = "each is the attribute of its name, or is described there")]
pub struct TextFormat {
    pub index: Option<usize>,
    pub before: Option<u8>,
    pub double_space: bool,
    pub to_end: bool,
    pub return_packet: bool,
    pub codec: Option<Path>,
    pub separator: Option<u8>,
    pub item_separator: Option<u8>,
    pub counted: bool,
    pub end: Option<String>,
    pub null: Option<String>,
    pub space: Option<u8>,
    pub range: Option<(i128, i128)>,
    pub length: Option<(u32, Option<u32>)>,
    // These follow from the field's neighbours.
    pub position: usize,
    pub gap: usize,
    pub until: Option<u8>,
    pub last: bool,
}

impl TextFormat {
    /// Whether an attribute says how the value itself is spelled, rather than where it stands.
    pub fn describes_value(&self) -> bool {
        self.counted
            || self.separator.or(self.item_separator).or(self.space).is_some()
            || self.end.is_some()
            || self.null.is_some()
            || self.range.is_some()
            || self.length.is_some()
    }
}

impl<'i> Field<'i> {
    pub(super) fn parse(field: &'i syn::Field, position: usize, mistakes: &Mistakes) -> Self {
        let span = field.ident.as_ref().map_or_else(|| field.ty.span(), |ident| ident.span());
        let mut attributes = Attributes::new(&field.attrs, mistakes);
        let presence = match (attributes.flag("optional"), attributes.flag("extra")) {
            (false, false) => Presence::Required,
            (true, false) => Presence::Optional,
            (optional, true) => {
                mistakes.add_if(
                    optional,
                    span,
                    "an `extra` field may be empty as it is: remove `optional`",
                );
                Presence::Extra
            }
        };
        let text = TextFormat {
            index: attributes.value("index", attributes::index),
            to_end: attributes.flag("to_end"),
            return_packet: attributes.flag("return_packet"),
            separator: attributes.value("separator", attributes::separator),
            item_separator: attributes.value("item_separator", attributes::separator),
            before: attributes.value("before", attributes::separator),
            counted: attributes.flag("counted"),
            end: attributes.value("end", attributes::string),
            null: attributes.value("null", attributes::string),
            space: attributes.value("space", attributes::separator),
            range: attributes.value("range", attributes::range),
            length: attributes.value("length", attributes::length),
            double_space: attributes.flag("double_space"),
            codec: attributes.value("with", attributes::path),
            ..TextFormat::default()
        };
        let flexible = match (attributes.flag("flint"), attributes.flag("flint16")) {
            (false, false) => None,
            (true, false) => Some("Flint"),
            (flint, true) => {
                mistakes.add_if(flint, span, "a number has one width: remove `flint` or `flint16`");
                Some("Flint16")
            }
        };
        let binary = BinaryFormat {
            len: attributes.value("len", attributes::width),
            flexible: flexible.map(|width| Ident::new(width, Span::call_site())),
        };
        let (secret, text_only) = (attributes.flag("secret"), attributes.first_given(TEXT_ONLY));
        let formerly = attributes.value("formerly", attributes::string);
        let default = attributes.value("default", attributes::expression);
        attributes.finish("a field");
        let (member, name) = match &field.ident {
            Some(ident) => (ident.clone().into(), ident.unraw().to_string()),
            None => (position.into(), "value".to_owned()),
        };
        Self {
            member,
            name,
            formerly,
            span,
            ty: &field.ty,
            doc: attributes::doc(&field.attrs),
            presence,
            default,
            secret,
            text,
            binary,
            text_only,
        }
    }
}

impl<'i> Record<'i> {
    pub(super) fn parse(
        syntax: &'i Fields,
        attributes: &mut Attributes,
        mistakes: &Mistakes,
    ) -> Self {
        let is_tuple = matches!(syntax, Fields::Unnamed(_));
        mistakes.add_if(
            is_tuple && syntax.len() > 1,
            syntax.span(),
            "errors and JSON need a name for each field: write `{ name: Type, ... }`",
        );
        let parse = |(position, field)| Field::parse(field, position, mistakes);
        let mut record = Self {
            fields: syntax.iter().enumerate().map(parse).collect(),
            text_order: (0..syntax.len()).collect(),
            wraps: is_tuple && syntax.len() == 1,
            ignore_extra: attributes.flag("ignore_extra"),
            rules: attributes.values("valid", rule::rule),
            has_constructor: attributes.flag("new"),
        };
        record.has_constructor |= record.fields.iter().any(|field| field.default.is_some());
        record.lay_out_text();
        record
    }

    /// Orders the fields by index, and tells each what it needs to know of its neighbours.
    fn lay_out_text(&mut self) {
        let mut next = 0;
        for field in &mut self.fields {
            field.text.position = field.text.index.unwrap_or(next);
            next = field.text.position + 1;
        }
        self.text_order.sort_by_key(|&index| self.fields[index].text.position);

        let mut next = 0;
        for (order, &index) in self.text_order.iter().enumerate() {
            let following =
                self.text_order.get(order + 1).map(|&index| self.fields[index].text.before);
            let text = &mut self.fields[index].text;
            text.gap = text.position.saturating_sub(next);
            text.until = following.flatten();
            text.last = following.is_none() && !self.ignore_extra;
            next = text.position + 1;
        }
    }

    /// The index of the field that a rule calls `name`.
    pub fn position_of(&self, name: &Ident) -> Option<usize> {
        self.fields.iter().position(|field| name.unraw() == field.name)
    }

    /// Each field with its index, in the order of the text wire.
    pub fn in_text_order(&self) -> impl Iterator<Item = (usize, &Field<'i>)> {
        self.text_order.iter().map(|&index| (index, &self.fields[index]))
    }
}
