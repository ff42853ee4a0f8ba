//! The one character that every account has, and the packets that show it.

use packetdef::prelude::*;
use packetdef_nostale::server::{CInfo, Clist, In, Player};
use packetdef_nostale::types::{Appearance, Class, EntityId, Gender, HairStyle};

use crate::map::Cell;

const APPEARANCE: Appearance = Appearance {
    gender: Gender::Female,
    hair_style: HairStyle::A,
    hair_colour: 9,
    class: Class::Adventurer,
};

/// What others see of any character: level 1, unhurt, with no equipment, fairy or family.
const NEWCOMER: &str = "in 1 Name - 0 0 0 2 0 0 0 0 0 -1.-1.-1.-1.-1.-1.-1.-1.-1.-1 100 100 0 -1 \
    0 0 0 0 0 0 0 0 -1 - 1 0 0 0 0 1 0 0|0|0 0 0 10 0 0";

/// Who a session plays.
#[derive(Clone, Default)]
pub struct Character {
    number: i64,
    pub name: CompactString,
}

impl Character {
    /// Its place in the account's list.
    pub const SLOT: u8 = 0;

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
        Clist::new(Self::SLOT, &self.name, APPEARANCE, 1)
    }

    /// What tells its own player who it is.
    pub fn introduction(&self) -> packetdef::Result<CInfo> {
        let newcomer = CInfo::from_text("c_info Name - -1 -1 - 0 0 0 0 0 0 1 0 0 0 0 0 0")?;
        Ok(CInfo { id: self.id(), name: self.name.clone(), appearance: APPEARANCE, ..newcomer })
    }

    /// What shows it to another player.
    pub fn standing_at(&self, (x, y): Cell) -> packetdef::Result<In> {
        let In::Player(newcomer) = In::from_text(NEWCOMER)? else { unreachable!("1 is a player") };
        let (id, name) = (self.id(), self.name.clone());
        Ok(In::Player(Box::new(Player { id, name, x, y, appearance: APPEARANCE, ..*newcomer })))
    }
}
