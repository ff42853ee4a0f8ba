//! The resolved schema: what it says, its JSON, and that it tells any two layouts apart.

use std::fmt::Write;

use packetdef::binary::Lazy;
use packetdef::prelude::*;
use packetdef::schema::{Body, FieldDef, PacketDef, RecordDef, Schema, Type, TypeDef, Wire};
use packetdef::text::Codec;
use packetdef::{ErrorKind, json};
use serde_json::{Value, json};

struct Decimal<const WIDTH: usize>;

impl<const WIDTH: usize> Codec<u8> for Decimal<WIDTH> {
    const EXPECTED: &'static str = "a number";

    fn read(token: &str) -> Option<u8> {
        token.parse().ok()
    }

    fn write(value: &u8, token: &mut impl Write) -> std::fmt::Result {
        write!(token, "{value:0WIDTH$}")
    }
}

/// The schema of `T` for each set of items, with their source. All are named alike and have one
/// module, so only their layouts can set them apart.
macro_rules! schemas {
    ($wire:ident: $({ $($item:item)* })*) => {
        vec![$({
            $(#[derive(Packet)] $item)*
            (stringify!($($item)*), Schema::of::<T>(Wire::$wire))
        }),*]
    };
}

fn text_schemas() -> Vec<(&'static str, Schema)> {
    schemas! { Text:
        { #[packet(header = "t")] struct T { a: u8, b: u8 } }
        { #[packet(header = "u")] struct T { a: u8, b: u8 } }
        { #[packet(header = "t", alias = "u")] struct T { a: u8, b: u8 } }
        { #[packet(header = "t", prefix)] struct T { a: u8, b: u8 } }
        { #[packet(header = "t", trailing_space)] struct T { a: u8, b: u8 } }
        { #[packet(header = "t", ignore_extra)] struct T { a: u8, b: u8 } }
        { #[packet(header = "t", separator = '.')] struct T { a: u8, b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, b: i8 } }
        { #[packet(header = "t")] struct T { a: u8, b: bool } }
        { #[packet(header = "t")] struct T { a: u8, b: f32 } }
        { #[packet(header = "t")] struct T { a: u8, b: f64 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(index = 2)] b: u8 } }
        { #[packet(header = "t")] struct T { #[packet(index = 1)] a: u8, #[packet(index = 0)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(before = '/')] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(double_space)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(range = 1..)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(range = ..9)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(with = Decimal::<2>)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(with = Decimal::<3>)] b: u8 } }
        { #[packet(header = "t")] struct T { a: u8, b: Option<u8> } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(null = "x")] b: Option<u8> } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(optional)] b: Option<u8> } }
        { #[packet(header = "t")] struct T { a: u8, #[packet(optional)] b: Option<Option<u8>> } }
        { #[packet(header = "t")] struct T { a: String } }
        { #[packet(header = "t")] struct T { #[packet(to_end)] a: String } }
        { #[packet(header = "t")] struct T { #[packet(space = '^')] a: String } }
        { #[packet(header = "t")] struct T { #[packet(length = 1..)] a: String } }
        { #[packet(header = "t")] struct T { #[packet(length = 1..9)] a: String } }
        { #[packet(header = "t")] struct T { a: Vec<u8> } }
        { #[packet(header = "t")] struct T { a: [u8; 2] } }
        { #[packet(header = "t")] struct T { a: [u8; 3] } }
        { #[packet(header = "t")] struct T { #[packet(extra)] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { #[packet(counted)] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { #[packet(end = "x")] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { #[packet(length = 2)] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { #[packet(range = 2)] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { #[packet(separator = '|')] a: Vec<u8> } }
        { #[packet(header = "t")] struct T { a: Vec<Vec<u8>> } }
        { #[packet(header = "t")] struct T { #[packet(item_separator = '|')] a: Vec<Vec<u8>> } }
        { #[packet(header = "t")] struct T { a: Vec<U> } #[packet(text)] struct U { b: u8, c: u8 } }
        { #[packet(header = "t")] struct T { a: Vec<U> } #[packet(text, separator = '|')] struct U { b: u8, c: u8 } }
        { #[packet(header = "t")] struct T { #[packet(item_separator = ' ')] a: Vec<U> } #[packet(text)] struct U { b: u8, c: u8 } }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] struct U(u8); }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] struct U(#[packet(range = 1..)] u8); }
        { #[packet(header = "t")] struct T { #[packet(range = 2..)] a: U } #[packet(text)] struct U(u8); }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] struct U(#[packet(with = Decimal::<2>)] u8); }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] struct U(Vec<u8>); }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] struct U(#[packet(counted)] Vec<u8>); }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] #[repr(u8)] enum U { A, B } }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] #[repr(u8)] enum U { A, B = 2 } }
        { #[packet(header = "t")] struct T { a: U } #[packet(text)] #[repr(u8)] enum U { A, B, #[packet(other)] C(u8) } }
        { #[packet(header = "t")] struct T { a: U } #[packet(header = "u")] struct U { b: u8 } }
        { #[packet(header = "t")] struct T { #[packet(return_packet)] a: U } #[packet(header = "u")] struct U { b: u8 } }
        { #[packet(header = "t")] struct T { #[packet(return_packet)] a: U } #[packet(header = "v")] struct U { b: u8 } }
        { #[packet(header = "t")] enum T { A(u8), B(String) } }
        { #[packet(header = "t")] enum T { B(String), A(u8) } }
        { #[packet(header = "t")] enum T { #[packet(tag = 1)] A(u8), B(String) } }
        { #[packet(header = "t")] enum T { #[packet(tag = "a")] A(u8), B(String) } }
        { #[packet(header = "t")] enum T { #[packet(tag = "a", ignore_extra)] A(u8), B(String) } }
        { #[packet(header = "t", separator = '.')] enum T { #[packet(tag = "a")] A(u8), B(String) } }
    }
}

fn binary_schemas() -> Vec<(&'static str, Schema)> {
    schemas! { Binary:
        { #[packet(id = 1)] struct T { a: u8, b: u16 } }
        { #[packet(id = 2)] struct T { a: u8, b: u16 } }
        { #[packet(binary)] struct T { a: u8, b: u16 } }
        { #[packet(id = 1)] struct T { b: u16, a: u8 } }
        { #[packet(id = 1)] struct T { a: u8, #[packet(flint)] b: u16 } }
        { #[packet(id = 1)] struct T { a: u8, #[packet(flint16)] b: u16 } }
        { #[packet(id = 1)] struct T { a: u8, #[packet(range = 1..)] b: u16 } }
        { #[packet(id = 1)] struct T { a: u8, b: Option<u16> } }
        { #[packet(id = 1, header = "t")] struct T { a: u8, #[packet(optional)] b: Option<Option<u16>> } }
        { #[packet(id = 1)] struct T { a: String } }
        { #[packet(id = 1)] struct T { #[packet(len = u8)] a: String } }
        { #[packet(id = 1)] struct T { #[packet(length = 1..)] a: String } }
        { #[packet(id = 1)] struct T<'a> { a: &'a [u8] } }
        { #[packet(id = 1)] struct T<'a> { #[packet(len = u32)] a: &'a [u8] } }
        { #[packet(id = 1)] struct T { a: [String; 2] } }
        { #[packet(id = 1)] struct T { #[packet(len = u8)] a: [String; 2] } }
        { #[packet(id = 1)] struct T { a: Vec<u16> } }
        { #[packet(id = 1)] struct T { #[packet(len = u8)] a: Vec<u16> } }
        { #[packet(id = 1)] struct T { #[packet(flint)] a: Vec<u16> } }
        { #[packet(id = 1)] struct T { a: U } #[packet(binary)] struct U(String); }
        { #[packet(id = 1)] struct T { a: U } #[packet(binary)] struct U(#[packet(len = u8)] String); }
        { #[packet(id = 1)] struct T { #[packet(len = u16)] a: U } #[packet(binary)] struct U(String); }
        { #[packet(id = 1)] struct T { a: U } #[packet(binary)] struct U(#[packet(len = u8)] Vec<U>); }
        { #[packet(id = 1)] struct T { a: U } #[packet(binary)] #[repr(u8)] enum U { A } }
        { #[packet(id = 1)] struct T { a: U } #[packet(binary)] #[repr(u16)] enum U { A } }
        { #[packet(id = 1)] struct T { #[packet(flint)] a: U } #[packet(binary)] #[repr(u16)] enum U { A } }
        { #[packet(id = 1)] struct T<'a> { a: Lazy<'a, U> } #[packet(binary)] struct U { b: u8 } }
        { #[packet(id = 1)] struct T<'a> { a: Lazy<'a, U> } #[packet(id = 7)] struct U { b: u8 } }
        { #[packet(id = 1)] struct T<'a> { a: Lazy<'a, U> } #[packet(id = 8)] struct U { b: u8 } }
        { #[packet(id = 1)] struct T<'a> { #[packet(len = u8)] a: Lazy<'a, U> } #[packet(id = 8)] struct U { b: u8 } }
        { #[packet(id = 1)] enum T { A(u8), B(Box<T>) } }
        { #[packet(id = 1)] enum T { A(u8), #[packet(tag = 2)] B(Box<T>) } }
    }
}

#[test]
fn definitions_that_differ_on_the_wire_have_different_schemas() {
    for schemas in [text_schemas(), binary_schemas()] {
        for (count, (source, schema)) in schemas.iter().enumerate() {
            for (other_source, other) in &schemas[..count] {
                assert!(schema != other, "{source}\nis like\n{other_source}");
            }
        }
    }
}

#[test]
fn a_default_that_is_spelled_out_makes_no_difference() {
    let text = schemas! { Text:
        { #[packet(header = "t")] struct T { a: Option<String>, b: Vec<U> } #[packet(text)] struct U { c: u8 } }
        {
            #[packet(header = "t", separator = ' ')]
            struct T {
                #[packet(null = "-")] a: Option<CompactString>,
                #[packet(index = 1, separator = ' ', item_separator = '.')] b: Vec<U>,
            }
            #[packet(text)] struct U { #[packet(range = 0..=255)] c: Box<u8> }
        }
    };
    assert_eq!(text[0].1, text[1].1);
}

#[test]
fn each_comes_back_equal_from_its_json() {
    for (source, schema) in text_schemas().into_iter().chain(binary_schemas()) {
        assert_eq!(Schema::from_json(&json::to_string(&schema)), Ok(schema), "{source}");
    }
}

#[test]
fn a_newtype_keeps_its_name_and_its_own_attributes() {
    #[derive(Packet)]
    #[packet(binary, secret)]
    struct Token(#[packet(len = u8)] String);

    let schema: Value =
        serde_json::from_str(&json::to_string(&Schema::of::<Vec<Token>>(Wire::Binary))).unwrap();
    let named = json!({"kind": "named", "key": "Token"});
    assert_eq!(
        schema["packets"][0]["of"],
        json!({"kind": "list", "counted": false, "len": "flint", "of": named})
    );
    let body = json!({"kind": "newtype", "secret": true, "of": {"kind": "text", "len": "u8"}});
    assert_eq!(
        (&schema["types"][0]["name"], &schema["types"][0]["body"]),
        (&json!("Token"), &body)
    );
}

#[test]
fn a_type_is_there_once_for_each_of_its_layouts() {
    #[derive(Packet)]
    #[packet(text)]
    struct Id(u8);
    #[derive(Packet)]
    #[packet(text)]
    struct Spot {
        map: Id,
        x: u8,
    }
    #[derive(Packet)]
    #[packet(header = "t")]
    struct T {
        owner: Option<Id>,
        start: Spot,
        end: Spot,
        path: Vec<Spot>,
    }
    let schema = Schema::of::<T>(Wire::Text);
    let keys: Vec<_> = schema.types().iter().map(|named| &*named.key).collect();
    assert_eq!(keys, ["Id", "Spot", "Spot#2", "T"]);
}

#[test]
fn what_is_written_by_hand_is_marked() {
    #[derive(packetdef::reflect::Reflect)]
    struct Own {
        name: String,
    }
    let schema = Schema::of::<Own>(Wire::Binary);
    assert!(
        schema.get("Own").unwrap().compiled.as_ref().is_some_and(|path| path.ends_with("::Own"))
    );
    assert!(!json::to_string(&schema).contains(r#""len""#));
}

#[test]
fn one_can_be_built_at_run_time_and_is_checked() {
    let mut record = RecordDef::default();
    record.fields.push(FieldDef::new("on", Type::Bool));
    let lamp = TypeDef::new("Lamp", Body::Record(record));
    let build = |key: &str, types| {
        Schema::new(
            "mine",
            Wire::Text,
            vec![PacketDef::new("lamp", Type::Named { key: key.into() })],
            types,
        )
    };
    let schema = build("Lamp", vec![lamp.clone()]).unwrap();
    let saved = json::to_string(&schema);
    assert_eq!(Schema::from_json(&saved), Ok(schema));
    assert_eq!(build("Lump", vec![lamp.clone()]).unwrap_err().kind(), ErrorKind::Missing);
    assert_eq!(build("Lamp", vec![lamp.clone(), lamp]).unwrap_err().kind(), ErrorKind::Surplus);
    for (from, to, cause) in [
        (r#""version":1"#, r#""version":2,"new":0"#, "version 1"),
        (r#""to_end""#, r#""bits":3,"to_end""#, "bits"),
    ] {
        let error = Schema::from_json(&saved.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
