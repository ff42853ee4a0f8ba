//! A game with its types erased.

mod binary;
mod catalogue;
mod erased;
mod secrets;
mod text;

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use packetdef::game::{BinaryGame, Outcome, Sender, TextGame};
use packetdef::json::{self, Document, Node};
use packetdef::log::Origin;
use packetdef::schema::{Schema, Wire};
use packetdef::{Error, ErrorKind, Limits, Result, Span, Step, quoted};

pub use self::binary::BinaryValue;
use self::binary::{Binary, Single};
use self::catalogue::Catalogue;
use self::erased::Erased;
pub(crate) use self::erased::{Logs, Pick};
use self::secrets::Secrets;
use self::text::Text;
use crate::packet::DynamicPacket;
use crate::row::{Row, Typed};

/// A game on one wire, with its types erased. It is cheap to clone.
#[derive(Clone)]
pub struct AnyGame {
    name: &'static str,
    limits: Limits,
    logs: Option<Logs>,
    erased: Arc<dyn Erased>,
    secrets: Arc<OnceLock<Secrets>>,
}

impl AnyGame {
    /// A game whose packets have headers.
    pub fn text<G: TextGame>(name: &'static str) -> Self {
        Self::new(name, Arc::new(Text::<G>(PhantomData)))
    }

    /// A game whose packets have ids.
    pub fn binary<G: BinaryGame>(name: &'static str) -> Self {
        Self::new(name, Arc::new(Binary::<G>(PhantomData)))
    }

    /// Binary messages that are each one `V`, with no sender.
    pub fn value<V: BinaryValue>(name: &'static str) -> Self {
        Self::new(name, Arc::new(Single::<V>::new(name)))
    }

    fn new(name: &'static str, erased: Arc<dyn Erased>) -> Self {
        Self { name, limits: Limits::DEFAULT, logs: erased.logs(), erased, secrets: Arc::default() }
    }

    /// The same game within other limits than the default ones.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// What it is called.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The wire that its packets are on.
    pub fn wire(&self) -> Wire {
        if self.logs.is_some() { Wire::Text } else { Wire::Binary }
    }

    /// How much it accepts.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Whether it has a client and a server, and is not one type of value.
    pub fn has_senders(&self) -> bool {
        matches!(self.erased.catalogue(), Catalogue::Game(_))
    }

    /// The schema of all its packets, or of those that have this sender and this header.
    pub fn schema(&self, from: Option<Sender>, header: Option<&str>) -> Schema {
        let catalogue = self.erased.catalogue();
        let chosen = match header {
            Some(header) => catalogue.find(from, header).collect(),
            None => catalogue.list(from, self.wire()),
        };
        Schema::of_packets(self.name, self.wire(), chosen.iter().map(|it| (it.sender, it.schema)))
    }

    /// Reads one packet. With no `sender` it is tried as the server's and then as the client's.
    pub fn decode(&self, raw: &[u8], sender: Option<Sender>) -> Result<DynamicPacket> {
        let mut origin = Origin::default();
        (origin.raw, origin.sender) = (raw, sender);
        let mut decoded = None;
        self.read(&origin, &mut |row| match row.outcome {
            Outcome::Failed(error) => decoded = Some(Err(error.clone())),
            _ => decoded = DynamicPacket::of(row).map(Ok),
        });
        decoded.unwrap_or_else(|| {
            let expected = format!("a packet of {}", sender.map_or(self.name, Sender::name));
            Err(Error::new(ErrorKind::UnknownPacket, expected, "another").at(0..0))
        })
    }

    /// The line or the message of `packet`. It fails if a field has been given a value that does not fit.
    pub fn encode(&self, packet: &DynamicPacket) -> Result<Vec<u8>> {
        let pick = self.pick(packet.sender, packet.schema.name, packet.returned)?;
        let (mut document, mut bytes) = (Document::default(), Vec::new());
        document.parse(&json::to_string(&packet.fields), &self.limits)?;
        self.build(pick, document.root(), |packet| packet.write(&mut bytes, &self.limits))?;
        Ok(bytes)
    }

    /// Lends `visit` the row of the packet that is the raw bytes of `origin`. It is read as that of
    /// the origin's sender, if there is one.
    pub fn read(&self, origin: &Origin<'_>, visit: &mut dyn FnMut(Row<'_>)) {
        self.erased.read(origin, &self.limits, visit);
    }

    /// Labels each run of the raw bytes of `row` with its field, as far as they can be read.
    pub fn label(&self, row: Row<'_>, receive: &mut dyn FnMut(&Span)) {
        let (shown, sender) = (row.origin.raw, row.origin.sender);
        let raw = row.original.map_or(shown, |original| original);
        if row.origin.schema.is_some() {
            self.erased.label(raw, sender, &self.limits, &mut |span| {
                // A note may name the value.
                if shown[span.range.clone()] == raw[span.range.clone()] {
                    receive(span);
                } else {
                    receive(&Span { note: Some("hidden"), ..span.clone() });
                }
            });
        }
    }

    /// Lends `visit` the same row with its secrets hidden. A row that has none is passed on as it is.
    #[inline(always)]
    pub fn hide_secrets(&self, row: Row<'_>, mut visit: impl FnMut(Row<'_>)) {
        let secrets = self.secrets.get_or_init(|| Secrets::of(&*self.erased, self.wire()));
        if secrets.has_none(row) {
            visit(row);
        } else {
            secrets.hide(row, &*self.erased, &self.limits, &mut visit);
        }
    }

    pub(crate) fn logs(&self) -> Option<&Logs> {
        self.logs.as_ref()
    }

    /// Which packet has this header. `sender` may be left out if only one sender has it.
    pub(crate) fn pick(
        &self,
        sender: Option<Sender>,
        header: &str,
        returned: bool,
    ) -> Result<Pick> {
        let refuse = |key, kind, expected: String, found: String| {
            Err(Error::new(kind, expected, found).within(Step::Field(key)))
        };
        let sender = sender.or(returned.then_some(Sender::Client));
        if returned && (self.wire() == Wire::Binary || sender == Some(Sender::Server)) {
            let expected = "a client's text packet, as only those have the # form";
            return refuse("returned", ErrorKind::Malformed, expected.into(), "another".into());
        }
        let mut known = self.erased.catalogue().find(sender, header);
        match (known.next(), known.next()) {
            (Some(definition), None) => Ok(Pick { definition, returned }),
            (Some(_), Some(_)) => {
                let expected = format!(r#""server" or "client", as both send {}"#, quoted(header));
                refuse("from", ErrorKind::Missing, expected, "neither".into())
            }
            (None, _) => {
                let expected =
                    format!("the header of a {} packet", sender.map_or("known", Sender::name));
                refuse("header", ErrorKind::UnknownPacket, expected, quoted(header))
            }
        }
    }

    /// Makes a packet from its fields in JSON, and gives it to `take`.
    #[inline]
    pub(crate) fn build(
        &self,
        pick: Pick,
        fields: Node<'_>,
        mut take: impl FnMut(&dyn Typed) -> Result<()>,
    ) -> Result<()> {
        let mut taken = Ok(());
        let built = self.erased.build(pick, fields, &mut |packet| taken = take(packet));
        built.map_err(|error| error.within(Step::Field(pick.definition.schema.name))).and(taken)
    }

    /// The line that `fields` stood for in an earlier release.
    #[cold]
    pub(crate) fn superseded(&self, pick: Pick, fields: Node<'_>) -> Option<String> {
        let (sender, header) = (pick.definition.sender?, pick.definition.schema.name);
        (self.logs?.format.superseded)(sender, header, &mut fields.source(), pick.returned)
    }
}
