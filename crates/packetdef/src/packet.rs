//! What it is to be a packet, or a set of them, on any wire.

use crate::reflect::Reflect;
use crate::schema::{PacketSchema, ProtocolSchema, Shaped};

/// A type with a header, an id or both. Derive it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a packet",
    note = "derive `Packet` for it, with `#[packet(header = \"...\")]` or `#[packet(id = ...)]`"
)]
pub trait Packet: Shaped + Reflect {
    /// Its names, its layout and its documentation.
    const SCHEMA: &'static PacketSchema;
}

impl<P: Packet> Packet for Box<P> {
    const SCHEMA: &'static PacketSchema = P::SCHEMA;
}

/// An enum of packets, of which a header or an id picks one. Derive it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a protocol",
    note = "derive `Protocol` for an enum whose variants each hold one packet"
)]
pub trait Protocol: Shaped + Reflect {
    /// Its packets.
    const SCHEMA: &'static ProtocolSchema;

    /// The same enum borrowing from an input that lives for `'a`: `Self`, unless packets borrow.
    type At<'a>: Protocol;

    /// Where this value's packet stands in [`ProtocolSchema::iter`].
    fn position(&self) -> usize;

    /// The packet that this value holds.
    fn packet(&self) -> (&'static PacketSchema, &dyn Reflect);
}
