use packetdef::prelude::*;

#[derive(Packet)]
#[packet(header = "t")]
struct Unsupported { size: usize }

#[derive(Packet)]
#[packet(header = "t")]
struct OptionalWithoutOption { #[packet(optional)] id: u8 }

#[derive(Packet)]
#[packet(id = 1)]
struct UnsupportedItem { sizes: Vec<usize> }

#[derive(Packet)]
#[packet(header = "t", id = 1)]
enum UnsupportedInVariant { Letter(char), Other { size: u8 } }

#[derive(Packet)]
#[packet(text)]
struct UnsupportedInNewtype(usize);

#[derive(Packet)]
#[packet(binary)]
struct BinaryOnly { size: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct WrongWire { part: BinaryOnly }

fn main() {}
