//! What it is to be a packet, or a set of them, on any wire.

use crate::reflect::Reflect;
use crate::shape::{PacketSchema, ProtocolSchema, Shaped};

/// A type with a header, an id or both. Derive it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a packet",
    note = "derive `Packet` for it, with `#[packet(header = \"...\")]` or `#[packet(id = ...)]`"
)]
pub trait Packet: Shaped + Reflect {
    /// Its names, its layout and its documentation.
    const SCHEMA: &'static PacketSchema;

    /// The same type borrowing from an input that lives for `'a`: `Self`, unless it borrows.
    type At<'a>;
}

/// The schema of `P` behind a call, since that schema leads back to the shape which names it.
pub fn schema_of<P: Packet>() -> &'static PacketSchema {
    P::SCHEMA
}

impl<P: Packet> Packet for Box<P> {
    const SCHEMA: &'static PacketSchema = P::SCHEMA;

    type At<'a> = Box<P::At<'a>>;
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

/// A protocol that has the packet `P`, itself or in its fallback, or that is `P`. It is how sending
/// a packet in the wrong direction fails to compile. The compiler works out the `Way`.
#[diagnostic::on_unimplemented(
    message = "`{P}` is not a packet of the protocol `{Self}`",
    note = "is it the other sender's, or missing from the enum?"
)]
pub trait Carries<P, Way> {
    /// Where the packet stands in [`ProtocolSchema::iter`]; `None` if `P` is a protocol.
    const POSITION: Option<usize>;

    /// Where `packet` stands there, or the packet that it holds.
    fn position_of(packet: &P) -> usize;
}

/// The way to one of a protocol's own packets.
pub struct Own;
/// The way to a packet of its fallback.
pub struct Inherited<Way>(Way);
/// The way to the protocol itself.
pub struct Whole;
/// The way to a packet that may be in the `#` form.
pub struct EitherForm<Way>(Way);

impl<C: Protocol> Carries<C, Whole> for C {
    const POSITION: Option<usize> = None;

    fn position_of(packet: &C) -> usize {
        packet.position()
    }
}

impl<C: Carries<P, Way>, P, Way> Carries<crate::Incoming<P>, EitherForm<Way>> for C {
    const POSITION: Option<usize> = C::POSITION;

    fn position_of(incoming: &crate::Incoming<P>) -> usize {
        C::position_of(&incoming.packet)
    }
}

/// A position in a fallback, as one in the protocol that has `own` packets before it.
pub const fn position_in_fallback(own: usize, position: Option<usize>) -> Option<usize> {
    if let Some(position) = position { Some(own + position) } else { None }
}
