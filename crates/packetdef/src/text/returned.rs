//! Packets inside packets, in the form `#header^a^b`.

use std::fmt;

use compact_str::CompactString;

use super::line::{FromText, Incoming, ToText};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadAs, WriteAs};
use super::writer::Writer;
use crate::error::{ErrorKind, Result};
use crate::limits::Limits;
use crate::shape::TextFormat;
use crate::trace::Trace;

/// The way of a `return_packet` field.
pub struct Returned;

impl<'a, P: FromText<'a>> ReadAs<'a, P> for Returned {
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        _: &TextFormat,
    ) -> Result<P, Failed> {
        const EXPECTED: &str = "a return packet, which starts with `#`";
        let span = reader.token(place, &EXPECTED)?;
        if !reader.slice(span.clone()).starts_with('#') {
            return Err(reader.refuse(ErrorKind::Malformed, span, &EXPECTED));
        }
        reader.cursor.at = span.start + 1;
        P::read_line(reader, place.returned().followed()).map_err(|error| reader.pass_on(error))
    }
}

impl<P: ToText> WriteAs<P> for Returned {
    fn write(packet: &P, writer: &mut Writer, place: Place, _: &TextFormat) -> Result<()> {
        writer.push_lead(place);
        writer.push_str("#");
        packet.write_line(writer, place.returned())
    }
}

/// A return packet of any type, kept as its token and decoded on demand.
///
/// A dialog that holds one can carry any protocol's packets, and incomplete ones as well.
#[derive(packetdef_derive::Packet, Debug, Clone, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ReturnPacket(CompactString);

impl ReturnPacket {
    /// The `#` form of `packet`.
    pub fn new(packet: &impl ToText) -> Result<Self> {
        let mut token = String::from("#");
        let write = |writer: &mut Writer| packet.write_line(writer, Place::LINE.returned());
        Writer::append(&mut token, &Limits::DEFAULT, write).map(|()| Self(token.into()))
    }

    /// A token as it stands on the wire, such as `#guri^710`. Writing checks that it is one token.
    pub fn from_token(token: &str) -> Self {
        Self(token.into())
    }

    /// The token as it stands on the wire.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The packet, as the server would read it if the client sent it back.
    pub fn decode<'a, P: FromText<'a>>(&'a self) -> Result<P> {
        Incoming::from_text(&self.0).map(|incoming| incoming.packet)
    }
}

impl fmt::Display for ReturnPacket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
