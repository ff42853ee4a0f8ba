//! Sets of packets, picked by header.

use crate::specification::{WALK, Walk};
use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "say", alias = "s")]
struct Say<'a> {
    #[packet(to_end)]
    text: &'a str,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "/", prefix)]
struct Whisper {
    #[packet(to_end)]
    text: String,
}

#[derive(Protocol, Debug, PartialEq)]
enum Client<'a> {
    Walk(Walk),
    Say(Say<'a>),
    Whisper(Box<Whisper>),
}

#[test]
fn the_header_picks_the_packet() {
    lawful!(Client, Say, Whisper);
    assert_eq!(exact::<Client>("walk 3 115 1 11"), Client::Walk(WALK));
    assert_eq!(rewritten::<Client>("s hi", "say hi"), Client::Say(Say { text: "hi" }));
    assert_eq!(
        exact::<Client>("/walk 1"),
        Client::Whisper(Whisper { text: "walk 1".into() }.into())
    );
    assert_eq!(refused::<Client>("sa hi", UnknownPacket, "").found(), r#""sa""#);
    refused::<Client>("walk 3", Missing, "walk.y");
}

#[test]
fn own_headers_win_over_the_fallback() {
    packets! { #[packet(header = "walk")] struct Stroll { x: i16 } }
    #[derive(Protocol, Debug, PartialEq)]
    enum Mine<'a> {
        Stroll(Stroll),
        #[packet(fallback)]
        Base(Client<'a>),
    }
    lawful!(Mine);
    assert_eq!(exact::<Mine>("walk 3"), Mine::from(Stroll { x: 3 }));
    assert_eq!(exact::<Mine>("say hi"), Mine::Base(Client::Say(Say { text: "hi" })));
    refused::<Mine>("walk 3 115 1 11", Surplus, "walk");
    unwritten(&Mine::Base(Client::Walk(WALK)), Unwritable, "");
    let names: Vec<_> = Mine::SCHEMA.iter().map(|packet| packet.name).collect();
    assert_eq!(names, ["walk", "walk", "say", "/"]);
    assert_eq!(exact::<Mine>("say hi").position(), 2);
}

#[test]
fn a_return_packet_may_be_any_member() {
    #[derive(Packet, Debug, PartialEq)]
    #[packet(header = "delay", example = "delay #s^hi 3")]
    struct Delay<'a> {
        #[packet(return_packet)]
        then: Client<'a>,
        seconds: u8,
    }
    lawful!(Delay);
    assert_eq!(exact::<Delay>("delay #walk^3^115^1^11 3"), Delay { then: WALK.into(), seconds: 3 });
    refused::<Delay>("delay #walk^3^x^1^11 3", Malformed, "delay.then.walk.y");
    refused::<Delay>("delay walk 3", Malformed, "delay.then");
    let then = Client::Say(Say { text: "two words" });
    unwritten(&Delay { then, seconds: 3 }, Unwritable, "delay.then.say.text");
}

#[test]
fn a_game_names_the_definition_that_it_picked() {
    use packetdef::game::{Game, Outcome, classify};
    packets! { #[packet(header = ">>", prefix)] struct Shout { volume: u8 } }
    #[derive(Protocol)]
    enum Mine<'a> {
        Shout(Shout),
        #[packet(fallback)]
        Base(Client<'a>),
    }
    struct Tag;
    impl Game for Tag {
        type Client = Mine<'static>;
        type Server = Client<'static>;
    }
    for (line, name, is_typed) in [
        (">>7", Some(">>"), true),
        (">7", None, false),
        (">>x", Some(">>"), false),
        ("#walk^3^115^1^11", Some("walk"), true),
        ("#s^hi", Some("say"), true),
        ("/hi", Some("/"), true),
        ("walking 3", None, false),
    ] {
        let reading = classify::<Tag>(line, None, &packetdef::Limits::DEFAULT);
        assert_eq!(reading.schema.map(|schema| schema.name), name, "{line}");
        assert_eq!(matches!(reading.outcome, Outcome::Typed(_)), is_typed, "{line}");
        assert_eq!(matches!(reading.outcome, Outcome::Unknown), name.is_none(), "{line}");
    }
}
