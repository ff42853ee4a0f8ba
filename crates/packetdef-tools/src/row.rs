//! One packet of an input.

use std::any::Any;

use packetdef::game::Outcome;
use packetdef::log::Origin;
use packetdef::reflect::ValueRef;
use packetdef::{Error, Limits, Result};

/// One packet of an input: where it stands, and what came of it.
#[derive(Clone, Copy)]
pub struct Row<'r> {
    /// Its line, time and sender, and its raw bytes.
    pub origin: &'r Origin<'r>,
    /// Its fields, or why it has none.
    pub outcome: Outcome<&'r dyn Typed, &'r Error>,
    /// What its raw bytes are.
    pub kind: RawKind,
    /// If secrets have been hidden in it, the raw bytes as they were.
    pub(crate) original: Option<&'r &'r [u8]>,
}

/// What the raw bytes of a row are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RawKind {
    /// A text packet.
    Text,
    /// A binary message.
    Bytes,
    /// A line that should have spelled a message in hexadecimal, and does not.
    BadHex,
    /// A line that should have been a row in JSON, and is not.
    BadJson,
}

impl<'r> Row<'r> {
    /// A row whose raw bytes are those of `origin`.
    #[inline]
    pub fn new(
        origin: &'r Origin<'r>,
        outcome: Outcome<&'r dyn Typed, &'r Error>,
        kind: RawKind,
    ) -> Self {
        Self { origin, outcome, kind, original: None }
    }

    #[inline]
    pub(crate) fn lent(
        origin: &'r Origin<'r>,
        outcome: &'r Outcome<impl Typed>,
        kind: RawKind,
    ) -> Self {
        let outcome = match outcome {
            Outcome::Typed(packet) => Outcome::Typed(packet as &dyn Typed),
            Outcome::Unknown => Outcome::Unknown,
            Outcome::Failed(error) => Outcome::Failed(error),
        };
        Self::new(origin, outcome, kind)
    }

    /// The name of its definition, or else what a text packet starts with.
    #[inline]
    pub fn header(&self) -> Option<&'r str> {
        match self.origin.schema {
            Some(schema) => Some(schema.name),
            None if self.is_hidden_handshake() => Some("(handshake)"),
            None => self.origin.header().filter(|_| self.kind == RawKind::Text),
        }
    }

    /// Whether some of it has been hidden as a secret.
    pub fn has_hidden(&self) -> bool {
        self.original.is_some()
    }

    /// Whether it is a line of a handshake, all of which has been hidden.
    #[inline]
    pub fn is_hidden_handshake(&self) -> bool {
        self.origin.handshake && self.has_hidden()
    }
}

/// A packet of any type, which a row lends.
pub trait Typed {
    /// Its fields.
    fn fields(&self) -> ValueRef<'_>;

    /// Whether it is in the `#` form.
    fn returned(&self) -> bool {
        false
    }

    /// Replaces what `bytes` holds with its bytes on the wire.
    fn write(&self, bytes: &mut Vec<u8>, limits: &Limits) -> Result<()>;

    /// The value itself, if it is a whole message that borrows nothing.
    fn as_any(&self) -> Option<&dyn Any> {
        None
    }
}
