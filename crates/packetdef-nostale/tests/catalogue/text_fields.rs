//! Texts and spacing that other libraries have misread.

use packetdef::prelude::*;
use packetdef_nostale::server::{Gmsg, Rbr, Sqst};

/// Reads a line, and checks that it writes back as it was.
fn exact<P: for<'a> FromText<'a> + ToText>(line: &str) -> P {
    let packet = P::from_text(line).unwrap();
    assert_eq!(packet.to_text().unwrap(), line);
    packet
}

fn time_space(record: &str, text: &str) -> Rbr {
    exact(&format!("rbr 7.0.1 4 15 12.99 2 {}{record} 0 0 {text}", "-1.0 ".repeat(10)))
}

#[test]
fn a_carriage_return_ends_the_title_of_a_time_space() {
    for (text, title, description) in [
        ("The duel\rBeat him.", "The duel", Some("Beat him.")),
        ("The duel", "The duel", None),
        ("The duel\r", "The duel", Some("")),
        ("The duel\rBeat him.\r\rThen  run.", "The duel", Some("Beat him.\r\rThen  run.")),
        ("\rBeat him.", "", Some("Beat him.")),
    ] {
        let rbr = time_space("950.Ann", text);
        assert_eq!((rbr.title.as_str(), rbr.description.as_deref()), (title, description));
    }
}

#[test]
fn the_name_of_a_record_holder_may_hold_dots() {
    for (token, holder) in [
        ("950.A.n.n", Some("A.n.n")),
        ("950..Ann.", Some(".Ann.")),
        ("950.", Some("")),
        ("950", None),
    ] {
        let record = time_space(token, "The duel").record;
        assert_eq!((record.score, record.holder.as_deref()), (950, holder));
    }
}

#[test]
fn two_spaces_after_the_header_are_kept() {
    let sqst: Sqst = exact("sqst  4 00010");
    assert_eq!((sqst.page, sqst.marks.as_str()), (4, "00010"));
}

#[test]
fn a_message_of_the_day_may_hold_bars_or_nothing() {
    let gmsg: Gmsg = exact("gmsg 42|a\x0B|\x0Bb.c 43| 44|-");
    let messages: Vec<_> = gmsg.messages.iter().map(|entry| entry.message.as_str()).collect();
    assert_eq!(messages, ["a | b.c", "", "-"]);
}
