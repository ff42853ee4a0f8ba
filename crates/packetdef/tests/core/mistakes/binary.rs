use packetdef::prelude::*;

#[derive(Packet)]
#[packet(id = 1)]
struct FlintText { #[packet(flint)] name: String }

#[derive(Packet)]
#[packet(id = 1)]
struct LongNumber { #[packet(len = u16)] number: u32 }

#[derive(Packet)]
#[packet(binary)]
struct Nothing;

#[derive(Packet)]
#[packet(id = 1)]
struct Endless { list: Vec<Nothing> }

#[derive(Packet)]
#[packet(binary)]
enum Tags { #[packet(tag = 255)] Last(u8), TooFar(u8), #[packet(tag = 255)] Again }

#[derive(Packet)]
#[packet(header = "t")]
struct TextOnly { #[packet(flint)] number: u32 }

#[derive(Packet)]
#[packet(id = 1)]
struct Ping;

#[derive(Packet)]
#[packet(id = 1)]
struct Pong;

#[derive(Protocol)]
enum Twins { Ping(Ping), Pong(Pong) }

#[derive(Packet)]
#[packet(id = 1)]
struct Unbounded {
    #[packet(range = 1..=13)]
    name: String,
}

#[derive(Packet)]
#[packet(id = 1, separator = '.')]
struct WithoutText {
    #[packet(to_end)]
    name: String,
    #[packet(optional)]
    rank: Option<u8>,
}

fn main() {}
