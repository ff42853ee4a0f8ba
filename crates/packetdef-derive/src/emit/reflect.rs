//! `Reflect` and `Build`: looking inside a value, and making one.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::generics::Target;
use super::schema::member_numbers;
use super::{Layout, field_type, own_shape, present_type, type_span};
use packetdef_syntax::model::{Body, Definition, Enumeration, Field, Presence};

pub fn emit(definition: &Definition) -> TokenStream {
    let (target, layouts, shape) = (Target::of(definition), Layout::all(definition), own_shape());
    let mut enumerated = None;
    let (value, build) = match &definition.body {
        Body::Record(_) => (quote!(__p::record_value(self, #shape)), build_layout(&layouts[0])),
        Body::Newtype(field) => {
            let (span, ty) = (type_span(field), field_type(field));
            (
                quote_spanned!(span=> __p::value_of::<#ty>(&self.0)),
                quote_spanned!(span=> __p::build_value::<#ty>(source).map(Self)),
            )
        }
        Body::Enumeration(enumeration) => {
            enumerated = Some(numbers(definition, enumeration));
            (quote!(__p::enum_value(self)), quote!(__p::build_enum(source)))
        }
        Body::Choice(_) => choice(&layouts),
    };
    let part = (!layouts.is_empty()).then(|| {
        let arms = layouts.iter().flat_map(|layout| {
            let fields = layout.record.fields.iter().enumerate();
            fields.map(|(index, field)| part(layout, index, field))
        });
        quote! {
            fn part(&self, index: usize) -> __p::ValueRef<'_> {
                match (self, index) { #(#arms,)* _ => __p::ValueRef::Absent }
            }
        }
    });
    let reflect = target.header(quote!(__p::Reflect), []);
    let builder =
        target.header(quote!(__p::Build<'__a>), target.each_parameter(quote!(__p::Build<'__a>)));
    quote! {
        #enumerated
        #reflect {
            #[inline]
            fn value(&self) -> __p::ValueRef<'_> { #value }
            #part
        }
        #builder {
            fn build(source: &mut dyn __p::Source<'__a>) -> __p::Result<Self, __p::Error> { #build }
        }
    }
}

fn part(layout: &Layout, index: usize, field: &Field) -> TokenStream {
    let view = match field.presence {
        Presence::Required => quote!(value_of),
        Presence::Optional => quote!(optional_value),
        Presence::Extra => quote!(surplus_value),
    };
    let (path, member, ty) = (&layout.path, &field.member, present_type(field));
    quote_spanned!(type_span(field)=> (#path { #member: field, .. }, #index) => __p::#view::<#ty>(field))
}

fn choice(layouts: &[Layout]) -> (TokenStream, TokenStream) {
    let shape = own_shape();
    let (paths, indices) = (layouts.iter().map(|layout| &layout.path), 0..layouts.len());
    let value =
        quote!(__p::variant_value(self, #shape, match self { #(#paths { .. } => #indices),* }));
    let (builds, indices) = (layouts.iter().map(build_layout), 0..layouts.len());
    let build = quote! {
        match source.variant(#shape.variants())? {
            #(#indices => { #builds })*
            _ => ::core::unreachable!("a source picks one of the variants"),
        }
    };
    (value, build)
}

fn build_layout(layout: &Layout) -> TokenStream {
    let (Layout { path, index, .. }, shape) = (layout, own_shape());
    if layout.wraps {
        let field = &layout.record.fields[0];
        let ty = field_type(field);
        return quote_spanned!(type_span(field)=> __p::build_wrapped::<#ty>(source, &#shape.variants()[#index]).map(#path));
    }
    let fields = layout.record.fields.iter().enumerate().map(|(index, field)| {
        let build = match field.presence {
            Presence::Required => quote!(build_field),
            Presence::Optional => quote!(build_optional),
            Presence::Extra => quote!(build_surplus),
        };
        let (member, ty) = (&field.member, present_type(field));
        quote_spanned!(type_span(field)=> #member: __p::#build::<#ty>(source, &__fields[#index])?)
    });
    let schemas = layout.bind_schemas();
    quote! {
        #schemas
        source.open_record(const { #shape.record(#index) })?;
        let value = #path { #(#fields),* };
        source.close()?;
        __p::Ok(value)
    }
}

fn numbers(definition: &Definition, enumeration: &Enumeration) -> TokenStream {
    let (repr, numbers) = (&enumeration.repr, member_numbers(enumeration));
    let members: Vec<_> = enumeration.members.iter().map(|member| member.ident).collect();
    let unknown = super::option(enumeration.other.map(|other| quote!(Self::#other(number))));
    let other = enumeration.other.map(|other| quote!(Self::#other(number) => number,));
    let header = Target::of(definition).header(quote!(__p::Enumerated), []);
    quote! {
        #header {
            type Number = #repr;

            #[inline]
            fn from_number(number: #repr) -> __p::Option<Self> {
                match number {
                    #(_ if number == (#numbers) => __p::Some(Self::#members),)*
                    _ => #unknown,
                }
            }

            #[inline]
            fn number(&self) -> #repr {
                match *self { #(Self::#members { .. } => #numbers,)* #other }
            }
        }
    }
}
