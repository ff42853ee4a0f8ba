//! The derive macros of `packetdef`. Depend on that crate, which re-exports them.
//!
//! [`Packet`] defines a packet or a record, [`Protocol`] a set of packets, and [`Reflect`] a type
//! whose wire is written by hand. The crate has no features.

mod emit;

use packetdef_syntax::Checked;
use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

/// Gives a struct or an enum its reader, writer and schema. The attributes are described in
/// `docs/defining-packets.md`.
#[proc_macro_derive(Packet, attributes(packet))]
pub fn derive_packet(input: TokenStream) -> TokenStream {
    expand(packetdef_syntax::packet(&parse_macro_input!(input as DeriveInput)), emit::definition)
}

/// Gives a type its schema and reflection, and so JSON, but no wire: that is written by hand.
#[proc_macro_derive(Reflect, attributes(packet))]
pub fn derive_reflect(input: TokenStream) -> TokenStream {
    expand(packetdef_syntax::reflected(&parse_macro_input!(input as DeriveInput)), emit::definition)
}

/// Makes an enum of packets a protocol, which picks the variant by header or id.
#[proc_macro_derive(Protocol, attributes(packet))]
pub fn derive_protocol(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    expand(packetdef_syntax::protocol(&input), |protocol, _| emit::protocol(protocol))
}

/// The compile errors, followed by whatever can be emitted in spite of them.
fn expand<M>(
    Checked { model, mistakes }: Checked<M>,
    emit: fn(&M, bool) -> proc_macro2::TokenStream,
) -> TokenStream {
    let impls = model.map(|model| emit(&model, mistakes.is_empty()));
    let errors = mistakes.into_iter().map(syn::Error::into_compile_error);
    errors.chain(impls).collect::<proc_macro2::TokenStream>().into()
}
