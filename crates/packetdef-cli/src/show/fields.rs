//! A packet's fields on one line: `id=17 kind=monster items=[{slot=0 vnum=5}]`.

use anstyle::Style;
use packetdef::json;
use packetdef::reflect::{Fields, Value};

use super::{Hex, Palette, put};

/// Writes each field that is present, with a space in front.
pub(crate) fn write_fields(value: &Value<'_>, palette: &Palette, out: &mut Vec<u8>) {
    if let Value::Record(fields) = value {
        write_members(fields, true, palette, out);
    } else {
        out.push(b' ');
        write_value(value, palette, out);
    }
}

/// Writes a text that needs no escaping. Formatting would take several times as long.
#[inline]
pub(crate) fn write_styled(text: &str, style: &Style, out: &mut Vec<u8>) {
    if style.is_plain() {
        out.extend_from_slice(text.as_bytes());
    } else {
        put!(out, "{style}{text}{style:#}");
    }
}

fn write_members(fields: &Fields<'_>, mut spaced: bool, palette: &Palette, out: &mut Vec<u8>) {
    let mut write_name = |name, out: &mut Vec<u8>| {
        if std::mem::replace(&mut spaced, true) {
            out.push(b' ');
        }
        write_styled(name, &palette.name, out);
        out.push(b'=');
    };
    if let Some(kind) = fields.kind() {
        write_name("kind", out);
        out.extend_from_slice(kind.as_bytes());
    }
    fields.visit(|field, value| {
        if !matches!(value, Value::Absent) {
            write_name(field.name, out);
            write_value(value, palette, out);
        }
    });
}

pub(super) fn write_value(value: &Value<'_>, palette: &Palette, out: &mut Vec<u8>) {
    let Palette { header, text, .. } = palette;
    match *value {
        // JSON spells these as people do.
        Value::Null | Value::Bool(_) | Value::Int(_) | Value::UInt(_) => json::write(value, out),
        // Debug formatting escapes control characters.
        Value::Text(words) => put!(out, "{text}{words:?}{text:#}"),
        Value::Bytes(bytes) => put!(out, "{text}<{}>{text:#}", Hex::all(bytes)),
        Value::Encoded(encoded) => match encoded.decoded() {
            Ok(decoded) => write_value(&decoded.value(), palette, out),
            Err(_) => write_value(&Value::Bytes(encoded.bytes()), palette, out),
        },
        Value::Enum(number, enumeration) => match enumeration.name_of(number.into()) {
            Some(name) => {
                out.extend_from_slice(name.as_bytes());
                out.push(b'(');
                json::write(value, out);
                out.push(b')');
            }
            None => json::write(value, out),
        },
        Value::List(ref items) => {
            out.push(b'[');
            let first = out.len();
            items.visit(|item| {
                if out.len() > first {
                    out.push(b' ');
                }
                write_value(item, palette, out);
            });
            out.push(b']');
        }
        Value::Record(ref fields) => {
            out.push(b'{');
            write_members(fields, false, palette, out);
            out.push(b'}');
        }
        Value::Packet(schema, packet) => {
            write_styled(schema.name, header, out);
            write_value(&packet.value(), palette, out);
        }
        Value::Absent | Value::F32(_) | Value::F64(_) => put!(out, "{value:?}"),
    }
}
