//! A game: two protocols, one for each sender, and the way that its logs spell a line.

mod classify;

use std::fmt;

#[cfg(feature = "log")]
pub(crate) use classify::recognise;
pub use classify::{Message, MessageOf, Outcome, Reading, classify, classify_binary};

use crate::binary::{FromBinary, ToBinary};
use crate::packet::Protocol;
use crate::reflect::BuildMember;
use crate::schema::ProtocolSchema;
use crate::text::{FromText, ToText};

/// Which end of a connection sent a packet. One header can have a layout for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sender {
    /// The server, whose packets a logger in the client marks as received.
    Server,
    /// The client.
    Client,
}

impl Sender {
    /// Both, in the order in which a packet of no known sender is tried.
    pub const BOTH: [Self; 2] = [Self::Server, Self::Client];

    /// `server` or `client`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Client => "client",
        }
    }

    /// The sender of that [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|sender| sender.name() == name)
    }
}

impl fmt::Display for Sender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The two protocols of a game. Name one that borrows at `'static`.
pub trait Game: 'static {
    /// What a client sends.
    type Client: Protocol;
    /// What a server sends.
    type Server: Protocol;

    /// The header of a server packet that holds CRs, which an editor may have made line ends.
    /// The lines of text below such a packet are joined to it again.
    const WRAPPED_HEADER: Option<&'static str> = None;

    /// Splits a line of a log, given without its line end. `None` is for a line that holds no
    /// packet, such as a label. By default every line is a bare packet.
    #[inline]
    fn split_line(line: &str) -> Option<LogLine<'_>> {
        Some(LogLine::bare(line))
    }

    /// The first thing in a logged packet that may be no part of it. The reader of the log decides
    /// whether it is damage or a player's text. This is asked of every packet, so keep it quick.
    #[inline]
    fn find_stray(_packet: &str) -> Option<Stray> {
        None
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

/// The parts of a log line. Its texts are slices of that line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LogLine<'a> {
    /// The time as the logger spelled it.
    pub time: Option<&'a str>,
    /// The sender, if the line names one.
    pub sender: Option<Sender>,
    /// The packet.
    pub packet: &'a str,
}

impl<'a> LogLine<'a> {
    /// A packet with no time and no sender.
    pub const fn bare(packet: &'a str) -> Self {
        Self { time: None, sender: None, packet }
    }
}

/// What [`Game::find_stray`] finds, with the byte at which it starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stray {
    /// The mark of a note, such as `//`.
    Note(usize),
    /// The time and tags of a log line.
    Tags(usize),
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
