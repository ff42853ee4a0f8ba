//! Values to JSON bytes.

use crate::decimal::{self, NO_LEAD};
use crate::non_finite::NonFinite;
use crate::reflect::{Fields, Items, Value};
use crate::short;

/// Appends the JSON of `value`, which is UTF-8 and on one line.
pub fn write(value: &Value<'_>, out: &mut Vec<u8>) {
    match *value {
        Value::Absent | Value::Null => out.extend_from_slice(b"null"),
        Value::Bool(true) => out.extend_from_slice(b"true"),
        Value::Bool(false) => out.extend_from_slice(b"false"),
        Value::Int(number) | Value::Enum(number, _) => decimal::write_signed(out, NO_LEAD, number),
        Value::UInt(number) => decimal::write_any(out, NO_LEAD, false, number),
        Value::F32(number) => write_float(number, out),
        Value::F64(number) => write_float(number, out),
        Value::Text(text) => write_str(text, out),
        Value::Bytes(bytes) => write_str(&hex::encode(bytes), out),
        Value::Encoded(encoded) => match encoded.decoded() {
            Ok(decoded) => write(&decoded.value(), out),
            Err(_) => {
                out.extend_from_slice(br#"{"undecoded":"#);
                write(&Value::Bytes(encoded.bytes()), out);
                out.push(b'}');
            }
        },
        Value::List(ref items) => write_list(items, out),
        Value::Record(ref fields) => write_record(fields, out),
        Value::Packet(schema, packet) => {
            out.extend_from_slice(br#"{"header":"#);
            write_str(schema.name, out);
            out.extend_from_slice(br#","fields":"#);
            write(&packet.value(), out);
            out.push(b'}');
        }
    }
}

/// Appends `text` as a JSON string. DEL and the C1 controls are escaped as well as those that
/// JSON demands, since a terminal would obey them.
pub fn write_str(text: &str, out: &mut Vec<u8>) {
    let mut rest = text.as_bytes();
    out.push(b'"');
    while let Some(at) = rest.iter().position(|&byte| NEEDS_CARE[usize::from(byte)]) {
        out.extend_from_slice(&rest[..at]);
        rest = write_escaped(&rest[at..], out);
    }
    short::append(out, [], rest);
    out.push(b'"');
}

/// The first byte of U+0080 to U+00BF. The second is the code point itself.
const LATIN_LEAD: u8 = 0xC2;

static NEEDS_CARE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(byte as u8, ..0x20 | b'"' | b'\\' | 0x7F | LATIN_LEAD);
        byte += 1;
    }
    table
};

/// Writes the start of `bytes`, escaped if it must be, and gives what is left.
fn write_escaped<'b>(bytes: &'b [u8], out: &mut Vec<u8>) -> &'b [u8] {
    let (code, rest) = match bytes {
        [LATIN_LEAD, code, rest @ ..] | [code, rest @ ..] => (*code, rest),
        [] => return bytes,
    };
    let hex = |digit: u8| b"0123456789abcdef"[usize::from(digit)];
    match code {
        b'"' | b'\\' => out.extend_from_slice(&[b'\\', code]),
        b'\n' => out.extend_from_slice(br"\n"),
        b'\r' => out.extend_from_slice(br"\r"),
        b'\t' => out.extend_from_slice(br"\t"),
        0xA0.. => out.extend_from_slice(&[LATIN_LEAD, code]),
        _ => out.extend_from_slice(&[b'\\', b'u', b'0', b'0', hex(code >> 4), hex(code & 15)]),
    }
    rest
}

fn write_float(number: impl NonFinite + zmij::Float, out: &mut Vec<u8>) {
    match number.spelling() {
        Some(spelling) => write_str(&spelling, out),
        None => out.extend_from_slice(zmij::Buffer::new().format_finite(number).as_bytes()),
    }
}

/// Writes `lead` and a field or an item. Nearly all are integers, which are thus spared a call.
#[inline(always)]
fn write_part(lead: u8, value: &Value<'_>, out: &mut Vec<u8>) {
    if let Value::Int(number) | Value::Enum(number, _) = *value {
        return decimal::write_signed(out, lead, number);
    }
    out.push(lead);
    write(value, out);
}

fn write_list(items: &Items<'_>, out: &mut Vec<u8>) {
    let start = out.len();
    items.visit(|item| write_part(b',', item, out));
    enclose(start, *b"[]", out);
}

fn write_record(fields: &Fields<'_>, out: &mut Vec<u8>) {
    let start = out.len();
    if let Some(kind) = fields.kind() {
        out.extend_from_slice(br#","kind":"#);
        write_str(kind, out);
    }
    fields.visit(|field, value| {
        if !matches!(value, Value::Absent) {
            short::append(out, [], field.json_key.as_bytes());
            write_part(b':', value, out);
        }
    });
    enclose(start, *b"{}", out);
}

/// Every part is written after a comma, so the first comma becomes the opening bracket.
#[inline]
fn enclose(start: usize, [open, close]: [u8; 2], out: &mut Vec<u8>) {
    match out.get_mut(start) {
        Some(comma) => *comma = open,
        None => out.push(open),
    }
    out.push(close);
}
