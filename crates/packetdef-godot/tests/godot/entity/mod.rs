//! Entities and the game's messages.

mod faults;
mod fixtures;
mod limits;
mod messages;
mod tree;

use packetdef::json::{self, Document};
use packetdef::reflect::{Build, Reflect};
use packetdef::{Limits, prelude::*};

/// A file that the engine wrote.
fn fixture(name: &str) -> Vec<u8> {
    let path = format!("{}/tests/fixtures/packets/{name}.bin", env!("CARGO_MANIFEST_DIR"));
    std::fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The bytes of `value` once it has been to JSON and back.
fn through_json<'d, P: Reflect + Build<'d> + ToBinary>(
    value: &P,
    document: &'d mut Document,
) -> Vec<u8> {
    document.parse(&json::to_string(value), &Limits::DEFAULT).unwrap();
    P::build(&mut document.root().source()).unwrap().to_binary().unwrap()
}

/// Reads `bytes`, and checks that they come back both directly and through JSON.
#[track_caller]
fn round_trip<'a, P>(bytes: &'a [u8], document: &'a mut Document) -> P
where
    P: FromBinary<'a> + ToBinary + Reflect + Build<'a>,
{
    let value = P::from_binary_checked(bytes, &Limits::DEFAULT).unwrap();
    assert_eq!(value.binary_size(), bytes.len());
    // `assert_eq!` would print megabytes.
    assert!(value.to_binary().unwrap() == bytes, "it was written differently");
    assert!(through_json(&value, document) == bytes, "JSON changed it");
    value
}
