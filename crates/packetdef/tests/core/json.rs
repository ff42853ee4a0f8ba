//! The JSON form, and the serde adaptor that gives the same.

use std::fmt::Debug;

use fastrand::Rng;
use packetdef::ErrorKind::{self, *};
use packetdef::json::{self, Document};
use packetdef::prelude::*;
use packetdef::reflect::{Build, Reflect};
use packetdef::serde::Serialized;
use packetdef::{Error, Limits};

use crate::specification::{WALK, Walk};

parts! {
    #[repr(u8)] enum Class { Adventurer = 0, MartialArtist = 4 }
    struct Spot { x: i16, y: i16 }
    struct Kinded { kind: u8 }
    enum Target {
        #[packet(tag = 0)] Nobody,
        #[packet(tag = 1)] Ground(Spot),
        #[packet(tag = 2)] Entity { id: u64 },
        #[packet(tag = 3)] Id(i64),
        #[packet(tag = 4)] Kinded(Kinded),
    }
}

#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "cast")]
struct Cast {
    class: Class,
    ready: bool,
    targets: [Target; 2],
    #[packet(optional)]
    name: Option<Option<String>>,
    #[packet(extra)]
    extra: Vec<String>,
}

#[derive(Protocol, Debug, PartialEq)]
enum Client {
    Walk(Walk),
    Cast(Cast),
}

/// Asserts that `value` and `text` stand for each other, through serde too.
#[track_caller]
fn form<T: Reflect + for<'a> Build<'a>>(value: T, text: &str) {
    assert_eq!(json::to_string(&value), text);
    assert_eq!(serde_json::to_string(&Serialized(&value)).unwrap(), text);
    assert_eq!(json::from_str::<T>(text).unwrap().value(), value.value());
}

#[track_caller]
fn refused<T: Debug + for<'a> Build<'a>>(text: &str, kind: ErrorKind) -> Error {
    let error = json::from_str::<T>(text).unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    error
}

#[test]
fn a_choice_is_flat() {
    form(Target::Nobody, r#"{"kind":"nobody"}"#);
    form(Target::Ground(Spot { x: 1, y: -2 }), r#"{"kind":"ground","x":1,"y":-2}"#);
    form(Target::Entity { id: u64::MAX }, r#"{"kind":"entity","id":18446744073709551615}"#);
    form(Target::Id(i64::MIN), r#"{"kind":"id","value":-9223372036854775808}"#);
    form(Target::Kinded(Kinded { kind: 7 }), r#"{"kind":"kinded","value":{"kind":7}}"#);
}

#[test]
fn absent_differs_from_null() {
    lawful!(Client);
    let start = r#"{"class":"martial_artist","ready":true,"targets":[{"kind":"nobody"},{"kind":"id","value":10}]"#;
    let cast = |line| Cast::from_text(line).unwrap();
    form(cast("cast 4 1 0 3.10"), &format!("{start}}}"));
    form(cast("cast 4 1 0 3.10 -"), &format!(r#"{start},"name":null}}"#));
    form(cast("cast 4 1 0 3.10 Ann 9"), &format!(r#"{start},"name":"Ann","extra":["9"]}}"#));
    form(Vec::<u8>::new(), "[]");
}

#[test]
fn a_protocol_names_its_packet() {
    form(
        Client::Walk(WALK),
        r#"{"header":"walk","fields":{"x":3,"y":115,"checksum":1,"speed":11}}"#,
    );
    refused::<Client>(r#"{"header":"run","fields":{}}"#, UnknownPacket);
    refused::<Client>(r#"{"header":"walk"}"#, Missing);
    assert_eq!(
        refused::<Client>(r#"{"fields":{"x":[]},"header":"walk"}"#, Malformed).path(),
        "walk.x"
    );
}

#[test]
fn keys_come_in_any_order_and_enums_by_name() {
    let ground = json::from_str(r#" { "y": 2, "kind": "ground", "\u0078": 1 } "#);
    assert_eq!(ground, Ok(Target::Ground(Spot { x: 1, y: 2 })));
    assert_eq!(json::from_str(r#""martial_artist""#), Ok(Class::MartialArtist));
}

#[test]
fn a_key_is_never_taken_from_a_neighbour() {
    parts! { struct Outer { spot: Spot, y: i16 } }
    assert_eq!(refused::<Outer>(r#"{"spot":{"z":0,"x":1},"y":2}"#, Missing).path(), "spot.y");
}

#[test]
fn a_mistake_is_named() {
    let short = "expected an integer from -32768 to 32767";
    #[rustfmt::skip]
    let cases = [
        (r#"{"kind":"ground","x":1}"#, Missing, r#"y: expected the key "y", found an object without it"#.into()),
        (r#"{"kind":"ground","x":1,"Y":2}"#, Missing, r#"y: expected the key "y", found the unknown key "Y""#.into()),
        (r#"{"kind":"ground","x":1,"y":2,"z":3}"#, Surplus, r#"expected a known key (kind, x, y), found "z""#.into()),
        (r#"{"kind":"ground","x":1,"y":2,"x":3}"#, Surplus, r#"expected each key once, found "x" again"#.into()),
        (r#"{"kind":"nobody","kind":"id"}"#, Surplus, r#"expected each key once, found "kind" again"#.into()),
        (r#"{"kind":"ground","x":1.5,"y":2}"#, Malformed, format!("x: {short}, found 1.5")),
        (r#"{"kind":"ground","x":"1","y":2}"#, Malformed, format!(r#"x: {short}, found "1""#)),
        (r#"{"kind":"ground","x":null,"y":2}"#, Malformed, format!("x: {short}, found null")),
        (r#"{"kind":"ground","x":32768,"y":2}"#, OutOfRange, format!("x: {short}, found 32768")),
        (r#"{"kind":"air"}"#, UnknownVariant, r#"expected a known kind (nobody, ground, entity, id, kinded), found "air""#.into()),
        ("[]", Malformed, "expected an object, found an array of 0".into()),
        ("{\n\"é\":x}", Malformed, "at byte 7: expected JSON, found a syntax error (expected value)".into()),
        ("{} 1", Malformed, "at byte 3: expected JSON, found a syntax error (trailing characters)".into()),
    ];
    for (text, kind, message) in cases {
        assert_eq!(refused::<Target>(text, kind).to_string(), message);
    }
    refused::<Target>("{}", Missing);
    refused::<u64>("18446744073709551616", OutOfRange);
    refused::<i64>("-9223372036854775809", OutOfRange);
    refused::<bool>("1", Malformed);
    refused::<Class>("1", UnknownVariant);
    refused::<Class>(r#""mage""#, UnknownVariant);
    refused::<[u8; 2]>("[1]", Count);
    assert_eq!(refused::<Vec<u8>>("[1,-1]", OutOfRange).path(), "[1]");
}

#[test]
fn floats_lose_nothing() {
    form([-0.0, 0.1, f32::INFINITY, f32::NEG_INFINITY], r#"[-0.0,0.1,"Infinity","-Infinity"]"#);
    form([0x7fc0_0000, 0xff80_0001].map(f32::from_bits), r#"["NaN","NaN:0xff800001"]"#);
    form(f64::from_bits(0x7ff8_0000_0000_0001), r#""NaN:0x7ff8000000000001""#);
    // By way of the nearest `f64`, these digits would round to the next `f32`.
    assert_ne!(7.038531e-26_f64 as f32, 7.038531e-26_f32);
    form(7.038531e-26_f32, "7.038531e-26");
    assert!(json::from_str::<f64>("-0").unwrap().is_sign_negative());
    refused::<f32>("1e39", OutOfRange);
    refused::<f32>("1e-60", OutOfRange);
    refused::<f32>(r#""NaN:0x1""#, Malformed);

    let rng = &mut Rng::with_seed(1);
    for _ in 0..20_000 {
        let (single, double) = (f32::from_bits(rng.u32(..)), f64::from_bits(rng.u64(..)));
        form(single, &json::to_string(&single));
        form(double, &json::to_string(&double));
    }
}

#[test]
fn no_control_character_is_written_raw() {
    let text = "a\"\\\n\x1B\x7F\u{9B}\u{A0}é";
    assert_eq!(json::to_string(&text), "\"a\\\"\\\\\\n\\u001b\\u007f\\u009b\u{A0}é\"");
    let all: String = ('\0'..'\u{3000}').collect();
    let written = json::to_string(&all);
    assert!(!written.contains(char::is_control));
    assert_eq!(serde_json::from_str::<String>(&written).unwrap(), all);
}

#[test]
fn a_document_is_reused_and_borrowed_from() {
    let mut document = Document::default();
    document.parse(r#"{"a":{"b":true},"b":"x\ty","c":false}"#, &Limits::DEFAULT).unwrap();
    let root = document.root();
    assert_eq!(root.get("c").unwrap().as_bool(), Some(false));
    assert_eq!(<&str>::build(&mut root.get("b").unwrap().source()), Ok("x\ty"));
    assert!(root.get("a").unwrap().get("c").is_none());
    assert_eq!(root.check_keys(&["c", "b", "a", "d"]), Ok(()));
    assert_eq!(root.check_keys(&["a", "b"]).unwrap_err().found(), r#""c""#);

    document.parse(r#"{"c":true,"#, &Limits::DEFAULT).unwrap_err();
    assert!(document.root().get("c").is_none());
    document.parse(r#""next""#, &Limits::DEFAULT).unwrap();
    assert_eq!(document.root().as_str(), Some("next"));
}

#[test]
fn nesting_has_a_limit() {
    let nested = |levels| format!("{}0{}", r#"{"a":[{"b":["#.repeat(levels), "]}]}".repeat(levels));
    let parse = |text: &str, nesting| {
        let parsed = Document::default().parse(text, &Limits { nesting, ..Limits::DEFAULT });
        parsed.map_err(|error| error.kind())
    };
    assert_eq!(parse(&format!(r#"{{"fields":{{"value":{}}}}}"#, nested(256)), 128), Ok(()));
    assert_eq!(parse(&nested(280), 128), Err(Limit));
    assert_eq!(parse(&nested(280), 140), Ok(()));
    assert_eq!(parse(&"[".repeat(1 << 20), 128), Err(Limit));
}

#[test]
fn a_former_name_is_read_and_never_written() {
    #[derive(Packet, Debug, PartialEq)]
    #[packet(text)]
    enum Pet {
        #[packet(tag = 1, formerly = "hound")]
        Dog {
            #[packet(formerly = "unknown_1")]
            age: u8,
        },
    }
    let read = |text: &str| {
        let mut document = Document::default();
        document.parse(text, &Limits::DEFAULT).unwrap();
        Pet::build(&mut document.root().source())
    };
    let dog = read(r#"{"kind":"hound","unknown_1":3}"#).unwrap();
    assert_eq!(packetdef::json::to_string(&dog), r#"{"kind":"dog","age":3}"#);
    let twice = read(r#"{"kind":"dog","age":3,"unknown_1":4}"#).unwrap_err();
    assert_eq!(twice.found(), r#""unknown_1""#);
    assert_eq!(read(r#"{"kind":"dog","unknown_1":4,"x":0}"#).unwrap_err().found(), r#""x""#);
}
