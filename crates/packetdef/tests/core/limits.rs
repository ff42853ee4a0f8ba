//! Input past a limit is refused, and input up to it is read.

use packetdef::ErrorKind::*;
use packetdef::Limits;
use packetdef::prelude::*;

use crate::support::*;

#[test]
fn a_packet_has_at_most_64_kib_by_default() {
    packets! { #[packet(header = "t")] struct T { #[packet(to_end)] text: String } }
    let longest = format!("t {}", "a".repeat((64 << 10) - 2));
    assert_eq!(exact::<T>(&longest).text, longest[2..]);

    let line = longest + "a";
    assert_eq!(refused::<T>(&line, Limit, "").found(), "65537 bytes");
    let roomy = Limits { text_packet: line.len(), ..Limits::DEFAULT };
    let packet = T::from_text_with(&line, &roomy).unwrap();
    unwritten(&packet, Limit, "");
    // What the buffer already holds does not count.
    let mut buffer = line.clone();
    packet.write_text_with(&mut buffer, &roomy).unwrap();
    assert_eq!(buffer, line.repeat(2));
}

#[test]
fn a_count_is_not_trusted() {
    packets! { #[packet(header = "t")] struct T { #[packet(counted)] blocks: Vec<[u64; 2]> } }
    refused::<T>("t 4294967295 1.2", Count, "t.blocks");
    refused::<T>("t 4294967296 1.2", OutOfRange, "t.blocks");
    refused::<T>("t -1", OutOfRange, "t.blocks");
}

#[test]
fn a_full_line_of_alternatives_is_read() {
    parts! { enum Item { One(u8), Two { a: u8, b: u8 }, Word(String) } }
    packets! { #[packet(header = "t")] struct T { items: Vec<Item> } }
    let line = format!("t{}", " x".repeat(32_000));
    assert_eq!(exact::<T>(&line).items, vec![Item::Word("x".into()); 32_000]);
}
