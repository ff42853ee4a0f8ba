//! Text, spaces, and packets inside packets.

use std::borrow::Cow;

use crate::specification::{WALK, Walk};
use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[test]
fn the_rest_of_the_line_is_untouched() {
    packets! { #[packet(header = "msg")] struct Message { style: u8, #[packet(to_end)] text: String } }
    for text in ["Hello  there", " a^b (soon) ", "", "-", "5€"] {
        assert_eq!(exact::<Message>(&format!("msg 0 {text}")).text, text);
    }
    assert_eq!(rewritten::<Message>("msg 0", "msg 0 ").text, "");
}

#[test]
fn a_vertical_tab_for_a_space() {
    parts! { #[packet(separator = '|')] struct Note { id: u8, #[packet(space = '\x0B')] text: String } }
    packets! { #[packet(header = "gmsg")] struct Notes { notes: Vec<Note> } }
    let notes = [Note { id: 7, text: "good morning".into() }];
    assert_eq!(exact::<Notes>("gmsg 7|good\x0Bmorning").notes, notes);
}

#[test]
fn names_that_look_like_syntax() {
    packets! { #[packet(header = "in")] struct In { name: Option<CompactString>, id: u8 } }
    for name in ["-Nemesis-(Membre)", "#Name#", "00U}}t0", "007", "Ørn·Ж"] {
        assert_eq!(exact::<In>(&format!("in {name} 7")).name.unwrap(), name);
    }
}

#[test]
fn text_is_borrowed_unless_it_must_change() {
    #[derive(Packet, Debug)]
    #[packet(header = "t")]
    struct Names<'a> {
        plain: &'a str,
        #[packet(space = '^', separator = ' ')]
        escaped: Vec<Cow<'a, str>>,
    }
    lawful!(Names);
    let line = String::from("t Ann Bob Big^Otter");
    let names = exact::<Names>(&line);
    assert!(std::ptr::eq(names.plain, &line[2..5]));
    assert!(
        matches!(&names.escaped[..], [Cow::Borrowed("Bob"), Cow::Owned(name)] if name == "Big Otter")
    );
}

#[test]
fn declared_spaces_are_written_and_never_needed() {
    packets! {
        #[packet(header = "ascr")]
        struct Score { #[packet(double_space)] a: u8, b: u8, #[packet(double_space)] c: u8 }
        #[packet(header = "pst", trailing_space)] struct Pet { id: u8 }
        #[packet(header = "end", trailing_space)] struct End {}
        #[packet(header = "note", trailing_space)] struct Note { #[packet(double_space, to_end)] text: String }
    }
    assert_eq!(exact::<Score>("ascr  4 1  0"), Score { a: 4, b: 1, c: 0 });
    assert_eq!(rewritten::<Score>("ascr 4 1 0", "ascr  4 1  0").a, 4);
    assert_eq!(rewritten::<Pet>("pst 2", "pst 2 ").id, 2);
    assert_eq!(exact::<End>("end "), End {});
    assert_eq!(exact::<Note>("note  a b ").text, "a b");
}

#[test]
fn a_return_packet_is_decoded_on_demand() {
    packets! {
        #[packet(header = "dlg")]
        struct Dialog { yes: ReturnPacket, no: ReturnPacket, #[packet(to_end)] question: String }
        #[packet(header = "rstart")] struct Start { #[packet(optional)] now: Option<bool> }
    }
    let dialog = exact::<Dialog>("dlg #walk^3^115^1^11 rstart Enter?");
    assert_eq!(dialog.yes.decode(), Ok(WALK));
    assert_eq!(ReturnPacket::new(&WALK), Ok(dialog.yes.clone()));
    assert_eq!(dialog.no.decode(), Ok(Start { now: None }));
    assert_eq!(dialog.yes.decode::<Start>().unwrap_err().kind(), UnknownPacket);
}

#[test]
fn the_client_sends_a_return_packet_back() {
    assert_eq!(
        exact::<Incoming<Walk>>("#walk^3^115^1^11"),
        Incoming { packet: WALK, returned: true }
    );
    assert_eq!(
        exact::<Incoming<Walk>>("walk 3 115 1 11"),
        Incoming { packet: WALK, returned: false }
    );
    refused::<Incoming<Walk>>("#walk^3^115^1^11^0", Surplus, "walk");
    refused::<Incoming<Walk>>("#walk^3^115^1^11 0", Surplus, "walk");
    refused::<Incoming<Walk>>("#walk 3 115 1 11", Missing, "walk.x");
}
