//! A game with its types erased, so that each command is compiled once for all games and wires.

mod binary;
mod catalogue;
mod text;

use packetdef::game::{Message, Outcome, Sender};
use packetdef::json::Node;
use packetdef::log::{Breaks, Origin};
use packetdef::reflect::{BuildMember, Value};
use packetdef::{Error, Incoming, Limits, Protocol, Result, Span};

pub(crate) use self::binary::{Binary, Single};
pub(crate) use self::catalogue::{Catalogue, Definition};
pub(crate) use self::text::Text;
use crate::input::Portion;

/// A game on one wire.
pub(crate) trait Dialect: Send + Sync {
    fn catalogue(&self) -> Catalogue;

    /// Where an input of lines may be cut into portions.
    fn breaks(&self) -> Breaks {
        Breaks::ANY_LINE
    }

    /// Visits each packet of `portion`. `sender` stands in where the input names none.
    fn decode(
        &self,
        portion: Portion<'_>,
        sender: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    );

    /// Labels the bytes of a packet, as far as it can be read.
    fn label(&self, raw: &[u8], sender: Option<Sender>, limits: &Limits) -> Vec<Span>;

    /// Makes a packet from its fields in JSON, and visits it.
    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()>;
}

/// One packet of the input.
#[derive(Clone, Copy)]
pub(crate) struct Row<'r> {
    pub(crate) origin: &'r Origin<'r>,
    pub(crate) outcome: Outcome<&'r dyn Typed, &'r Error>,
    pub(crate) form: Form,
}

/// What the raw bytes of a row are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// A text packet.
    Text,
    /// A binary message.
    Bytes,
    /// A line that should have spelled a message in hexadecimal, and does not.
    BadHex,
}

impl<'r> Row<'r> {
    #[inline]
    fn new(origin: &'r Origin<'r>, outcome: &'r Outcome<impl Typed>, form: Form) -> Self {
        let outcome = match outcome {
            Outcome::Typed(packet) => Outcome::Typed(packet as &dyn Typed),
            Outcome::Unknown => Outcome::Unknown,
            Outcome::Failed(error) => Outcome::Failed(error),
        };
        Self { origin, outcome, form }
    }

    /// The name of its definition, or else what a text packet starts with.
    #[inline]
    pub(crate) fn header(&self) -> Option<&'r str> {
        match self.form {
            Form::Text => self.origin.header(),
            Form::Bytes | Form::BadHex => self.origin.schema.map(|schema| schema.name),
        }
    }
}

/// Which packet to build.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    pub(crate) definition: Definition,
    pub(crate) returned: bool,
}

/// A packet of any type.
pub(crate) trait Typed {
    fn fields(&self) -> Value<'_>;

    /// Whether it is in the `#` form.
    fn returned(&self) -> bool {
        false
    }

    /// Its bytes on the wire.
    fn write<'s>(&self, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]>;
}

/// The memory that [`Typed::write`] reuses.
#[derive(Default)]
pub(crate) struct Scratch {
    text: String,
    bytes: Vec<u8>,
}

fn build_message<'a, C: BuildMember<'a>, S: BuildMember<'a>>(
    Pick { definition, returned }: Pick,
    fields: Node<'a>,
) -> Result<Message<C, S>> {
    let (position, source) = (definition.position, &mut fields.source());
    Ok(if definition.sender == Some(Sender::Client) {
        Message::Client(Incoming { packet: C::build_member(position, source)?, returned })
    } else {
        Message::Server(S::build_member(position, source)?)
    })
}

fn fields_of<C: Protocol, S: Protocol>(message: &Message<C, S>) -> Value<'_> {
    match message {
        Message::Client(incoming) => incoming.packet.packet().1.value(),
        Message::Server(packet) => packet.packet().1.value(),
    }
}
