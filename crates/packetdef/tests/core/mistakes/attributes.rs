use packetdef::prelude::*;

#[derive(Packet)]
struct Unmarked { x: u8 }

#[derive(Packet)]
#[packet(header = "two words")]
struct Spaced { x: u8 }

#[derive(Packet)]
#[packet(text, alias = "w")]
struct NoHeader { x: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct Values {
    #[packet(to_edn)] typo: String,
    #[packet(separator = ".")] string: Vec<u8>,
    #[packet(separator = '-')] minus: Vec<u8>,
    #[packet(range = 9..=1)] backwards: u8,
    #[packet(null)] bare: Option<u8>,
    #[packet(counted, end = "0")] both: Vec<u8>,
}

#[derive(Packet)]
#[packet(header = "t")]
struct Order {
    #[packet(before = '/')] first: u8,
    #[packet(index = 0)] twin: u8,
    #[packet(optional)] maybe: Option<u8>,
    required: u8,
    #[packet(extra)] extra: Extra,
    late: u8,
}

#[derive(Packet)]
#[packet(text)]
struct Tuple(u8, u8);

#[derive(Packet)]
#[packet(text)]
enum NoRepr { A, B }

#[derive(Packet)]
#[packet(text)]
enum Layouts {
    #[packet(tag = 1)] Player { kind: u8 },
    #[packet(tag = 1)] Monster { id: u8 },
}

#[derive(Protocol)]
enum Bare { Walk }

#[derive(Packet)]
#[packet(text)]
struct Swapped { #[packet(formerly = "y")] x: u8, y: u8 }

#[derive(Packet)]
#[packet(text, valid = x / 2 > 0, valid = z > x)]
struct Ruled { x: u8 }

fn main() {}
