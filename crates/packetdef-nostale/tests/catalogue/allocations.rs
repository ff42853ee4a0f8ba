//! What a packet costs in memory.

use std::hint::black_box;

use allocation_counter::measure;
use packetdef::prelude::*;
use packetdef_nostale::{Client, Server};

fn allocations_to_read<P: FromText<'static>>(line: &'static str) -> u64 {
    measure(|| _ = black_box(P::from_text(line).unwrap())).count_total
}

#[test]
fn a_protocol_value_is_small() {
    assert!(size_of::<Server>() <= 136, "box the packets above 128 bytes");
    assert!(size_of::<Client>() <= 136, "box the packets above 128 bytes");
}

#[test]
fn small_packets_are_read_without_allocating() {
    for line in [
        "mv 3 1701 40 52 5",
        "out 3 1701",
        "in 2 333 7001 39 51 2 100 100 0 0 3 42 1 0 -1 Big^Otter 0 -1 0 0 0 0 0 0 0 0 0 0 0",
        "in 3 25 1701 70 33 5 80 100 0 0 0 -1 0 0 -1 - 2 -1 0 0 0 0 0 0 0 0 2400 0",
        "in 9 1012 90001 71 33 3 1 42",
        "st 3 1701 30 50 100 600 250",
        "su 1 42 3 1701 240 8 11 257 0 0 1 64 1350 3 0",
        "pst 2 7001 1 100 100 900 120 0 0 0 ",
        "rboss 3 1800 750000 2000000 285",
        "cond 1 42 0 1 11",
        "say 1 42 0 Anyone for a raid?",
        "dlg #pjoin^3^42 #pjoin^4^42 Join Ann's group?",
    ] {
        assert_eq!(allocations_to_read::<Server>(line), 0, "{line}");
    }
    for line in ["walk 40 52 0 11", "ncif 3 1701", "ptctl 145 2 7001 40 52 7002 41 53 7001 12"] {
        assert_eq!(allocations_to_read::<Client>(line), 0, "{line}");
    }
}

#[test]
fn a_list_is_one_allocation() {
    assert_eq!(allocations_to_read::<Server>("raid 3 42.100.90 43.55.100"), 1);
}

fn assert_examples_are_written_in_place<P: Protocol + FromText<'static> + ToText>() {
    let mut buffer = String::new();
    for example in P::SCHEMA.iter().flat_map(|schema| schema.examples) {
        let packet = P::from_text(example).unwrap();
        let mut write = || {
            buffer.clear();
            packet.write_text(&mut buffer).unwrap();
        };
        write();
        assert_eq!(measure(write).count_total, 0, "{example}");
    }
}

#[test]
fn every_example_is_written_into_a_reused_buffer_without_allocating() {
    assert_examples_are_written_in_place::<Client>();
    assert_examples_are_written_in_place::<Server>();
}
