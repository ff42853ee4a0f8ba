//! `new`, or a function for a variant: it takes the fields that have no default.

use packetdef_syntax::model::{Body, Definition, Field, Presence, snake_case};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Expr, ExprLit, Lit, Type};

use super::Layout;

pub fn emit(definition: &Definition) -> Option<TokenStream> {
    let layouts = Layout::all(definition);
    let wanted = layouts.iter().filter(|layout| layout.record.has_constructor);
    let functions: Vec<_> = wanted.map(|layout| function(definition, layout)).collect();
    let (ident, (parameters, arguments, clause)) =
        (definition.ident, definition.generics.split_for_impl());
    (!functions.is_empty()).then(|| {
        quote! {
            #[allow(dead_code, clippy::too_many_arguments, clippy::new_without_default)]
            impl #parameters #ident #arguments #clause { #(#functions)* }
        }
    })
}

fn function(definition: &Definition, layout: &Layout) -> TokenStream {
    let name = match &definition.body {
        Body::Choice(variants) => snake_case(variants[layout.index].ident),
        _ => "new".to_owned(),
    };
    let (mut parameters, mut values, mut defaults) = (Vec::new(), Vec::new(), Vec::new());
    for field @ Field { member, ty, .. } in &layout.record.fields {
        let value = default(field).unwrap_or_else(|| {
            let parameter = identifier(&field.name);
            if is_owned_text(ty) {
                parameters.push(quote!(#parameter: impl ::core::convert::Into<#ty>));
                return quote!(#parameter.into());
            }
            parameters.push(quote!(#parameter: #ty));
            parameter.into_token_stream()
        });
        values.push(quote!(#member: #value));
        defaults
            .extend(spelled(field).map(|spelled| format!("\n- `{}` is `{spelled}`", field.name)));
    }
    let doc = format!("One with these fields, and with nothing optional.\n{}", defaults.concat());
    let (name, path) = (identifier(&name), &layout.path);
    quote! {
        #[doc = #doc]
        pub fn #name(#(#parameters),*) -> Self { #path { #(#values),* } }
    }
}

fn default(field: &Field) -> Option<TokenStream> {
    match &field.default {
        Some(Expr::Lit(ExprLit { lit: Lit::Str(text), .. })) => {
            Some(quote!(::core::convert::From::from(#text)))
        }
        Some(value) => Some(value.into_token_stream()),
        None if field.presence == Presence::Required => None,
        None => Some(quote!(::core::default::Default::default())),
    }
}

/// A field's `default` as its source has it.
pub fn spelled(field: &Field) -> Option<String> {
    // Tokens are shown with a space between any two, and only those in a text are to stay.
    let tokens = field.default.as_ref()?.to_token_stream().to_string();
    Some(if tokens.contains('"') {
        tokens
    } else {
        tokens.replace(' ', "").replace(',', ", ").replace(';', "; ")
    })
}

/// Such a parameter takes a `&str` too.
fn is_owned_text(ty: &Type) -> bool {
    let Type::Path(ty) = ty else { return false };
    ty.path
        .segments
        .last()
        .is_some_and(|last| last.ident == "String" || last.ident == "CompactString")
}

/// `name`, raw if it is a keyword.
fn identifier(name: &str) -> Ident {
    syn::parse_str(name).unwrap_or_else(|_| Ident::new_raw(name, Span::call_site()))
}
