//! The definitions that a game has.

use packetdef::game::{Game, Sender};
use packetdef::schema::{PacketSchema, ProtocolSchema, Wire};

#[derive(Clone, Copy)]
pub(crate) enum Catalogue {
    /// The packets of each sender.
    Game(fn(Sender) -> &'static ProtocolSchema),
    /// One type, which has no sender.
    Single(&'static PacketSchema),
}

#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub(crate) sender: Option<Sender>,
    /// Its place among the packets of its sender.
    pub(crate) position: usize,
    pub(crate) schema: &'static PacketSchema,
}

impl Catalogue {
    pub(super) fn of<G: Game>() -> Self {
        Self::Game(G::schema)
    }

    /// What `header` picks for each sender, or for the one given.
    pub(crate) fn find(
        self,
        given: Option<Sender>,
        header: &str,
    ) -> impl Iterator<Item = Definition> {
        let found = match self {
            Self::Game(protocol) => Sender::BOTH.map(|sender| {
                let protocol =
                    given.is_none_or(|given| given == sender).then(|| protocol(sender))?;
                let (position, schema) = protocol.find(header)?;
                Some(Definition { sender: Some(sender), position, schema })
            }),
            Self::Single(schema) => [
                (schema.name == header).then_some(Definition { sender: None, position: 0, schema }),
                None,
            ],
        };
        found.into_iter().flatten()
    }

    /// Every definition that can be read on `wire`, or those of the sender given.
    pub(crate) fn list(self, given: Option<Sender>, wire: Wire) -> Vec<Definition> {
        let protocol = match self {
            Self::Game(protocol) => protocol,
            Self::Single(schema) => return self.find(given, schema.name).collect(),
        };
        let senders =
            Sender::BOTH.into_iter().filter(|&sender| given.is_none_or(|given| given == sender));
        let visible = |sender| {
            let definition =
                move |(position, schema)| Definition { sender: Some(sender), position, schema };
            protocol(sender).visible(wire).map(definition)
        };
        senders.flat_map(visible).collect()
    }
}
