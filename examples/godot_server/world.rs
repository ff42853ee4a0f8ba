//! What happens: things rise from a fountain, circle outwards and fade. It knows no network.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use packetdef_godot::{Changes, EntityData, EntityTable};
use packetdef_net::Result;

use crate::models;

/// The client's key for the node that entities go under.
const SCENE: &str = "plaza";
/// The ticks for which a thing flies.
const LIFETIME: u64 = 180;
/// The ticks between one thing and the next.
const SPACING: u64 = 6;
/// The turn between one thing and the next, at which no two share a path.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub struct World {
    /// Whether the last tick has been.
    pub is_still: bool,
    table: EntityTable,
    /// The oldest is first.
    flying: VecDeque<Flight>,
    now: u64,
    heading: f32,
}

struct Flight {
    id: u32,
    start: u64,
    heading: f32,
}

impl World {
    /// A world that is in full swing already.
    pub fn new() -> Result<Self> {
        let mut table = EntityTable::new();
        table.spawn(SCENE, models::fountain()?)?;
        let mut world =
            Self { is_still: false, table, flying: VecDeque::new(), now: 0, heading: 0.0 };
        for _ in 0..LIFETIME {
            world.tick()?;
        }
        Ok(world)
    }

    /// The messages that bring a new client to the last tick.
    pub fn snapshot(&self) -> Vec<Changes<'static>> {
        self.table.snapshot()
    }

    /// Moves on, and gives the messages that say what has changed.
    pub fn tick(&mut self) -> Result<Vec<Changes<'static>>> {
        if self.now.is_multiple_of(SPACING) {
            self.launch()?;
        }
        while let Some(over) =
            self.flying.pop_front_if(|flight| self.now - flight.start >= LIFETIME)
        {
            self.table.remove(over.id)?;
        }
        for &Flight { id, start, heading } in &self.flying {
            let age = (self.now - start) as f32 / LIFETIME as f32;
            let arc = (age * PI).sin();
            let (radius, angle) = (6.0 * age, heading + 2.0 * age);
            let height = 1.7 * (1.0 - age) + 2.4 * arc + 0.2;
            self.table.update(
                id,
                "position",
                [radius * angle.cos(), height, radius * angle.sin()],
            )?;
            self.table.update(id, "rotation", [5.0 * age, 3.0 * angle, 0.0])?;
            self.table.update(id, "scale", [(4.0 * arc).clamp(0.05, 1.0); 3])?;
        }
        self.now += 1;
        Ok(self.table.tick())
    }

    fn launch(&mut self) -> Result {
        self.heading = (self.heading + GOLDEN_ANGLE) % TAU;
        let model = match self.now / SPACING % 3 {
            0 => models::planet(self.heading)?.into(),
            1 => models::gem(self.heading)?.into(),
            _ => EntityData::file("res://crate.tscn"),
        };
        let id = self.table.spawn(SCENE, model)?;
        self.flying.push_back(Flight { id, start: self.now, heading: self.heading });
        Ok(())
    }
}
