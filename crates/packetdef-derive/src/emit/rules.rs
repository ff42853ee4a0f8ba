//! `valid` rules, as one function that both wires ask.

use packetdef_syntax::model::{Definition, Term};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::generics::Target;
use super::{Layout, binding, located_at};

pub fn emit(definition: &Definition) -> Option<TokenStream> {
    let layouts = Layout::all(definition);
    let arms = layouts.iter().map(|layout| {
        let bindings = layout.bindings();
        let checks = layout.record.rules.iter().map(|rule| {
            let (text, condition) = (rule.to_string(), term(layout, rule));
            quote!(__p::hold(#text, #condition)?;)
        });
        quote!(#bindings => { #(#checks)* })
    });
    let header = Target::of(definition).header(quote!(__p::Ruled), []);
    layouts.iter().any(|layout| !layout.record.rules.is_empty()).then(|| {
        quote! {
            #header {
                #[inline]
                fn keeps_rules(&self) -> __p::Result<(), __p::Broken> {
                    match self { #(#arms)* }
                    __p::Ok(())
                }
            }
        }
    })
}

fn term(layout: &Layout, part: &Term) -> TokenStream {
    match part {
        Term::Number(number) => quote!(__p::number(#number)),
        Term::Field(path) => {
            // A name that is no field has been reported.
            let Some(index) = layout.record.position_of(&path[0]) else {
                return quote!(__p::number(0));
            };
            let (first, inner) = (binding(index), &path[1..]);
            quote_spanned!(located_at(path[0].span())=> __p::operand(&(*#first) #(.#inner)*)?)
        }
        Term::Bracketed(inner) => {
            let inner = term(layout, inner);
            quote!((#inner))
        }
        Term::Joined(left, operator, right) => {
            let (left, right) = (term(layout, left), term(layout, right));
            let joined = quote!(#left #operator #right);
            if part.is_comparison() { quote!(__p::compare(|| __p::Some(#joined))) } else { joined }
        }
    }
}
