//! Entities whose scene is not there yet. They wait as bytes, so that there is nothing to leak.

use foldhash::HashMap;
use packetdef::prelude::*;
use packetdef_godot as pg;

use crate::failure::{Failure, Result};

/// A message, after its place in the order of arrival.
type Held = (u64, Vec<u8>);

struct Entity {
    key: String,
    spawn: Held,
    /// By the names that they set, so that an entity that moves takes no more room as it waits.
    updates: HashMap<Vec<String>, Held>,
}

#[derive(Default)]
pub(super) struct Waiting {
    entities: HashMap<u32, Entity>,
    /// Spawns and updates.
    count: usize,
    arrivals: u64,
}

impl Waiting {
    /// Holds an entity whose id is not waiting.
    pub fn spawn(&mut self, entity: &pg::Entity, limit: usize) -> Result {
        check_room(self.count, limit)?;
        let spawn = self.hold(&pg::EntityInfo { entities: vec![entity.clone()] })?;
        let key = entity.parent_scene.to_string();
        self.entities.insert(entity.id, Entity { key, spawn, updates: HashMap::default() });
        self.count += 1;
        Ok(())
    }

    pub fn update(&mut self, update: &pg::UpdateEntity, limit: usize) -> Result {
        let held = self.hold(update)?;
        let entity = self.entities.get_mut(&update.id).ok_or_else(crate::live::unknown)?;
        let names: Vec<_> = update.properties.iter().map(|it| it.name.to_string()).collect();
        if !entity.updates.contains_key(&names) {
            check_room(self.count, limit)?;
            self.count += 1;
        }
        entity.updates.insert(names, held);
        Ok(())
    }

    /// Tells whether the entity was waiting.
    pub fn remove(&mut self, id: u32) -> bool {
        self.entities.remove(&id).inspect(|it| self.count -= 1 + it.updates.len()).is_some()
    }

    /// Gives up the messages of the entities whose keys are ready, in the order of arrival.
    pub fn release(&mut self, is_ready: impl Fn(&str) -> bool) -> Vec<Vec<u8>> {
        let ready = self.entities.extract_if(|_, entity| is_ready(&entity.key));
        let mut held: Vec<_> =
            ready.flat_map(|(_, it)| it.updates.into_values().chain([it.spawn])).collect();
        self.count -= held.len();
        held.sort_unstable_by_key(|&(arrival, _)| arrival);
        held.into_iter().map(|(_, bytes)| bytes).collect()
    }

    fn hold(&mut self, message: &impl ToBinary) -> Result<Held> {
        self.arrivals += 1;
        Ok((self.arrivals, message.to_binary()?))
    }
}

fn check_room(count: usize, limit: usize) -> Result {
    if count >= limit {
        let cause = format!("{count} spawns and updates wait for their scenes already");
        return Err(Failure::new(format!("{cause} (see max_waiting)")));
    }
    Ok(())
}
