use packetdef::prelude::*;

#[derive(Packet)]
#[packet(header = "t")]
struct Unsupported { size: usize }

#[derive(Packet)]
#[packet(header = "t")]
struct OptionalWithoutOption { #[packet(optional)] id: u8 }

fn main() {}
