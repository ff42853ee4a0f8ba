//! A game on the text wire.

use std::marker::PhantomData;

use packetdef::game::{Message, MessageOf, Sender, TextGame};
use packetdef::json::Node;
use packetdef::log::Breaks;
use packetdef::reflect::Value;
use packetdef::{FromText, Incoming, Limits, Protocol, Result, Span, ToText};

use super::{Catalogue, Dialect, Form, Pick, Row, Scratch, Typed, build_message, fields_of};
use crate::input::Portion;

pub(crate) struct Text<G>(pub(crate) PhantomData<fn() -> G>);

impl<G: TextGame> Dialect for Text<G> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::of::<G>()
    }

    fn breaks(&self) -> Breaks {
        Breaks::between_packets::<G>()
    }

    fn decode(
        &self,
        portion: Portion<'_>,
        sender: Option<Sender>,
        limits: &Limits,
        visit: &mut dyn FnMut(Row<'_>),
    ) {
        let Portion::Lines(chunk) = portion else { unreachable!("text is read in lines") };
        chunk.visit::<G>(sender, limits, |origin, outcome| {
            visit(Row::new(origin, outcome, Form::Text));
        });
    }

    fn label(&self, raw: &[u8], sender: Option<Sender>, limits: &Limits) -> Vec<Span> {
        match (sender, str::from_utf8(raw)) {
            (Some(Sender::Server), Ok(text)) => {
                <G::Server as Protocol>::At::explain_text(text, limits).spans
            }
            (Some(Sender::Client), Ok(text)) => {
                Incoming::<<G::Client as Protocol>::At<'_>>::explain_text(text, limits).spans
            }
            _ => Vec::new(),
        }
    }

    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        let message: MessageOf<'_, G> = build_message(pick, fields)?;
        visit(&message);
        Ok(())
    }
}

impl<C: Protocol + ToText, S: Protocol + ToText> Typed for Message<C, S> {
    fn fields(&self) -> Value<'_> {
        fields_of(self)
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
