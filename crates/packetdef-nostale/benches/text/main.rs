//! Reading and writing a mix of packets through `Server` and `Client`, against a plain baseline.
//!
//! `cargo bench -p packetdef-nostale --bench text -- LOG...` times the packets of those logs, in
//! their order. With no log it times a made-up mix.

mod baseline;
mod mix;

use std::error::Error;
use std::hint::black_box;

use packetdef::prelude::*;
use packetdef_bench::Race;
use packetdef_nostale::{Client, Server};

/// A packet, or its line, with its sender.
#[derive(Debug, PartialEq)]
enum Sent<C, S> {
    Client(C),
    Server(S),
}

type Line = Sent<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments.
    let logs: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let mut lines = if logs.is_empty() { mix::made_up() } else { mix::from_logs(&logs)? };

    let all = lines.len();
    lines.retain(baseline::covers);
    let covered = lines.len();
    let (lines, packets): (Vec<_>, Vec<_>) =
        lines.into_iter().filter_map(|line| agreed(&line).map(|packet| (line, packet))).unzip();
    if lines.is_empty() {
        return Err("the logs hold no packet that the baseline covers".into());
    }
    let (timed, other, damaged) = (lines.len(), all - covered, covered - lines.len());
    println!("{timed} packets; left out: {other} of other headers, {damaged} that both refuse\n");

    let reading = Race::new("read a packet", timed)
        .contender("baseline", || read_all(&lines, baseline::read::client, baseline::read::server))
        .contender("packetdef", || read_all(&lines, Client::from_text, Server::from_text));
    println!("{}", reading.run());

    let writing = Race::new("write a packet", timed)
        .contender("baseline", || {
            write_all(&packets, baseline::write::client, baseline::write::server);
        })
        .contender("packetdef", || write_all(&packets, Client::write_text, Server::write_text));
    println!("{}", writing.run());
    Ok(())
}

/// The line's packet, unless both sides refuse it. Panics if they differ in a value or a text.
fn agreed(line: &Line) -> Option<Sent<Client, Server>> {
    match line {
        Sent::Client(line) => {
            compare(line, baseline::read::client, baseline::write::client).map(Sent::Client)
        }
        Sent::Server(line) => {
            compare(line, baseline::read::server, baseline::write::server).map(Sent::Server)
        }
    }
}

fn compare<P: for<'a> FromText<'a> + ToText + PartialEq + std::fmt::Debug>(
    line: &str,
    read: fn(&str) -> Option<P>,
    write: fn(&P, &mut String) -> std::fmt::Result,
) -> Option<P> {
    let packet = P::from_text(line).ok();
    assert_eq!(packet, read(line), "the values differ for {line:?}");
    packet.inspect(|packet| {
        let mut text = String::new();
        write(packet, &mut text).unwrap_or_else(|_| panic!("the baseline cannot write {line:?}"));
        assert_eq!(packet.to_text().ok(), Some(text), "the texts differ for {line:?}");
    })
}

fn read_all<'a, C, S>(
    lines: &'a [Line],
    client: impl Fn(&'a str) -> C,
    server: impl Fn(&'a str) -> S,
) {
    for line in lines {
        match black_box(line) {
            Sent::Client(line) => _ = black_box(&client(line)),
            Sent::Server(line) => _ = black_box(&server(line)),
        }
    }
}

fn write_all<R>(
    packets: &[Sent<Client, Server>],
    client: impl Fn(&Client, &mut String) -> R,
    server: impl Fn(&Server, &mut String) -> R,
) {
    let mut buffer = String::new();
    for packet in packets {
        buffer.clear();
        let result = match black_box(packet) {
            Sent::Client(packet) => client(packet, &mut buffer),
            Sent::Server(packet) => server(packet, &mut buffer),
        };
        black_box((&result, &buffer));
    }
}
