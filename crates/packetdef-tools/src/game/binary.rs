//! A game, or one type of value, on the binary wire.

use std::any::Any;
use std::marker::PhantomData;

use packetdef::game::{BinaryGame, Message, MessageOf, Outcome, Reading, Sender, classify_binary};
use packetdef::json::Node;
use packetdef::log::Origin;
use packetdef::reflect::{Build, Reflect, ValueRef};
use packetdef::schema::{PacketSchema, Shaped};
use packetdef::{FromBinary, Limits, Protocol, Result, Span, ToBinary};

use super::catalogue::Catalogue;
use super::erased::{Erased, Pick, build_message, fields_of};
use crate::row::{RawKind, Row, Typed};

/// A type that can be a whole binary message and borrows nothing. Every such type has this trait.
pub trait BinaryValue:
    for<'a> FromBinary<'a> + for<'a> Build<'a> + ToBinary + Reflect + Shaped + 'static
{
}

impl<V> BinaryValue for V where
    V: for<'a> FromBinary<'a> + for<'a> Build<'a> + ToBinary + Reflect + Shaped + 'static
{
}

pub(super) struct Binary<G>(pub(super) PhantomData<fn() -> G>);

impl<G: BinaryGame> Erased for Binary<G> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::of::<G>()
    }

    fn read(&self, origin: &Origin<'_>, limits: &Limits, visit: &mut dyn FnMut(Row<'_>)) {
        let Reading { sender, schema, outcome } =
            classify_binary::<G>(origin.raw, origin.sender, limits);
        let outcome = match outcome {
            Outcome::Typed(message) => Outcome::Typed(Identified(message)),
            Outcome::Unknown => Outcome::Unknown,
            Outcome::Failed(error) => Outcome::Failed(error),
        };
        let mut origin = *origin;
        origin.guessed |= origin.sender.is_none();
        (origin.sender, origin.schema) = (origin.sender.or(schema.and(sender)), schema);
        visit(Row::lent(&origin, &outcome, RawKind::Bytes));
    }

    fn label(
        &self,
        raw: &[u8],
        sender: Option<Sender>,
        limits: &Limits,
        receive: &mut dyn FnMut(&Span),
    ) {
        // The row has the error, if there is one.
        match sender {
            Some(Sender::Server) => {
                drop(<G::Server as Protocol>::At::label_binary(raw, limits, receive))
            }
            Some(Sender::Client) => {
                drop(<G::Client as Protocol>::At::label_binary(raw, limits, receive))
            }
            None => {}
        }
    }

    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        let message: MessageOf<'_, G> = build_message(pick, fields)?;
        visit(&Identified(message));
        Ok(())
    }
}

/// A packet that is written after its id.
struct Identified<C, S>(Message<C, S>);

impl<C: Protocol + ToBinary, S: Protocol + ToBinary> Typed for Identified<C, S> {
    fn fields(&self) -> ValueRef<'_> {
        fields_of(&self.0)
    }

    fn write(&self, bytes: &mut Vec<u8>, limits: &Limits) -> Result<()> {
        bytes.clear();
        match &self.0 {
            Message::Client(incoming) => incoming.packet.write_binary_with(bytes, limits),
            Message::Server(packet) => packet.write_binary_with(bytes, limits),
        }
    }
}

/// Messages that are each one `V`.
pub(super) struct Single<V> {
    schema: &'static PacketSchema,
    value: PhantomData<fn() -> V>,
}

impl<V: BinaryValue> Single<V> {
    pub(super) fn new(name: &'static str) -> Self {
        let schema = PacketSchema { id: V::ID, ..PacketSchema::of_value::<V>(name) };
        Self { schema: Box::leak(Box::new(schema)), value: PhantomData }
    }
}

impl<V: BinaryValue> Erased for Single<V> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::Single(self.schema)
    }

    fn read(&self, origin: &Origin<'_>, limits: &Limits, visit: &mut dyn FnMut(Row<'_>)) {
        let outcome = V::from_binary_checked(origin.raw, limits)
            .map_or_else(Outcome::Failed, |value| Outcome::Typed(Bare(value)));
        let mut origin = *origin;
        (origin.sender, origin.schema) = (None, Some(self.schema));
        visit(Row::lent(&origin, &outcome, RawKind::Bytes));
    }

    fn label(
        &self,
        raw: &[u8],
        _: Option<Sender>,
        limits: &Limits,
        receive: &mut dyn FnMut(&Span),
    ) {
        drop(V::label_binary(raw, limits, receive));
    }

    fn build(&self, _: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        V::build(&mut fields.source()).map(|value| visit(&Bare(value)))
    }
}

/// A value that is a whole message.
struct Bare<V>(V);

impl<V: BinaryValue> Typed for Bare<V> {
    fn fields(&self) -> ValueRef<'_> {
        self.0.value()
    }

    fn write(&self, bytes: &mut Vec<u8>, limits: &Limits) -> Result<()> {
        bytes.clear();
        self.0.write_binary_with(bytes, limits)
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(&self.0)
    }
}
