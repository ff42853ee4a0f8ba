//! The separators that apply to a value on the text wire, defaults included.

use packetdef::schema::{Shape, TextFormat};

use super::markdown::code;

/// What joins the fields around a value. In a type that is described by itself it is not known.
pub(super) type Level = Option<u8>;

/// A list may hold itself.
const MOST_NESTED_LISTS: usize = 4;

/// The separators inside a value in words, and the level of its innermost fields.
pub(super) fn describe(
    shape: &'static Shape,
    format: &TextFormat,
    mut level: Level,
) -> (String, Level) {
    if format.codec.is_some() || format.return_packet {
        return (String::new(), level);
    }
    let (mut shape, mut phrases) = (core(shape), Vec::new());
    let (mut stated, mut of_items, mut inline) =
        (format.separator, format.item_separator, format.inline);
    while let Shape::List { item, .. } = shape
        && phrases.len() < MOST_NESTED_LISTS
    {
        shape = core(item());
        let (between, inside) = match (own_separator(shape), shape) {
            (Some(None), _) => (None, Some(b'.')),
            (Some(_), _) | (_, Shape::List { .. }) => (None, None),
            _ => (Some(b'.'), None),
        };
        if !std::mem::take(&mut inline) {
            level = stated.or(between).or(level);
        }
        phrases.push(phrase(if phrases.is_empty() { "items" } else { "their items" }, level));
        stated = of_items.take().or(inside);
    }
    if let Some(own) = own_separator(shape) {
        level = stated.or(own).or(level);
        phrases.push(phrase(if phrases.is_empty() { "fields" } else { "their fields" }, level));
    }
    (phrases.join(", "), level)
}

/// Says what joins `parts`.
pub(super) fn phrase(parts: &str, level: Level) -> String {
    let separator = match level {
        None => return format!("{parts} joined like the fields around them"),
        Some(b' ') => "spaces".to_owned(),
        Some(control @ ..b' ') => code(&control.escape_ascii().to_string()),
        Some(mark) => code(&char::from(mark).to_string()),
    };
    format!("{parts} joined by {separator}")
}

/// For a type that has fields on the wire, the separator that it states itself.
fn own_separator(shape: &Shape) -> Option<Option<u8>> {
    match shape {
        Shape::Record(record) if record.codec.is_none() => Some(record.separator),
        Shape::Choice(choice) => Some(choice.separator),
        _ => None,
    }
}

fn core(shape: &'static Shape) -> &'static Shape {
    match shape {
        Shape::Nullable(inner) => inner(),
        _ => shape,
    }
}
