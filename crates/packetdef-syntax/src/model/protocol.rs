//! An enum of packets.

use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Fields, Generics, Ident, Type};

use super::attributes::{self, Attributes};
use crate::mistakes::Mistakes;

/// A type that derives `Protocol`.
pub struct Protocol<'i> {
    /// Its name.
    pub ident: &'i Ident,
    /// Its lifetimes.
    pub generics: &'i Generics,
    /// Its doc comment.
    pub doc: String,
    /// Its own packets.
    pub packets: Vec<Holder<'i>>,
    /// The protocol that it extends.
    pub fallback: Option<Holder<'i>>,
}

/// A variant, and the packet or protocol that it holds.
pub struct Holder<'i> {
    /// The variant.
    pub ident: &'i Ident,
    /// What it holds.
    pub ty: &'i Type,
}

impl<'i> Protocol<'i> {
    pub(crate) fn parse(input: &'i DeriveInput, mistakes: &Mistakes) -> Option<Self> {
        Attributes::new(&input.attrs, mistakes).finish("a protocol");
        let Data::Enum(data) = &input.data else {
            mistakes
                .add(input.ident.span(), "a protocol is an enum with one packet in each variant");
            return None;
        };
        if input.generics.lifetimes().count() < input.generics.params.len() {
            let message =
                "a protocol's headers are fixed: name each packet's type in place of a parameter";
            mistakes.add(input.generics.span(), message);
            return None;
        }

        let (mut packets, mut fallback) = (Vec::new(), None);
        for variant in &data.variants {
            let mut attributes = Attributes::new(&variant.attrs, mistakes);
            let is_fallback = attributes.flag("fallback");
            attributes.finish("a protocol's variant");
            let ident = &variant.ident;
            match &variant.fields {
                Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                    let holder = Holder { ident, ty: &fields.unnamed[0].ty };
                    if !is_fallback {
                        packets.push(holder);
                    } else if fallback.replace(holder).is_some() {
                        let message =
                            "a protocol has one `fallback`: let that one extend this in turn";
                        mistakes.add(ident.span(), message);
                    }
                }
                _ => mistakes.add(
                    ident.span(),
                    format!("each variant holds one packet: write `{ident}({ident})`"),
                ),
            }
        }
        let (ident, generics, doc) = (&input.ident, &input.generics, attributes::doc(&input.attrs));
        // With a variant left out, every `match` would add an error of its own.
        let is_whole = packets.len() + fallback.iter().len() == data.variants.len();
        is_whole.then_some(Self { ident, generics, doc, packets, fallback })
    }
}
