//! The one character that every account has, and the packets that show it.

use packetdef::prelude::*;
use packetdef_net::{Result, Session};
use packetdef_nostale::server::{CInfo, CInfoReset, ClassLabel, Clist, In, Stat, Tit};
use packetdef_nostale::types::{Appearance, EntityId, MessageId};

use crate::map::Cell;
use crate::world::World;

/// The client's own word for the first class.
const ADVENTURER: MessageId = MessageId(35);

/// What others may know of a character.
#[derive(Clone, Default)]
pub struct Character {
    number: i64,
    pub name: CompactString,
}

impl Character {
    /// Its place in the account's list.
    pub const SLOT: u8 = 0;
    /// Nobody gains experience here.
    pub const LEVEL: i16 = 1;

    /// It takes the account's name, if that is one that every code page can show.
    pub fn new(number: i64, account: &str) -> Self {
        let is_plain = account.len() <= 15 && account.chars().all(|c| c.is_ascii_alphanumeric());
        let name = if is_plain { account.into() } else { format!("Player_{number}").into() };
        Self { number, name }
    }

    /// What packets call it.
    pub fn id(&self) -> EntityId {
        EntityId(self.number)
    }

    /// Its line in the character list.
    pub fn listing(&self) -> Clist {
        Clist::new(Self::SLOT, &self.name, Appearance::new(), Self::LEVEL)
    }

    /// Tells its own player who it is.
    pub fn introduce(&self, session: &Session<World>) -> Result {
        let name = self.name.clone();
        session.send(&Tit { class: ClassLabel::Message { id: ADVENTURER }, name: name.clone() })?;
        session.send(&CInfo::new(name, self.id()))?;
        session.send(&CInfoReset)?;
        Ok(session.send(&Stat::new(100, 100, 200, 200))?)
    }

    /// What shows it to another player.
    pub fn standing_at(&self, (x, y): Cell) -> In {
        In::player(self.name.clone(), self.id(), x, y)
    }
}
