//! The binary wire: a type's layout and its check, its reader, its size and its writer.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::parse_quote;

use super::generics::{Target, with_static_lifetimes};
use super::schema::{binary_format, text_format};
use super::{Layout, binding, field_type, located_at, option, own_shape, type_span};
use packetdef_syntax::model::{Body, Definition, Field};

/// The bodies of the three impls.
struct Wire {
    layout: TokenStream,
    read: TokenStream,
    size: TokenStream,
    write: TokenStream,
}

pub fn emit(definition: &Definition, checked: bool) -> TokenStream {
    let (target, layouts) = (Target::of(definition), Layout::all(definition));
    let Wire { layout, read, size, write } = match &definition.body {
        Body::Record(_) => record(&layouts[0]),
        Body::Newtype(field) => newtype(field),
        Body::Enumeration(_) => enumeration(),
        Body::Choice(variants) => {
            choice(&layouts, variants.iter().map(|variant| variant.binary_tag).collect())
        }
    };

    let checks = definition.fields().into_iter().filter(|_| checked).map(|field| {
        let mut ty = field_type(field);
        if !target.is_generic() {
            ty = with_static_lifetimes(&parse_quote!(#ty), target).into_token_stream();
        }
        let (flint, len) = (field.binary.flexible.is_some(), field.binary.len.is_some());
        // With the text wire too, that wire's check judges these.
        let [range, length] = [field.text.range.is_some(), field.text.length.is_some()]
            .map(|is_given| is_given && !definition.text);
        quote_spanned!(located_at(field.span)=> __p::check_field::<#ty>(#flint, #len, #range, #length);)
    });
    let (check_on_use, check_now) = target.checks(quote!(#(#checks)*));

    let (name, id) = (definition.name(), definition.packet.id);
    let laid_out = target.each_parameter(quote!(__p::Layout));
    let packet = id.map(|_| target.header(quote!(__p::BinaryPacket), laid_out.clone())).into_iter();
    let (id, described) = (option(id), target.header(quote!(__p::Layout), laid_out));
    let reader = target.header(
        quote!(__p::ReadBinary<'__a>),
        target.each_parameter(quote!(__p::ReadBinary<'__a>)),
    );
    let writer =
        target.header(quote!(__p::WriteBinary), target.each_parameter(quote!(__p::WriteBinary)));
    // A value that is returned through memory and at once moved stalls the processor, so records
    // are always inlined, and lists and boxes are where the calls are.
    let inline = quote!(#[cfg_attr(not(debug_assertions), inline(always))]);
    quote! {
        #check_now
        #(#packet {})*
        #described {
            const NAME: &'static str = #name;
            const ID: __p::Option<u8> = #id;
            #layout
        }
        #reader {
            #inline
            fn read<__T: __p::Trace>(
                reader: &mut __p::Reader<'__a, __T>, format: __p::BinaryFormat,
            ) -> __p::Result<Self, __p::Error> { #check_on_use #read }
        }
        #writer {
            #[inline]
            fn size(&self, format: __p::BinaryFormat, nesting: usize) -> usize { #size }

            #inline
            fn write(
                &self, writer: &mut __p::Writer<'_>, format: __p::BinaryFormat,
            ) -> __p::Result<(), __p::Error> { #check_on_use #write }
        }
    }
}

fn enumeration() -> Wire {
    Wire {
        layout: quote!(
            const TAKES_FLINT: bool = true;
        ),
        read: quote!(__p::read_number(reader, format)),
        size: quote!(__p::WriteBinary::size(&__p::Enumerated::number(self), format, nesting)),
        write: quote!(__p::write_number(self, writer, format)),
    }
}

/// With no attributes of its own, a newtype takes those of the field that holds it.
fn newtype(field: &Field) -> Wire {
    let (ty, span) = (field_type(field), type_span(field));
    let mut format = binary_format(field);
    let mut passed = vec![quote!(EMPTY)];
    if field.binary.flexible.is_none() && field.binary.len.is_none() {
        format = quote!(format);
        passed.extend([
            quote!(TAKES_FLINT),
            quote!(TAKES_LEN),
            quote!(TAKES_RANGE),
            quote!(TAKES_LENGTH),
        ]);
    }
    let (read, write) = (read(field, "", &format), write(field, "", &format, quote!(&self.0)));
    Wire {
        layout: quote_spanned!(span=> #(const #passed: bool = <#ty as __p::Layout>::#passed;)*),
        read: quote!(#read.map(Self)),
        size: quote_spanned!(span=> __p::size_of_field::<#ty>(&self.0, #format, nesting)),
        write,
    }
}

/// The attributes of a field that has a `range` or a `length`.
fn bounds(field: &Field) -> Option<TokenStream> {
    (field.text.range.is_some() || field.text.length.is_some()).then(|| text_format(field))
}

fn read(field: &Field, name: &str, format: &TokenStream) -> TokenStream {
    let (ty, span) = (field_type(field), type_span(field));
    match bounds(field) {
        Some(bounds) => {
            quote_spanned!(span=> __p::read_bounded::<#ty, _>(reader, #name, #format, #bounds))
        }
        None => quote_spanned!(span=> __p::read_field::<#ty, _>(reader, #name, #format)),
    }
}

fn write(field: &Field, name: &str, format: &TokenStream, value: TokenStream) -> TokenStream {
    let (ty, span) = (field_type(field), type_span(field));
    match bounds(field) {
        Some(bounds) => {
            quote_spanned!(span=> __p::write_bounded::<#ty>(#value, writer, #name, #format, #bounds))
        }
        None => quote_spanned!(span=> __p::write_field::<#ty>(#value, writer, #name, #format)),
    }
}

fn record(layout: &Layout) -> Wire {
    let empty = layout.record.fields.iter().map(|field| {
        let ty = field_type(field);
        quote_spanned!(type_span(field)=> <#ty as __p::Layout>::EMPTY)
    });
    let (bindings, size, write) = (layout.bindings(), size_fields(layout), write_fields(layout));
    Wire {
        layout: quote!(const EMPTY: bool = true #(&& #empty)*;),
        read: read_fields(layout),
        size: quote!(let #bindings = self; #size),
        write: quote!(let #bindings = self; #write),
    }
}

fn choice(layouts: &[Layout], tags: Vec<Option<u8>>) -> Wire {
    // A tag that does not fit a byte has been reported.
    let tags: Vec<_> = tags.into_iter().map(Option::unwrap_or_default).collect();
    let bindings: Vec<_> = layouts.iter().map(Layout::bindings).collect();
    let (reads, sizes, writes) = (
        layouts.iter().map(read_fields),
        layouts.iter().map(size_fields),
        layouts.iter().map(write_fields),
    );
    let shape = own_shape();
    Wire {
        layout: TokenStream::new(),
        read: quote! {
            let choice = const { #shape.choice() };
            match __p::read_tag(reader, choice)? {
                #(#tags => #reads,)*
                tag => __p::Err(__p::unknown_tag(tag, reader.offset(), choice)),
            }
        },
        size: quote!(1 + match self { #(#bindings => #sizes),* }),
        write: quote!(match self { #(#bindings => { writer.u8(#tags); #writes })* }),
    }
}

/// The step that a field adds to an error's path: none for the value of a tuple variant.
fn step<'f>(layout: &Layout, field: &'f Field) -> &'f str {
    if layout.wraps { "" } else { &field.name }
}

fn read_fields(layout: &Layout) -> TokenStream {
    let fields = layout.record.fields.iter().map(|field| {
        let read = read(field, step(layout, field), &binary_format(field));
        let member = &field.member;
        quote!(#member: #read?)
    });
    let path = &layout.path;
    let read = quote!(#path { #(#fields),* });
    let judged = layout.if_ruled(quote!({
        let start = reader.offset();
        let value = #read;
        __p::judge_binary(&value, start..reader.offset()).map(|()| value)
    }));
    judged.unwrap_or(quote!(__p::Ok(#read)))
}

fn size_fields(layout: &Layout) -> TokenStream {
    let sizes = layout.record.fields.iter().enumerate().map(|(index, field)| {
        let (binding, format) = (binding(index), binary_format(field));
        let ty = field_type(field);
        quote_spanned!(type_span(field)=> __p::size_of_field::<#ty>(#binding, #format, nesting))
    });
    quote!(0 #(+ #sizes)*)
}

fn write_fields(layout: &Layout) -> TokenStream {
    let writes = layout.record.fields.iter().enumerate().map(|(index, field)| {
        let (name, value) = (step(layout, field), binding(index).into_token_stream());
        write(field, name, &binary_format(field), value)
    });
    let judge =
        layout.if_ruled(quote!(__p::judge_binary(self, writer.offset()..writer.offset())?;));
    quote!(#judge #(#writes?;)* __p::Ok(()))
}
