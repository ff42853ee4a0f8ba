//! The entities of one client, and what messages do to them.
//!
//! The game's code runs in the middle of a message, in signals and in entities' scripts. It can
//! read the entities and map scenes at once. All else that it asks for is a [`Job`] that waits its
//! turn, and no borrow that it could need is held while it runs.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use foldhash::HashMap;
use godot::prelude::*;
use packetdef_godot as pg;

use super::waiting::Waiting;
use super::{EntityClient, emit, report};
use crate::failure::{Failure, Result};
use crate::live;
use crate::message::Incoming;
use crate::read::{Budget, Reader, Shortcuts};
use crate::rules::Rules;

pub(super) enum Job {
    Message(PackedByteArray),
    /// Spawns the waiting entities whose scenes are there.
    Release,
    Clear,
}

/// What the client was set to when it was given a job.
pub(super) struct Settings {
    pub rules: Rc<Rules>,
    pub max_waiting: usize,
}

struct Entity {
    node: Gd<Node>,
    shortcuts: RefCell<Shortcuts>,
}

#[derive(Default)]
pub(super) struct World {
    /// Only the job that is running changes them, and not while the game's code runs.
    entities: RefCell<HashMap<u32, Entity>>,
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
}

impl World {
    pub fn node(&self, id: u32) -> Option<Gd<Node>> {
        let entities = self.entities.borrow();
        entities.get(&id).map(|it| &it.node).filter(|node| node.is_instance_valid()).cloned()
    }

    /// The entities whose nodes are alive, in order.
    pub fn ids(&self) -> Vec<u32> {
        let entities = self.entities.borrow();
        let alive = entities.iter().filter(|(_, entity)| entity.node.is_instance_valid());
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
        while let Some((job, Settings { rules, max_waiting })) = next() {
            let Backstage { reader, waiting } = &mut *backstage;
            let budget = Budget::default();
            Run { world: self, client, reader, waiting, rules, max_waiting, budget }.job(job);
        }
    }
}

/// One job under way.
struct Run<'a> {
    world: &'a World,
    client: &'a Gd<EntityClient>,
    reader: &'a mut Reader,
    waiting: &'a mut Waiting,
    rules: Rc<Rules>,
    max_waiting: usize,
    budget: Budget,
}

impl Run<'_> {
    fn job(&mut self, job: Job) {
        match job {
            Job::Message(bytes) => self.message(bytes.as_slice()),
            Job::Release => {
                for bytes in self.waiting.release(|key| self.world.scene(key).is_some()) {
                    self.message(&bytes);
                }
            }
            Job::Clear => self.clear(),
        }
    }

    fn message(&mut self, bytes: &[u8]) {
        self.budget = Budget::default();
        match Incoming::parse(bytes) {
            Ok(Some(message)) => self.changes(&message.into()),
            Ok(None) => {
                emit(self.client, "message_received", vslice![PackedByteArray::from(bytes)])
            }
            Err(failure) => report(self.client, &failure),
        }
    }

    fn changes(&mut self, changes: &pg::Changes) {
        if changes.reset {
            self.clear();
        }
        for &id in &changes.removed {
            self.attempt(id, |run| run.remove(id));
        }
        for entity in &changes.spawned {
            self.attempt(entity.id, |run| run.spawn(entity));
        }

        for update in &changes.updated {
            self.attempt(update.id, |run| run.update(update));
        }
    }

    #[inline]
    fn attempt(&mut self, id: u32, step: impl FnOnce(&mut Self) -> Result) {
        if let Err(failure) = step(self) {
            report(self.client, &failure.in_entity(id));
        }
    }

    fn clear(&mut self) {
        *self.waiting = Waiting::default();
        self.world.ids().into_iter().for_each(|id| self.discard(id));
        self.world.entities.borrow_mut().clear();
    }

    /// Removes an entity that need not be there.
    fn discard(&mut self, id: u32) {
        self.remove(id).ok();
    }

    fn remove(&mut self, id: u32) -> Result {
        if self.waiting.remove(id) {
            return Ok(());
        }
        let node = self.world.entities.borrow_mut().remove(&id).ok_or_else(live::unknown)?.node;
        if !node.is_instance_valid() {
            return Err(live::freed());
        }
        let arguments = [id.to_variant(), node.to_variant()];
        live::dismiss(node);
        emit(self.client, "entity_removed", &arguments);
        Ok(())
    }

    fn spawn(&mut self, entity: &pg::Entity) -> Result {
        self.discard(entity.id);
        let Some(mut parent) = self.world.scene(&entity.parent_scene) else {
            return self.waiting.spawn(entity, self.max_waiting);
        };
        let node = self.reader.entity(&entity.data, &self.rules, &mut self.budget)?;
        // Its scripts can find it by its id as it enters the tree.
        let shortcuts = RefCell::default();
        self.world
            .entities
            .borrow_mut()
            .insert(entity.id, Entity { node: node.clone(), shortcuts });
        if parent.is_instance_valid() {
            parent.add_child(&node);
        }
        if !node.is_instance_valid() {
            return Err(live::freed());
        }
        if node.get_parent().is_none() {
            self.world.entities.borrow_mut().remove(&entity.id);
            live::dismiss(node);
            return Err(Failure::new("its scene did not take it as a child"));
        }
        emit(self.client, "entity_spawned", vslice![entity.id, node]);
        Ok(())
    }

    #[inline]
    fn update(&mut self, update: &pg::UpdateEntity) -> Result {
        let entities = self.world.entities.borrow();
        let Some(Entity { node, shortcuts }) = entities.get(&update.id) else {
            return self.waiting.update(update, self.max_waiting);
        };
        let mut shortcuts = shortcuts.borrow_mut();
        if let Some(outcome) = shortcuts.apply(update, self.rules.edition()) {
            return outcome;
        }
        if !node.is_instance_valid() {
            return Err(live::freed());
        }
        self.reader.update(node, update, &self.rules, &mut self.budget, Some(&mut shortcuts))
    }
}
