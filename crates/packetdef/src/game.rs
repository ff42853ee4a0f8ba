//! A game: two protocols, one for each sender, and the way that its logs spell a line.

use std::fmt;

use crate::binary::{FromBinary, ToBinary};
use crate::error::{Error, Result};
use crate::framing::Payload;
use crate::limits::Limits;
use crate::packet::Protocol;
use crate::reflect::BuildMember;
use crate::schema::{PacketSchema, ProtocolSchema};
use crate::text::{FromText, Incoming, ToText, read_tentatively};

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

/// A packet of either sender.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message<C, S> {
    /// From the client, as a line of its own or in the `#` form.
    Client(Incoming<C>),
    /// From the server.
    Server(S),
}

/// A packet of the game `G` that may borrow from an input that lives for `'a`.
pub type MessageOf<'a, G> =
    Message<<<G as Game>::Client as Protocol>::At<'a>, <<G as Game>::Server as Protocol>::At<'a>>;

/// What came of reading a packet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome<M, E = Error> {
    /// It fits its definition.
    Typed(M),
    /// No definition has its header or id.
    Unknown,
    /// It does not fit the definition of its header, or its line could not be read.
    Failed(E),
}

/// A packet, tried against a game.
#[derive(Debug)]
pub struct Reading<M> {
    /// The sender as given, or else the one whose definition fits best.
    pub sender: Option<Sender>,
    /// The definition that its header or id picked.
    pub schema: Option<&'static PacketSchema>,
    /// What came of it.
    pub outcome: Outcome<M>,
}

/// Reads a packet of `sender`. With no sender it is tried as the server's and then as the client's;
/// if neither fits, the error is that of the one that got further.
#[inline(always)]
pub fn classify<'a, G: TextGame>(
    text: &'a str,
    sender: Option<Sender>,
    limits: &Limits,
) -> Reading<MessageOf<'a, G>> {
    match sender {
        Some(sender) => read_as::<G>(text, sender, limits),
        None => guess(|sender| read_as::<G>(text, sender, limits)),
    }
}

/// The same as [`classify`] for a binary message. Its lazy values are checked too.
pub fn classify_binary<'a, G: BinaryGame>(
    bytes: &'a [u8],
    sender: Option<Sender>,
    limits: &Limits,
) -> Reading<MessageOf<'a, G>> {
    let read_as = |sender| {
        let schema = bytes.pick(G::schema(sender)).map(|(_, packet)| packet);
        // With no id, or past the limit, a message is a failure whatever it starts with.
        let has_id = (1..=limits.binary_message).contains(&bytes.len());
        let outcome = match sender {
            _ if has_id && schema.is_none() => Outcome::Unknown,
            Sender::Server => {
                outcome(FromBinary::from_binary_checked(bytes, limits), Message::Server)
            }
            Sender::Client => outcome(FromBinary::from_binary_checked(bytes, limits), |packet| {
                Message::Client(Incoming { packet, returned: false })
            }),
        };
        Reading { sender: Some(sender), schema, outcome }
    };
    sender.map_or_else(|| guess(read_as), read_as)
}

#[inline]
fn guess<M>(read_as: impl Fn(Sender) -> Reading<M>) -> Reading<M> {
    let mut best = read_as(Sender::Server);
    if !matches!(best.outcome, Outcome::Typed(_)) {
        let client = read_as(Sender::Client);
        match (&best.outcome, &client.outcome) {
            (Outcome::Unknown, Outcome::Unknown) => best.sender = None,
            (Outcome::Failed(ours), Outcome::Failed(theirs))
                if ours.offset() >= theirs.offset() => {}
            (_, Outcome::Unknown) => {}
            _ => best = client,
        }
    }
    best
}

#[inline(always)]
fn read_as<'a, G: TextGame>(
    text: &'a str,
    sender: Sender,
    limits: &Limits,
) -> Reading<MessageOf<'a, G>> {
    let typed = |position, message| Reading {
        sender: Some(sender),
        schema: G::schema(sender).at(position),
        outcome: Outcome::Typed(message),
    };
    match sender {
        Sender::Server if let Ok(packet) = read_tentatively(text, limits) => {
            typed(Protocol::position(&packet), Message::Server(packet))
        }
        Sender::Client if let Ok(incoming @ Incoming { .. }) = read_tentatively(text, limits) => {
            typed(Protocol::position(&incoming.packet), Message::Client(incoming))
        }
        _ => reread::<G>(text, sender, limits),
    }
}

/// Only a packet with a known header pays for the words of its error.
#[cold]
fn reread<'a, G: TextGame>(
    text: &'a str,
    sender: Sender,
    limits: &Limits,
) -> Reading<MessageOf<'a, G>> {
    let schema = recognise::<G>(text, sender);
    let outcome = match (schema, sender) {
        (None, _) => Outcome::Unknown,
        (_, Sender::Server) => outcome(FromText::from_text_with(text, limits), Message::Server),
        (_, Sender::Client) => outcome(FromText::from_text_with(text, limits), Message::Client),
    };
    Reading { sender: Some(sender), schema, outcome }
}

#[inline]
fn outcome<P, M>(read: Result<P>, wrap: impl FnOnce(P) -> M) -> Outcome<M> {
    read.map_or_else(Outcome::Failed, |packet| Outcome::Typed(wrap(packet)))
}

/// The definition that the header of `text` picks among those of `sender`.
#[inline(always)]
pub(crate) fn recognise<G: Game>(text: &str, sender: Sender) -> Option<&'static PacketSchema> {
    // Only a client sends the `#` form.
    if sender == Sender::Server && text.starts_with('#') {
        return None;
    }
    text.pick(G::schema(sender)).map(|(_, packet)| packet)
}
