//! The one serde adaptor, for any packet.
//!
//! It gives the same form as `packetdef::json`, so it suits formats that describe themselves.
//!
//! ```
//! use packetdef::prelude::*;
//! use packetdef::serde::Serialized;
//!
//! #[derive(Packet)]
//! #[packet(header = "walk")]
//! struct Walk { x: i16, y: i16 }
//!
//! let json = serde_json::to_string(&Serialized(&Walk { x: 22, y: 10 }))?;
//! assert_eq!(json, r#"{"x":22,"y":10}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

use ::serde::ser::{Serialize, SerializeMap, Serializer};

use crate::non_finite::NonFinite;
use crate::reflect::{Fields, Reflect, ValueRef};

/// Lends [`Serialize`] to a packet, a protocol or any part of one.
#[derive(Debug)]
pub struct Serialized<'v, T: ?Sized>(pub &'v T);

impl<T: Reflect + ?Sized> Serialize for Serialized<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.value().serialize(serializer)
    }
}

impl Serialize for ValueRef<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Absent | Self::Null => serializer.serialize_none(),
            Self::Bool(value) => serializer.serialize_bool(value),
            Self::Enum(number, names) if let Some(name) = names.name_of(number.into()) => {
                serializer.serialize_str(name)
            }
            Self::Int(value) | Self::Enum(value, _) => serializer.serialize_i64(value),
            Self::UInt(value) => serializer.serialize_u64(value),
            Self::F32(value) => float(value, serializer),
            Self::F64(value) => float(value, serializer),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Bytes(bytes) => serializer.serialize_str(&hex::encode(bytes)),
            Self::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => decoded.value().serialize(serializer),
                Err(_) => serializer.collect_map([("undecoded", Self::Bytes(encoded.bytes()))]),
            },
            Self::List(items) => serializer.collect_seq(items.iter()),
            Self::Record(fields) => record(fields, serializer),
            Self::Packet(schema, packet) => {
                let mut map = serializer.serialize_map(Some(2))?;
                map.serialize_entry("header", schema.name)?;
                map.serialize_entry("fields", &packet.value())?;
                map.end()
            }
        }
    }
}

fn float<S: Serializer>(
    value: impl NonFinite + Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match value.spelling() {
        Some(spelling) => serializer.serialize_str(&spelling),
        None => value.serialize(serializer),
    }
}

fn record<S: Serializer>(fields: Fields<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    let entries = || {
        let kind = fields.kind().map(|kind| ("kind", ValueRef::Text(kind)));
        let named = fields.iter().map(|(field, value)| (field.name, value));
        kind.into_iter().chain(named.filter(|(_, value)| !matches!(value, ValueRef::Absent)))
    };
    // Some formats write the length first.
    let mut map = serializer.serialize_map(Some(entries().count()))?;
    entries().try_for_each(|(key, value)| map.serialize_entry(key, &value))?;
    map.end()
}
