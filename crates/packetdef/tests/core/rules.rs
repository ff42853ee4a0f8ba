//! `valid` rules between fields, and the search for layouts that overlap.

use packetdef::laws::{check_binary, check_text, overlaps};
use packetdef::prelude::*;
use packetdef::schema::{Body, Schema, Wire};
use packetdef::{ErrorKind, json};

#[derive(Packet, Debug, PartialEq)]
#[packet(text, binary)]
struct Gauge {
    hp: u32,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "bar", id = 1)]
#[packet(valid = most >= gauge.hp, valid = (most - gauge.hp) * 2 < limit || limit == -1)]
struct Bar {
    gauge: Gauge,
    most: u32,
    #[packet(optional)]
    limit: Option<i64>,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "st")]
enum St {
    #[packet(valid = most >= hp)]
    Bounded {
        hp: u64,
        most: u64,
    },
    Buffed {
        hp: u64,
        buff: u64,
    },
    Named {
        name: String,
    },
}

#[test]
fn a_rule_holds_both_ways_on_both_wires() {
    let broken = Bar { gauge: Gauge { hp: 9 }, most: 8, limit: None };
    let bytes = [1, 0, 0, 0, 9, 0, 0, 0, 8, 0];
    for (error, offset) in [
        (Bar::from_text("bar 9 8").unwrap_err(), 4),
        (broken.to_text().unwrap_err(), 4),
        (Bar::from_binary(&bytes).unwrap_err(), 1),
        (broken.to_binary().unwrap_err(), 1),
    ] {
        assert_eq!((error.kind(), error.offset()), (ErrorKind::OutOfRange, offset));
        assert_eq!(error.expected(), "values for which `most >= gauge.hp` holds");
    }
    check_text::<Bar>(1, 200);
    check_binary::<Bar>(1, 200);
}

#[test]
fn a_rule_that_needs_an_absent_field_holds() {
    let fits = |line| Bar::from_text(line).is_ok();
    assert_eq!(
        ["bar 1 5", "bar 1 5 9", "bar 1 5 8", "bar 1 5 -1"].map(fits),
        [true, true, false, true]
    );
}

#[test]
fn a_null_excuses_only_its_own_comparison() {
    #[derive(Packet, Debug)]
    #[packet(header = "t", valid = a > 5 && b > 5)]
    struct T {
        a: Option<i8>,
        b: i8,
    }
    assert!(T::from_text("t -1 6").is_ok() && T::from_text("t -1 0").is_err());
}

#[test]
fn a_layout_that_breaks_its_rule_does_not_fit() {
    assert_eq!(St::from_text("st 50 72"), Ok(St::Bounded { hp: 50, most: 72 }));
    assert_eq!(St::from_text("st 500 72"), Ok(St::Buffed { hp: 500, buff: 72 }));
    assert!(St::Buffed { hp: 50, buff: 72 }.to_text().is_err());
    check_text::<St>(1, 200);
}

#[test]
fn overlapping_layouts_are_found() {
    assert_eq!(Vec::from_iter(overlaps::<St>(1, 200)), ["St: `buffed` as `bounded`"]);
    assert!(overlaps::<Bar>(1, 200).is_empty());
}

#[test]
fn the_schema_has_the_rules() {
    let schema = Schema::of::<Bar>(Wire::Binary);
    let Some(Body::Record(bar)) = schema.get("Bar").map(|it| &it.body) else { panic!() };
    assert_eq!(bar.valid, ["most >= gauge.hp", "(most - gauge.hp) * 2 < limit || limit == -1"]);
    assert_eq!(Schema::from_json(&json::to_string(&schema)), Ok(schema));
}
