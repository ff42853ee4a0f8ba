//! Everything for an enum of packets.
//!
//! A macro cannot see which wires the packets have, so each wire's impl is emitted on the condition
//! that they all have it. The `for<'__x>` keeps a false condition from being an error.

use packetdef_syntax::model::Protocol;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

use super::generics::{Target, with_static_lifetimes};
use super::located_at;

pub fn emit(protocol: &Protocol) -> TokenStream {
    let parts = [schema, reflection, conversions, membership, text, binary];
    parts.into_iter().flat_map(|emit| emit(protocol)).collect()
}

fn target<'i>(protocol: &Protocol<'i>) -> Target<'i> {
    Target { ident: protocol.ident, generics: protocol.generics }
}

fn variants<'i>(protocol: &Protocol<'i>) -> Vec<&'i syn::Ident> {
    protocol.packets.iter().map(|packet| packet.ident).collect()
}

/// `code` for the fallback's variant, or nothing.
fn if_fallback(
    protocol: &Protocol,
    code: impl FnOnce(&syn::Ident, &Type) -> TokenStream,
) -> Option<TokenStream> {
    protocol.fallback.as_ref().map(|fallback| code(fallback.ident, fallback.ty))
}

/// The condition that each packet has the bound `packet`, and the fallback `fallback`.
fn all(protocol: &Protocol, packet: TokenStream, fallback: TokenStream) -> Vec<TokenStream> {
    let types = protocol.packets.iter().map(|packet| packet.ty);
    let fallback = if_fallback(protocol, |_, ty| quote!(for<'__x> #ty: #fallback));
    types.map(|ty| quote!(for<'__x> #ty: #packet)).chain(fallback).collect()
}

fn schema(protocol: &Protocol) -> TokenStream {
    let (target, name, doc) = (target(protocol), protocol.ident.to_string(), &protocol.doc);
    let schema_of = |ty: &Type, owner: TokenStream| {
        let (span, ty) = (located_at(ty.span()), with_static_lifetimes(ty, target));
        quote_spanned!(span=> <#ty as __p::#owner>::SCHEMA)
    };
    let packets = protocol.packets.iter().map(|packet| schema_of(packet.ty, quote!(Packet)));
    let fallback = super::option(if_fallback(protocol, |_, ty| schema_of(ty, quote!(Protocol))));
    let blames = protocol.packets.iter().enumerate().map(|(position, packet)| {
        quote_spanned!(located_at(packet.ident.span())=> mistake.blame(#position, 0);)
    });

    let (variants, count) = (variants(protocol), protocol.packets.len());
    let positions: Vec<_> = (0..count).collect();
    let fallback_position = if_fallback(
        protocol,
        |variant, _| quote!(Self::#variant(ref base) => #count + __p::Protocol::position(base),),
    );
    let fallback_packet = if_fallback(
        protocol,
        |variant, _| quote!(Self::#variant(ref base) => __p::Protocol::packet(base),),
    );
    let (header, borrowing) =
        (target.header(quote!(__p::Protocol), []), target.with_lifetime(quote!('__x)));
    quote! {
        static __PACKETS: [&__p::PacketSchema; #count] = [#(#packets),*];
        static __HEADERS: __p::HeaderTable<{ __p::slot_count(&__PACKETS) }> = __p::HeaderTable::new(&__PACKETS);
        const _: () = { let mistake = &__HEADERS.mistake; #(#blames)* };

        #header {
            const SCHEMA: &'static __p::ProtocolSchema = &__p::ProtocolSchema {
                name: #name, doc: #doc, module: ::core::module_path!(), packets: &__PACKETS, fallback: #fallback,
                slots: &__HEADERS.slots, longest_prefix: __HEADERS.longest_prefix,
            };

            type At<'__x> = #borrowing;

            fn position(&self) -> usize {
                match *self { #(Self::#variants(_) => #positions,)* #fallback_position }
            }

            fn packet(&self) -> (&'static __p::PacketSchema, &dyn __p::Reflect) {
                match *self { #(Self::#variants(ref packet) => (__PACKETS[#positions], packet),)* #fallback_packet }
            }
        }
    }
}

fn reflection(protocol: &Protocol) -> TokenStream {
    let (target, variants, count) = (target(protocol), variants(protocol), protocol.packets.len());
    let positions = 0..count;
    let otherwise = if_fallback(protocol, |variant, _| quote!(__p::BuildMember::build_member(position - #count, source).map(Self::#variant)))
        .unwrap_or(quote!(::core::panic!("the protocol has no packet at position {position}")));
    let shaped = target.header(quote!(__p::Shaped), []);
    let reflect = target.header(quote!(__p::Reflect), []);
    let build = target.header(quote!(__p::Build<'__a>), []);
    let build_member = target.header(quote!(__p::BuildMember<'__a>), []);
    quote! {
        #shaped { const SHAPE: &'static __p::Shape = &__p::Shape::Protocol(<Self as __p::Protocol>::SCHEMA); }
        #reflect {
            fn value(&self) -> __p::ValueRef<'_> {
                let (schema, packet) = __p::Protocol::packet(self);
                __p::ValueRef::Packet(schema, packet)
            }
        }
        #build {
            fn build(source: &mut dyn __p::Source<'__a>) -> __p::Result<Self, __p::Error> {
                __p::build_packet(source)
            }
        }
        #build_member {
            fn build_member(position: usize, source: &mut dyn __p::Source<'__a>) -> __p::Result<Self, __p::Error> {
                match position { #(#positions => __p::build_into(source, Self::#variants),)* _ => #otherwise }
            }
        }
    }
}

/// `T`, if the type is spelled `Box<T>`.
fn unboxed(ty: &Type) -> Option<&Type> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == "Box")?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    if let Some(GenericArgument::Type(inner)) = arguments.args.first() { Some(inner) } else { None }
}

/// `From` for each packet, which hides whether its variant is boxed.
fn conversions(protocol: &Protocol) -> TokenStream {
    let holders = protocol.packets.iter().chain(&protocol.fallback);
    let impls = holders.map(|holder| {
        let (variant, ty) = (holder.ident, unboxed(holder.ty).unwrap_or(holder.ty));
        let header = target(protocol).header(quote!(::core::convert::From<#ty>), []);
        quote!(#header { #[inline] fn from(packet: #ty) -> Self { Self::#variant(packet.into()) } })
    });
    impls.collect()
}

/// `Carries` for each packet, and for all that the fallback carries.
fn membership(protocol: &Protocol) -> TokenStream {
    let (target, count) = (target(protocol), protocol.packets.len());
    let own = protocol.packets.iter().enumerate().map(|(position, packet)| {
        let ty = unboxed(packet.ty).unwrap_or(packet.ty);
        let header = target.header(quote!(__p::Carries<#ty, __p::Own>), []);
        quote!(#header {
            const POSITION: __p::Option<usize> = __p::Some(#position);

            fn position_of(_: &#ty) -> usize { #position }
        })
    });
    let inherited = if_fallback(protocol, |_, base| {
        let (ident, (_, arguments, _)) = (protocol.ident, protocol.generics.split_for_impl());
        let lifetimes = protocol.generics.lifetimes();
        quote! {
            impl<#(#lifetimes,)* __P, __W> __p::Carries<__P, __p::Inherited<__W>> for #ident #arguments
            where #base: __p::Carries<__P, __W>
            {
                const POSITION: __p::Option<usize> =
                    __p::position_in_fallback(#count, <#base as __p::Carries<__P, __W>>::POSITION);

                fn position_of(packet: &__P) -> usize {
                    #count + <#base as __p::Carries<__P, __W>>::position_of(packet)
                }
            }
        }
    });
    own.chain(inherited).collect()
}

fn text(protocol: &Protocol) -> TokenStream {
    let (target, variants, positions) =
        (target(protocol), variants(protocol), 0..protocol.packets.len());
    let schema = quote!(<Self as __p::Protocol>::SCHEMA);
    let read_other = if_fallback(
        protocol,
        |variant, _| quote!(__p::FromText::read_line(reader, place).map(Self::#variant)),
    )
    .unwrap_or(quote!(__p::Err(__p::unknown_header(reader, place, #schema))));
    let write_other = if_fallback(
        protocol,
        |variant, _| quote!(Self::#variant(ref base) => __p::write_fallback(base, writer, place, #schema),),
    );
    let readable =
        all(protocol, quote!(__p::TextPacket + __p::ReadText<'__a>), quote!(__p::FromText<'__a>));
    let writable = all(protocol, quote!(__p::TextPacket + __p::WriteText), quote!(__p::ToText));
    let reader = target.header(quote!(__p::FromText<'__a>), readable);
    let writer = target.header(quote!(__p::ToText), writable);
    quote! {
        #reader {
            #[inline]
            fn read_line<__T: __p::Trace>(
                reader: &mut __p::TextReader<'__a, __T>, place: __p::Place,
            ) -> __p::Result<Self, __p::Error> {
                match __p::dispatch(reader, place, #schema) {
                    #(__p::Some((#positions, length)) => __p::read_member(reader, place, length, Self::#variants),)*
                    _ => #read_other,
                }
            }

            #[inline(never)]
            fn read_line_untraced(
                reader: &mut __p::TextReader<'__a, ()>, place: __p::Place,
            ) -> __p::Result<Self, __p::Error> {
                <Self as __p::FromText>::read_line(reader, place)
            }
        }
        #writer {
            fn write_line(&self, writer: &mut __p::TextWriter, place: __p::Place) -> __p::Result<(), __p::Error> {
                match *self { #(Self::#variants(ref packet) => __p::write_member(packet, writer, place),)* #write_other }
            }
        }
    }
}

fn binary(protocol: &Protocol) -> TokenStream {
    let (target, variants) = (target(protocol), variants(protocol));
    let types: Vec<_> = protocol.packets.iter().map(|packet| packet.ty).collect();
    let schema = quote!(<Self as __p::Protocol>::SCHEMA);
    let read_other = if_fallback(
        protocol,
        |variant, _| quote!(__p::ReadBinary::read(reader, format).map(Self::#variant)),
    )
    .unwrap_or(quote!(__p::Err(__p::unknown_id(reader, #schema))));
    let size_other = if_fallback(
        protocol,
        |variant, _| quote!(Self::#variant(ref base) => __p::WriteBinary::size(base, format, nesting),),
    );
    let write_other = if_fallback(
        protocol,
        |variant, _| quote!(Self::#variant(ref base) => __p::write_base(base, writer, #schema),),
    );
    let readable = all(
        protocol,
        quote!(__p::BinaryPacket + __p::ReadBinary<'__a>),
        quote!(__p::ReadBinary<'__a>),
    );
    let writable =
        all(protocol, quote!(__p::BinaryPacket + __p::WriteBinary), quote!(__p::WriteBinary));
    let described = target.header(quote!(__p::Layout), []);
    let reader = target.header(quote!(__p::ReadBinary<'__a>), readable);
    let writer = target.header(quote!(__p::WriteBinary), writable);
    quote! {
        #described {}
        #reader {
            #[inline]
            fn read<__T: __p::Trace>(
                reader: &mut __p::Reader<'__a, __T>, format: __p::BinaryFormat,
            ) -> __p::Result<Self, __p::Error> {
                match reader.rest().first().copied() {
                    #(id if id == <#types as __p::Layout>::ID => __p::read_identified(reader, Self::#variants),)*
                    _ => #read_other,
                }
            }
        }
        #writer {
            fn size(&self, format: __p::BinaryFormat, nesting: usize) -> usize {
                match *self {
                    #(Self::#variants(ref packet) => 1 + __p::WriteBinary::size(packet, format, nesting),)*
                    #size_other
                }
            }

            #[inline]
            fn write(
                &self, writer: &mut __p::Writer<'_>, format: __p::BinaryFormat,
            ) -> __p::Result<(), __p::Error> {
                match *self { #(Self::#variants(ref packet) => __p::write_identified(packet, writer),)* #write_other }
            }
        }
    }
}
