//! The check that each field's type is supported, and the way that all other code names that type,
//! so that an unsupported one gives one error. `packetdef`'s module of this name tells how it works.

use packetdef_syntax::model::{Definition, Field, Presence};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use super::generics::{Target, mentions, with_static_lifetimes};
use super::type_span;

pub fn emit(definition: &Definition) -> TokenStream {
    let target = Target::of(definition);
    let concrete = definition.fields().into_iter().filter(|field| is_concrete(definition, field));
    let checks = concrete.map(|field| {
        let is_spelled_by_others =
            definition.codec.is_some() || field.text.codec.is_some() || field.text.return_packet;
        let span = type_span(field);
        let check = match (definition.text && !is_spelled_by_others, definition.binary) {
            (true, true) => quote_spanned!(span=> supported_on_both),
            (true, false) => quote_spanned!(span=> supported_as_text),
            (false, true) => quote_spanned!(span=> supported_as_binary),
            (false, false) => quote_spanned!(span=> supported),
        };
        let ty = present(field, with_static_lifetimes(field.ty, target).into_token_stream());
        quote_spanned!(span=> __p::#check::<#ty>();)
    });
    quote!(const __SUPPORTED: bool = { #(#checks)* true };)
}

/// Whether a constant outside the impls can name the field's type.
fn is_concrete(definition: &Definition, field: &Field) -> bool {
    let types = definition.generics.type_params().map(|parameter| parameter.ident.to_string());
    let consts = definition.generics.const_params().map(|parameter| parameter.ident.to_string());
    let own = Target::of(definition).is_generic().then(|| "Self".to_owned());
    !types.chain(consts).chain(own).any(|name| mentions(field.ty.to_token_stream(), &name))
}

/// The type of a field.
pub fn field_type(field: &Field) -> TokenStream {
    let ty = field.ty;
    quote_spanned!(type_span(field)=> __p::Checked<__SUPPORTED, #ty>)
}

/// The type of its value on the text wire: of an `optional` field, the one inside the `Option`.
pub fn present_type(field: &Field) -> TokenStream {
    present(field, field_type(field))
}

fn present(field: &Field, ty: TokenStream) -> TokenStream {
    match field.presence {
        Presence::Optional => quote_spanned!(type_span(field)=> <#ty as __p::Optional>::Present),
        _ => ty,
    }
}
