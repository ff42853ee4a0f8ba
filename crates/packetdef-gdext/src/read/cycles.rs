//! Resources that hold one another in a cycle, which counting references never frees.
//!
//! They are watched, with no reference to them. One whose references all come from the others,
//! and that nothing else can reach through them, is made to let go of what it holds.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use godot::classes::Script;
use godot::prelude::*;
use packetdef::Limits;

use crate::engine::items;

/// How many resources are looked at in a frame, on average.
const PER_FRAME: usize = 64;

/// Resources with a cycle among them, each with the properties in which it was given others.
pub(super) type Tangle = Vec<(InstanceId, Vec<String>)>;

struct Watched {
    tangles: VecDeque<Tangle>,
    /// How many resources may be looked at before more is earned.
    credit: usize,
}

fn watched() -> MutexGuard<'static, Watched> {
    static WATCHED: Mutex<Watched> = Mutex::new(Watched { tangles: VecDeque::new(), credit: 0 });
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn watch(tangle: Tangle) {
    let mut watched = watched();
    // So collecting keeps ahead of any rate of reading.
    watched.credit += 2 * tangle.len();
    watched.tangles.push_back(tangle);
}

/// Looks at the tangles whose turn it is. The lock is not held meanwhile, as scripts run.
pub fn collect_some() {
    let mut due = Vec::new();
    {
        let Watched { tangles, credit } = &mut *watched();
        *credit += PER_FRAME;
        while let Some(tangle) = tangles.pop_front_if(|tangle| tangle.len() <= *credit) {
            *credit -= tangle.len();
            due.push(tangle);
        }
        if tangles.is_empty() {
            *credit = 0;
        }
    }
    due.retain_mut(|tangle| {
        collect(tangle);
        !tangle.is_empty()
    });
    watched().tangles.extend(due);
}

/// When the game has ended.
pub fn open_all() {
    let tangles = std::mem::take(&mut watched().tangles);
    let alive = tangles.iter().flatten().filter_map(|&(id, _)| Gd::try_from_instance_id(id).ok());
    alive.collect::<Vec<_>>().iter_mut().for_each(open);
}

/// Takes an object out of any cycle, which only a script's variables and metadata can close.
pub(super) fn open(object: &mut Gd<Object>) {
    object.set_script(Gd::<Script>::null_arg());
    for name in object.get_meta_list().iter_shared() {
        object.remove_meta(&name);
    }
}

struct Member<'t> {
    resource: Gd<RefCounted>,
    properties: &'t [String],
}

type Members<'t> = HashMap<InstanceId, Member<'t>>;

fn collect(tangle: &mut Tangle) {
    tangle.retain(|(id, _)| id.lookup_validity());
    let alive = tangle.iter().filter_map(|(id, properties)| {
        Some((*id, Member { resource: Gd::try_from_instance_id(*id).ok()?, properties }))
    });
    let mut members: Members = alive.collect();
    keep_unreachable(&mut members);
    // The game may still have one of their containers, whose items are counted once however many
    // share it. Beside a copy they are counted twice.
    members.values_mut().for_each(Member::copy_containers);
    keep_unreachable(&mut members);
    members.values().for_each(|member| open(&mut member.resource.clone().upcast()));
}

fn keep_unreachable(members: &mut Members) {
    let mut holdings: HashMap<_, _> = members.iter().map(|(&id, it)| (id, it.held())).collect();
    let mut inner = HashMap::<InstanceId, i32>::default();
    for &held in holdings.values().flatten() {
        *inner.entry(held).or_default() += 1;
    }
    // One reference is the member's own.
    let is_held_outside = |id: &InstanceId| {
        members[id].resource.get_reference_count() - 1 != inner.get(id).copied().unwrap_or(0)
    };
    let mut reachable: Vec<_> = members.keys().copied().filter(is_held_outside).collect();
    while let Some(id) = reachable.pop() {
        members.remove(&id);
        reachable.extend(holdings.remove(&id).unwrap_or_default());
    }
}

impl Member<'_> {
    fn held(&self) -> Vec<InstanceId> {
        let mut held = Vec::new();
        for name in self.properties {
            gather(&self.resource.get(name), 0, &mut held);
        }
        held
    }

    fn copy_containers(&mut self) {
        for name in self.properties {
            let value = self.resource.get(name);
            if matches!(value.get_type(), VariantType::ARRAY | VariantType::DICTIONARY) {
                self.resource.set(name, &value.call("duplicate", vslice![true]));
            }
        }
    }
}

/// Tells whether it got to the end, which it does not in a container that holds itself.
fn gather(value: &Variant, depth: usize, held: &mut Vec<InstanceId>) -> bool {
    held.extend(value.object_id_unchecked());
    let items = items(value).unwrap_or_default();
    depth < Limits::DEFAULT.nesting && items.iter().all(|item| gather(item, depth + 1, held))
}
