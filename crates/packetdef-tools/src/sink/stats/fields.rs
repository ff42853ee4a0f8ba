//! The values of packets, gathered by the paths of their fields.

use packetdef::game::Sender;
use packetdef::reflect::ValueRef;
use serde::Serialize;

use super::sample::Sample;
use super::summary::{Findings, Summary};

/// A recursive type has countless paths.
const MOST_PATHS: usize = 1000;
/// How many steps a trail may have before it is handed on. One message may have millions.
const LONGEST_TRAIL: usize = 1 << 16;
const ITEMS: &str = "[]";
const LENGTH: &str = " (length)";

enum Step {
    /// Goes into a part.
    Enter(&'static str),
    Leave,
    /// A part that is one value.
    Leaf(&'static str, Sample),
}

/// A walk through the packets of a batch, which outlives them.
#[derive(Default)]
pub(super) struct Trail(Vec<Step>);

impl Trail {
    /// `hand_on` takes the steps so far whenever there are many.
    pub(super) fn add_packet(
        &mut self,
        sender: Option<Sender>,
        header: &'static str,
        fields: ValueRef<'_>,
        hand_on: &mut dyn FnMut(&mut Self),
    ) {
        let mut walker = Walker { trail: std::mem::take(self), hand_on };
        walker.within(sender.map_or("", Sender::name), |walker| walker.add(header, &fields));
        *self = walker.trail;
    }
}

struct Walker<'w> {
    trail: Trail,
    hand_on: &'w mut dyn FnMut(&mut Trail),
}

impl Walker<'_> {
    fn within(&mut self, name: &'static str, walk: impl FnOnce(&mut Self)) {
        self.trail.0.push(Step::Enter(name));
        walk(self);
        self.trail.0.push(Step::Leave);
    }

    #[inline(always)]
    fn add(&mut self, name: &'static str, value: &ValueRef<'_>) {
        match *value {
            // Nearly all are these, which are thus spared a call.
            ValueRef::Int(number) => self.trail.0.push(Step::Leaf(name, Sample::Int(number))),
            ValueRef::Bool(value) => self.trail.0.push(Step::Leaf(name, Sample::Bool(value))),
            ValueRef::Null => self.trail.0.push(Step::Leaf(name, Sample::Null)),
            ValueRef::Absent => {}
            _ => self.add_any(name, value),
        }
    }

    fn add_any(&mut self, name: &'static str, value: &ValueRef<'_>) {
        match value {
            ValueRef::Record(fields) => self.within(name, |walker| {
                let members = |walker: &mut Self| {
                    fields.visit(|field, value| walker.add(field.name, value));
                };
                let Some(kind) = fields.kind() else { return members(walker) };
                walker.add("kind", &ValueRef::Text(kind));
                walker.within(kind, members);
            }),
            ValueRef::List(items) => self.within(name, |walker| {
                walker.add(LENGTH, &ValueRef::UInt(items.iter().len() as u64));
                items.visit(|item| {
                    walker.add(ITEMS, item);
                    if walker.trail.0.len() >= LONGEST_TRAIL {
                        (walker.hand_on)(&mut walker.trail);
                    }
                });
            }),
            ValueRef::Packet(schema, packet) => self.within(name, |walker| {
                walker.add("header", &ValueRef::Text(schema.name));
                walker.add(schema.name, &packet.value());
            }),
            ValueRef::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => self.add(name, &decoded.value()),
                Err(_) => self.add(name, &ValueRef::Bytes(encoded.bytes())),
            },
            scalar => {
                self.trail.0.extend(Sample::of(scalar).map(|sample| Step::Leaf(name, sample)))
            }
        }
    }
}

#[derive(Default)]
struct Node {
    parts: Vec<(&'static str, usize)>,
    /// Where in `parts` the next one is likely to be, since fields come in order.
    expected: usize,
    summary: Summary,
}

/// The tree of all paths. Its root is the first node, and has the senders as its parts.
pub(super) struct Fields {
    nodes: Vec<Node>,
    /// The node that the last trail ended in, and those around it. `None` is one that had no room.
    here: Option<usize>,
    owners: Vec<Option<usize>>,
    /// How many values lay at paths for which there was no room.
    pub(super) left_out: u64,
}

#[derive(Serialize)]
pub(super) struct Field<'a> {
    pub(super) from: Option<&'static str>,
    pub(super) path: String,
    #[serde(flatten)]
    pub(super) findings: Findings<'a>,
}

impl Default for Fields {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], here: Some(0), owners: Vec::new(), left_out: 0 }
    }
}

impl Fields {
    /// Adds the next trail, and leaves that empty.
    pub(super) fn absorb(&mut self, trail: &mut Trail) {
        let (mut here, mut owners) = (self.here, std::mem::take(&mut self.owners));
        for step in &trail.0 {
            match step {
                Step::Enter(name) => {
                    owners.push(here);
                    here = here.and_then(|owner| self.part(owner, name));
                }
                Step::Leave => here = owners.pop().flatten(),
                Step::Leaf(name, sample) => match here.and_then(|owner| self.part(owner, name)) {
                    Some(node) => self.nodes[node].summary.add(sample),
                    None => self.left_out += 1,
                },
            }
        }
        (self.here, self.owners) = (here, owners);
        trail.0.clear();
    }

    /// Finds a part of `owner`, or makes it if there is room.
    #[inline]
    fn part(&mut self, owner: usize, name: &'static str) -> Option<usize> {
        let Node { parts, expected, .. } = &mut self.nodes[owner];
        match parts.get(*expected) {
            // A name nearly always comes from the same schema, so its address tells it.
            Some(&(known, node)) if std::ptr::eq(known, name) => {
                *expected += 1;
                Some(node)
            }
            _ => self.search(owner, name),
        }
    }

    fn search(&mut self, owner: usize, name: &'static str) -> Option<usize> {
        let fresh = self.nodes.len();
        let Node { parts, expected, .. } = &mut self.nodes[owner];
        let mut places = (*expected..parts.len()).chain(0..*expected);
        let place = places.find(|&place| std::ptr::eq(parts[place].0, name));
        if let Some(place) = place.or_else(|| parts.iter().position(|part| part.0 == name)) {
            *expected = place + 1;
            return Some(parts[place].1);
        }
        (fresh <= MOST_PATHS).then(|| {
            self.nodes[owner].parts.push((name, fresh));
            self.nodes.push(Node::default());
            fresh
        })
    }

    /// Each field that has had a value.
    pub(super) fn list(&self) -> Vec<Field<'_>> {
        let mut list = Vec::new();
        for &(sender, node) in &self.nodes[0].parts {
            self.gather(Some(sender).filter(|name| !name.is_empty()), "", node, &mut list);
        }
        list
    }

    fn gather<'a>(
        &'a self,
        from: Option<&'static str>,
        path: &str,
        node: usize,
        list: &mut Vec<Field<'a>>,
    ) {
        let Node { parts, summary, .. } = &self.nodes[node];
        list.extend(summary.findings().map(|findings| Field { from, path: path.into(), findings }));
        for &(name, part) in parts {
            let dot = if path.is_empty() || [ITEMS, LENGTH].contains(&name) { "" } else { "." };
            self.gather(from, &format!("{path}{dot}{name}"), part, list);
        }
    }
}
