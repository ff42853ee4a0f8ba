//! The text wire: a type's form, the check of its layout, its reader and its writer.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use super::generics::{Target, mentions};
use super::schema::text_format;
use super::{Layout, binding, located_at, own_shape, present_type, type_span};
use packetdef_syntax::model::{Body, Definition, Field, Presence, Variant};

/// The bodies of the three impls.
struct Wire {
    form: TokenStream,
    read: TokenStream,
    write: TokenStream,
    /// Whether it is one token, so thin that it is always inlined.
    is_token: bool,
}

pub fn emit(definition: &Definition, checked: bool) -> TokenStream {
    let (target, layouts) = (Target::of(definition), Layout::all(definition));
    let read_bounds =
        bounds(definition, quote!(__p::ReadText<'__a>), Some(quote!(__p::FromText<'__a>)));
    let mut write_bounds = bounds(definition, quote!(__p::WriteText), Some(quote!(__p::ToText)));
    let mut others = TokenStream::new();
    let Wire { form, read, write, is_token } = match (&definition.codec, &definition.body) {
        (Some(codec), _) => coded(quote!(__p::Coded<#codec>)),
        (_, Body::Record(_)) => record(&layouts[0]),
        (_, Body::Newtype(field)) => newtype(field),
        (_, Body::Enumeration(_)) => enumeration(),
        (_, Body::Choice(variants)) => {
            others = read_variant(
                target.header(quote!(__p::ReadVariant<'__a>), read_bounds.clone()),
                &layouts,
            );
            let probe = probe(definition, variants);
            if probe.is_some() {
                let returned = quote!(for<'__x> __p::FromText<'__x>);
                write_bounds.extend(bounds(
                    definition,
                    quote!(for<'__x> __p::ReadText<'__x>),
                    Some(returned),
                ));
            }
            choice(&layouts, probe.unwrap_or(quote!(false)))
        }
    };

    let ty = if target.is_generic() { quote!(Self) } else { target.with_lifetime(quote!('static)) };
    let (check_on_use, check_now) =
        target.checks(if checked { check(definition, ty) } else { quote!() });
    others.extend(check_now);
    let form_bounds = bounds(definition, quote!(__p::Formed), None);
    if definition.packet.header.is_some() {
        let header = target.header(quote!(__p::TextPacket), form_bounds.clone());
        others.extend(quote!(#header {}));
    }

    let inline = if is_token { quote!(#[inline(always)]) } else { quote!(#[inline]) };
    let formed = target.header(quote!(__p::Formed), form_bounds);
    let reader = target.header(quote!(__p::ReadText<'__a>), read_bounds);
    let writer = target.header(quote!(__p::WriteText), write_bounds);
    quote! {
        #formed { const FORM: &'static __p::Form = #form; }
        #reader {
            #inline
            fn read<__T: __p::Trace>(
                reader: &mut __p::TextReader<'__a, __T>, place: __p::Place, format: &__p::TextFormat,
            ) -> __p::Result<Self, __p::Failed> { #check_on_use #read }
        }
        #writer {
            #inline
            fn write(
                &self, writer: &mut __p::TextWriter, place: __p::Place, format: &__p::TextFormat,
            ) -> __p::Result<(), __p::Error> { #check_on_use #write }
        }
        #others
    }
}

/// Bounds for each type parameter, by how the fields use it: in place, or as a return packet.
fn bounds(
    definition: &Definition,
    in_place: TokenStream,
    returned: Option<TokenStream>,
) -> Vec<TokenStream> {
    let mut bounds = Vec::new();
    for parameter in definition.generics.type_params().map(|parameter| &parameter.ident) {
        for field in definition.fields() {
            if mentions(field.ty.to_token_stream(), &parameter.to_string())
                && field.text.codec.is_none()
            {
                let bound =
                    if field.text.return_packet { returned.as_ref() } else { Some(&in_place) };
                bounds.extend(bound.map(|bound| quote!(#parameter: #bound)));
            }
        }
    }
    bounds
}

/// Statements that fail to compile, at the field, if the layout of `ty` could not be read back.
fn check(definition: &Definition, ty: TokenStream) -> TokenStream {
    let form = quote!(<#ty as __p::Formed>::FORM);
    let outcome = match definition.packet.header {
        Some(_) => quote!(__p::check_packet(#form, <#ty as __p::Packet>::SCHEMA)),
        None => quote!(__p::check_value(#form)),
    };
    let blames = definition.records().into_iter().enumerate().flat_map(|(variant, record)| {
        record.fields.iter().enumerate().map(move |(index, field)| {
            quote_spanned!(located_at(field.span)=> mistake.blame(#variant, #index);)
        })
    });
    let otherwise = quote_spanned!(located_at(definition.ident.span())=> mistake.blame_type(););
    quote!(let mistake = #outcome; #(#blames)* #otherwise)
}

/// The type that reads and writes a field, as its attributes ask.
fn adapter(field: &Field) -> TokenStream {
    match &field.text.codec {
        Some(codec) => quote!(__p::Coded<#codec>),
        None if field.text.return_packet => quote!(__p::Returned),
        None => quote!(__p::Plain),
    }
}

fn form(field: &Field) -> TokenStream {
    let ty = present_type(field);
    match &field.text.codec {
        Some(_) => quote!(&__p::Form::Coded),
        None if field.text.return_packet => quote!(&__p::Form::Returned),
        None => quote_spanned!(type_span(field)=> <#ty as __p::Formed>::FORM),
    }
}

fn coded(adapter: TokenStream) -> Wire {
    Wire {
        form: quote!(&__p::Form::Coded),
        read: quote!(<#adapter as __p::ReadAs<Self>>::read(reader, place, format)),
        write: quote!(<#adapter as __p::WriteAs<Self>>::write(self, writer, place, format)),
        is_token: true,
    }
}

fn enumeration() -> Wire {
    Wire {
        form: quote!(&__p::Form::Named),
        read: quote!(__p::read_enum(reader, place)),
        write: quote!(__p::write_enum(self, writer, place)),
        is_token: true,
    }
}

/// With no attributes of its own, a newtype takes those of the field that holds it.
fn newtype(field: &Field) -> Wire {
    let (adapter, ty, span) = (adapter(field), present_type(field), type_span(field));
    let (mut form, mut format) = (form(field), quote!(format));
    if field.text.describes_value() {
        let own = text_format(field);
        (form, format) = (quote!(&__p::Form::Wrapped(#own, #form)), quote!(const { #own }));
    }
    Wire {
        form,
        read: quote_spanned!(span=> <#adapter as __p::ReadAs<#ty>>::read(reader, place, #format).map(Self)),
        write: quote_spanned!(span=> <#adapter as __p::WriteAs<#ty>>::write(&self.0, writer, place, #format)),
        is_token: true,
    }
}

fn record(layout: &Layout) -> Wire {
    let (parts, bindings, write) = (parts(layout), layout.bindings(), write_fields(layout));
    Wire {
        form: quote!(&__p::Form::Record(#parts)),
        read: read_fields(layout),
        write: quote!(let #bindings = self; #write),
        is_token: false,
    }
}

fn choice(layouts: &[Layout], probe: TokenStream) -> Wire {
    let (shape, parts) = (own_shape(), layouts.iter().map(parts));
    let arms = layouts.iter().map(|layout| {
        let (bindings, index, write) = (layout.bindings(), layout.index, write_fields(layout));
        quote! {
            #bindings => __p::write_variant(
                writer, place, format, (const { #shape.choice() }, #index), probe,
                |writer, place| { let format = &__p::TextFormat::PLAIN; #write },
            )
        }
    });
    Wire {
        form: quote!(&__p::Form::Choice(#shape.choice(), &[#(#parts),*])),
        read: quote!(__p::read_choice(reader, place, format)),
        write: quote! {
            let probe: __p::Probe = |reader, place, index| #probe;
            match self { #(#arms),* }
        },
        is_token: false,
    }
}

/// With several untagged variants, the writer asks the reader whether an earlier one fits too.
fn probe(definition: &Definition, variants: &[Variant]) -> Option<TokenStream> {
    let ty = Target::of(definition).with_lifetime(quote!('_));
    (variants.iter().filter(|variant| variant.tag.is_none()).count() > 1)
        .then(|| quote!(<#ty as __p::ReadVariant>::read_variant(reader, place, index).is_ok()))
}

fn read_variant(header: TokenStream, layouts: &[Layout]) -> TokenStream {
    let (indices, reads) = (0..layouts.len(), layouts.iter().map(read_fields));
    quote! {
        #header {
            #[inline]
            fn read_variant<__T: __p::Trace>(
                reader: &mut __p::TextReader<'__a, __T>, place: __p::Place, index: usize,
            ) -> __p::Result<Self, __p::Failed> {
                let format = &__p::TextFormat::PLAIN;
                match index { #(#indices => { #reads })* _ => ::core::unreachable!() }
            }
        }
    }
}

fn parts(layout: &Layout) -> TokenStream {
    let (shape, index) = (own_shape(), layout.index);
    let fields = layout.record.in_text_order().map(|(index, field)| {
        let form = form(field);
        quote!((#index, #form))
    });
    quote!(__p::Parts { record: #shape.record(#index), fields: &[#(#fields),*] })
}

/// The method of `RecordReader` and `RecordWriter` for a field.
fn method(layout: &Layout, field: &Field) -> TokenStream {
    let span = type_span(field);
    match field.presence {
        Presence::Required if layout.wraps => quote_spanned!(span=> wrapped),
        Presence::Required => quote_spanned!(span=> field),
        Presence::Optional => quote_spanned!(span=> optional),
        Presence::Extra => quote_spanned!(span=> surplus),
    }
}

fn read_fields(layout: &Layout) -> TokenStream {
    let reads = layout.record.in_text_order().map(|(index, field)| {
        let (binding, method, adapter, ty) = (binding(index), method(layout, field), adapter(field), present_type(field));
        quote_spanned!(type_span(field)=> let #binding = record.#method::<#adapter, #ty>(&__fields[#index])?;)
    });
    let (shape, index, schemas, value) =
        (own_shape(), layout.index, layout.bind_schemas(), layout.bindings());
    let start = layout.if_ruled(quote!(let start = __p::start_of_ruled(reader);));
    let judge = layout.if_ruled(quote!(.and_then(|value| __p::judge_text(value, reader, start))));
    quote! {
        #schemas
        #start
        let mut record = __p::RecordReader::open(reader, place, format, const { #shape.record(#index) });
        #(#reads)*
        record.close()?;
        __p::Ok(#value) #judge
    }
}

/// Writes the fields that [`Layout::bindings`] has bound.
fn write_fields(layout: &Layout) -> TokenStream {
    let writes = layout.record.in_text_order().map(|(index, field)| {
        let (binding, method, adapter, ty) = (binding(index), method(layout, field), adapter(field), present_type(field));
        quote_spanned!(type_span(field)=> record.#method::<#adapter, #ty>(&__fields[#index], #binding)?;)
    });
    let (shape, index, schemas) = (own_shape(), layout.index, layout.bind_schemas());
    let judge = layout.if_ruled(quote!(__p::judge_before_text(self, writer, place)?;));
    quote! {
        #schemas
        #judge
        let mut record = __p::RecordWriter::open(writer, place, format, const { #shape.record(#index) });
        #(#writes)*
        record.close()
    }
}
