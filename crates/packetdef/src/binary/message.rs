//! Whole messages: the methods that users call, and the id that starts a packet.

use super::budget::too_long;
use super::{Layout, ReadBinary, Reader, WriteBinary, Writer};
use crate::error::{Error, ErrorKind, Result, Step};
use crate::limits::Limits;
use crate::packet::Packet;
use crate::shape::{BinaryFormat, ProtocolSchema};
use crate::trace::{Eager, Explanation, Recording, Span, Trace};

/// Reads a whole message. Every packet, protocol and value with a binary wire has it.
pub trait FromBinary<'a>: ReadBinary<'a> {
    /// Reads a message, which must have no bytes left over. The value may borrow from them.
    #[inline]
    fn from_binary(bytes: &'a [u8]) -> Result<Self> {
        Self::from_binary_with(bytes, &Limits::DEFAULT)
    }

    /// Reads a message within other limits than the default ones.
    #[inline]
    fn from_binary_with(bytes: &'a [u8], limits: &Limits) -> Result<Self> {
        read_message(&mut Reader::with_limits(bytes, limits), limits)
    }

    /// Reads a message, and checks each [`Lazy`](super::Lazy) value in it by parsing that too.
    fn from_binary_checked(bytes: &'a [u8], limits: &Limits) -> Result<Self> {
        read_message(&mut Reader::traced(bytes, limits, Eager), limits)
    }

    /// Reads a message and labels each run of bytes with its field, as far as reading gets.
    fn explain_binary(bytes: &'a [u8], limits: &Limits) -> Explanation<Self> {
        let mut reader = Reader::traced(bytes, limits, Recording::new(limits));
        let result = read_message(&mut reader, limits);
        Explanation { spans: reader.trace.into_spans(), result }
    }

    /// The same, but it lends each label to `receive` and keeps none, so there is no limit to them.
    fn label_binary(
        bytes: &'a [u8],
        limits: &Limits,
        receive: &mut dyn FnMut(&Span),
    ) -> Result<Self> {
        let mut reader = Reader::traced(bytes, limits, Recording::sent_to(receive));
        let result = read_message(&mut reader, limits);
        reader.trace.into_spans().iter().for_each(receive);
        result
    }
}

impl<'a, V: ReadBinary<'a>> FromBinary<'a> for V {}

/// Writes a whole message. Every packet, protocol and value with a binary wire has it.
pub trait ToBinary: WriteBinary {
    /// How many bytes the message has, if it can be written within the default limits.
    #[inline]
    fn binary_size(&self) -> usize {
        usize::from(Self::ID.is_some()) + self.size(BinaryFormat::PLAIN, Limits::DEFAULT.nesting)
    }

    /// The message, in a buffer of just its size.
    fn to_binary(&self) -> Result<Vec<u8>> {
        let size = self.binary_size();
        if size > Limits::DEFAULT.binary_message {
            return Err(too_long(size, &Limits::DEFAULT));
        }
        let mut message = Vec::with_capacity(size);
        self.write_binary(&mut message).map(|()| message)
    }

    /// Appends the message. After an error the buffer holds what it held before.
    #[inline]
    fn write_binary(&self, buffer: &mut Vec<u8>) -> Result<()> {
        self.write_binary_with(buffer, &Limits::DEFAULT)
    }

    /// Appends the message within other limits than the default ones.
    #[inline]
    fn write_binary_with(&self, buffer: &mut Vec<u8>, limits: &Limits) -> Result<()> {
        let start = buffer.len();
        let mut writer = Writer::with_limits(buffer, limits);
        let written = write_identified(self, &mut writer).and_then(|()| writer.finish(limits));
        if written.is_err() {
            buffer.truncate(start);
        }
        written
    }
}

impl<V: WriteBinary> ToBinary for V {}

#[inline(always)]
fn read_message<'a, V: ReadBinary<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    limits: &Limits,
) -> Result<V> {
    if reader.rest().len() > limits.binary_message {
        return Err(too_long(reader.rest().len(), limits));
    }
    let message = reader.rest();
    read_whole(reader, V::NAME).map_err(|error| match V::likely_cause(message) {
        Some(cause) => error.with_cause(cause),
        None => error,
    })
}

/// Reads an id if `V` has one, then the value, which `name` stands for in a path, then the end.
#[inline(always)]
pub(super) fn read_whole<'a, V: ReadBinary<'a>, T: Trace>(
    reader: &mut Reader<'a, T>,
    name: &'static str,
) -> Result<V> {
    if let Some(id) = V::ID {
        let found = read_id(reader)?;
        if found != id {
            return Err(refuse_id(found, reader, format_args!("the id {id} of {}", V::NAME)));
        }
    }
    reader.part(
        Step::Field(name),
        #[inline(always)]
        |reader| {
            let value = V::read(reader, BinaryFormat::PLAIN)?;
            reader.finish().map(|()| value)
        },
    )
}

/// A packet that has an id.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no id",
    note = "give it one with `#[packet(id = ...)]`"
)]
pub trait BinaryPacket: Packet + Layout {}

impl<P: BinaryPacket> BinaryPacket for Box<P> {}

/// Reads the byte that starts a packet.
#[inline(always)]
fn read_id<T: Trace>(reader: &mut Reader<'_, T>) -> Result<u8> {
    reader.part(Step::Field("id"), Reader::u8)
}

/// Reads the packet that is next in a protocol, id and all.
#[inline]
pub fn read_identified<'a, P: ReadBinary<'a>, W, T: Trace>(
    reader: &mut Reader<'a, T>,
    wrap: impl FnOnce(P) -> W,
) -> Result<W> {
    read_id(reader)?;
    reader.note(P::NAME);
    reader.part(Step::Field(P::NAME), |reader| P::read(reader, BinaryFormat::PLAIN).map(wrap))
}

/// The error for a message that starts with no id of `protocol`.
#[cold]
pub fn unknown_id<T: Trace>(reader: &mut Reader<'_, T>, protocol: &ProtocolSchema) -> Error {
    match read_id(reader) {
        Ok(id) => refuse_id(id, reader, format_args!("an id of {}", protocol.name)),
        Err(error) => error,
    }
}

#[inline(always)]
fn refuse_id<T: Trace>(
    id: u8,
    reader: &mut Reader<'_, T>,
    expected: std::fmt::Arguments<'_>,
) -> Error {
    reader.unread_span();
    let end = reader.offset();
    Error::new(ErrorKind::UnknownPacket, expected.to_string(), id.to_string()).at(end - 1..end)
}

/// Writes a value's id, if it has one, and then the value.
#[inline(always)]
pub fn write_identified<V: WriteBinary + ?Sized>(value: &V, writer: &mut Writer<'_>) -> Result<()> {
    if let Some(id) = V::ID {
        writer.u8(id);
    }
    value.write(writer, BinaryFormat::PLAIN).map_err(|error| error.within(Step::Field(V::NAME)))
}

/// Writes a packet of the protocol that `protocol` extends, unless one of its own hides it.
pub fn write_base<P: crate::Protocol + WriteBinary>(
    base: &P,
    writer: &mut Writer<'_>,
    protocol: &ProtocolSchema,
) -> Result<()> {
    let (packet, _) = base.packet();
    if protocol.packets.iter().any(|own| own.id == packet.id) {
        let expected = format!("an id that {} does not redefine", protocol.name);
        let error = Error::new(ErrorKind::Unwritable, expected, format!("that of {}", packet.name));
        return Err(error.at(writer.offset()..writer.offset()));
    }
    base.write(writer, BinaryFormat::PLAIN)
}
