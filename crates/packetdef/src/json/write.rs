//! Values to JSON bytes.

use crate::decimal::{self, NO_LEAD};
use crate::non_finite::NonFinite;
use crate::reflect::{Fields, Items, ValueRef};
use crate::short;

/// How much [`write_in_parts`] gathers before it hands it on.
const PART: usize = 256 << 10;

/// Appends the JSON of `value`, which is UTF-8 and on one line.
#[inline]
pub fn write(value: &ValueRef<'_>, out: &mut Vec<u8>) {
    write_in_parts(value, out, &mut |_| {});
}

/// The same in bounded memory. Whenever `out` has grown large it is given to `hand_on`, which may
/// empty it. It then ends between two characters.
pub fn write_in_parts(
    value: &ValueRef<'_>,
    out: &mut Vec<u8>,
    hand_on: &mut dyn FnMut(&mut Vec<u8>),
) {
    match *value {
        ValueRef::Absent | ValueRef::Null => out.extend_from_slice(b"null"),
        ValueRef::Bool(true) => out.extend_from_slice(b"true"),
        ValueRef::Bool(false) => out.extend_from_slice(b"false"),
        ValueRef::Enum(number, names) if let Some(name) = names.name_of(number.into()) => {
            write_name(*b"\"", name, out);
        }
        ValueRef::Int(number) | ValueRef::Enum(number, _) => {
            decimal::write_signed(out, NO_LEAD, number);
        }
        ValueRef::UInt(number) => decimal::write_any(out, NO_LEAD, false, number),
        ValueRef::F32(number) => write_float(number, out),
        ValueRef::F64(number) => write_float(number, out),
        ValueRef::Text(text) if text.len() < PART => write_str(text, out),
        ValueRef::Text(text) => write_long_str(text, out, hand_on),
        ValueRef::Bytes(bytes) => write_hex(bytes, out, hand_on),
        ValueRef::Encoded(encoded) => match encoded.decoded() {
            Ok(decoded) => write_in_parts(&decoded.value(), out, hand_on),
            Err(_) => {
                out.extend_from_slice(br#"{"undecoded":"#);
                write_hex(encoded.bytes(), out, hand_on);
                out.push(b'}');
            }
        },
        ValueRef::List(ref items) => write_list(items, out, hand_on),
        ValueRef::Record(ref fields) => write_record(fields, out, hand_on),
        ValueRef::Packet(schema, packet) => {
            out.extend_from_slice(br#"{"header":"#);
            write_str(schema.name, out);
            out.extend_from_slice(br#","fields":"#);
            write_in_parts(&packet.value(), out, hand_on);
            out.push(b'}');
        }
    }
}

/// Writes `opening`, an identifier, which needs no escape, and a closing quote.
#[inline(always)]
fn write_name<const N: usize>(opening: [u8; N], name: &str, out: &mut Vec<u8>) {
    short::append(out, opening, name.as_bytes());
    out.push(b'"');
}

#[cold]
fn write_long_str(mut text: &str, out: &mut Vec<u8>, hand_on: &mut dyn FnMut(&mut Vec<u8>)) {
    out.push(b'"');
    while !text.is_empty() {
        let (part, rest) = text.split_at(text.floor_char_boundary(PART));
        write_unquoted(part, out);
        hand_on(out);
        text = rest;
    }
    out.push(b'"');
}

#[inline(never)]
fn write_hex(bytes: &[u8], out: &mut Vec<u8>, hand_on: &mut dyn FnMut(&mut Vec<u8>)) {
    out.push(b'"');
    for part in bytes.chunks(PART) {
        out.extend_from_slice(hex::encode(part).as_bytes());
        if out.len() >= PART {
            hand_on(out);
        }
    }
    out.push(b'"');
}

/// Appends `text` as a JSON string. DEL and the C1 controls are escaped as well as those that
/// JSON demands, since a terminal would obey them.
pub fn write_str(text: &str, out: &mut Vec<u8>) {
    out.push(b'"');
    write_unquoted(text, out);
    out.push(b'"');
}

#[inline(always)]
fn write_unquoted(text: &str, out: &mut Vec<u8>) {
    let mut rest = text.as_bytes();
    while let Some(at) = rest.iter().position(|&byte| NEEDS_CARE[usize::from(byte)]) {
        out.extend_from_slice(&rest[..at]);
        rest = write_escaped(&rest[at..], out);
    }
    short::append(out, [], rest);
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

/// Writes `lead` and a field or an item. Nearly all are of these kinds, which are thus spared a call.
#[inline(always)]
fn write_part(
    lead: u8,
    value: &ValueRef<'_>,
    out: &mut Vec<u8>,
    hand_on: &mut dyn FnMut(&mut Vec<u8>),
) {
    match *value {
        ValueRef::Int(number) => decimal::write_signed(out, lead, number),
        ValueRef::Enum(number, names) if let Some(name) = names.name_of(number.into()) => {
            write_name([lead, b'"'], name, out);
        }
        ValueRef::Bool(false) => short::append(out, [lead], b"false"),
        ValueRef::Null => short::append(out, [lead], b"null"),
        _ => {
            out.push(lead);
            write_in_parts(value, out, hand_on);
        }
    }
}

fn write_list(items: &Items<'_>, out: &mut Vec<u8>, hand_on: &mut dyn FnMut(&mut Vec<u8>)) {
    let mut lead = b'[';
    items.visit(|item| {
        write_part(std::mem::replace(&mut lead, b','), item, out, hand_on);
        if out.len() >= PART {
            hand_on(out);
        }
    });
    close(lead, b']', out);
}

fn write_record(fields: &Fields<'_>, out: &mut Vec<u8>, hand_on: &mut dyn FnMut(&mut Vec<u8>)) {
    let mut lead = b'{';
    if let Some(kind) = fields.kind() {
        write_name(*br#"{"kind":""#, kind, out);
        lead = b',';
    }
    fields.visit(|field, value| {
        if !matches!(value, ValueRef::Absent) {
            short::append(out, [std::mem::replace(&mut lead, b',')], field.json_key.as_bytes());
            write_part(b':', value, out, hand_on);
        }
    });
    close(lead, b'}', out);
}

/// `lead` is what the next part would have followed: the opening bracket, if there was no part.
#[inline]
fn close(lead: u8, bracket: u8, out: &mut Vec<u8>) {
    if lead != b',' {
        out.push(lead);
    }
    out.push(bracket);
}
