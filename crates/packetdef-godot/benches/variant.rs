//! Reading and writing an array of mixed values, beside the engine if its path is given.
//!
//! The engine runs `variant.gd`, and does one job whenever it is its turn. Both sides allocate and
//! free their result within the time. The engine's includes a trip through two pipes, so the time
//! by its own clock is printed too.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use packetdef::prelude::*;
use packetdef_bench::Race;
use packetdef_godot::Variant;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/variant.gd");
const MESSAGE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packets/mixed_array.variant");

struct Engine {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(path: &str) -> Self {
        let mut process = Command::new(path)
            .args(["--headless", "--no-header", "--script", SCRIPT, "--", MESSAGE])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the argument is the path of a Godot binary");
        let answers = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let mut engine = Self { process, answers };
        assert_eq!(engine.answer(), "same", "the engine writes back what it read");
        engine
    }

    fn answer(&mut self) -> String {
        self.answers.next().expect("the engine answers").expect("its answer is text")
    }

    /// Has `job` done, and gives the microseconds that it took by the engine's clock.
    fn run(&mut self, job: &str) -> u32 {
        let jobs = self.process.stdin.as_mut().expect("it is piped");
        jobs.write_all(format!("{job}\n").as_bytes()).expect("the engine listens");
        self.answer().parse().expect("the answer is a time")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting closes its input, which ends the script.
        _ = self.process.wait();
    }
}

fn race(job: &str, values: usize, engine: Option<&mut Engine>, ours: impl FnMut()) {
    let mut own_clock = Vec::new();
    let mut race = Race::new(format!("{job}, per value"), values);
    if let Some(engine) = engine {
        race = race.contender("Godot", || own_clock.push(engine.run(job)));
    }
    print!("{}", race.contender("packetdef", ours).run());
    own_clock.sort_unstable();
    if let Some(&median) = own_clock.get(own_clock.len() / 2) {
        println!("  {:<26} {:>10.1}", "Godot's own clock", f64::from(median) * 1e3 / values as f64);
    }
}

fn main() {
    let bytes = std::fs::read(MESSAGE).expect("the fixture is there");
    let value = Variant::from_binary(&bytes).expect("the fixture is a Variant");
    assert!(value.to_binary().is_ok_and(|written| written == bytes));
    let values = value.children().count();

    let path = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let mut engine = path.as_deref().map(Engine::start);
    race("read", values, engine.as_mut(), || {
        drop(black_box(Variant::from_binary(black_box(&bytes))));
    });
    race("write", values, engine.as_mut(), || drop(black_box(black_box(&value).to_binary())));
}
