//! The entities of one client, and what messages do to them.
//!
//! The game's code runs in the middle of a message, in signals and in entities' scripts. It can
//! read the entities and map scenes at once. All else that it asks for is a [`Job`] that waits its
//! turn, and no borrow that it could need is held while it runs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use godot::prelude::*;
use indexmap::IndexMap;
use packetdef_godot as pg;

use super::waiting::{Arrival, Waiting};
use super::{EntityClient, emit, report};
use crate::catalog::Target;
use crate::failure::{Failure, Result};
use crate::live;
use crate::message::Incoming;
use crate::read::{Build, Reader};
use crate::rules::Rules;

pub(super) enum Job {
    Message(PackedByteArray),
    /// Spawns the waiting entities whose scenes are there.
    Release,
    Clear,
}

/// What the client was set to when it was given a job.
pub(super) struct Settings {
    pub rules: Arc<Rules>,
    pub max_waiting: usize,
}

struct Entity {
    id: InstanceId,
    root: RefCell<Target>,
    /// The number of the last message that updated it.
    updated_by: Cell<u64>,
}

#[derive(Default)]
pub(super) struct World {
    /// Only the job that is running changes them, and not while the game's code runs.
    /// They lie in the order of their spawns, which is the order of most updates too.
    entities: RefCell<IndexMap<u32, Entity, RandomState>>,
    scenes: RefCell<HashMap<String, Gd<Node>>>,
    /// Whether entities wait for a scene that is mapped, but still entering the tree.
    is_early: Cell<bool>,
    jobs: RefCell<VecDeque<(Job, Settings)>>,
    /// It is borrowed for as long as jobs are running.
    backstage: RefCell<Backstage>,
}

/// What only jobs use.
#[derive(Default)]
struct Backstage {
    reader: Reader,
    waiting: Waiting,
    messages: u64,
}

impl World {
    pub fn node(&self, id: u32) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.entities.borrow().get(&id)?.id).ok()
    }

    /// The entities whose nodes are alive, in order.
    pub fn ids(&self) -> Vec<u32> {
        let entities = self.entities.borrow();
        let alive = entities.iter().filter(|(_, entity)| entity.id.lookup_validity());
        let mut ids: Vec<_> = alive.map(|(&id, _)| id).collect();
        ids.sort_unstable();
        ids
    }

    pub fn map(&self, key: String, parent: Option<Gd<Node>>) {
        let mut scenes = self.scenes.borrow_mut();
        match parent {
            Some(parent) => scenes.insert(key, parent),
            None => scenes.remove(&key),
        };
    }

    /// Whether a [`Job::Release`] is due though no scene has been mapped since the last.
    pub fn take_retry(&self) -> bool {
        self.is_early.take()
    }

    fn scene(&self, key: &str) -> Option<Gd<Node>> {
        let scene = self.scenes.borrow().get(key).filter(|it| it.is_instance_valid())?.clone();
        // A node takes no children while it is making its own ready.
        if scene.is_inside_tree() && !scene.is_node_ready() {
            self.is_early.set(true);
            return None;
        }
        (!scene.is_queued_for_deletion()).then_some(scene)
    }

    /// Does a job now or, if one is running, after it.
    pub fn submit(&self, client: &Gd<EntityClient>, job: Job, settings: Settings) {
        self.jobs.borrow_mut().push_back((job, settings));
        let Ok(mut backstage) = self.backstage.try_borrow_mut() else { return };
        let next = || self.jobs.borrow_mut().pop_front().filter(|_| client.is_instance_valid());
        while let Some((job, settings)) = next() {
            self.run(client, &mut backstage, job, &settings);
        }
    }

    fn run(
        &self,
        client: &Gd<EntityClient>,
        backstage: &mut Backstage,
        job: Job,
        settings: &Settings,
    ) {
        let Backstage { reader, waiting, messages } = backstage;
        let mut apply = |waiting: &mut Waiting, changes: &pg::Changes, arrival: Arrival| {
            let (build, max_waiting) =
                (reader.message(&settings.rules, arrival.1), settings.max_waiting);
            Run { world: self, client, build, waiting, max_waiting, arrival }.changes(changes);
        };
        *messages += 1;
        match job {
            Job::Message(bytes) => match Incoming::parse(bytes.as_slice()) {
                Ok(Some(message)) => apply(waiting, &message.into(), (*messages, bytes.len())),
                Ok(None) => emit(client, "message_received", vslice![bytes]),
                Err(failure) => report(client, &failure),
            },
            Job::Release => {
                for (arrival, changes) in waiting.release(|key| self.scene(key).is_some()) {
                    apply(waiting, &changes, arrival);
                }
            }
            Job::Clear => {
                apply(waiting, &pg::Changes { reset: true, ..Default::default() }, (0, 0))
            }
        }
    }
}

/// The properties of several updates, by entity.
fn by_entity<'d>(
    updates: impl IntoIterator<Item = &'d pg::UpdateEntity<'d>>,
) -> BTreeMap<u32, Vec<&'d pg::Property<'d>>> {
    let mut properties = BTreeMap::<_, Vec<_>>::new();
    updates.into_iter().for_each(|it| properties.entry(it.id).or_default().extend(&it.properties));
    properties
}

/// One message under way.
struct Run<'a, 'd> {
    world: &'a World,
    client: &'a Gd<EntityClient>,
    build: Build<'a, 'd>,
    waiting: &'a mut Waiting,
    max_waiting: usize,
    arrival: Arrival,
}

impl<'d> Run<'_, 'd> {
    fn changes(&mut self, changes: &'d pg::Changes<'d>) {
        if changes.reset {
            *self.waiting = Waiting::default();
            self.world.ids().into_iter().for_each(|id| self.discard(id));
            self.world.entities.borrow_mut().clear();
        }
        for &id in &changes.removed {
            let outcome = self.remove(id);
            self.tell(id, outcome.err());
        }
        let early = by_entity(changes.updated.iter().take_while(|_| !changes.spawned.is_empty()));
        for entity in &changes.spawned {
            let outcome = self.spawn(entity, early.get(&entity.id).map_or(&[], |it| it));
            self.tell(entity.id, outcome.err());
        }
        // A setter may redo all of its entity's work, so further updates of one are taken together.
        let mut further = Vec::new();
        for update in &changes.updated {
            if !self.update(update.id, update.properties.iter(), true) {
                further.push(update);
            }
        }
        for (id, properties) in by_entity(further) {
            self.update(id, properties.iter().copied(), false);
        }
    }

    #[inline]
    fn tell(&self, id: u32, failures: impl IntoIterator<Item = Failure>) {
        failures.into_iter().for_each(|failure| report(self.client, &failure.in_entity(id)));
    }

    /// Removes an entity that need not be there.
    fn discard(&mut self, id: u32) {
        self.remove(id).ok();
    }

    fn remove(&mut self, id: u32) -> Result {
        if self.waiting.remove(id) {
            return Ok(());
        }
        let entity = self.world.entities.borrow_mut().swap_remove(&id).ok_or_else(live::unknown)?;
        let node = Gd::<Node>::try_from_instance_id(entity.id).map_err(|_| live::freed())?;
        let arguments = [id.to_variant(), node.to_variant()];
        live::dismiss(node);
        emit(self.client, "entity_removed", &arguments);
        Ok(())
    }

    fn spawn(&mut self, entity: &'d pg::Entity<'d>, updates: &[&'d pg::Property<'d>]) -> Result {
        self.discard(entity.id);
        let Some(mut parent) = self.world.scene(&entity.parent_scene) else {
            return self.waiting.spawn(entity, self.arrival, self.max_waiting);
        };
        let node = self.build.entity(&entity.data)?.keep();
        let mut target = self.build.target(&node)?;
        self.build.preview(&mut target, updates.iter().copied());
        // Its scripts can find it by its id as it enters the tree.
        let known =
            Entity { id: target.handle.id(), root: target.into(), updated_by: Cell::new(0) };
        self.world.entities.borrow_mut().insert(entity.id, known);
        if parent.is_instance_valid() && node.is_instance_valid() {
            parent.add_child(&node);
        }
        if !node.is_instance_valid() {
            return Err(live::freed());
        }
        if node.get_parent().is_none() {
            self.world.entities.borrow_mut().swap_remove(&entity.id);
            live::dismiss(node);
            return Err(Failure::new("its scene did not take it as a child"));
        }
        emit(self.client, "entity_spawned", vslice![entity.id, node]);
        Ok(())
    }

    /// With `if_first`, it does nothing and says so where this message has updated the entity already.
    #[inline]
    fn update(
        &mut self,
        id: u32,
        properties: impl Iterator<Item = &'d pg::Property<'d>> + Clone,
        if_first: bool,
    ) -> bool {
        let failures = match self.world.entities.borrow().get(&id) {
            Some(it) if it.updated_by.replace(self.arrival.0) == self.arrival.0 && if_first => {
                return false;
            }
            Some(it) => self.build.update(&mut it.root.borrow_mut(), properties),
            None if self.waiting.has(id) => properties
                .filter_map(|it| self.waiting.update(id, it, self.max_waiting).err())
                .collect(),
            None => vec![live::unknown()],
        };
        self.tell(id, failures);
        true
    }
}
