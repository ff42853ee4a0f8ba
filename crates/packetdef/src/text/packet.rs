//! A header and then the fields: one packet, or the member of a protocol that the header picks.

use std::fmt::Display;

use super::check::is_returnable;
use super::form::Formed;
use super::line::{FromText, ToText};
use super::place::Place;
use super::reader::{Failed, Reader};
use super::value::{ReadText, WriteText};
use super::writer::Writer;
use crate::error::{Error, ErrorKind, Result, Step};
use crate::packet::Packet;
use crate::shape::{PacketSchema, ProtocolSchema, TextFormat};
use crate::trace::Trace;

/// A packet that has a header.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no header",
    note = "give it one with `#[packet(header = \"...\")]`"
)]
pub trait TextPacket: Packet + Formed {}

impl<P: TextPacket> TextPacket for Box<P> {}

impl<'a, P: TextPacket + ReadText<'a>> FromText<'a> for P {
    const PACKET: Option<&'static PacketSchema> = Some(P::SCHEMA);

    #[inline]
    fn read_line<T: Trace>(reader: &mut Reader<'a, T>, place: Place) -> Result<Self> {
        match P::SCHEMA.header_length(&reader.cursor.bytes[reader.cursor.at..], place.space) {
            Some(length) => read_member(reader, place, length, |packet| packet),
            None => {
                Err(refuse_header(reader, place, &format_args!("the header {:?}", P::SCHEMA.name)))
            }
        }
    }
}

impl<P: TextPacket + WriteText> ToText for P {
    #[inline]
    fn write_line(&self, writer: &mut Writer, place: Place) -> Result<()> {
        write_member(self, writer, place)
    }
}

const NOT_RETURNABLE: &str = "a packet that does not itself use `^`, as a return packet must be";

/// The place of a packet's first field.
#[inline(always)]
fn after_header(place: Place, packet: &PacketSchema) -> Place {
    let place = Place { last: true, ..place };
    if packet.prefix { place.without_lead() } else { place }
}

/// Which of a protocol's own packets is next, and the length of its header.
#[inline(always)]
pub fn dispatch<T>(
    reader: &Reader<'_, T>,
    place: Place,
    protocol: &ProtocolSchema,
) -> Option<(usize, usize)> {
    protocol.dispatch(&reader.cursor.bytes[reader.cursor.at..], place.space)
}

/// Reads a packet whose header, `header_length` bytes long, is next. If `place` is last, the line
/// must end with it. Each packet gets its own function, which keeps a large protocol's frame small.
#[inline(never)]
pub fn read_member<'a, P: TextPacket + ReadText<'a>, W, T: Trace>(
    reader: &mut Reader<'a, T>,
    place: Place,
    header_length: usize,
    wrap: impl FnOnce(P) -> W,
) -> Result<W> {
    let header = reader.cursor.at..reader.cursor.at + header_length;
    reader.trace.enter(Step::Field(P::SCHEMA.name));
    let failed = if const { is_returnable(P::FORM, P::SCHEMA) } || place.space == b' ' {
        reader.accept(header);
        reader.trace.note("header");
        let whole = reader.cursor.bytes;
        if P::SCHEMA.trailing_space && place.space == b' ' && reader.cursor.at < whole.len() {
            // The declared space is no part of a last field that runs to the end.
            reader.cursor.bytes = whole.strip_suffix(b" ").unwrap_or(whole);
        }
        match P::read(reader, after_header(place, P::SCHEMA), &TextFormat::PLAIN) {
            Ok(_)
                if reader.cursor.at < reader.cursor.bytes.len()
                    && let Err(failed) = read_end(reader, place) =>
            {
                failed
            }
            Ok(packet) => {
                reader.trace.leave();
                return Ok(wrap(packet));
            }
            Err(failed) => failed,
        }
    } else {
        reader.refuse(ErrorKind::Malformed, header, &NOT_RETURNABLE)
    };
    Err(failed_in(reader, P::SCHEMA, failed))
}

#[cold]
#[inline(never)]
fn failed_in<T: Trace>(reader: &mut Reader<'_, T>, packet: &PacketSchema, failed: Failed) -> Error {
    reader.trace.leave();
    reader.reason(failed).within(Step::Field(packet.name))
}

#[inline(never)]
fn read_end<T: Trace>(reader: &mut Reader<'_, T>, place: Place) -> Result<(), Failed> {
    let mut rest = reader.cursor;
    rest.skip_spaces();
    let level = if reader.cursor.has_value(place) {
        place
    } else if place.last && rest.at < rest.bytes.len() {
        Place::LINE
    } else {
        return Ok(());
    };
    Err(reader.surplus(ErrorKind::Surplus, level, &"the end of the packet"))
}

#[cold]
pub fn unknown_header<T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    protocol: &ProtocolSchema,
) -> Error {
    refuse_header(reader, place, &format_args!("a header of {}", protocol.name))
}

#[cold]
fn refuse_header<T: Trace>(
    reader: &mut Reader<'_, T>,
    place: Place,
    expected: &dyn Display,
) -> Error {
    let header = reader.cursor.take_until(place.stops());
    let failed = reader.refuse(ErrorKind::UnknownPacket, header, expected);
    reader.reason(failed)
}

/// Writes a packet's header and fields.
#[inline(never)]
pub fn write_member<P: TextPacket + WriteText>(
    packet: &P,
    writer: &mut Writer,
    place: Place,
) -> Result<()> {
    let start = writer.mark();
    writer.push_str(P::SCHEMA.name);
    let written = if const { is_returnable(P::FORM, P::SCHEMA) } || place.space == b' ' {
        packet.write(writer, after_header(place, P::SCHEMA), &TextFormat::PLAIN)
    } else {
        Err(writer.unwritable(start, NOT_RETURNABLE))
    };
    if P::SCHEMA.trailing_space && place.space == b' ' {
        writer.push_ascii(b' ');
    }
    written.map_err(|error: Error| error.within(Step::Field(P::SCHEMA.name)))
}

/// Writes a packet of the protocol that `protocol` extends, unless one of its own hides it.
pub fn write_fallback(
    packet: &impl ToText,
    writer: &mut Writer,
    place: Place,
    protocol: &ProtocolSchema,
) -> Result<()> {
    let start = writer.mark();
    packet.write_line(writer, place)?;
    match protocol.dispatch(writer.since(start).bytes, place.space) {
        Some(_) => {
            Err(writer
                .unwritable(start, format!("a header that {} does not redefine", protocol.name)))
        }
        None => Ok(()),
    }
}
