//! The binary wire: a type's layout and its check, its reader, its size and its writer.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::generics::with_static_lifetimes;
use super::schema::binary_format;
use super::{Layout, binding, option, own_shape};
use crate::model::{Body, Definition, Field, located_at};

/// The bodies of the three impls.
struct Wire {
    layout: TokenStream,
    read: TokenStream,
    size: TokenStream,
    write: TokenStream,
}

pub fn emit(definition: &Definition, checked: bool) -> TokenStream {
    let (target, layouts) = (definition.target(), Layout::all(definition));
    let Wire { layout, read, size, write } = match &definition.body {
        Body::Record(_) => record(&layouts[0]),
        Body::Newtype(field) => newtype(field),
        Body::Enumeration(_) => enumeration(),
        Body::Choice(variants) => {
            choice(&layouts, variants.iter().map(|variant| variant.binary_tag).collect())
        }
    };

    let checks = definition.fields().into_iter().filter(|_| checked).map(|field| {
        let ty = if target.is_generic() {
            field.ty.clone()
        } else {
            with_static_lifetimes(field.ty, target)
        };
        let (flint, len) = (field.binary.flexible.is_some(), field.binary.len.is_some());
        quote_spanned!(located_at(field.span)=> __p::check_field::<#ty>(#flint, #len);)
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
    let (ty, span) = (field.ty, field.type_span());
    let (mut format, mut passed) = (binary_format(field), vec![quote!(EMPTY)]);
    if field.binary.flexible.is_none() && field.binary.len.is_none() {
        format = quote!(format);
        passed.extend([quote!(TAKES_FLINT), quote!(TAKES_LEN)]);
    }
    Wire {
        layout: quote_spanned!(span=> #(const #passed: bool = <#ty as __p::Layout>::#passed;)*),
        read: quote_spanned!(span=> <#ty as __p::ReadBinary>::read(reader, #format).map(Self)),
        size: quote_spanned!(span=> __p::WriteBinary::size(&self.0, #format, nesting)),
        write: quote_spanned!(span=> __p::WriteBinary::write(&self.0, writer, #format)),
    }
}

fn record(layout: &Layout) -> Wire {
    let empty = layout.record.fields.iter().map(|field| {
        let ty = field.ty;
        quote_spanned!(field.type_span()=> <#ty as __p::Layout>::EMPTY)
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
        let (member, name, format) = (&field.member, step(layout, field), binary_format(field));
        quote_spanned!(field.type_span()=> #member: __p::read_field(reader, #name, #format)?)
    });
    let path = &layout.path;
    quote!(__p::Ok(#path { #(#fields),* }))
}

fn size_fields(layout: &Layout) -> TokenStream {
    let sizes = layout.record.fields.iter().enumerate().map(|(index, field)| {
        let (binding, format) = (binding(index), binary_format(field));
        quote_spanned!(field.type_span()=> __p::WriteBinary::size(#binding, #format, nesting))
    });
    quote!(0 #(+ #sizes)*)
}

fn write_fields(layout: &Layout) -> TokenStream {
    let writes = layout.record.fields.iter().enumerate().map(|(index, field)| {
        let (binding, name, format) = (binding(index), step(layout, field), binary_format(field));
        quote_spanned!(field.type_span()=> __p::write_field(#binding, writer, #name, #format)?;)
    });
    quote!(#(#writes)* __p::Ok(()))
}
