//! Faults that other libraries have had with separators and counts.

use packetdef::prelude::*;
use packetdef_nostale::client::Mtlist;
use packetdef_nostale::server::{Ascr, ScN, ScP};
use packetdef_nostale::types::{EntityId, EntityKind};

#[test]
fn a_space_in_a_name_does_not_shift_later_fields() {
    let mut pet = ScP::from_text(ScP::SCHEMA.examples[0]).unwrap();
    pet.name = Some("Very Big Otter".into());
    assert!(pet.to_text().unwrap().ends_with(" Very^Big^Otter 0"));
}

#[test]
fn a_null_record_keeps_the_space_before_it() {
    let mut partner = ScN::from_text(ScN::SCHEMA.examples[0]).unwrap();
    partner.armour = None;
    assert!(partner.to_text().unwrap().contains(" 990.5.4 -1 -1 -1 0 "));
}

#[test]
fn two_spaces_after_a_header_are_no_field() {
    let line = "ascr  4 1 0 0 0 0 0 0 1";
    let score = Ascr::from_text(line).unwrap();
    assert_eq!((score.current.kills, score.current.deaths), (4, 1));
    assert_eq!(score.to_text().unwrap(), line);
}

#[test]
fn a_count_is_no_part_of_its_pairs() {
    let targets = Mtlist::from_text("mtlist 2 3 10 3 11").unwrap().targets;
    let pairs: Vec<_> = targets.iter().map(|target| (target.kind, target.id)).collect();
    assert_eq!(pairs, [10, 11].map(|id| (EntityKind::Monster, EntityId(id))));
}
