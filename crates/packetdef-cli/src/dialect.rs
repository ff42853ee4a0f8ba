//! A game with its types erased, so that each command is compiled once for all games and wires.

use std::marker::PhantomData;

use packetdef::game::{Message, MessageOf, Outcome, Sender, TextGame};
use packetdef::json::Node;
use packetdef::log::{self, Chunk, Entry, Origin};
use packetdef::reflect::{BuildMember, Value};
use packetdef::schema::ProtocolSchema;
use packetdef::{Error, FromText, Incoming, Limits, Protocol, Result, Span, ToText};

/// A game on one wire.
pub(crate) trait Dialect: Send + Sync {
    /// The packets of one sender.
    fn schema(&self, sender: Sender) -> &'static ProtocolSchema;

    /// The most bytes that a line of input may have.
    fn longest_line(&self, limits: &Limits) -> usize;

    /// Visits each packet of `chunk`. `sender` stands in where the input names none.
    fn decode(
        &self,
        chunk: &Chunk,
        sender: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    );

    /// Labels the bytes of a packet, as far as it can be read.
    fn label(&self, raw: &[u8], sender: Sender, limits: &Limits) -> Vec<Span>;

    /// Makes a packet from its fields in JSON, and visits it.
    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()>;
}

/// One packet of the input.
#[derive(Clone, Copy)]
pub(crate) struct Row<'r> {
    pub(crate) origin: &'r Origin<'r>,
    pub(crate) outcome: Outcome<&'r dyn Typed, &'r Error>,
}

/// Which packet to build.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    pub(crate) sender: Sender,
    /// Its place in the sender's schema.
    pub(crate) position: usize,
    pub(crate) returned: bool,
}

/// A packet of any type.
pub(crate) trait Typed {
    fn fields(&self) -> Value<'_>;

    /// Whether it is in the `#` form.
    fn returned(&self) -> bool;

    /// Its bytes on the wire.
    fn write<'s>(&self, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]>;
}

/// The memory that [`Typed::write`] reuses.
#[derive(Default)]
pub(crate) struct Scratch {
    text: String,
}

/// The game `G` on the text wire.
pub(crate) struct Text<G>(PhantomData<fn() -> G>);

impl<G> Default for Text<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: TextGame> Dialect for Text<G> {
    fn schema(&self, sender: Sender) -> &'static ProtocolSchema {
        G::schema(sender)
    }

    fn longest_line(&self, limits: &Limits) -> usize {
        log::longest_line(limits)
    }

    fn decode(
        &self,
        chunk: &Chunk,
        sender: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    ) {
        for line in chunk.lines() {
            if let Some(Entry { origin, outcome }) = &Entry::read::<G>(&line, sender, limits) {
                let outcome = match outcome {
                    Outcome::Typed(message) => Outcome::Typed(message as &dyn Typed),
                    Outcome::Unknown => Outcome::Unknown,
                    Outcome::Failed(error) => Outcome::Failed(error),
                };
                visit(Row { origin, outcome });
            }
        }
    }

    fn label(&self, raw: &[u8], sender: Sender, limits: &Limits) -> Vec<Span> {
        let Ok(text) = str::from_utf8(raw) else { return Vec::new() };
        match sender {
            Sender::Server => <G::Server as Protocol>::At::explain_text(text, limits).spans,
            Sender::Client => {
                Incoming::<<G::Client as Protocol>::At<'_>>::explain_text(text, limits).spans
            }
        }
    }

    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        let Pick { sender, position, returned } = pick;
        let source = &mut fields.source();
        let message: MessageOf<'_, G> = match sender {
            Sender::Server => Message::Server(BuildMember::build_member(position, source)?),
            Sender::Client => {
                let packet = BuildMember::build_member(position, source)?;
                Message::Client(Incoming { packet, returned })
            }
        };
        visit(&message);
        Ok(())
    }
}

impl<C: Protocol + ToText, S: Protocol + ToText> Typed for Message<C, S> {
    fn fields(&self) -> Value<'_> {
        match self {
            Self::Client(incoming) => incoming.packet.packet().1.value(),
            Self::Server(packet) => packet.packet().1.value(),
        }
    }

    fn returned(&self) -> bool {
        matches!(self, Self::Client(Incoming { returned: true, .. }))
    }

    fn write<'s>(&self, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]> {
        scratch.text.clear();
        match self {
            Self::Client(incoming) => incoming.write_text_with(&mut scratch.text, limits),
            Self::Server(packet) => packet.write_text_with(&mut scratch.text, limits),
        }?;
        Ok(scratch.text.as_bytes())
    }
}
