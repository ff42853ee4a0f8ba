//! The headers of impls, for types that borrow or have parameters.

use packetdef_syntax::model::Definition;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{GenericParam, Generics, Lifetime, Type, parse_quote};

/// A type that traits are implemented for.
#[derive(Clone, Copy)]
pub struct Target<'i> {
    pub ident: &'i Ident,
    pub generics: &'i Generics,
}

impl<'i> Target<'i> {
    pub fn of(definition: &Definition<'i>) -> Self {
        Self { ident: definition.ident, generics: definition.generics }
    }

    /// `impl<..> #implemented for Type<..> where ..`, with the `predicates` and with each type
    /// parameter reflected. If the trait names `'__a`, that is an input that outlives the type.
    pub fn header(
        self,
        implemented: TokenStream,
        predicates: impl IntoIterator<Item = TokenStream>,
    ) -> TokenStream {
        let mut generics = self.generics.clone();
        if mentions(implemented.clone(), "__a") {
            let borrowed = self.generics.lifetimes().map(|parameter| &parameter.lifetime);
            generics.params.insert(0, parse_quote!('__a: #(#borrowed)+*));
        }
        let (parameters, ..) = generics.split_for_impl();
        let (ident, (_, arguments, clause)) = (self.ident, self.generics.split_for_impl());
        let declared = clause.into_iter().flat_map(|clause| &clause.predicates);
        let reflected = self.each_parameter(quote!(__p::Shaped + __p::Reflect));
        let predicates = predicates.into_iter().chain(reflected);
        quote! {
            #[automatically_derived]
            impl #parameters #implemented for #ident #arguments where #(#declared,)* #(#predicates,)*
        }
    }

    /// `T: #bound` for each type parameter.
    pub fn each_parameter(self, bound: TokenStream) -> Vec<TokenStream> {
        let parameters = self.generics.type_params().map(|parameter| &parameter.ident);
        parameters.map(|parameter| quote!(#parameter: #bound)).collect()
    }

    /// The type with each of its lifetimes replaced by `lifetime`.
    pub fn with_lifetime(self, lifetime: TokenStream) -> TokenStream {
        let ident = self.ident;
        let arguments = self.generics.params.iter().map(|parameter| match parameter {
            GenericParam::Lifetime(_) => lifetime.clone(),
            GenericParam::Type(parameter) => parameter.ident.to_token_stream(),
            GenericParam::Const(parameter) => parameter.ident.to_token_stream(),
        });
        quote!(#ident<#(#arguments),*>)
    }

    /// Places `checks` where the compiler runs them: the first part goes inside the reader and the
    /// writer, the second beside the impls. A generic type can be checked only where it is used.
    pub fn checks(self, checks: TokenStream) -> (TokenStream, TokenStream) {
        if self.is_generic() {
            (quote!(const { #checks };), quote!())
        } else {
            (quote!(), quote!(const _: () = { #checks };))
        }
    }

    /// Whether it has type or const parameters, so that no constant outside its impls can name it.
    pub fn is_generic(self) -> bool {
        self.generics.lifetimes().count() < self.generics.params.len()
    }
}

/// A type inside `target`, as a constant outside any impl can name it.
pub fn with_static_lifetimes(ty: &Type, target: Target) -> Type {
    struct Static<'t>(Target<'t>);
    impl VisitMut for Static<'_> {
        fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
            *lifetime = parse_quote!('static);
        }

        fn visit_type_mut(&mut self, ty: &mut Type) {
            match ty {
                Type::Path(path) if path.path.is_ident("Self") => {
                    *ty = Type::Verbatim(self.0.with_lifetime(quote!('static)))
                }
                _ => visit_mut::visit_type_mut(self, ty),
            }
        }
    }
    let mut ty = ty.clone();
    Static(target).visit_type_mut(&mut ty);
    ty
}

/// Whether `name` occurs anywhere in `tokens`.
pub fn mentions(tokens: TokenStream, name: &str) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => ident == name,
        TokenTree::Group(group) => mentions(group.stream(), name),
        _ => false,
    })
}
