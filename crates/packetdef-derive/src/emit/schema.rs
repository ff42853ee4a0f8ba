//! `Shaped` and `Packet`: the constant description of a type.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Path;
use syn::ext::IdentExt;

use super::generics::Target;
use super::{constructor, field_type, option, present_type, type_span};
use packetdef_syntax::model::{
    Body, Definition, Enumeration, Field, Presence, Record, Tag, Term, Variant, snake_case,
};

pub fn emit(definition: &Definition) -> TokenStream {
    let Definition { doc, .. } = definition;
    let name = definition.ident.unraw().to_string();
    let (declaration, separator) = (declaration(definition), option(definition.separator));
    let shape = match &definition.body {
        Body::Record(fields) => {
            let own = quote!(separator: #separator, declaration: __p::Some(#declaration));
            let record = record(&name, doc, fields, own);
            quote!(&__p::Shape::Record(#record))
        }
        Body::Newtype(inner) => {
            let (ty, field) = (field_type(inner), field(inner));
            let shape = quote_spanned!(type_span(inner)=> <#ty as __p::Shaped>::SHAPE);
            let overrides_text = inner.text.describes_value();
            let overrides_binary = inner.binary.len.is_some() || inner.binary.flexible.is_some();
            quote!(&__p::Shape::Newtype(&__p::Newtype {
                name: #name, doc: #doc, declaration: #declaration, shape: #shape, field: #field,
                overrides_text: #overrides_text, overrides_binary: #overrides_binary,
            }))
        }
        Body::Enumeration(numbers) => enumeration(&name, doc, declaration, numbers),
        Body::Choice(variants) => {
            let variants = variants.iter().map(variant);
            quote!(&__p::Shape::Choice(__p::Choice {
                name: #name, doc: #doc, declaration: #declaration, separator: #separator,
                variants: &[#(#variants),*],
            }))
        }
    };
    let header = Target::of(definition).header(quote!(__p::Shaped), []);
    let packet = definition.packet.is_packet().then(|| packet(definition));
    quote! {
        #header { const SHAPE: &'static __p::Shape = #shape; }
        #packet
    }
}

fn declaration(definition: &Definition) -> TokenStream {
    let Definition { text, binary, .. } = definition;
    let codec = option(definition.codec.as_ref().map(type_name));
    let packet = option(definition.packet.is_packet().then(|| quote!(__p::schema_of::<Self>)));
    quote!(&__p::Declaration {
        module: ::core::module_path!(), type_name: ::core::any::type_name::<Self>,
        text: #text, binary: #binary, codec: #codec, packet: #packet,
    })
}

fn type_name(path: &Path) -> TokenStream {
    quote!(::core::any::type_name::<#path> as fn() -> &'static str)
}

fn packet(definition: &Definition) -> TokenStream {
    let Definition { doc, packet, .. } = definition;
    let name = definition.name();
    let headers = packet.header.iter().chain(&packet.aliases);
    let (prefix, trailing_space, examples) =
        (packet.prefix, packet.trailing_space, &packet.examples);
    let (id, authority) = (option(packet.id), packet.authority.unwrap_or(0));
    let header = Target::of(definition).header(quote!(__p::Packet), []);
    let borrowing = Target::of(definition).with_lifetime(quote!('__x));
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

/// An expression for each member's number.
pub fn member_numbers(enumeration: &Enumeration) -> Vec<TokenStream> {
    let numbers = enumeration.members.iter().map(|member| {
        let offset = Literal::usize_unsuffixed(member.offset);
        match member.base {
            Some(base) if member.offset == 0 => quote!(#base),
            Some(base) => quote!((#base) + #offset),
            None => quote!(#offset),
        }
    });
    numbers.collect()
}

fn enumeration(
    name: &str,
    doc: &str,
    declaration: TokenStream,
    enumeration: &Enumeration,
) -> TokenStream {
    let (repr, keeps_unknown) = (&enumeration.repr, enumeration.other.is_some());
    let names = enumeration.members.iter().map(|member| snake_case(member.ident));
    let numbers = member_numbers(enumeration);
    quote!(&__p::Shape::Enum(__p::Enumeration {
        name: #name,
        doc: #doc,
        declaration: #declaration,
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
    let own = quote!(separator: __p::None, declaration: __p::None);
    let record = record(&snake_case(variant.ident), &variant.doc, &variant.record, own);
    let formerly = option(variant.formerly.as_ref());
    quote!(__p::Variant {
        formerly: #formerly, tag: #tag, binary_tag: #binary_tag, wraps: #wraps, record: #record,
    })
}

/// `own` is the members that a struct has and a variant lacks.
fn record(name: &str, doc: &str, record: &Record, own: TokenStream) -> TokenStream {
    let fields = record.fields.iter().map(field);
    let has_kind = record.fields.iter().any(|field| field.name == "kind");
    let (ignore_extra, rules) = (record.ignore_extra, record.rules.iter().map(Term::to_string));
    quote!(__p::Record {
        name: #name,
        doc: #doc,
        fields: &[#(#fields),*],
        has_kind: #has_kind,
        ignore_extra: #ignore_extra,
        rules: &[#(#rules),*],
        #own,
    })
}

fn field(field: &Field) -> TokenStream {
    let (Field { name, doc, secret, .. }, position) = (field, field.text.position);
    // An identifier has nothing that JSON must escape.
    let json_key = format!("\"{name}\"");
    let presence = match field.presence {
        Presence::Required => quote!(Required),
        Presence::Optional => quote!(Optional),
        Presence::Extra => quote!(Extra),
    };
    let (ty, text, binary) = (present_type(field), text_format(field), binary_format(field));
    let shape = quote_spanned!(type_span(field)=> __p::shape_of::<#ty>);
    let (formerly, default) =
        (option(field.formerly.as_ref()), option(constructor::spelled(field)));
    quote!(__p::Field {
        name: #name, formerly: #formerly, json_key: #json_key, doc: #doc, shape: #shape, secret: #secret,
        default: #default, position: #position, presence: __p::Presence::#presence, text: #text, binary: #binary,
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
        (quote!(before), some(text.before)),
        (quote!(until), some(text.until)),
        (quote!(last), flag(text.last)),
        (quote!(double_space), flag(text.double_space)),
        (quote!(to_end), flag(text.to_end)),
        (quote!(return_packet), flag(text.return_packet)),
        (quote!(codec), some(text.codec.as_ref().map(type_name))),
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
    let format = changed(quote!(__p::TextFormat::PLAIN), members);
    quote!(&#format)
}

/// The constant `plain` with those of `members` that have a value.
fn changed<const N: usize>(
    plain: TokenStream,
    members: [(TokenStream, Option<TokenStream>); N],
) -> TokenStream {
    let change = |(name, value): (_, Option<_>)| value.map(|value| quote!(format.#name = #value;));
    let changes: Vec<TokenStream> = members.into_iter().filter_map(change).collect();
    if changes.is_empty() {
        plain
    } else {
        quote!(const { let mut format = #plain; #(#changes)* format })
    }
}

/// A `BinaryFormat` that lists only what differs from the plain one.
pub fn binary_format(field: &Field) -> TokenStream {
    let width =
        |width: &Option<_>| width.as_ref().map(|width: &syn::Ident| quote!(__p::Width::#width));
    let flexible = width(&field.binary.flexible).map(|width| quote!(__p::Some(#width)));
    let members = [(quote!(len), width(&field.binary.len)), (quote!(flexible), flexible)];
    changed(quote!(__p::BinaryFormat::PLAIN), members)
}
