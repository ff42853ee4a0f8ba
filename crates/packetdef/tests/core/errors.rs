//! What an error and an explanation say.

use packetdef::ErrorKind::*;
use packetdef::Limits;
use packetdef::prelude::*;

use crate::support::*;

parts! {
    #[repr(u8)] enum Slot { Weapon = 0, Hat = 2 }
    struct Item { slot: Slot, vnum: i16, rarity: Option<i8> }
}

#[derive(Packet, Debug)]
#[packet(header = "equip")]
struct Equip {
    owner: String,
    #[packet(counted)]
    items: Vec<Item>,
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    lawful!(Equip);
    let vnum = "an integer from -32768 to 32767";
    #[rustfmt::skip]
    let cases = [
        ("equi Ann 0", UnknownPacket, "", 0..4, r#"the header "equip""#, r#""equi""#),
        ("equip", Missing, "equip.owner", 5..5, "text", "the end of the packet"),
        ("equip Ørn 2 0.1.1 2.x.1", Malformed, "equip.items[1].vnum", 21..22, vnum, r#""x""#),
        ("equip Ann 1 0.32768.1", OutOfRange, "equip.items[0].vnum", 14..19, vnum, r#""32768""#),
        ("equip Ann 2 0 2.1.1", Missing, "equip.items[0].vnum", 13..13, vnum, "the end of the record"),
        ("equip Ann 1 1.1.1", UnknownVariant, "equip.items[0].slot", 12..13, "a value of Slot (0, 2)", r#""1""#),
        ("equip Ann 1 0.1.1.9.9", Surplus, "equip.items[0]", 18..21, "the end of the record", r#""9.9""#),
        ("equip Ann 2 0.1.1", Count, "equip.items", 17..17, "item 2 of 2", "the end of the packet"),
    ];
    for (line, kind, path, span, expected, found) in cases {
        let error = refused::<Equip>(line, kind, path);
        assert_eq!((error.offset(), error.span()), (span.start, span), "{line}");
        assert_eq!((error.expected(), error.found()), (expected, found), "{line}");
    }
}

#[test]
fn a_message_is_short_and_safe_for_a_terminal() {
    let line = format!("equip Ann \x1B[2J{}", "é".repeat(500));
    let message = refused::<Equip>(&line, Malformed, "equip.items").to_string();
    assert!(
        message.starts_with("equip.items at byte 10: expected an integer from 0 to "),
        "{message}"
    );
    assert!(
        message.ends_with(&format!(r#"found "\u{{1b}}[2J{}"..."#, "é".repeat(36))),
        "{message}"
    );
}

#[test]
fn an_error_is_one_pointer() {
    assert_eq!(size_of::<packetdef::Result<()>>(), size_of::<usize>());
}

#[test]
fn an_explanation_labels_each_token_up_to_an_error() {
    let line = "equip Ann 2 2.340.-1 0.x";
    let explanation = Equip::explain_text(line, &Limits::DEFAULT);
    let spans = explanation.spans.iter();
    let labels: Vec<_> =
        spans.map(|span| (&line[span.range.clone()], &*span.path, span.note)).collect();
    let wanted = [
        ("equip", "equip", Some("header")),
        ("Ann", "equip.owner", None),
        ("2", "equip.items", Some("count")),
        ("2", "equip.items[0].slot", Some("hat")),
        ("340", "equip.items[0].vnum", None),
        ("-1", "equip.items[0].rarity", Some("null")),
        ("0", "equip.items[1].slot", Some("weapon")),
    ];
    assert_eq!(labels, wanted);
    assert_eq!(explanation.result.unwrap_err().path(), "equip.items[1].vnum");
}
