//! A game, or one type of value, on the binary wire.

use std::marker::PhantomData;

use packetdef::game::{BinaryGame, Message, MessageOf, Outcome, Reading, Sender, classify_binary};
use packetdef::json::Node;
use packetdef::log::Origin;
use packetdef::reflect::{Reflect, Value};
use packetdef::schema::{PacketSchema, shape_of};
use packetdef::{Error, ErrorKind, FromBinary, Limits, Protocol, Result, Span, ToBinary};

use super::{Catalogue, Dialect, Form, Pick, Row, Scratch, Typed, build_message, fields_of};
use crate::input::Portion;
use crate::{BinaryValue, hex_line};

pub(crate) struct Binary<G>(pub(crate) PhantomData<fn() -> G>);

impl<G: BinaryGame> Dialect for Binary<G> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::of::<G>()
    }

    fn decode(
        &self,
        portion: Portion<'_>,
        sender: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    ) {
        each_message(portion, sender, limits, visit, |origin, visit| {
            let Reading { sender, schema, outcome } =
                classify_binary::<G>(origin.raw, sender, limits);
            let outcome = match outcome {
                Outcome::Typed(message) => Outcome::Typed(Identified(message)),
                Outcome::Unknown => Outcome::Unknown,
                Outcome::Failed(error) => Outcome::Failed(error),
            };
            let guessed = origin.sender.is_none();
            let sender = origin.sender.or(schema.and(sender));
            visit(Row::new(&Origin { sender, schema, guessed, ..origin }, &outcome, Form::Bytes));
        });
    }

    fn label(&self, raw: &[u8], sender: Option<Sender>, limits: &Limits) -> Vec<Span> {
        match sender {
            Some(Sender::Server) => <G::Server as Protocol>::At::explain_binary(raw, limits).spans,
            Some(Sender::Client) => <G::Client as Protocol>::At::explain_binary(raw, limits).spans,
            None => Vec::new(),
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
    fn fields(&self) -> Value<'_> {
        fields_of(&self.0)
    }

    fn write<'s>(&self, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]> {
        match &self.0 {
            Message::Client(incoming) => write(&incoming.packet, scratch, limits),
            Message::Server(packet) => write(packet, scratch, limits),
        }
    }
}

/// Messages that are each one `V`.
pub(crate) struct Single<V> {
    schema: &'static PacketSchema,
    value: PhantomData<fn() -> V>,
}

impl<V: BinaryValue> Single<V> {
    pub(crate) fn new(name: &'static str) -> Self {
        let schema = PacketSchema {
            name,
            doc: "",
            module: "",
            headers: &[],
            prefix: false,
            trailing_space: false,
            id: V::ID,
            authority: 0,
            examples: &[],
            shape: shape_of::<V>,
        };
        Self { schema: Box::leak(Box::new(schema)), value: PhantomData }
    }
}

impl<V: BinaryValue> Dialect for Single<V> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::Single(self.schema)
    }

    fn decode(
        &self,
        portion: Portion<'_>,
        _: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    ) {
        each_message(portion, None, limits, visit, |origin, visit| {
            let outcome = V::from_binary_checked(origin.raw, limits)
                .map_or_else(Outcome::Failed, |value| Outcome::Typed(Bare(value)));
            visit(Row::new(&Origin { schema: Some(self.schema), ..origin }, &outcome, Form::Bytes));
        });
    }

    fn label(&self, raw: &[u8], _: Option<Sender>, limits: &Limits) -> Vec<Span> {
        V::explain_binary(raw, limits).spans
    }

    fn build(&self, _: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        V::build(&mut fields.source()).map(|value| visit(&Bare(value)))
    }
}

/// A value that is a whole message.
struct Bare<V>(V);

impl<V: Reflect + ToBinary> Typed for Bare<V> {
    fn fields(&self) -> Value<'_> {
        self.0.value()
    }

    fn write<'s>(&self, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]> {
        write(&self.0, scratch, limits)
    }
}

fn write<'s>(value: &impl ToBinary, scratch: &'s mut Scratch, limits: &Limits) -> Result<&'s [u8]> {
    scratch.bytes.clear();
    value.write_binary_with(&mut scratch.bytes, limits)?;
    Ok(&scratch.bytes)
}

/// Has `read` visit each message of `portion`. What is too long, or is bad hexadecimal, fails here.
fn each_message(
    portion: Portion<'_>,
    sender: Option<Sender>,
    limits: &Limits,
    visit: &mut dyn FnMut(Row<'_>),
    read: impl Fn(Origin<'_>, &mut dyn FnMut(Row<'_>)),
) {
    let mut take = |line, message: Result<&[u8], (&[u8], Error)>| {
        let origin =
            Origin { line, time: None, sender, guessed: false, schema: None, raw: &[], cut: false };
        let (raw, error, form) = match message {
            Ok(raw) if raw.len() <= limits.binary_message => {
                return read(Origin { raw, ..origin }, visit);
            }
            Ok(raw) => {
                let expected = format!("a message of at most {} bytes", limits.binary_message);
                (raw, Error::new(ErrorKind::Limit, expected, "a longer one"), Form::Bytes)
            }
            Err((line, error)) => (line, error, Form::BadHex),
        };
        let origin = &Origin { raw, cut: error.kind() == ErrorKind::Limit, ..origin };
        visit(Row { origin, outcome: Outcome::Failed(&error), form });
    };
    match portion {
        Portion::Whole(bytes) => take(1, Ok(bytes)),
        Portion::Lines(chunk) => {
            let mut bytes = Vec::new();
            for line in chunk.lines().filter(|line| line.cut || !line.bytes.trim_ascii().is_empty())
            {
                let parsed = line.text().and_then(|digits| hex_line::parse(digits, &mut bytes));
                take(line.number, parsed.map_err(|error| (line.bytes, error)));
            }
        }
    }
}
