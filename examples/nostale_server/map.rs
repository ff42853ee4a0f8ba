//! The only map: who stands where, and who is told of it.

use std::time::Duration;

use packetdef_net::{Result, Room, Session};
use packetdef_nostale::server::{At, CMap, Cancel, CancelledAction, Cond, In, Mapout, Mv, Out};
use packetdef_nostale::types::{EntityId, EntityKind, MapId, NpcVnum};
use parking_lot::Mutex;
use tracing::warn;

use crate::character::Character;
use crate::shop;
use crate::world::World;

/// A column and a row.
pub type Cell = (i16, i16);

const MAP: MapId = MapId(1);
const ENTRANCE: Cell = (79, 116);
const PLAYER_SPEED: i16 = 11;

const MONSTER: EntityId = EntityId(1);
const MONSTER_VNUM: NpcVnum = NpcVnum(24);
const PATROL: [Cell; 4] = [(76, 113), (82, 113), (82, 119), (76, 119)];

/// A character on the map.
pub struct Occupant {
    pub character: Character,
    cell: Cell,
}

/// The players and the monster.
pub struct Map {
    pub players: Room<World, Occupant>,
    /// Held for each change and the packets that tell of it. So a newcomer learns of a change
    /// exactly once: in what it is shown on entering, or by a broadcast afterwards.
    scene: Mutex<Scene>,
}

struct Scene {
    monster: Cell,
}

impl Map {
    /// A map with no players.
    pub fn new() -> Self {
        Self { players: Room::new(), scene: Mutex::new(Scene { monster: PATROL[0] }) }
    }

    /// The player with this name.
    pub fn find(&self, name: &str) -> Option<Session<World>> {
        self.players.find(|occupant| occupant.character.name == name)
    }

    /// The player with this id, and its character.
    pub fn player(&self, id: EntityId) -> Option<(Session<World>, Character)> {
        let session = self.players.find(|occupant| occupant.character.id() == id)?;
        let character = self.players.update(session.id(), |occupant| occupant.character.clone())?;
        Some((session, character))
    }

    /// Shows the map to a newcomer, and the newcomer to everybody on it.
    pub fn enter(&self, session: &Session<World>, character: &Character) -> Result {
        let scene = self.scene.lock();
        if self.find(&character.name).is_some() {
            return Err(format!("{} is playing already", character.name).into());
        }

        let (kind, id, (x, y)) = (EntityKind::Player, character.id(), ENTRANCE);
        session.send(&Cancel { target: Some(id), ..Cancel::new(CancelledAction::AutoAttack) })?;
        session.send(&Mapout)?;
        character.introduce(session)?;
        session.send(&At { x, y, ..At::new(id, MAP) })?;
        session.send(&CMap::new(MAP))?;
        session.send(&Cond::new(kind, id, PLAYER_SPEED.into()))?;

        shop::show(session)?;
        session.send(&In::monster(MONSTER_VNUM, MONSTER, scene.monster.0, scene.monster.1))?;
        let mut others = Vec::new();
        self.players.for_each(|_, other| others.push(other.character.standing_at(other.cell)));
        others.iter().try_for_each(|other| session.send(other))?;

        self.players.broadcast(&character.standing_at(ENTRANCE))?;
        self.players.join(session, Occupant { character: character.clone(), cell: ENTRANCE });
        Ok(())
    }

    /// Moves a player, whose own client needs no telling.
    pub fn walk(&self, session: &Session<World>, character: &Character, (x, y): Cell) -> Result {
        let _scene = self.scene.lock();
        self.players.update(session.id(), |occupant| occupant.cell = (x, y));
        let step = Mv { kind: EntityKind::Player, id: character.id(), x, y, speed: PLAYER_SPEED };
        self.players.broadcast_except(session.id(), &step)?;
        Ok(())
    }

    /// Takes a player off the map, if it was on it.
    pub fn leave(&self, session: &Session<World>) -> Result {
        let _scene = self.scene.lock();
        if let Some(Occupant { character, .. }) = self.players.leave(session.id()) {
            self.players.broadcast(&Out { kind: EntityKind::Player, id: character.id() })?;
        }
        Ok(())
    }

    /// Walks the monster round its patrol, for ever.
    pub async fn move_monster(&self) {
        for (x, y) in PATROL.into_iter().cycle().skip(1) {
            tokio::time::sleep(Duration::from_secs(2)).await;
            let mut scene = self.scene.lock();
            scene.monster = (x, y);
            let step = Mv { kind: EntityKind::Monster, id: MONSTER, x, y, speed: 8 };
            if let Err(error) = self.players.broadcast(&step) {
                warn!("{error}");
            }
        }
    }
}
