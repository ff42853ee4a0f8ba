//! A packet of unknown type, and perhaps of unknown sender, tried against a game.

use super::{BinaryGame, Game, Sender, TextGame};
use crate::binary::FromBinary;
use crate::error::{Error, Result};
use crate::framing::Payload;
use crate::limits::Limits;
use crate::packet::Protocol;
use crate::shape::PacketSchema;
use crate::text::{FromText, Incoming, read_tentatively};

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
