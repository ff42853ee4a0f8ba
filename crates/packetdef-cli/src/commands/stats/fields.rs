//! The values of packets, gathered by the paths of their fields.

use packetdef::game::Sender;
use packetdef::reflect::Value;
use serde::Serialize;

use super::sample::Sample;
use super::summary::{Findings, Summary};

/// A recursive type has countless paths.
const MOST_PATHS: usize = 1000;
const ITEMS: &str = "[]";
const LENGTH: &str = " (length)";

enum Step {
    /// Goes into a part.
    Enter(&'static str),
    Leave,
    /// A part that is one value.
    Leaf(&'static str, Sample),
}

/// A walk through the packets of a chunk, which outlives them.
#[derive(Default)]
pub(super) struct Trail(Vec<Step>);

impl Trail {
    pub(super) fn add_packet(
        &mut self,
        sender: Option<Sender>,
        header: &'static str,
        fields: Value<'_>,
    ) {
        self.within(sender.map_or("", Sender::name), |trail| trail.add(header, &fields));
    }

    fn within(&mut self, name: &'static str, walk: impl FnOnce(&mut Self)) {
        self.0.push(Step::Enter(name));
        walk(self);
        self.0.push(Step::Leave);
    }

    #[inline(always)]
    fn add(&mut self, name: &'static str, value: &Value<'_>) {
        match *value {
            // Nearly all are these, which are thus spared a call.
            Value::Int(number) => self.0.push(Step::Leaf(name, Sample::Int(number))),
            Value::Bool(value) => self.0.push(Step::Leaf(name, Sample::Bool(value))),
            Value::Null => self.0.push(Step::Leaf(name, Sample::Null)),
            Value::Absent => {}
            _ => self.add_any(name, value),
        }
    }

    fn add_any(&mut self, name: &'static str, value: &Value<'_>) {
        match value {
            Value::Record(fields) => self.within(name, |trail| {
                let members = |trail: &mut Self| {
                    fields.visit(|field, value| trail.add(field.name, value));
                };
                let Some(kind) = fields.kind() else { return members(trail) };
                trail.add("kind", &Value::Text(kind));
                trail.within(kind, members);
            }),
            Value::List(items) => self.within(name, |trail| {
                trail.add(LENGTH, &Value::UInt(items.iter().len() as u64));
                items.visit(|item| trail.add(ITEMS, item));
            }),
            Value::Packet(schema, packet) => self.within(name, |trail| {
                trail.add("header", &Value::Text(schema.name));
                trail.add(schema.name, &packet.value());
            }),
            Value::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => self.add(name, &decoded.value()),
                Err(_) => self.add(name, &Value::Bytes(encoded.bytes())),
            },
            scalar => self.0.extend(Sample::of(scalar).map(|sample| Step::Leaf(name, sample))),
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

impl Fields {
    pub(super) fn new() -> Self {
        Self { nodes: vec![Node::default()], left_out: 0 }
    }

    /// Adds the next chunk, and leaves that empty.
    pub(super) fn absorb(&mut self, trail: &mut Trail) {
        let (mut here, mut owners) = (Some(0), Vec::new());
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
