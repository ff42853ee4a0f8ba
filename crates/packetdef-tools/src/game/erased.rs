//! What a game must do with its types erased.

use packetdef::game::{LogFormat, LogLine, Message, Sender};
use packetdef::json::Node;
use packetdef::log::{Breaks, Chunk, Origin};
use packetdef::reflect::{BuildMember, ValueRef};
use packetdef::{Incoming, Limits, Protocol, Result, Span};

use super::catalogue::{Catalogue, Definition};
use crate::row::{Row, Typed};

/// A game on one wire.
pub(crate) trait Erased: Send + Sync {
    fn catalogue(&self) -> Catalogue;

    /// Its logs, if it is on the text wire.
    fn logs(&self) -> Option<Logs> {
        None
    }

    /// Visits the packet that is the raw bytes of `origin`, as that of its sender if it has one.
    fn read(&self, origin: &Origin<'_>, limits: &Limits, visit: &mut dyn FnMut(Row<'_>));

    /// Labels the bytes of a packet, as far as it can be read.
    fn label(
        &self,
        raw: &[u8],
        sender: Option<Sender>,
        limits: &Limits,
        receive: &mut dyn FnMut(&Span),
    );

    /// Makes a packet from its fields in JSON, and visits it.
    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()>;
}

/// The logs of a game on the text wire.
#[derive(Clone, Copy)]
pub(crate) struct Logs {
    pub(crate) format: LogFormat,
    /// The game's own, which may differ from that of its format.
    pub(crate) split_line: fn(&str) -> Option<LogLine<'_>>,
    pub(crate) breaks: Breaks,
    pub(crate) visit: VisitChunk,
}

type VisitChunk = fn(&Chunk, Option<Sender>, &Limits, &mut dyn FnMut(Row<'_>));

/// Which packet to build.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    pub(crate) definition: Definition,
    pub(crate) returned: bool,
}

pub(super) fn build_message<'a, C: BuildMember<'a>, S: BuildMember<'a>>(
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

pub(super) fn fields_of<C: Protocol, S: Protocol>(message: &Message<C, S>) -> ValueRef<'_> {
    match message {
        Message::Client(incoming) => incoming.packet.packet().1.value(),
        Message::Server(packet) => packet.packet().1.value(),
    }
}
