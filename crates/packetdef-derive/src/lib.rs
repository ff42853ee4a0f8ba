//! The derive macros of `packetdef`. Depend on that crate, which re-exports them.
//!
//! [`Packet`] defines a packet or a record, [`Protocol`] a set of packets, and [`Reflect`] a type
//! whose wire is written by hand. The crate has no features.

// A definition is parsed into a model, validated, and handed to one emitter for each thing that is
// made of it. Mistakes are collected rather than returned, and the impls are emitted all the same,
// so one slip gives one error and not one for each use of the type.

mod emit;
mod mistakes;
mod model;
mod validate;

use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

use crate::mistakes::Mistakes;

/// Gives a struct or an enum its reader, writer and schema. The attributes are described in
/// `docs/defining-packets.md`.
#[proc_macro_derive(Packet, attributes(packet))]
pub fn derive_packet(input: TokenStream) -> TokenStream {
    derive_definition(input, validate::has_wire)
}

/// Gives a type its schema and reflection, and so JSON, but no wire: that is written by hand.
#[proc_macro_derive(Reflect, attributes(packet))]
pub fn derive_reflect(input: TokenStream) -> TokenStream {
    derive_definition(input, validate::has_no_wire)
}

fn derive_definition(
    input: TokenStream,
    check_wires: fn(&model::Definition, &Mistakes),
) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let mistakes = Mistakes::default();
    let impls = model::Definition::parse(&input, &mistakes).map(|definition| {
        check_wires(&definition, &mistakes);
        validate::definition(&definition, &mistakes);
        emit::definition(&definition, mistakes.is_empty())
    });
    mistakes.report_with(impls).into()
}

/// Makes an enum of packets a protocol, which picks the variant by header or id.
#[proc_macro_derive(Protocol, attributes(packet))]
pub fn derive_protocol(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let mistakes = Mistakes::default();
    let impls = model::Protocol::parse(&input, &mistakes).map(|protocol| emit::protocol(&protocol));
    mistakes.report_with(impls).into()
}
