//! The attributes and field types that no construct of NosTale shows on its own.

use std::fmt::Write;

use packetdef::ErrorKind::*;
use packetdef::prelude::*;
use packetdef::schema::{Presence, Shape};
use packetdef::text::Codec;

use crate::support::*;

#[test]
fn the_schema_holds_what_the_definition_says() {
    packets! {
        /// Sets the speed.
        #[packet(header = "$Speed", alias = "$Tempo", authority = 2, example = "$Speed 20")]
        #[packet(example = "$Tempo 1 5")]
        struct Speed {
            /// Cells a second.
            r#type: u8,
            #[packet(optional)] seconds: Option<u16>,
        }
    }
    let schema = Speed::SCHEMA;
    assert_eq!((schema.name, schema.doc, schema.authority), ("$Speed", "Sets the speed.", 2));
    assert_eq!(schema.headers, ["$Speed", "$Tempo"]);
    assert_eq!(schema.examples, ["$Speed 20", "$Tempo 1 5"]);
    let Shape::Record(record) = (schema.shape)() else { panic!("a struct is a record") };
    let fields = record.fields.iter().map(|field| (field.name, field.doc, field.presence));
    let wanted =
        [("type", "Cells a second.", Presence::Required), ("seconds", "", Presence::Optional)];
    assert_eq!(fields.collect::<Vec<_>>(), wanted);
}

#[test]
fn an_alias_is_read_and_never_written() {
    packets! {
        #[packet(header = "%Kick", alias = "%Выгнать", alias = "%Aujourd'hui", example = "%Выгнать Bob")]
        struct Kick { name: String }
    }
    for line in ["%Kick Bob", "%Выгнать Bob", "%Aujourd'hui Bob"] {
        assert_eq!(rewritten::<Kick>(line, "%Kick Bob").name, "Bob");
    }
}

#[test]
fn no_space_follows_a_prefix() {
    packets! {
        #[packet(header = "/", prefix)] struct Whisper { to: String, #[packet(to_end)] text: String }
        #[packet(header = ";", prefix)] struct Group { #[packet(to_end)] text: String }
        #[packet(header = "!", prefix)] struct Numbers { #[packet(separator = ' ')] numbers: Vec<u8> }
    }
    let whisper = Whisper { to: "Bob".into(), text: "see you (soon)".into() };
    assert_eq!(exact::<Whisper>("/Bob see you (soon)"), whisper);
    assert_eq!(exact::<Group>("; hi").text, " hi");
    assert_eq!(exact::<Numbers>("!1 2").numbers, [1, 2]);
}

#[test]
fn a_packet_may_choose_its_separator_or_drop_surplus_tokens() {
    packets! {
        #[packet(header = "t", separator = '.')] struct Dotted { a: u8, b: u8 }
        #[packet(header = "t", ignore_extra)] struct Lenient { a: u8 }
    }
    assert_eq!(exact::<Dotted>("t 1.2"), Dotted { a: 1, b: 2 });
    assert_eq!(rewritten::<Lenient>("t 1 2 x.y", "t 1").a, 1);
}

#[test]
fn ranges_and_lengths_hold_both_ways() {
    packets! {
        #[packet(header = "t")]
        struct T {
            #[packet(range = 1..=99)] level: u8,
            #[packet(length = 3..=5)] name: String,
            #[packet(length = 1..=2, range = -5..=5)] marks: Vec<Option<i8>>,
        }
    }
    let good = exact::<T>("t 99 Ørnéé -1.-5");
    assert_eq!(
        (good.level, good.name.as_str(), &good.marks[..]),
        (99, "Ørnéé", &[None, Some(-5)][..])
    );
    assert_eq!(
        refused::<T>("t 0 Ann 1", OutOfRange, "t.level").expected(),
        "an integer from 1 to 99"
    );
    assert_eq!(refused::<T>("t 1 Al 1", OutOfRange, "t.name").expected(), "3 to 5 characters");
    refused::<T>("t 1 Ann 1.2.3", OutOfRange, "t.marks");
    refused::<T>("t 1 Ann 1.6", OutOfRange, "t.marks[1]");
    unwritten(&T { level: 100, ..good.clone() }, OutOfRange, "t.level");
    unwritten(&T { name: "Annette".into(), ..good.clone() }, OutOfRange, "t.name");
    unwritten(&T { marks: vec![], ..good.clone() }, OutOfRange, "t.marks");
    unwritten(&T { marks: vec![Some(6)], ..good }, OutOfRange, "t.marks[0]");
}

#[test]
fn newtypes_and_boxes_are_what_they_wrap() {
    #[derive(Packet, Debug, Clone, PartialEq)]
    #[packet(text)]
    struct Id(i64);
    #[derive(Packet, Debug, Clone, PartialEq)]
    #[packet(text)]
    struct Name(#[packet(space = '^', length = 1..=9)] String);
    packets! { #[packet(header = "t")] struct T { id: Option<Id>, name: Option<Name>, boxed: Box<u8> } }
    let some = T { id: Some(Id(7)), name: Some(Name("Big Otter".into())), boxed: Box::new(1) };
    assert_eq!(exact::<T>("t 7 Big^Otter 1"), some);
    assert_eq!(exact::<T>("t -1 - 1"), T { id: None, name: None, ..some });
    refused::<T>("t 7 Bigger^Otter 1", OutOfRange, "t.name");
}

#[test]
fn an_other_variant_keeps_unknown_numbers() {
    parts! { #[repr(i8)] enum Hit { Critical = -2, Plain = 0, Miss, #[packet(other)] Other(i8) } }
    packets! { #[packet(header = "t")] struct T { hits: Vec<Hit> } }
    assert_eq!(
        exact::<T>("t -2.0.1.9").hits,
        [Hit::Critical, Hit::Plain, Hit::Miss, Hit::Other(9)]
    );
}

#[test]
fn a_codec_spells_one_field() {
    struct Hex;
    impl Codec<u32> for Hex {
        const EXPECTED: &'static str = "a hexadecimal number";

        fn read(token: &str) -> Option<u32> {
            u32::from_str_radix(token, 16).ok()
        }

        fn write(value: &u32, token: &mut impl Write) -> std::fmt::Result {
            write!(token, "{value:08X}")
        }
    }
    packets! {
        #[packet(header = "t")]
        struct T { #[packet(with = Hex)] a: u32, #[packet(with = Hex, optional)] b: Option<u32> }
    }
    assert_eq!(exact::<T>("t 00A1B2C3"), T { a: 0xA1_B2C3, b: None });
    assert_eq!(rewritten::<T>("t 1 ff", "t 00000001 000000FF").b, Some(255));
}

#[test]
fn text_runs_to_the_end_of_its_record() {
    parts! { #[packet(separator = '.')] struct Host { id: u8, #[packet(to_end)] name: String } }
    packets! { #[packet(header = "t")] struct T { host: Host, port: u16 } }
    assert_eq!(exact::<T>("t 1.a.b.c 80").host.name, "a.b.c");
    assert_eq!(exact::<T>("t 1. 80").host.name, "");
}
