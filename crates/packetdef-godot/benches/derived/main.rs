//! Derived code on the binary wire, beside hand-written Rust, binrw and deku.
//!
//! `cargo bench -p packetdef-godot --bench derived`

mod by_binrw;
mod by_deku;
mod by_hand;

use std::hint::black_box;
use std::io::Cursor;

use binrw::{BinRead, BinWrite};
use deku::{DekuContainerRead, DekuWriter};
use packetdef::prelude::*;
use packetdef_bench::Race;
use packetdef_godot::EntityInfo;
use packetdef_godot::messages::client::Movement;

const LARGE_TREE: &[u8] = include_bytes!("../../tests/fixtures/packets/large-changed.bin");

/// Times reading and writing `$messages` each way, once each way has given back the same bytes.
macro_rules! race {
    ($job:literal, $messages:expr, $ours:ty, $peers:ident, $read:path, $write:path) => {
        let messages: &[Vec<u8>] = $messages;
        let read_binrw = |bytes: &[u8]| by_binrw::$peers::read(&mut Cursor::new(bytes)).unwrap();
        let read_deku = |bytes: &[u8]| by_deku::$peers::from_bytes((bytes, 0)).unwrap().1;
        let write_hand = |value: &$ours, out: &mut Vec<u8>| $write(value, out).unwrap();
        let write_ours = |value: &$ours, out: &mut Vec<u8>| value.write_binary(out).unwrap();
        let write_binrw = |value: &by_binrw::$peers, out: &mut Vec<u8>| {
            value.write(&mut Cursor::new(out)).unwrap()
        };
        let write_deku = |value: &by_deku::$peers, out: &mut Vec<u8>| {
            value.to_writer(&mut deku::writer::Writer::new(Cursor::new(out)), ()).unwrap();
        };
        let hand = agreed(messages, |bytes| $read(bytes).unwrap(), write_hand);
        let ours = agreed(messages, |bytes| <$ours>::from_binary(bytes).unwrap(), write_ours);
        let (binrw, deku) =
            (agreed(messages, read_binrw, write_binrw), agreed(messages, read_deku, write_deku));
        assert_eq!(hand, ours);

        let reading = Race::new(concat!("read ", $job), messages.len())
            .contender("hand-written", || read_all(messages, |bytes| $read(bytes).unwrap()))
            .contender("packetdef", || {
                read_all(messages, |bytes| <$ours>::from_binary(bytes).unwrap())
            })
            .contender("binrw", || read_all(messages, read_binrw))
            .contender("deku", || read_all(messages, read_deku));
        println!("{}", reading.run());
        let writing = Race::new(concat!("write ", $job), messages.len())
            .contender("hand-written", writer(&ours, write_hand))
            .contender("packetdef", writer(&ours, write_ours))
            .contender("binrw", writer(&binrw, write_binrw))
            .contender("deku", writer(&deku, write_deku));
        println!("{}", writing.run());
    };
}

fn main() {
    race!(
        "a movement",
        &movements(),
        Movement,
        Movement,
        by_hand::read_movement,
        by_hand::write_movement
    );
    race!(
        "the large tree",
        &[LARGE_TREE.to_vec()],
        EntityInfo,
        EntityInfo,
        by_hand::read_info,
        by_hand::write_info
    );
    growth();
}

fn movements() -> Vec<Vec<u8>> {
    let movement = |number: u16| Movement {
        position: [number.into(), 1.5, -20.25],
        velocity: [0.5, 0.0, f32::from(number) / 7.0],
        rotation: [0.0, 1.25, 0.0],
        animation: ["idle", "walk", "sprint", "jump_start"][usize::from(number) / 16 % 4].into(),
        health: u32::from(number) % 101,
    };
    (0..2000).map(|number| movement(number).to_binary().unwrap()).collect()
}

/// Time for each byte of a message that holds the large tree several times.
fn growth() {
    let tree = <EntityInfo>::from_binary(LARGE_TREE).unwrap().entities;
    for copies in [1, 2, 5, 10] {
        let info = EntityInfo { entities: vec![tree.clone(); copies].concat() };
        let message = [info.to_binary().unwrap()];
        let read = |bytes| <EntityInfo>::from_binary(bytes).unwrap();

        let kib = message[0].len() / 1024;
        let race = Race::new(format!("{copies} trees, each KiB"), kib)
            .contender("read", || read_all(&message, read))
            .contender(
                "write",
                writer(std::slice::from_ref(&info), |info, out| info.write_binary(out).unwrap()),
            );
        println!("{}", race.run());
    }
}

/// The value of each message, which must write back as that message.
fn agreed<'a, V>(
    messages: &'a [Vec<u8>],
    read: impl Fn(&'a [u8]) -> V,
    write: impl Fn(&V, &mut Vec<u8>),
) -> Vec<V> {
    let values: Vec<_> = messages.iter().map(|message| read(message)).collect();
    for (value, message) in values.iter().zip(messages) {
        let mut written = Vec::new();
        write(value, &mut written);
        assert!(written == *message, "{} writes other bytes", std::any::type_name::<V>());
    }
    values
}

fn read_all<'a, V>(messages: &'a [Vec<u8>], read: impl Fn(&'a [u8]) -> V) {
    for message in messages {
        black_box(&read(black_box(message)));
    }
}

fn writer<V>(values: &[V], write: impl Fn(&V, &mut Vec<u8>)) -> impl FnMut() {
    let mut buffer = Vec::new();
    move || {
        for value in values {
            buffer.clear();
            write(black_box(value), &mut buffer);
            black_box(&buffer);
        }
    }
}
