//! The server's messages that are about entities.

use packetdef::prelude::*;
use packetdef_godot as pg;

use crate::failure::Result;

/// One of them.
pub enum Incoming<'a> {
    Spawn(pg::EntityInfo<'a>),
    Update(pg::UpdateEntity<'a>),
    Removal(pg::RemoveEntities),
    Changes(pg::Changes<'a>),
}

impl<'a> Incoming<'a> {
    /// It is `None` for any other id, whose bytes only the game can read.
    pub fn parse(bytes: &'a [u8]) -> Result<Option<Self>> {
        Ok(Some(match bytes.first() {
            Some(3) => Self::Spawn(FromBinary::from_binary(bytes)?),
            Some(36) => Self::Update(FromBinary::from_binary(bytes)?),
            Some(200) => Self::Removal(FromBinary::from_binary(bytes)?),
            Some(201) => Self::Changes(FromBinary::from_binary(bytes)?),
            _ => return Ok(None),
        }))
    }
}

impl<'a> From<Incoming<'a>> for pg::Changes<'a> {
    fn from(message: Incoming<'a>) -> Self {
        match message {
            Incoming::Spawn(info) => Self { spawned: info.entities, ..Self::default() },
            Incoming::Update(update) => Self { updated: vec![update], ..Self::default() },
            Incoming::Removal(removal) => Self { removed: removal.ids, ..Self::default() },
            Incoming::Changes(changes) => changes,
        }
    }
}
