//! A game on the text wire.

use std::marker::PhantomData;

use packetdef::game::{Message, MessageOf, Outcome, Sender, TextGame, classify};
use packetdef::json::Node;
use packetdef::log::{Breaks, Origin};
use packetdef::reflect::ValueRef;
use packetdef::{Error, ErrorKind, FromText, Incoming, Limits, Protocol, Result, Span, ToText};

use super::catalogue::Catalogue;
use super::erased::{Erased, Logs, Pick, build_message, fields_of};
use crate::row::{RawKind, Row, Typed};

pub(super) struct Text<G>(pub(super) PhantomData<fn() -> G>);

impl<G: TextGame> Erased for Text<G> {
    fn catalogue(&self) -> Catalogue {
        Catalogue::of::<G>()
    }

    fn logs(&self) -> Option<Logs> {
        Some(Logs {
            format: G::LOG,
            split_line: G::split_line,
            breaks: Breaks::between_packets::<G>(),
            visit: |chunk, sender, limits, visit| {
                chunk.visit::<G>(sender, limits, |origin, outcome| {
                    visit(Row::lent(origin, outcome, RawKind::Text));
                });
            },
        })
    }

    fn read(&self, origin: &Origin<'_>, limits: &Limits, visit: &mut dyn FnMut(Row<'_>)) {
        match str::from_utf8(origin.raw) {
            Ok(text) => {
                let (reading, mut origin) = (classify::<G>(text, origin.sender, limits), *origin);
                origin.guessed |= origin.sender.is_none();
                (origin.sender, origin.schema) = (reading.sender, reading.schema);
                visit(Row::lent(&origin, &reading.outcome, RawKind::Text));
            }
            Err(error) => {
                let at = error.valid_up_to();
                let error =
                    Error::new(ErrorKind::Encoding, "UTF-8 text", "other bytes").at(at..at + 1);
                visit(Row::new(origin, Outcome::Failed(&error), RawKind::Text));
            }
        }
    }

    fn label(
        &self,
        raw: &[u8],
        sender: Option<Sender>,
        limits: &Limits,
        receive: &mut dyn FnMut(&Span),
    ) {
        let spans = match (sender, str::from_utf8(raw)) {
            (Some(Sender::Server), Ok(text)) => {
                <G::Server as Protocol>::At::explain_text(text, limits).spans
            }
            (Some(Sender::Client), Ok(text)) => {
                Incoming::<<G::Client as Protocol>::At<'_>>::explain_text(text, limits).spans
            }
            _ => Vec::new(),
        };
        spans.iter().for_each(receive);
    }

    fn build(&self, pick: Pick, fields: Node<'_>, visit: &mut dyn FnMut(&dyn Typed)) -> Result<()> {
        let message: MessageOf<'_, G> = build_message(pick, fields)?;
        visit(&message);
        Ok(())
    }
}

impl<C: Protocol + ToText, S: Protocol + ToText> Typed for Message<C, S> {
    fn fields(&self) -> ValueRef<'_> {
        fields_of(self)
    }

    fn returned(&self) -> bool {
        matches!(self, Self::Client(Incoming { returned: true, .. }))
    }

    fn write(&self, bytes: &mut Vec<u8>, limits: &Limits) -> Result<()> {
        bytes.clear();
        let mut line = String::from_utf8(std::mem::take(bytes)).unwrap_or_default();
        let written = match self {
            Self::Client(incoming) => incoming.write_text_with(&mut line, limits),
            Self::Server(packet) => packet.write_text_with(&mut line, limits),
        };
        *bytes = line.into_bytes();
        written
    }
}
