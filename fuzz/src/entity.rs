//! `EntityData` and the scene messages.

use packetdef::laws::Case;
use packetdef::prelude::*;
use packetdef::reflect::{Build, Reflect};
use packetdef::{Limits, Span};
use packetdef_godot::messages::{Client, Server, unnamed};
use packetdef_godot::{EntityData, Unnamed};

use crate::memory::{bounded, nested};

/// Any bytes as a tree and as a message, in both forms.
pub fn check(bytes: &[u8]) {
    check_as::<EntityData>(&Case::default(), bytes);
    check_as::<EntityData<Unnamed>>(&Case::default(), bytes);
    check_as::<Server>(&Case::default(), bytes);
    check_as::<unnamed::Server>(&Case::default(), bytes);
    check_as::<Client>(&Case::default(), bytes);
}

fn check_as<'a, P: FromBinary<'a> + ToBinary + Build<'a> + Reflect>(
    case: &'a Case,
    bytes: &'a [u8],
) {
    let fixed = nested(bytes.len(), 3);
    bounded(bytes.len(), fixed, || drop(P::from_binary(bytes)));
    let checked = bounded(bytes.len(), fixed, || P::from_binary_checked(bytes, &Limits::DEFAULT));
    let Some(written) = case.check_message::<P>(bytes) else { return };
    if checked.is_ok() {
        let spans = P::explain_binary(bytes, &Limits::DEFAULT).spans;
        assert_only_flints_differ(bytes, &spans, written);
    } else {
        // A Variant that does not parse ends the labels, so the lengths cannot all be found.
        let is_shortened = written.len() < bytes.len();
        assert!(written == bytes || is_shortened, "law 2: it writes back as {written:02x?}");
    }
}

/// Law 2: each run of bytes is written as it was read, but for a `flint` that was longer than needed.
fn assert_only_flints_differ(read: &[u8], spans: &[Span], written: &[u8]) {
    let mut rest = written;
    for span in spans {
        let run = &read[span.range.clone()];
        rest = rest
            .strip_prefix(run)
            .or_else(|| rest.strip_prefix(&*shortest_flint(run)?))
            .unwrap_or_else(|| panic!("law 2: {span:?} is changed in {written:02x?}"));
    }
    assert!(rest.is_empty(), "law 2: {rest:02x?} is added");
}

fn shortest_flint(run: &[u8]) -> Option<Vec<u8>> {
    match *run {
        [0x40, low @ ..0x40] | [0x80, 0, 0, low @ ..0x40] => Some(vec![low]),
        [0x80, 0, high @ ..0x40, low] => Some(vec![0x40 | high, low]),
        _ => None,
    }
}
