//! Picking a packet by its id.

use packetdef::ErrorKind::{UnknownPacket, Unwritable};
use packetdef::prelude::*;
use packetdef::{Limits, laws};

use super::{both_ways, refused, unwritten};

#[derive(Packet, Debug, PartialEq)]
#[packet(id = 0)]
struct Hello;

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "say", id = 55)]
struct Say<'a> {
    text: &'a str,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(id = 0)]
struct LogIn {
    version: u16,
}

#[derive(Protocol, Debug, PartialEq)]
enum Base<'a> {
    Hello(Hello),
    Say(Box<Say<'a>>),
}

#[derive(Protocol, Debug, PartialEq)]
enum Mine<'a> {
    LogIn(LogIn),
    #[packet(fallback)]
    Base(Base<'a>),
}

#[test]
fn the_id_picks_the_packet() {
    both_ways(Base::from(Hello), &[0]);
    both_ways(Base::from(Say { text: "a" }), &[55, 1, b'a']);
    refused::<Base>(&[9, 1], UnknownPacket, "", 0);
    refused::<Say>(&[0, 1, b'a'], UnknownPacket, "", 0);
    laws::check_binary::<Base>(1, 100);
}

#[test]
fn own_ids_win_over_the_fallbacks() {
    both_ways(Mine::from(LogIn { version: 2 }), &[0, 0, 2]);
    both_ways(Mine::Base(Say { text: "" }.into()), &[55, 0]);
    unwritten(&Mine::Base(Hello.into()), Unwritable, "");
}

#[test]
fn every_byte_is_labelled() {
    let spans = Base::explain_binary(&[55, 2, b'h', b'i'], &Limits::DEFAULT).spans;
    let labels: Vec<_> =
        spans.iter().map(|span| (span.range.clone(), &*span.path, span.note)).collect();
    assert_eq!(
        labels,
        [(0..1, "id", Some("say")), (1..2, "say.text", Some("length")), (2..4, "say.text", None)]
    );
}
