//! One entity: what the clients know of it, and what they will hear at the next tick.

use std::sync::OnceLock;

use packetdef::SmallVec;

use crate::{Entity, EntityData, Node, Property, Value, reserved};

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
    /// As it was spawned.
    pub entity: Entity<'static>,
    pub stage: Stage,
    /// The updates that have been sent: each name once, in the order in which they were last set.
    pub told: Updates,
    /// Those that have not, likewise.
    pending: Updates,
    /// The entity with its updates in it, if that has been asked for since the last.
    merged: OnceLock<Box<Entity<'static>>>,
    is_touched: bool,
}

impl Record {
    pub fn new(entity: Entity<'static>) -> Self {
        Self {
            entity,
            stage: Stage::New,
            told: Updates::new(),
            pending: Updates::new(),
            merged: OnceLock::new(),
            is_touched: true,
        }
    }

    /// Tells whether this is its first change since the last tick.
    pub fn touch(&mut self) -> bool {
        !std::mem::replace(&mut self.is_touched, true)
    }

    pub fn set(&mut self, property: Property<'static>) {
        self.merged.take();
        set_last(&mut self.pending, property);
    }

    pub fn property(&self, name: &str) -> Option<&Value<'static>> {
        let history = self.entity.data.properties().iter().chain(&self.told).chain(&self.pending);
        history.rev().find(|property| property.name == name).map(|property| &property.value)
    }

    /// The entity as it is now. A scene's path that has been updated becomes an instance of it.
    pub fn current(&self) -> &Entity<'static> {
        if self.told.is_empty() && self.pending.is_empty() {
            return &self.entity;
        }
        self.merged.get_or_init(|| {
            let Entity { id, parent_scene, data } = self.entity.clone();
            let mut node = match data {
                EntityData::InlineNode(node) => node,
                EntityData::FilesystemNode { path } => {
                    let scene =
                        Property { name: reserved::INSTANCE.into(), value: Value::file(path) };
                    Node { properties: vec![scene], ..Node::new("") }
                }
            };
            for update in self.told.iter().chain(&self.pending) {
                // A resource stays, as the values after it may know it by its number.
                node.properties.retain(|old| {
                    old.name != update.name || !matches!(old.value, Value::Variant { .. })
                });
                node.append(update.clone());
            }
            Box::new(Entity { id, parent_scene, data: node.into() })
        })
    }

    /// Gives `send` each pending update that could change something, and counts it as told.
    pub fn commit(&mut self, mut send: impl FnMut(Property<'static>)) {
        self.is_touched = false;
        let mut pending = std::mem::take(&mut self.pending);
        pending.reverse();
        while let Some(property) = pending.pop() {
            if !self.still_holds(&property, &pending) {
                send(property.clone());
                set_last(&mut self.told, property);
            }
        }
        self.pending = pending;
    }

    /// Whether the clients were given this value, and nothing since that could have changed it.
    /// What is `to_come` in this tick does not count, as it would change the value again anyway.
    fn still_holds(&self, property: &Property, to_come: &[Property]) -> bool {
        let mut history = self.entity.data.properties().iter().chain(&self.told).rev();
        let latest = history.find(|earlier| {
            earlier.name == property.name
                || could_change(&earlier.name, &property.name)
                    && !to_come.iter().any(|next| next.name == earlier.name)
        });
        latest == Some(property)
    }
}

fn set_last(properties: &mut Updates, property: Property<'static>) {
    properties.retain(|earlier| earlier.name != property.name);
    properties.push(property);
}

/// Whether setting one property could change another, as `progress_ratio` changes `progress`. Any
/// setter may, a script's too, so the answer is yes unless the engine is known to keep them apart.
fn could_change(set: &str, other: &str) -> bool {
    let (position, rotation, scale) = (1, 2, 4);
    let parts = |name: &str| match name.strip_prefix("global_").unwrap_or(name) {
        "transform" => position | rotation | scale,
        "basis" => rotation | scale,
        "position" => position,
        "rotation" | "rotation_degrees" | "quaternion" => rotation,
        "scale" | "skew" => scale,
        _ => 0u8,
    };
    match (parts(set), parts(other)) {
        (0, _) => !reserved::needs_spawn(set) && !set.starts_with("metadata/"),
        // These place a node too, so setting one again moves it back.
        (_, 0) => ["offset", "anchor", "progress", "size"].iter().any(|it| other.contains(it)),
        (set, other) => set & other != 0,
    }
}
