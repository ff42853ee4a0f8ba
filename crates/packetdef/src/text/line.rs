//! Whole lines: the methods that users call.

use super::place::Place;
use super::reader::Reader;
use super::writer::Writer;
use crate::error::Result;
use crate::limits::Limits;
use crate::shape::PacketSchema;
use crate::trace::{Explanation, Recording, Trace};

/// A packet or a protocol that can be read from a line of text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from a line of text",
    note = "a packet needs `#[packet(header = \"...\")]`, and so does every packet of a protocol"
)]
pub trait FromText<'a>: Sized {
    /// Its schema, if it is one packet and not a protocol.
    #[doc(hidden)]
    const PACKET: Option<&'static PacketSchema> = None;

    /// Reads one packet from a line that has no line feed at its end.
    #[inline]
    fn from_text(line: &'a str) -> Result<Self> {
        Self::from_text_with(line, &Limits::DEFAULT)
    }

    /// Reads one packet within other limits than the default ones.
    #[inline]
    fn from_text_with(line: &'a str, limits: &Limits) -> Result<Self> {
        Reader::new(line, ()).read_whole(limits, Self::read_line_untraced)
    }

    /// Reads one packet and labels each token with its field, as far as reading gets.
    fn explain_text(line: &'a str, limits: &Limits) -> Explanation<Self> {
        let mut reader = Reader::new(line, Recording::new(limits));
        let result = reader.read_whole(limits, Self::read_line);
        Explanation { spans: reader.trace.into_spans(), result }
    }

    /// Reads the header and the fields, up to the end of the line or return packet.
    #[doc(hidden)]
    fn read_line<T: Trace>(reader: &mut Reader<'a, T>, place: Place) -> Result<Self>;

    /// A protocol overrides this, so that its own crate compiles the reader, and only once.
    #[doc(hidden)]
    #[inline]
    fn read_line_untraced(reader: &mut Reader<'a, ()>, place: Place) -> Result<Self> {
        Self::read_line(reader, place)
    }
}

/// Reads a line like [`FromText::from_text_with`], but its error may say nothing.
#[inline(always)]
pub(crate) fn read_tentatively<'a, P: FromText<'a>>(line: &'a str, limits: &Limits) -> Result<P> {
    let mut reader = Reader::new(line, ());
    reader.tentative = true;
    reader.read_whole(limits, P::read_line_untraced)
}

/// A packet or a protocol that can be written as a line of text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be written as a line of text",
    note = "a packet needs `#[packet(header = \"...\")]`, and so does every packet of a protocol"
)]
pub trait ToText {
    /// The packet's line, with no line feed.
    fn to_text(&self) -> Result<String> {
        let mut line = String::new();
        self.write_text(&mut line).map(|()| line)
    }

    /// Appends the packet's line. After an error the buffer holds what it held before.
    #[inline]
    fn write_text(&self, buffer: &mut String) -> Result<()> {
        self.write_text_with(buffer, &Limits::DEFAULT)
    }

    /// Appends the packet's line within other limits than the default ones.
    #[inline]
    fn write_text_with(&self, buffer: &mut String, limits: &Limits) -> Result<()> {
        Writer::append(buffer, limits, |writer| self.write_line(writer, Place::LINE))
    }

    /// Writes the header and the fields.
    #[doc(hidden)]
    fn write_line(&self, writer: &mut Writer, place: Place) -> Result<()>;
}

/// A packet as a client sends it: a line of its own, or the `#` form that answers a dialog.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Incoming<P> {
    /// The packet.
    pub packet: P,
    /// Whether it came as `#header^a^b`.
    pub returned: bool,
}

impl<'a, P: FromText<'a>> Incoming<P> {
    #[inline]
    fn read<T: Trace>(
        reader: &mut Reader<'a, T>,
        place: Place,
        read: impl FnOnce(&mut Reader<'a, T>, Place) -> Result<P>,
    ) -> Result<Self> {
        let returned = reader.cursor.eat(b'#');
        let place = if returned { place.returned() } else { place };
        read(reader, place).map(|packet| Self { packet, returned })
    }
}

impl<'a, P: FromText<'a>> FromText<'a> for Incoming<P> {
    fn read_line<T: Trace>(reader: &mut Reader<'a, T>, place: Place) -> Result<Self> {
        Self::read(reader, place, P::read_line)
    }

    #[inline]
    fn read_line_untraced(reader: &mut Reader<'a, ()>, place: Place) -> Result<Self> {
        Self::read(reader, place, P::read_line_untraced)
    }
}

impl<P: ToText> ToText for Incoming<P> {
    #[inline]
    fn write_line(&self, writer: &mut Writer, place: Place) -> Result<()> {
        if self.returned {
            writer.push_str("#");
        }
        self.packet.write_line(writer, if self.returned { place.returned() } else { place })
    }
}
