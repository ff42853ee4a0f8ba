//! The two wires behind one set of traits, so that a connection need not know which it carries.

use std::borrow::Borrow;

use crate::binary::{FromBinary, ToBinary};
use crate::error::{Result, quoted};
use crate::limits::Limits;
use crate::shape::{PacketSchema, ProtocolSchema, Wire};
use crate::text::{FromText, Incoming, ToText};

/// A buffer for a payload: `String` or `Vec<u8>`.
pub type Buffer<W> = <W as ToOwned>::Owned;

/// One packet as its wire has it: `str` or `[u8]`.
pub trait Payload: ToOwned<Owned: Default + Send> + AsRef<[u8]> + Sync + 'static {
    /// The wire that it is of.
    const WIRE: Wire;

    /// The packet of `protocol` that its header or id picks, and that packet's position.
    fn pick(&self, protocol: &ProtocolSchema) -> Option<(usize, &'static PacketSchema)>;

    /// Its header or id, fit for a log. A lone word is not shown, as it may be a password.
    fn label(&self) -> String;

    /// What a buffer holds.
    #[inline]
    fn view(buffer: &Buffer<Self>) -> &Self {
        buffer.borrow()
    }
}

impl Payload for str {
    const WIRE: Wire = Wire::Text;

    #[inline]
    fn pick(&self, protocol: &ProtocolSchema) -> Option<(usize, &'static PacketSchema)> {
        let (line, space) =
            self.strip_prefix('#').map_or((self, b' '), |returned| (returned, b'^'));
        protocol.pick(|protocol| Some(protocol.dispatch(line.as_bytes(), space)?.0))
    }

    fn label(&self) -> String {
        let ends_header =
            |&(at, symbol): &(usize, char)| at > 0 && !symbol.is_alphanumeric() && symbol != '_';
        match self.char_indices().find(ends_header) {
            Some((end, _)) => quoted(&self[..end]),
            None => format!("of one word ({} bytes)", self.len()),
        }
    }
}

impl Payload for [u8] {
    const WIRE: Wire = Wire::Binary;

    #[inline]
    fn pick(&self, protocol: &ProtocolSchema) -> Option<(usize, &'static PacketSchema)> {
        let id = Some(*self.first()?);
        protocol.pick(|protocol| protocol.packets.iter().position(|packet| packet.id == id))
    }

    fn label(&self) -> String {
        self.first().map_or("no id".to_owned(), |id| format!("id {id}"))
    }
}

/// A packet or a protocol that can be read from the payload `W`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not have this connection's wire",
    note = "a text connection needs a `header`, and a binary one an `id`"
)]
pub trait ReadFrom<'a, W: ?Sized>: Sized {
    /// Reads it, in the `#` form too where the wire has one.
    fn read_from(payload: &'a W, limits: &Limits) -> Result<Incoming<Self>>;
}

impl<'a, P: FromText<'a>> ReadFrom<'a, str> for P {
    #[inline]
    fn read_from(payload: &'a str, limits: &Limits) -> Result<Incoming<Self>> {
        Incoming::from_text_with(payload, limits)
    }
}

impl<'a, P: FromBinary<'a>> ReadFrom<'a, [u8]> for P {
    #[inline]
    fn read_from(payload: &'a [u8], limits: &Limits) -> Result<Incoming<Self>> {
        P::from_binary_with(payload, limits).map(|packet| Incoming { packet, returned: false })
    }
}

/// A packet or a protocol that can be written as the payload `W`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not have this connection's wire",
    note = "a text connection needs a `header`, and a binary one an `id`"
)]
pub trait WriteTo<W: Payload + ?Sized> {
    /// Its payload.
    fn to_payload(&self, limits: &Limits) -> Result<Buffer<W>>;
}

/// Enough for most packets, so that their buffer is allocated once.
const USUAL_SIZE: usize = 128;

impl<P: ToText> WriteTo<str> for P {
    #[inline]
    fn to_payload(&self, limits: &Limits) -> Result<String> {
        let mut line = String::with_capacity(USUAL_SIZE);
        self.write_text_with(&mut line, limits).map(|()| line)
    }
}

impl<P: ToBinary> WriteTo<[u8]> for P {
    #[inline]
    fn to_payload(&self, limits: &Limits) -> Result<Vec<u8>> {
        let mut message = Vec::with_capacity(USUAL_SIZE);
        self.write_binary_with(&mut message, limits).map(|()| message)
    }
}
