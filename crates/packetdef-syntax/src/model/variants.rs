//! Enums: named numbers, or a choice of layouts.

use syn::spanned::Spanned;
use syn::{DataEnum, DeriveInput, Expr, Fields, Ident};

use super::attributes::{self, Attributes};
use super::{Body, Record};
use crate::mistakes::Mistakes;

/// An enum of named numbers.
pub struct Enumeration<'i> {
    /// The integer type of its numbers.
    pub repr: Ident,
    /// The numbers that have a name.
    pub members: Vec<Member<'i>>,
    /// The variant that keeps unknown numbers.
    pub other: Option<&'i Ident>,
}

/// A named number.
pub struct Member<'i> {
    /// Its variant.
    pub ident: &'i Ident,
    /// The last discriminant that is written out, at it or before it.
    pub base: Option<&'i Expr>,
    /// How much greater than `base` its number is.
    pub offset: usize,
}

/// One layout of an enum with fields.
pub struct Variant<'i> {
    /// Its name.
    pub ident: &'i Ident,
    /// Its doc comment.
    pub doc: String,
    /// An earlier name in snake case, which JSON may still have.
    pub formerly: Option<String>,
    /// Its `tag` attribute.
    pub tag: Option<Tag>,
    /// Its tag, or one more than that of the variant before it. `None` if that is no byte, or if
    /// the enum has no binary wire.
    pub binary_tag: Option<u8>,
    /// Its fields.
    pub record: Record<'i>,
}

/// What picks a [`Variant`].
#[derive(PartialEq)]
pub enum Tag {
    /// A number.
    Number(i64),
    /// A word, on the text wire.
    Word(String),
}

fn tag(value: &Expr) -> Result<Tag, &'static str> {
    match (attributes::integer(value), attributes::string(value)) {
        (Some(number), _) => Ok(Tag::Number(number)),
        (_, Ok(word)) if !word.is_empty() && word.parse::<i128>().is_err() => Ok(Tag::Word(word)),
        _ => Err("a number without quotes, or a word in quotes"),
    }
}

pub(super) fn parse<'i>(
    input: &'i DeriveInput,
    data: &'i DataEnum,
    binary: bool,
    mistakes: &Mistakes,
) -> Option<Body<'i>> {
    let mut next_tag = Some(0u8);
    let mut others = Vec::new();
    let mut variants = Vec::new();
    for variant in &data.variants {
        let mut attributes = Attributes::new(&variant.attrs, mistakes);
        if attributes.flag("other") {
            others.push(variant);
        } else {
            let tag = attributes.value("tag", tag);
            let binary_tag = match tag {
                None => next_tag,
                Some(Tag::Number(number)) => number.try_into().ok(),
                Some(Tag::Word(_)) => None,
            };
            next_tag = binary_tag.and_then(|tag| tag.checked_add(1));
            variants.push(Variant {
                ident: &variant.ident,
                doc: attributes::doc(&variant.attrs),
                formerly: attributes.value("formerly", attributes::string),
                tag,
                binary_tag: binary_tag.filter(|_| binary),
                record: Record::parse(&variant.fields, &mut attributes, mistakes),
            });
        }
        attributes.finish("this variant");
    }

    if data.variants.is_empty() {
        mistakes.add(input.ident.span(), "an enum with no variants has no value to send: add one");
        return None;
    }
    if variants.iter().all(|variant| variant.tag.is_none() && variant.record.fields.is_empty()) {
        for Variant { ident, formerly, record, .. } in &variants {
            mistakes.add_if(
                formerly.is_some() || record.has_constructor || !record.rules.is_empty(),
                ident.span(),
                "`formerly`, `new` and `valid` are for layouts, and this is a number: remove them",
            );
        }
        return enumeration(input, data, &others, mistakes).map(Body::Enumeration);
    }
    for other in &others {
        let message =
            "`other` is for an enum of plain numbers: here, a variant with no `tag` takes the rest";
        mistakes.add(other.ident.span(), message);
    }
    for (_, discriminant) in
        data.variants.iter().filter_map(|variant| variant.discriminant.as_ref())
    {
        mistakes.add(
            discriminant.span(),
            "a layout is picked by its tag: write `#[packet(tag = ...)]` instead",
        );
    }
    others.is_empty().then_some(Body::Choice(variants))
}

fn enumeration<'i>(
    input: &DeriveInput,
    data: &'i DataEnum,
    others: &[&'i syn::Variant],
    mistakes: &Mistakes,
) -> Option<Enumeration<'i>> {
    const REPRS: [&str; 7] = ["u8", "u16", "u32", "i8", "i16", "i32", "i64"];
    let reprs = input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let mut reprs = reprs.filter_map(|attribute| attribute.parse_args::<Ident>().ok());
    let Some(repr) = reprs.find(|repr| REPRS.iter().any(|name| repr == name)) else {
        let message = format!(
            "an enum of numbers needs their type: add `#[repr(u8)]`, or one of {}",
            REPRS[1..].join(", ")
        );
        mistakes.add(input.ident.span(), message);
        return None;
    };
    for (count, other) in others.iter().enumerate() {
        if count > 0
            || !matches!(&other.fields, Fields::Unnamed(fields) if fields.unnamed.len() == 1)
        {
            mistakes.add(
                other.ident.span(),
                format!("one variant may keep unknown numbers, as `Other({repr})`"),
            );
            return None;
        }
    }

    let other = others.first().map(|other| &other.ident);
    let (mut members, mut base, mut offset) = (Vec::new(), None, 0);
    for variant in &data.variants {
        if let Some((_, discriminant)) = &variant.discriminant {
            (base, offset) = (Some(discriminant), 0);
        }
        if Some(&variant.ident) != other {
            members.push(Member { ident: &variant.ident, base, offset });
        }
        offset += 1;
    }
    Some(Enumeration { repr, members, other })
}
