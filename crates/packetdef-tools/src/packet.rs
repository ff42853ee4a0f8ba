//! A packet of any game that owns its data.

use packetdef::game::{Outcome, Sender};
use packetdef::reflect::OwnedValue;
use packetdef::schema::PacketSchema;

use crate::row::Row;

/// A packet of any type, which borrows nothing and can be changed.
///
/// ```
/// use packetdef_nostale::NosTale;
/// use packetdef_tools::AnyGame;
///
/// let game = AnyGame::text::<NosTale>("nostale");
/// let mut packet = game.decode(b"inv 1 0.1012.7", None)?;
/// *packet.fields.get_mut("items[0].amount").expect("it has one item") = 99.into();
/// assert_eq!(game.encode(&packet)?, b"inv 1 0.1012.99");
/// # Ok::<(), packetdef::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct DynamicPacket {
    /// Who sends it, unless its game has no senders.
    pub sender: Option<Sender>,
    /// Its definition.
    pub schema: &'static PacketSchema,
    /// Whether it is in the `#` form.
    pub returned: bool,
    /// Its fields.
    pub fields: OwnedValue,
}

impl DynamicPacket {
    /// A copy of the packet of `row`, if that is typed.
    pub fn of(row: Row<'_>) -> Option<Self> {
        let Outcome::Typed(packet) = row.outcome else { return None };
        let (sender, schema) = (row.origin.sender, row.origin.schema?);
        Some(Self { sender, schema, returned: packet.returned(), fields: packet.fields().into() })
    }
}

impl PartialEq for DynamicPacket {
    fn eq(&self, other: &Self) -> bool {
        (self.sender, self.schema.name, self.returned, &self.fields)
            == (other.sender, other.schema.name, other.returned, &other.fields)
    }
}
