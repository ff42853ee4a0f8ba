//! A server's entities, and what its clients must be told of them. It does no I/O.
//!
//! An entity is kept as it was spawned, with its updates beside it. A snapshot replays both, so a
//! client that joins late does just what one that followed along has done.

mod batch;
mod record;

use foldhash::HashMap;

use crate::{Changes, Entity, EntityData, IntoValue, Name, Property, Value};
use batch::Batch;
use record::{Record, Stage};

/// Why a change was refused. The table is then as it was.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The entity was never spawned, or has been removed.
    #[error("there is no entity {0}")]
    UnknownEntity(u32),
    /// One entity, or one property's value, does not fit in a message.
    #[error(
        "this needs a message of {size} bytes, and the limit is {limit}: raise it with \
         `EntityTable::with_message_size`, and `inbound_buffer_size` on each client to match"
    )]
    TooLarge {
        /// The size of the smallest message that would hold it.
        size: usize,
        /// The table's limit.
        limit: usize,
    },
    /// All 2^32 ids have been used.
    #[error("no entity id is left")]
    OutOfIds,
    /// The value cannot be written, or no client would accept it.
    #[error(transparent)]
    Unwritable(#[from] packetdef::Error),
}

/// The entities of a world. A tick costs what has changed, however many there are.
#[derive(Debug, Clone)]
pub struct EntityTable {
    records: HashMap<u32, Record>,
    /// The entities that have something to tell, each once, in the order of their first change.
    touched: Vec<u32>,
    last_id: u32,
    message_size: usize,
}

impl Default for EntityTable {
    fn default() -> Self {
        Self::new()
    }
}

impl EntityTable {
    /// An empty table whose messages have at most 65,535 bytes, which is Godot's default limit.
    pub fn new() -> Self {
        Self::with_message_size(65_535)
    }

    /// An empty table with another limit, of up to 16 MiB.
    pub fn with_message_size(message_size: usize) -> Self {
        let message_size = message_size.min(packetdef::Limits::DEFAULT.binary_message);
        Self { records: HashMap::default(), touched: Vec::new(), last_id: 0, message_size }
    }

    /// Adds an entity to the scene that the game calls `parent_scene`. No id is given out twice.
    pub fn spawn<'a>(
        &mut self,
        parent_scene: &str,
        data: impl Into<EntityData<'a>>,
    ) -> Result<u32, TableError> {
        let id = self.last_id.checked_add(1).ok_or(TableError::OutOfIds)?;
        let entity = Entity::new(id, parent_scene.to_owned(), data.into().into_owned());
        let mut alone = Changes { spawned: vec![entity], ..Changes::default() };
        batch::check(&alone, self.message_size)?;
        alone.spawned.iter().try_for_each(|entity| entity.data.check())?;
        self.records.extend(alone.spawned.pop().map(|entity| (id, Record::new(entity))));
        self.touched.push(id);
        self.last_id = id;
        Ok(id)
    }

    /// Sets a property of an entity's root node. A value that it has been sent already is not sent
    /// again, unless a property that was set since could have changed it.
    pub fn update<'a>(
        &mut self,
        id: u32,
        name: impl Into<Name<'static>>,
        value: impl IntoValue<'a>,
    ) -> Result<(), TableError> {
        let record = self.records.get_mut(&id).filter(|record| record.stage != Stage::Removed);
        let record = record.ok_or(TableError::UnknownEntity(id))?;
        let property = Property { name: name.into(), value: value.into_value()?.into_owned() };
        batch::check_property(&property, self.message_size)?;
        property.check_update()?;
        record.set(property);
        if record.touch() {
            self.touched.push(id);
        }
        Ok(())
    }

    /// Removes an entity.
    pub fn remove(&mut self, id: u32) -> Result<(), TableError> {
        let record = self.records.get_mut(&id).ok_or(TableError::UnknownEntity(id))?;
        match record.stage {
            Stage::Removed => return Err(TableError::UnknownEntity(id)),
            // No client has heard of it.
            Stage::New => _ = self.records.remove(&id),
            Stage::Known => {
                record.stage = Stage::Removed;
                self.touched.extend(record.touch().then_some(id));
            }
        }
        Ok(())
    }

    /// The entity with its updates in it, unless it has been removed.
    pub fn get(&self, id: u32) -> Option<&Entity<'static>> {
        self.living(id).map(Record::current)
    }

    /// The value that a property of the entity's root was last given, by an update or by the spawn.
    pub fn property(&self, id: u32, name: &str) -> Option<&Value<'static>> {
        self.living(id)?.property(name)
    }

    fn living(&self, id: u32) -> Option<&Record> {
        self.records.get(&id).filter(|record| record.stage != Stage::Removed)
    }

    /// What has changed since the last tick, for every client that has had a snapshot. It is no
    /// message if nothing has, and more than one only if one would be too large or spawn too much.
    pub fn tick(&mut self) -> Vec<Changes<'static>> {
        let mut batch = Batch::new(self.message_size, false);
        for id in self.touched.drain(..) {
            let Some(record) = self.records.get_mut(&id) else { continue };
            match std::mem::replace(&mut record.stage, Stage::Known) {
                Stage::Removed => {
                    self.records.remove(&id);
                    batch.remove(id);
                }
                Stage::New => {
                    record.commit(drop);
                    batch.spawn(&record.entity, &record.told);
                }
                Stage::Known => record.commit(|property| batch.update(id, property)),
            }
        }
        batch.finish()
    }

    /// The world as the last tick left it, for a client that joins or comes back. The next tick
    /// follows on from it, so send it, and add the client to the receivers, between two ticks.
    pub fn snapshot(&self) -> Vec<Changes<'static>> {
        let mut known: Vec<_> =
            self.records.values().filter(|record| record.stage != Stage::New).collect();
        known.sort_unstable_by_key(|record| record.entity.id);
        let mut batch = Batch::new(self.message_size, true);
        known.iter().for_each(|record| batch.spawn(&record.entity, &record.told));
        batch.finish()
    }
}
