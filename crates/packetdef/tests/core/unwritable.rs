//! The first law: a value that would not read back equal is refused.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[test]
fn a_separator_or_a_line_feed_inside_a_text() {
    parts! { #[packet(separator = '|')] struct Friend { name: String, id: u8 } }
    packets! { #[packet(header = "t")] struct T { friend: Friend, #[packet(to_end)] note: String } }
    let packet = |name: &str, note: &str| T {
        friend: Friend { name: name.into(), id: 1 },
        note: note.into(),
    };
    for name in ["a|b", "a b", "a\nb", ""] {
        unwritten(&packet(name, ""), Unwritable, "t.friend.name");
    }
    let error = unwritten(&packet("Ann", "hi\n$Kill Bob"), Unwritable, "t.note");
    assert_eq!(
        error.to_string(),
        r#"t.note at byte 8: expected text without '\n', found "hi\n$Kill Bob""#
    );
    refused::<T>("t Ann|1 hi\n$Kill Bob", Surplus, "t");
}

#[test]
fn a_some_that_spells_null() {
    parts! { struct Spot { x: i8, y: i8 } }
    packets! {
        #[packet(header = "t")]
        struct T { id: Option<i64>, name: Option<String>, spot: Option<Spot>, ratio: Option<f32> }
    }
    let none = || T { id: None, name: None, spot: None, ratio: None };
    unwritten(&T { id: Some(-1), ..none() }, Unwritable, "t.id");
    unwritten(&T { name: Some("-".into()), ..none() }, Unwritable, "t.name");
    unwritten(&T { spot: Some(Spot { x: -1, y: 2 }), ..none() }, Unwritable, "t.spot");
    unwritten(&T { ratio: Some(-1.0), ..none() }, Unwritable, "t.ratio");
}

#[test]
fn a_present_field_after_an_absent_one() {
    packets! {
        #[packet(header = "t")]
        struct T {
            #[packet(optional)] a: Option<u8>,
            #[packet(optional)] b: Option<u8>,
            #[packet(extra)] extra: Vec<String>,
        }
    }
    unwritten(&T { a: None, b: Some(1), extra: vec![] }, Unwritable, "t.b");
    unwritten(&T { a: Some(1), b: None, extra: vec!["x".into()] }, Unwritable, "t.extra");
}

#[test]
fn a_present_field_that_leaves_no_trace() {
    packets! {
        #[packet(header = "t")] struct List { #[packet(optional)] ids: Option<Vec<u8>> }
        #[packet(header = "t")] struct Middle { ids: Vec<u8>, end: u8 }
    }
    unwritten(&List { ids: Some(vec![]) }, Unwritable, "t.ids");
    refused::<Incoming<List>>("#t^", Surplus, "t");
    unwritten(&Middle { ids: vec![], end: 1 }, Unwritable, "t.ids");
}

#[test]
fn an_empty_field_before_another_separator() {
    packets! {
        #[packet(header = "t")] struct T { name: String, ids: Vec<u8>, #[packet(before = '/')] end: u8 }
    }
    assert_eq!(exact::<T>("t Ann 1.2/3").ids, [1, 2]);
    unwritten(&T { name: "Ann".into(), ids: vec![], end: 3 }, Unwritable, "t.end");
}

#[test]
fn other_for_a_number_that_has_a_name() {
    parts! { #[repr(u8)] enum Class { Archer = 2, #[packet(other)] Other(u8) } }
    packets! { #[packet(header = "t")] struct T { class: Class } }
    assert_eq!(exact::<T>("t 2").class, Class::Archer);
    let error = unwritten(&T { class: Class::Other(2) }, Unwritable, "t.class");
    assert_eq!(error.found(), "2, which is `archer`");
}

#[test]
fn a_caret_where_it_means_a_space() {
    packets! { #[packet(header = "t")] struct T { #[packet(space = '^')] name: String } }
    unwritten(&T { name: "^_^".into() }, Unwritable, "t.name");
}

#[test]
fn a_space_or_a_caret_inside_a_return_packet() {
    packets! { #[packet(header = "say")] struct Say { #[packet(to_end)] text: String, } }
    packets! { #[packet(header = "name")] struct Name { name: String, id: u8 } }
    let packet = Say { text: "two words".into() };
    assert_eq!(ReturnPacket::new(&packet).unwrap_err().kind(), Unwritable);
    unwritten(&Incoming { packet, returned: true }, Unwritable, "say.text");
    let packet = Name { name: "a^b".into(), id: 1 };
    unwritten(&Incoming { packet, returned: true }, Unwritable, "name.name");
}

#[test]
fn a_float_that_is_not_finite() {
    packets! { #[packet(header = "t")] struct T { ratio: f64 } }
    for ratio in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        unwritten(&T { ratio }, Unwritable, "t.ratio");
    }
}

#[test]
fn a_layout_that_would_read_as_an_earlier_one() {
    parts! { enum Target { Id(i64), Name(String) } }
    packets! { #[packet(header = "t")] struct T { target: Target } }
    for name in ["7", "+07"] {
        unwritten(&T { target: Target::Name(name.into()) }, Unwritable, "t.target");
    }
}
