//! A packet's fields on one line: `id=17 kind=monster items=[{slot=0 vnum=5}]`.

use anstyle::Style;
use packetdef::reflect::{Fields, ValueRef};

use super::{Hex, Palette, Printer, put};

/// Writes each field that is present, with a space in front.
pub(super) fn write_fields(value: &ValueRef<'_>, palette: &Palette, out: &mut Printer<'_>) {
    if let ValueRef::Record(fields) = value {
        write_members(fields, true, palette, out);
    } else {
        out.push(b' ');
        write_value(value, palette, out);
    }
}

/// Writes a text that needs no escaping. Formatting would take several times as long.
#[inline]
pub(super) fn write_styled(text: &str, style: &Style, out: &mut Printer<'_>) {
    if style.is_plain() {
        out.extend_from_slice(text.as_bytes());
    } else {
        put!(out, "{style}{text}{style:#}");
    }
}

fn write_members(fields: &Fields<'_>, mut spaced: bool, palette: &Palette, out: &mut Printer<'_>) {
    let mut write_name = |name, out: &mut Printer<'_>| {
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
        if !matches!(value, ValueRef::Absent) {
            write_name(field.name, out);
            write_value(value, palette, out);
        }
    });
}

pub(super) fn write_value(value: &ValueRef<'_>, palette: &Palette, out: &mut Printer<'_>) {
    let Palette { header, text, .. } = palette;
    match *value {
        // JSON spells these as people do.
        ValueRef::Null | ValueRef::Bool(_) | ValueRef::Int(_) | ValueRef::UInt(_) => {
            out.json(value)
        }
        // Debug formatting escapes control characters.
        ValueRef::Text(words) => put!(out, "{text}{words:?}{text:#}"),
        ValueRef::Bytes(bytes) => put!(out, "{text}<{}>{text:#}", Hex::all(bytes)),
        ValueRef::Encoded(encoded) => match encoded.decoded() {
            Ok(decoded) => write_value(&decoded.value(), palette, out),
            Err(_) => write_value(&ValueRef::Bytes(encoded.bytes()), palette, out),
        },
        ValueRef::Enum(number, enumeration) => match enumeration.name_of(number.into()) {
            Some(name) => {
                out.extend_from_slice(name.as_bytes());
                out.push(b'(');
                out.json(&ValueRef::Int(number));
                out.push(b')');
            }
            None => out.json(value),
        },
        ValueRef::List(ref items) => {
            out.push(b'[');
            let mut spaced = false;
            items.visit(|item| {
                if std::mem::replace(&mut spaced, true) {
                    out.push(b' ');
                }
                write_value(item, palette, out);
                out.pause();
            });
            out.push(b']');
        }
        ValueRef::Record(ref fields) => {
            out.push(b'{');
            write_members(fields, false, palette, out);
            out.push(b'}');
        }
        ValueRef::Packet(schema, packet) => {
            write_styled(schema.name, header, out);
            write_value(&packet.value(), palette, out);
        }
        _ => put!(out, "{value:?}"),
    }
}
