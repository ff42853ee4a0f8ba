//! A packet's fields on one line: `id=17 kind=monster items=[{slot=0 vnum=5}]`.

use packetdef::reflect::Value;

use super::{Hex, Palette, put};

/// Writes each field that is present, with a space in front.
pub(crate) fn write_fields(value: Value<'_>, palette: &Palette, out: &mut Vec<u8>) {
    if let Value::Record(_) = value {
        write_members(value, " ", palette, out);
    } else {
        out.push(b' ');
        write_value(value, palette, out);
    }
}

fn write_members(record: Value<'_>, mut space: &str, palette: &Palette, out: &mut Vec<u8>) {
    let Value::Record(fields) = record else { return };
    let style = palette.name;
    if let Some(kind) = fields.kind() {
        put!(out, "{space}{style}kind{style:#}={kind}");
        space = " ";
    }
    for (field, value) in fields.iter().filter(|(_, value)| !matches!(value, Value::Absent)) {
        put!(out, "{space}{style}{}{style:#}=", field.name);
        write_value(value, palette, out);
        space = " ";
    }
}

pub(super) fn write_value(value: Value<'_>, palette: &Palette, out: &mut Vec<u8>) {
    let Palette { header, text, .. } = palette;
    match value {
        // Debug formatting escapes control characters.
        Value::Text(words) => put!(out, "{text}{words:?}{text:#}"),
        Value::Bytes(bytes) => put!(out, "{text}<{}>{text:#}", Hex::all(bytes)),
        Value::Encoded(encoded) => match encoded.decoded() {
            Ok(decoded) => write_value(decoded.value(), palette, out),
            Err(_) => write_value(Value::Bytes(encoded.bytes()), palette, out),
        },
        Value::Enum(number, enumeration) => match enumeration.name_of(number.into()) {
            Some(name) => put!(out, "{name}({number})"),
            None => put!(out, "{number}"),
        },
        Value::List(items) => {
            out.push(b'[');
            for (index, item) in items.iter().enumerate() {
                out.extend((index > 0).then_some(b' '));
                write_value(item, palette, out);
            }
            out.push(b']');
        }
        Value::Record(_) => {
            out.push(b'{');
            write_members(value, "", palette, out);
            out.push(b'}');
        }
        Value::Packet(schema, packet) => {
            put!(out, "{header}{}{header:#}", schema.name);
            write_value(packet.value(), palette, out);
        }
        scalar => put!(out, "{scalar:?}"),
    }
}
