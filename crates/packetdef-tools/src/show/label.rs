//! The label of a run of bytes.

use packetdef::Span;

use super::{Palette, put};

/// Writes a space and the field of `span` within `packet`, and then its note.
pub fn write_label(
    span: &Span,
    packet: &str,
    Palette { name, aside, .. }: &Palette,
    out: &mut Vec<u8>,
) {
    let inside = span
        .path
        .strip_prefix(packet)
        .filter(|rest| rest.is_empty() || rest.starts_with(['.', '[']));
    let field = inside.unwrap_or(&span.path).trim_start_matches('.');
    if !field.is_empty() {
        put!(out, " {name}{field}{name:#}");
    }
    if let Some(note) = span.note {
        put!(out, " {aside}({note}){aside:#}");
    }
}
