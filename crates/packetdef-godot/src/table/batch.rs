//! Packing changes into as few messages as the limit on their size allows.

use packetdef::ToBinary;

use super::TableError;
use crate::{Changes, Entity, Property, UpdateEntity, Value};

/// The most that a message takes besides its items: an id, a flag and three counts.
const MESSAGE_OVERHEAD: usize = 1 + 1 + 3 * 4;
/// The most that an update takes besides its properties: an id and a count.
const UPDATE_OVERHEAD: usize = 4 + 4;
/// A client bounds the work that one message asks of the engine, and 64 KiB can hold thousands of
/// spawns. With so few, each has a fair share of that.
const SPAWNS: usize = 64;

/// Checks that the one item of `alone` can be written, and fits in any message that has no other.
pub(super) fn check(alone: &Changes<'_>, limit: usize) -> Result<(), TableError> {
    let items = alone.binary_size() - <Changes>::default().binary_size();
    check_size(items, limit)?;
    Ok(alone.to_binary().map(drop)?)
}

pub(super) fn check_property(property: &Property<'static>, limit: usize) -> Result<(), TableError> {
    check_size(UPDATE_OVERHEAD + property.binary_size(), limit)?;
    // Only its size can stop a Variant from being written, and nearly every update is one.
    if !matches!(property.value, Value::Variant { .. }) {
        let update = UpdateEntity { id: 0, properties: vec![property.clone()] };
        check(&Changes { updated: vec![update], ..Changes::default() }, limit)?;
    }
    Ok(())
}

fn check_size(items: usize, limit: usize) -> Result<(), TableError> {
    let size = MESSAGE_OVERHEAD + items;
    if size > limit { Err(TableError::TooLarge { size, limit }) } else { Ok(()) }
}

pub(super) struct Batch {
    messages: Vec<Changes<'static>>,
    /// What the last message can still take.
    room: usize,
    limit: usize,
}

impl Batch {
    pub fn new(limit: usize, reset: bool) -> Self {
        let messages = Vec::from_iter(reset.then(|| Changes { reset, ..Changes::default() }));
        Self {
            room: if reset { limit.saturating_sub(MESSAGE_OVERHEAD) } else { 0 },
            messages,
            limit,
        }
    }

    /// Begins a new message, unless the last has room for `size` bytes.
    fn make_room(&mut self, size: usize) {
        if size > self.room {
            self.messages.push(Changes::default());
            self.room = self.limit.saturating_sub(MESSAGE_OVERHEAD);
        }
    }

    /// The message that takes an item of `size` bytes.
    fn with_room(&mut self, size: usize) -> &mut Changes<'static> {
        self.make_room(size);
        self.room = self.room.saturating_sub(size);
        self.messages.last_mut().expect("there is room only in a message")
    }

    pub fn remove(&mut self, id: u32) {
        self.with_room(size_of_val(&id)).removed.push(id);
    }

    /// The updates go in the same message if they can, so that the node enters the tree with them.
    pub fn spawn(&mut self, entity: &Entity<'static>, updates: &[Property<'static>]) {
        if self.messages.last().is_some_and(|message| message.spawned.len() == SPAWNS) {
            self.room = 0;
        }
        let size = entity.binary_size();
        if !updates.is_empty() {
            let updates: usize = updates.iter().map(ToBinary::binary_size).sum();
            self.make_room(size + UPDATE_OVERHEAD + updates);
        }
        self.with_room(size).spawned.push(entity.clone());
        updates.iter().for_each(|property| self.update(entity.id, property.clone()));
    }

    pub fn update(&mut self, id: u32, property: Property<'static>) {
        let size = property.binary_size();
        let open = self.messages.last_mut().and_then(|message| message.updated.last_mut());
        match open.filter(|update| update.id == id && size <= self.room) {
            Some(update) => {
                update.properties.push(property);
                self.room -= size;
            }
            None => self
                .with_room(UPDATE_OVERHEAD + size)
                .updated
                .push(UpdateEntity { id, properties: vec![property] }),
        }
    }

    pub fn finish(self) -> Vec<Changes<'static>> {
        self.messages
    }
}
