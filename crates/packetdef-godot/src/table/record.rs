//! One entity: what the clients know of it, and what they will hear at the next tick.

use packetdef::SmallVec;

use crate::{Entity, Property, Value};

/// Most entities only move, and in a large table each pointer followed is a cache miss.
type Updates = SmallVec<[Property<'static>; 1]>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Spawned since the last tick.
    New,
    Known,
    /// Removed since the last tick. Until the next, a snapshot still has it.
    Removed,
}

#[derive(Debug, Clone)]
pub(super) struct Record {
    pub entity: Entity<'static>,
    pub stage: Stage,
    /// The updates that have been sent: each name once, in the order in which they were last set.
    pub told: Updates,
    /// Those that have not, likewise.
    pending: Updates,
    is_touched: bool,
}

impl Record {
    pub fn new(entity: Entity<'static>) -> Self {
        Self {
            entity,
            stage: Stage::New,
            told: Updates::new(),
            pending: Updates::new(),
            is_touched: true,
        }
    }

    /// Tells whether this is its first change since the last tick.
    pub fn touch(&mut self) -> bool {
        !std::mem::replace(&mut self.is_touched, true)
    }

    pub fn set(&mut self, property: Property<'static>) {
        set_last(&mut self.pending, property);
    }

    pub fn property(&self, name: &str) -> Option<&Value<'static>> {
        let history = self.entity.data.properties().iter().chain(&self.told).chain(&self.pending);
        history.rev().find(|property| property.name == name).map(|property| &property.value)
    }

    /// Gives `send` each pending update that changes something, and counts it as told.
    pub fn commit(&mut self, mut send: impl FnMut(Property<'static>)) {
        self.is_touched = false;
        for property in self.pending.drain(..) {
            let mut history = self.entity.data.properties().iter().chain(&self.told).rev();
            let latest = history.find(|earlier| overlap(&earlier.name, &property.name));
            if latest != Some(&property) {
                send(property.clone());
                set_last(&mut self.told, property);
            }
        }
    }
}

fn set_last(properties: &mut Updates, property: Property<'static>) {
    properties.retain(|earlier| earlier.name != property.name);
    properties.push(property);
}

/// Whether setting one of two properties can change the other, as `transform` changes `position`.
/// Setting `position` again is then a change, even to the value that it was last given.
fn overlap(a: &str, b: &str) -> bool {
    let (position, rotation, scale) = (1, 2, 4);
    let parts = |name: &str| match name.strip_prefix("global_").unwrap_or(name) {
        "transform" => position | rotation | scale,
        "basis" => rotation | scale,
        "position" => position,
        "rotation" | "rotation_degrees" | "quaternion" => rotation,
        "scale" | "skew" => scale,
        _ => 0u8,
    };
    a == b || parts(a) & parts(b) != 0
}
