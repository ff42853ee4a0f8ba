//! `Shaped` and `Packet`: the constant description of a type.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Path;
use syn::ext::IdentExt;

use super::option;
use crate::model::{
    Body, Definition, Enumeration, Field, Presence, Record, Tag, Variant, snake_case,
};

pub fn emit(definition: &Definition) -> TokenStream {
    let Definition { doc, .. } = definition;
    let name = definition.ident.unraw().to_string();
    let shape = match &definition.body {
        Body::Record(fields) => {
            let record =
                record(&name, doc, fields, definition.separator, definition.codec.as_ref());
            quote!(&__p::Shape::Record(#record))
        }
        Body::Newtype(field) => {
            let ty = field.ty;
            quote_spanned!(field.type_span()=> <#ty as __p::Shaped>::SHAPE)
        }
        Body::Enumeration(numbers) => enumeration(&name, doc, numbers),
        Body::Choice(variants) => {
            let (separator, variants) =
                (option(definition.separator), variants.iter().map(variant));
            quote!(&__p::Shape::Choice(__p::Choice {
                name: #name, doc: #doc, separator: #separator, variants: &[#(#variants),*],
            }))
        }
    };
    let header = definition.target().header(quote!(__p::Shaped), []);
    let packet = definition.packet.is_packet().then(|| packet(definition));
    quote! {
        #header { const SHAPE: &'static __p::Shape = #shape; }
        #packet
    }
}

fn packet(definition: &Definition) -> TokenStream {
    let Definition { doc, packet, .. } = definition;
    let name = definition.name();
    let headers = packet.header.iter().chain(&packet.aliases);
    let (prefix, trailing_space, examples) =
        (packet.prefix, packet.trailing_space, &packet.examples);
    let (id, authority) = (option(packet.id), packet.authority.unwrap_or(0));
    let header = definition.target().header(quote!(__p::Packet), []);
    let borrowing = definition.target().with_lifetime(quote!('__x));
    quote! {
        #header {
            const SCHEMA: &'static __p::PacketSchema = &__p::PacketSchema {
                name: #name,
                doc: #doc,
                module: ::core::module_path!(),
                headers: &[#(#headers),*],
                prefix: #prefix,
                trailing_space: #trailing_space,
                id: #id,
                authority: #authority,
                examples: &[#(#examples),*],
                shape: __p::shape_of::<Self>,
            };

            type At<'__x> = #borrowing;
        }
    }
}

impl Enumeration<'_> {
    /// An expression for each member's number.
    pub(super) fn numbers(&self) -> Vec<TokenStream> {
        let numbers = self.members.iter().map(|member| {
            let offset = Literal::usize_unsuffixed(member.offset);
            match member.base {
                Some(base) if member.offset == 0 => quote!(#base),
                Some(base) => quote!((#base) + #offset),
                None => quote!(#offset),
            }
        });
        numbers.collect()
    }
}

fn enumeration(name: &str, doc: &str, enumeration: &Enumeration) -> TokenStream {
    let (repr, keeps_unknown) = (&enumeration.repr, enumeration.other.is_some());
    let names = enumeration.members.iter().map(|member| snake_case(member.ident));
    let numbers = enumeration.numbers();
    quote!(&__p::Shape::Enum(__p::Enumeration {
        name: #name,
        doc: #doc,
        integer: <#repr as __p::Whole>::INTEGER,
        members: &[#(__p::Member { name: #names, number: ::core::convert::identity::<#repr>(#numbers) as i128 }),*],
        keeps_unknown: #keeps_unknown,
    }))
}

fn variant(variant: &Variant) -> TokenStream {
    let tag = option(variant.tag.as_ref().map(|tag| match tag {
        Tag::Number(number) => quote!(__p::Tag::Number(#number)),
        Tag::Word(word) => quote!(__p::Tag::Word(#word)),
    }));
    let (binary_tag, wraps) = (option(variant.binary_tag), variant.record.wraps);
    let record = record(&snake_case(variant.ident), &variant.doc, &variant.record, None, None);
    quote!(__p::Variant { tag: #tag, binary_tag: #binary_tag, wraps: #wraps, record: #record })
}

fn record(
    name: &str,
    doc: &str,
    record: &Record,
    separator: Option<u8>,
    codec: Option<&Path>,
) -> TokenStream {
    let fields = record.fields.iter().map(field);
    let has_kind = record.fields.iter().any(|field| field.name == "kind");
    let (separator, codec, ignore_extra) =
        (option(separator), option(codec.map(codec_name)), record.ignore_extra);
    quote!(__p::Record {
        name: #name,
        doc: #doc,
        fields: &[#(#fields),*],
        has_kind: #has_kind,
        separator: #separator,
        ignore_extra: #ignore_extra,
        codec: #codec,
    })
}

fn codec_name(codec: &Path) -> String {
    codec.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

fn field(field: &Field) -> TokenStream {
    let Field { name, doc, .. } = field;
    // An identifier has nothing that JSON must escape.
    let json_key = format!(",\"{name}\"");
    let presence = match field.presence {
        Presence::Required => quote!(Required),
        Presence::Optional => quote!(Optional),
        Presence::Extra => quote!(Extra),
    };
    let (ty, text, binary) = (field.present_type(), text_format(field), binary_format(field));
    let shape = quote_spanned!(field.type_span()=> __p::shape_of::<#ty>);
    quote!(__p::Field {
        name: #name, json_key: #json_key, doc: #doc, shape: #shape,
        presence: __p::Presence::#presence, text: #text, binary: #binary,
    })
}

/// A `&'static TextFormat` that lists only what differs from the plain one.
pub fn text_format(field: &Field) -> TokenStream {
    fn some(value: Option<impl ToTokens>) -> Option<TokenStream> {
        value.map(|value| quote!(__p::Some(#value)))
    }
    let flag = |set: bool| set.then(|| quote!(true));
    let text = &field.text;
    let length = text.length.map(|(min, max)| {
        let max = max.map_or(quote!(usize::MAX), |max| quote!(#max as usize));
        quote!((#min as usize, #max))
    });
    let members = [
        (quote!(gap), (text.gap > 0).then(|| text.gap.to_token_stream())),
        (quote!(index), some(text.index)),
        (quote!(before), some(text.before)),
        (quote!(until), some(text.until)),
        (quote!(last), flag(text.last)),
        (quote!(double_space), flag(text.double_space)),
        (quote!(to_end), flag(text.to_end)),
        (quote!(return_packet), flag(text.return_packet)),
        (quote!(codec), some(text.codec.as_ref().map(codec_name))),
        (quote!(separator), some(text.separator)),
        (quote!(item_separator), some(text.item_separator)),
        (quote!(inline), flag(field.presence == Presence::Extra)),
        (quote!(counted), flag(text.counted)),
        (quote!(end), some(text.end.as_ref())),
        (quote!(null), some(text.null.as_ref())),
        (quote!(space), some(text.space)),
        (quote!(range), some(text.range.map(|(min, max)| quote!((#min, #max))))),
        (quote!(length), some(length)),
    ];
    let members =
        members.into_iter().filter_map(|(name, value)| value.map(|value| quote!(#name: #value)));
    quote!(&__p::TextFormat { #(#members,)* ..__p::TextFormat::PLAIN })
}

/// A `BinaryFormat` that lists only what differs from the plain one.
pub fn binary_format(field: &Field) -> TokenStream {
    let (len, flexible) = (field.binary.len.iter(), field.binary.flexible.iter());
    if len.len() + flexible.len() == 0 {
        return quote!(__p::BinaryFormat::PLAIN);
    }
    quote!(__p::BinaryFormat {
        #(len: __p::Width::#len,)* #(flexible: __p::Some(__p::Width::#flexible),)* ..__p::BinaryFormat::PLAIN
    })
}
