//! One emitter for each thing that is made of a definition. What they emit is thin: a constant, or
//! one call into `packetdef` for each field.

mod binary;
mod constructor;
mod generics;
mod protocol;
mod reflect;
mod rules;
mod schema;
mod supported;
mod text;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::spanned::Spanned;

use packetdef_syntax::model::{Body, Definition, Field, Protocol, Record};

use self::supported::{field_type, present_type};

/// `checked` asks for the `const` checks, which after another mistake would only echo it.
pub fn definition(definition: &Definition, checked: bool) -> TokenStream {
    let mut impls = supported::emit(definition);
    impls.extend(schema::emit(definition));
    impls.extend(reflect::emit(definition));
    impls.extend(rules::emit(definition));
    impls.extend(constructor::emit(definition));
    if definition.text {
        impls.extend(text::emit(definition, checked));
    }
    if definition.binary {
        impls.extend(binary::emit(definition, checked));
    }
    scoped(impls)
}

pub fn protocol(protocol: &Protocol) -> TokenStream {
    scoped(protocol::emit(protocol))
}

/// Gives generated code the short name `__p` for all that it uses, and hides it from the user.
fn scoped(impls: TokenStream) -> TokenStream {
    quote! {
        const _: () = {
            use ::packetdef::__generated as __p;
            #impls
        };
    }
}

/// One way that a value can look: a struct, or a variant of an enum.
struct Layout<'d> {
    /// 0 for a struct.
    index: usize,
    /// `Self` or `Self::Variant`.
    path: TokenStream,
    record: &'d Record<'d>,
    /// Whether it is a tuple variant, whose field is not named in paths and JSON.
    wraps: bool,
}

impl<'d> Layout<'d> {
    fn all(definition: &'d Definition) -> Vec<Self> {
        match &definition.body {
            Body::Record(record) => {
                vec![Self { index: 0, path: quote!(Self), record, wraps: false }]
            }
            Body::Choice(variants) => (variants.iter().enumerate())
                .map(|(index, variant)| {
                    let (ident, record) = (variant.ident, &variant.record);
                    Self { index, path: quote!(Self::#ident), record, wraps: record.wraps }
                })
                .collect(),
            Body::Newtype(_) | Body::Enumeration(_) => Vec::new(),
        }
    }

    /// A pattern that binds each field to its [`binding`], or an expression that builds from them.
    fn bindings(&self) -> TokenStream {
        let path = &self.path;
        let members = self.record.fields.iter().map(|field| &field.member);
        let bindings = (0..self.record.fields.len()).map(binding);
        quote!(#path { #(#members: #bindings),* })
    }

    /// `check`, if it has a `valid` rule.
    fn if_ruled(&self, check: TokenStream) -> Option<TokenStream> {
        (!self.record.rules.is_empty()).then_some(check)
    }

    /// Binds `__fields` to the fields' schemas.
    fn bind_schemas(&self) -> TokenStream {
        let (index, count) = (self.index, self.record.fields.len());
        quote!(let __fields = const { <Self as __p::Shaped>::SHAPE.fields::<#count>(#index) };)
    }
}

fn own_shape() -> TokenStream {
    quote!(<Self as __p::Shaped>::SHAPE)
}

fn binding(index: usize) -> Ident {
    format_ident!("__field{index}")
}

/// The span for generated code that an error should point at `span` for.
fn located_at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// The span for code that fails to compile if the field's type lacks a trait.
fn type_span(field: &Field) -> Span {
    located_at(field.ty.span())
}

/// An `Option` expression.
fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(__p::None), |value| quote!(__p::Some(#value)))
}
