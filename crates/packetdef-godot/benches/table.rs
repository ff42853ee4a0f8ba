//! The cost of a tick in which 100 entities move, in a small table and a large one.
//!
//! `cargo bench -p packetdef-godot --bench table`

use std::hint::black_box;

use packetdef::ToBinary;
use packetdef_bench::Race;
use packetdef_godot::{EntityTable, Node};

const MOVING: usize = 100;
const TICKS: usize = 20;

fn main() {
    for (job, ticks_until_others_move) in
        [("a tick, the same 100", usize::MAX), ("a tick, 100 others each time", 1)]
    {
        let race = Race::new(job, TICKS)
            .contender("1,000 entities", world(1_000, ticks_until_others_move))
            .contender("100,000 entities", world(100_000, ticks_until_others_move));
        println!("{}", race.run());
    }
}

/// Each call updates, ticks and writes the message, `TICKS` times.
fn world(entities: usize, ticks_until_others_move: usize) -> impl FnMut() {
    let mut table = EntityTable::new();
    let unit = Node::new("Node3D").with("health", 100).unwrap();
    let mut ids: Vec<_> =
        (0..entities).map(|_| table.spawn("roof", unit.clone()).unwrap()).collect();
    ids.iter().for_each(|&id| table.update(id, "position", [0.0f32; 3]).unwrap());
    table.tick();
    fastrand::Rng::with_seed(1).shuffle(&mut ids);
    let (mut tick, mut bytes) = (0, Vec::new());
    move || {
        for _ in 0..TICKS {
            tick += 1;
            for &id in &ids[tick / ticks_until_others_move * MOVING % entities..][..MOVING] {
                table.update(id, "position", [tick as f32, 1.0, 2.0]).unwrap();
            }
            let [changes] = &table.tick()[..] else { panic!("a tick is one message") };
            assert_eq!(changes.updated.len(), MOVING);
            bytes.clear();
            changes.write_binary(&mut bytes).unwrap();
            black_box(&bytes);
        }
    }
}
