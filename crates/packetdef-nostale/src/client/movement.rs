//! Moving the character.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Walks to a cell of the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "walk", example = "walk 40 52 0 11")]
pub struct Walk {
    /// The cell's column.
    pub x: i16,
    /// The cell's row.
    pub y: i16,
    /// A check on the two coordinates, which [`Walk::new`] works out.
    pub checksum: i16,
    /// The speed that the client believes it has.
    pub speed: i16,
}

impl Walk {
    /// A walk to a cell, with the checksum that a server expects: `(x + y) % 3 % 2`.
    ///
    /// ```
    /// use packetdef::prelude::*;
    /// use packetdef_nostale::client::Walk;
    ///
    /// assert_eq!(Walk::new(40, 51, 11).to_text()?, "walk 40 51 1 11");
    /// assert_eq!(Walk::new(40, 52, 11).to_text()?, "walk 40 52 0 11");
    /// assert!(!Walk::from_text("walk 40 52 1 11")?.has_valid_checksum());
    /// # Ok::<(), packetdef::Error>(())
    /// ```
    pub const fn new(x: i16, y: i16, speed: i16) -> Self {
        let checksum = ((x as i32 + y as i32) % 3 % 2) as i16;
        Self { x, y, checksum, speed }
    }

    /// Whether the checksum is that of the cell. Some servers disconnect a client if it is not.
    pub const fn has_valid_checksum(&self) -> bool {
        self.checksum == Self::new(self.x, self.y, self.speed).checksum
    }
}

/// Turns an entity that the player controls.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dir", example = "dir 6 1 42")]
pub struct Dir {
    /// Where it faces.
    #[packet(range = 0..=7)]
    pub direction: u8,
    /// What turns.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Makes the character and its mates sit down or stand up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rest", example = "rest 2 1 42 2 7001")]
pub struct Rest {
    /// Who does.
    #[packet(counted, item_separator = ' ')]
    pub entities: Vec<RestingEntity>,
}

/// An entity that sits down or stands up.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RestingEntity {
    /// What it is.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}

/// Asks to go through the portal that the character stands on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "preq", new)]
#[packet(example = "preq")]
#[packet(example = "preq 1")]
pub struct Preq {
    /// 1 in answer to the server's question.
    #[packet(optional, formerly = "unknown_1")]
    pub confirmed: Option<i32>,
}

/// Says once a minute that the client is still there.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pulse")]
#[packet(example = "pulse 180 0")]
#[packet(example = "pulse 180")]
pub struct Pulse {
    /// The seconds since it entered the game.
    pub seconds: i64,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
}
