//! Messages that are made to exhaust memory or the stack.

use std::thread;

use allocation_counter::measure;
use packetdef::json::Document;
use packetdef::{ErrorKind, Limits, prelude::*};
use packetdef_godot::messages::{Server, unnamed};
use packetdef_godot::{EntityInfo, Variant};

use super::round_trip;

const MIB: u64 = 1 << 20;
/// An entity info packet up to the data of its one entity.
const START: &[u8] = &[3, 0, 1, 0, 0, 0, 1, 0];
const GREATEST_COUNT: &[u8] = &[0xFF; 4];

/// What stands before and after the inner part, at each level of a nested value.
struct Level(&'static [u8], &'static [u8]);

impl Level {
    fn around(&self, levels: usize, inner: &[u8]) -> Vec<u8> {
        [&self.0.repeat(levels), inner, &self.1.repeat(levels)].concat()
    }
}

/// A node around an entity that is its child.
const CHILD: Level = Level(&[0, 0, 0, 1], &[]);
/// A node around the value of its property.
const HOLDER: Level = Level(&[0, 0, 1, 0], &[0]);
/// A node as a value, and an inline resource, around the value of their property.
const NODE_VALUE: Level = Level(&[0, 0, 0, 1, 0], &[0]);
const RESOURCE: Level = Level(&[2, 0, 1, 0], &[]);

/// An Array, a Dictionary and an Object around a Variant.
const CONTAINERS: [Level; 3] = [
    Level(&[28, 0, 0, 0, 1, 0, 0, 0], &[]),
    Level(&[27, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], &[]),
    Level(b"\x18\0\0\0\x04\0\0\0Node\x01\0\0\0\x04\0\0\0name", &[]),
];
const NIL: &[u8] = &[0; 4];

/// Makes a packet of so many levels, with a Variant at the bottom.
type Tree = fn(usize, &[u8]) -> Vec<u8>;

/// The three ways to nest.
const TREES: [Tree; 3] = [
    |levels, variant| packet(&CHILD.around(levels, &HOLDER.around(1, &value(variant)))),
    |levels, variant| packet(&HOLDER.around(1, &NODE_VALUE.around(levels, &value(variant)))),
    |levels, variant| packet(&HOLDER.around(1, &RESOURCE.around(levels, &value(variant)))),
];

fn packet(data: &[u8]) -> Vec<u8> {
    [START, data].concat()
}

fn value(variant: &[u8]) -> Vec<u8> {
    [vec![5], variant.to_binary().unwrap()].concat()
}

fn count(count: u32) -> [u8; 4] {
    (count | 1 << 31).to_be_bytes()
}

#[track_caller]
fn assert_refused(bytes: &[u8], kind: ErrorKind, most_memory: u64) {
    let peak = measure(|| {
        let error = Server::from_binary_checked(bytes, &Limits::DEFAULT).map(drop).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    });
    assert!(peak.bytes_max <= most_memory, "{} bytes", peak.bytes_max);
}

#[test]
fn refuses_huge_counts() {
    let before_a_count: [&[u8]; 8] = [
        &[0],
        &[1],
        &[0, 0],
        &[0, 0, 0],
        &[0, 0, 1],
        &[0, 0, 1, 0, 2, 0],
        &[0, 0, 1, 0, 3],
        &[0, 0, 1, 0, 5],
    ];
    for start in before_a_count {
        assert_refused(&packet(&[start, GREATEST_COUNT].concat()), ErrorKind::Missing, 4096);
    }
    for bytes in [&[3, 255, 255][..], &[2, 255, 255], &[36, 0, 0, 0, 1, 255, 255, 255, 255]] {
        assert_refused(bytes, ErrorKind::Missing, 4096);
    }
}

#[test]
fn refuses_counts_that_multiply() {
    // Each count alone is one that the rest of the message could hold.
    let with_padding = |data: Vec<u8>| [packet(&data), vec![0; 2_000_000]].concat();
    for claimed in [1000, 1_000_000] {
        let children = [&[0, 0, 0][..], &count(claimed)].concat();
        let node_values = [&[0, 0][..], &count(claimed), &[0, 0]].concat();
        let resources = [&[2, 0][..], &count(claimed), &[0]].concat();
        let resources = [HOLDER.0, &resources.repeat(200)].concat();
        for data in [children.repeat(200), node_values.repeat(200), resources] {
            assert_refused(&with_padding(data), ErrorKind::Limit, MIB);
        }
    }
}

#[test]
fn refuses_a_full_message_of_the_smallest_values() {
    // Two bytes on the wire are a whole child in memory, and these counts are all true.
    let files = |files| [&[0, 0, 0][..], &count(files), &[1, 0].repeat(files as usize)].concat();
    let flat = packet(&files(8_000_000));
    assert_refused(&flat, ErrorKind::Limit, MIB);
    let parted = packet(&[&[0, 0, 0, 8][..], &files(1_000_000).repeat(8)].concat());
    assert_refused(&parted, ErrorKind::Limit, 192 * MIB);
}

#[test]
fn refuses_half_a_million_levels() {
    for tree in TREES {
        assert_refused(&tree(500_000, NIL), ErrorKind::Limit, MIB);
    }
    for container in &CONTAINERS {
        assert_refused(&TREES[0](0, &container.around(500_000, NIL)), ErrorKind::Limit, MIB);
    }
    for level in [CHILD.0, &[0, 0, 1, 0]] {
        let error = unnamed::Server::from_binary(&packet(&level.repeat(500_000))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}

/// The bytes of the most levels that are accepted.
fn deepest(nest: impl Fn(usize) -> Vec<u8>, accepts: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let levels = (0..1000).find(|&levels| !accepts(&nest(levels + 1))).expect("there is a limit");
    assert!(levels >= 60, "only {levels} levels");
    nest(levels)
}

fn use_in_every_way(bytes: &[u8]) {
    let document = &mut Document::default();
    let info: EntityInfo = round_trip(bytes, document);
    let owned = info.clone().into_owned();
    assert!(owned == info);
    assert!(format!("{owned:?}").len() > bytes.len() / 4);
    let data = &owned.entities[0].data;
    for (path, node) in data.descendants() {
        assert!(data.find(&path.to_string()) == Some(node));
    }
    assert!(owned.into_unnamed().to_binary().unwrap().len() < bytes.len());
}

#[test]
fn the_deepest_values_fit_a_default_stack() {
    for container in &CONTAINERS {
        let nest = |levels| container.around(levels, NIL);
        let variant = deepest(nest, |bytes| Variant::from_binary(bytes).is_ok());
        for tree in TREES {
            let nest = |levels| tree(levels, &variant);
            let bytes = deepest(nest, |bytes| Server::from_binary(bytes).is_ok());
            let thread = thread::Builder::new().stack_size(2 * MIB as usize);
            thread.spawn(move || use_in_every_way(&bytes)).unwrap().join().unwrap();
        }
    }
}

#[test]
fn memory_grows_with_the_message_and_no_faster() {
    use packetdef_godot::EntityInfo;
    let large = include_bytes!("../../fixtures/packets/large-changed.bin");
    let tree = <EntityInfo>::from_binary(large).unwrap().entities;
    let [one, ten] = [1, 10].map(|copies| {
        let bytes =
            EntityInfo { entities: vec![tree.clone(); copies].concat() }.to_binary().unwrap();
        measure(|| drop(<EntityInfo>::from_binary(&bytes).unwrap())).bytes_max
    });
    assert!(one < 3 * large.len() as u64 && ten <= 10 * one, "{one} and {ten} bytes");
}
