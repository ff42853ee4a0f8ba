//! Entities whose scene is not there yet. They wait as data, so that there is nothing to leak.

use std::collections::BTreeMap;

use foldhash::HashMap;
use packetdef_godot as pg;

use crate::failure::{Failure, Result};

/// A message, by its place in the order of arrival and its size. Its spawns share one budget,
/// however long they wait.
pub(super) type Arrival = (u64, usize);

struct Entity {
    arrival: Arrival,
    /// Its place among all spawns.
    turn: u64,
    spawn: pg::Entity<'static>,
    /// By name, so that an entity that moves takes no more room as it waits.
    updates: HashMap<String, (u64, pg::Property<'static>)>,
}

#[derive(Default)]
pub(super) struct Waiting {
    entities: HashMap<u32, Entity>,
    /// Spawns and updated properties.
    count: usize,
    turns: u64,
}

impl Waiting {
    /// Holds an entity whose id is not waiting.
    pub fn spawn(&mut self, entity: &pg::Entity, arrival: Arrival, limit: usize) -> Result {
        take_room(&mut self.count, limit)?;
        self.turns += 1;
        let (spawn, updates) = (entity.clone().into_owned(), HashMap::default());
        self.entities.insert(entity.id, Entity { arrival, turn: self.turns, spawn, updates });
        Ok(())
    }

    pub fn has(&self, id: u32) -> bool {
        self.entities.contains_key(&id)
    }

    pub fn update(&mut self, id: u32, property: &pg::Property, limit: usize) -> Result {
        let updates = &mut self.entities.get_mut(&id).ok_or_else(crate::live::unknown)?.updates;
        if !updates.contains_key(&*property.name) {
            take_room(&mut self.count, limit)?;
        }
        self.turns += 1;
        updates.insert(property.name.to_string(), (self.turns, property.clone().into_owned()));
        Ok(())
    }

    /// Tells whether the entity was waiting.
    pub fn remove(&mut self, id: u32) -> bool {
        self.entities.remove(&id).inspect(|it| self.count -= 1 + it.updates.len()).is_some()
    }

    /// Gives up the entities whose keys are ready, under the messages that brought them.
    pub fn release(
        &mut self,
        is_ready: impl Fn(&str) -> bool,
    ) -> BTreeMap<Arrival, pg::Changes<'static>> {
        let ready = self.entities.extract_if(|_, entity| is_ready(&entity.spawn.parent_scene));
        let mut ready: Vec<_> = ready.map(|(_, entity)| entity).collect();
        ready.sort_unstable_by_key(|entity| entity.turn);
        let mut messages = BTreeMap::<_, pg::Changes>::new();
        for Entity { arrival, spawn, updates, .. } in ready {
            self.count -= 1 + updates.len();
            let in_turn: BTreeMap<_, _> = updates.into_values().collect();
            let changes = messages.entry(arrival).or_default();
            let update =
                pg::UpdateEntity { id: spawn.id, properties: in_turn.into_values().collect() };
            changes.updated.extend(Some(update).filter(|it| !it.properties.is_empty()));
            changes.spawned.push(spawn);
        }
        messages
    }
}

fn take_room(count: &mut usize, limit: usize) -> Result {
    if *count >= limit {
        let cause = format!("{count} spawns and updates wait for their scenes already");
        return Err(Failure::new(format!("{cause} (see max_waiting)")));
    }
    *count += 1;
    Ok(())
}
