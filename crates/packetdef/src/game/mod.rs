//! A game: two protocols, one for each sender, and the way that its logs spell a line.

mod classify;
mod log_format;

#[cfg(feature = "log")]
pub(crate) use classify::recognise;
pub use classify::{Message, MessageOf, Outcome, Reading, classify, classify_binary};
pub use log_format::{HandshakeLine, LogFormat, LogLine, Stray, Superseded};

use crate::binary::{FromBinary, ToBinary};
use crate::packet::Protocol;
use crate::reflect::BuildMember;
use crate::shape::ProtocolSchema;
pub use crate::shape::Sender;
use crate::text::{FromText, ToText};

/// The two protocols of a game. Name one that borrows at `'static`.
pub trait Game: 'static {
    /// What a client sends.
    type Client: Protocol;
    /// What a server sends.
    type Server: Protocol;

    /// How its logs are written. A game that extends another names that game's.
    const LOG: LogFormat = LogFormat::BARE;

    /// Splits a line of a log, given without its line end. `None` is for a line that holds no
    /// packet, such as a label. Override it if tags are all that sets your logs apart.
    #[inline]
    fn split_line(line: &str) -> Option<LogLine<'_>> {
        (Self::LOG.split_line)(line)
    }

    /// The packets of one sender.
    #[inline]
    fn schema(sender: Sender) -> &'static ProtocolSchema {
        match sender {
            Sender::Server => Self::Server::SCHEMA,
            Sender::Client => Self::Client::SCHEMA,
        }
    }
}

/// A protocol whose packets all have the text wire. It is implemented for every such protocol.
pub trait TextProtocol: for<'a> Protocol<At<'a>: FromText<'a> + ToText + BuildMember<'a>> {}

impl<P: for<'a> Protocol<At<'a>: FromText<'a> + ToText + BuildMember<'a>>> TextProtocol for P {}

/// A game whose packets all have the text wire. It is implemented for every such game.
pub trait TextGame: Game<Client: TextProtocol, Server: TextProtocol> {}

impl<G: Game<Client: TextProtocol, Server: TextProtocol>> TextGame for G {}

/// A protocol whose packets all have an id. It is implemented for every such protocol.
pub trait BinaryProtocol:
    for<'a> Protocol<At<'a>: FromBinary<'a> + ToBinary + BuildMember<'a>>
{
}

impl<P: for<'a> Protocol<At<'a>: FromBinary<'a> + ToBinary + BuildMember<'a>>> BinaryProtocol
    for P
{
}

/// A game whose packets all have an id. It is implemented for every such game.
pub trait BinaryGame: Game<Client: BinaryProtocol, Server: BinaryProtocol> {}

impl<G: Game<Client: BinaryProtocol, Server: BinaryProtocol>> BinaryGame for G {}
