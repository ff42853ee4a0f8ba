//! JSON input. `serde_json` says what is JSON, and what that holds.

use packetdef::json::Document;
use packetdef::laws::Case;
use packetdef::reflect::{Build, Reflect, ValueRef};
use packetdef::schema::Presence;
use packetdef::{ErrorKind, Limits};
use packetdef_godot::Variant;
use packetdef_godot::messages::{self, unnamed};
use packetdef_nostale::{Client, Server};
use serde_json::Value as Json;

use crate::memory::{FLAT, bounded};

/// The levels of JSON that the default limits have room for, at the least.
const LEVELS: usize = 8 * Limits::DEFAULT.nesting;

/// Any text as a NosTale packet, a Variant and a scene message.
pub fn check(text: &str) {
    let mut document = Document::default();
    let parsed = bounded(text.len(), FLAT, || document.parse(text, &Limits::DEFAULT));
    if let Err(error) = &parsed {
        assert!(text.get(error.span()).is_some(), "law 3: it points outside the text: {error}");
        if error.kind() == ErrorKind::Limit {
            assert!(text.matches(['[', '{']).count() > LEVELS, "it is not that deep: {error}");
            return;
        }
    }
    let json = match (parsed, oracle(text)) {
        (Ok(()), Some(json)) => json,
        (Ok(()), None) => panic!("law 2: it is parsed, but is no JSON"),
        (Err(error), Some(_)) => panic!("it is JSON, but is refused: {error}"),
        (Err(_), None) => return,
    };
    let (input, case) = (Input { text, document, json }, Case::default());
    input.build::<Server>(|packet| case.check_text_value(packet));
    input.build::<Client>(|packet| case.check_text_value(packet));
    input.build::<Variant>(|variant| case.check_binary_value(variant));
    input.build::<messages::Server>(|message| case.check_binary_value(message));
    input.build::<unnamed::Server>(|message| case.check_binary_value(message));
    input.build::<messages::Client>(|message| case.check_binary_value(message));
}

fn oracle(text: &str) -> Option<Json> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    deserializer.disable_recursion_limit();
    let mut values = deserializer.into_iter();
    values.next()?.ok().filter(|_| values.next().is_none())
}

struct Input<'t> {
    text: &'t str,
    document: Document,
    json: Json,
}

impl Input<'_> {
    /// Laws 2 and 3. A value that is built goes on to `first_law`.
    fn build<'a, P: Build<'a> + Reflect>(&'a self, first_law: impl FnOnce(P)) {
        match bounded(self.text.len(), FLAT, || P::build(&mut self.document.root().source())) {
            Ok(built) => {
                assert!(says(&self.json, built.value()), "law 2: it reads as {:?}", built.value());
                assert!(keys(&self.json) == colons(self.text), "law 2: a repeated key is dropped");
                first_law(built);
            }
            Err(error) => {
                assert!(self.text.get(error.span()).is_some(), "law 3: it points outside: {error}");
            }
        }
    }
}

/// Whether `json` is a spelling of `value` and of nothing more.
fn says(json: &Json, value: ValueRef<'_>) -> bool {
    let size = json.as_object().map(|object| object.len());
    match (value, json) {
        (ValueRef::Null | ValueRef::Absent, Json::Null) => true,
        (ValueRef::Bool(value), _) => *json == value,
        (ValueRef::Enum(number, of), Json::String(name)) => {
            of.members.iter().any(|member| member.name == name && member.number == number.into())
        }
        (ValueRef::Int(number) | ValueRef::Enum(number, _), _) => json.as_i64() == Some(number),
        (ValueRef::UInt(number), _) => json.as_u64() == Some(number),
        (ValueRef::F32(number), Json::String(name)) => {
            names(name, number.into(), number.to_bits().into())
        }
        (ValueRef::F64(number), Json::String(name)) => names(name, number, number.to_bits()),
        // The oracle has rounded once already, so its `f32` may be the next one.
        (ValueRef::F32(number), _) => json.as_f64().is_some_and(|wide| {
            number.is_finite() && (wide as f32).to_bits().abs_diff(number.to_bits()) <= 1
        }),
        (ValueRef::F64(number), _) => json.as_f64().map(f64::to_bits) == Some(number.to_bits()),
        (ValueRef::Text(text), _) => json == text,
        (ValueRef::Bytes(bytes), Json::String(digits)) => {
            hex::encode(bytes).eq_ignore_ascii_case(digits)
        }
        (ValueRef::Encoded(lazy), _) => match json.get("undecoded") {
            Some(digits) => size == Some(1) && says(digits, ValueRef::Bytes(lazy.bytes())),
            None => lazy.decoded().is_ok_and(|decoded| says(json, decoded.value())),
        },
        (ValueRef::List(items), Json::Array(array)) => {
            array.len() == items.iter().len()
                && array.iter().zip(items.iter()).all(|(json, item)| says(json, item))
        }
        (ValueRef::Record(fields), Json::Object(object)) => {
            let given = fields.iter().filter(|(field, _)| object.contains_key(field.name)).count();
            size == Some(given + usize::from(fields.kind().is_some()))
                && fields.kind().is_none_or(|kind| json["kind"] == kind)
                && fields.iter().all(|(field, value)| match (object.get(field.name), value) {
                    (None, _) => value == ValueRef::Absent,
                    (Some(Json::Array(none)), ValueRef::Absent) => {
                        field.presence == Presence::Extra && none.is_empty()
                    }
                    (Some(json), _) => says(json, value),
                })
        }
        (ValueRef::Packet(schema, packet), _) => {
            size == Some(2)
                && schema.headers.iter().chain([&schema.name]).any(|name| json["header"] == *name)
                && says(&json["fields"], packet.value())
        }
        _ => false,
    }
}

/// Whether `name` spells a float that is not finite.
fn names(name: &str, number: f64, bits: u64) -> bool {
    match name.strip_prefix("NaN:0x") {
        Some(digits) => number.is_nan() && u64::from_str_radix(digits, 16) == Ok(bits),
        None if number.is_nan() => name == "NaN",
        None => number.is_infinite() && name.parse() == Ok(number),
    }
}

/// The keys that the oracle kept.
fn keys(json: &Json) -> usize {
    match json {
        Json::Array(items) => items.iter().map(keys).sum(),
        Json::Object(object) => object.len() + object.values().map(keys).sum::<usize>(),
        _ => 0,
    }
}

/// The keys that a valid text has.
fn colons(text: &str) -> usize {
    let unescaped = text.replace(r"\\", "").replace(r#"\""#, "");
    unescaped.split('"').step_by(2).map(|outside| outside.matches(':').count()).sum()
}
