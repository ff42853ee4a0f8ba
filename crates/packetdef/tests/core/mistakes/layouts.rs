use packetdef::prelude::*;

#[derive(Packet)]
#[packet(text)]
struct Pair { a: u8, b: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct AfterList { pairs: Vec<Pair>, swallowed: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct AfterText { #[packet(to_end)] text: String, swallowed: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct DottedFloats { ratios: Vec<f32> }

#[derive(Packet)]
#[packet(text, separator = '|')]
struct Barred { id: u8, #[packet(separator = ' ')] spaced: Pair }

#[derive(Packet)]
#[packet(header = "t")]
struct TakenSeparator { barred: Barred }

#[derive(Packet)]
#[packet(text)]
enum Uneven { One(u8), Two(Pair) }

#[derive(Packet)]
#[packet(header = "t")]
struct AfterAlternatives { uneven: Uneven, swallowed: u8 }

#[derive(Packet)]
#[packet(header = "t")]
struct NullWithoutOption { #[packet(null = "@")] name: String }

#[derive(Packet)]
#[packet(header = "t")]
struct RangeOfText { #[packet(range = 1..=9)] name: String }

#[derive(Packet)]
#[packet(header = "t")]
struct BorrowedEscape<'a> { #[packet(space = '^')] name: &'a str }

#[derive(Packet)]
#[packet(header = "t")]
struct EmptyNull { #[packet(null = "")] id: Option<u8> }

#[derive(Packet)]
#[packet(header = "walk")]
struct Walk { x: u8 }

#[derive(Packet)]
#[packet(header = "run", alias = "walk")]
struct Run { x: u8 }

#[derive(Protocol)]
enum OneHeaderTwice { Walk(Walk), Run(Run) }

fn main() {}
