//! Types that are shown by their own `Display`.

use std::fmt::Display;

use packetdef::schema::Shape;

use crate::BinaryValue;

#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    /// Reflection knows a type by its name alone.
    name: Option<&'static str>,
    spell: fn(&[u8]) -> Option<String>,
}

impl Spelling {
    pub(crate) fn of<V: BinaryValue + Display>() -> Self {
        let spell = |bytes: &[u8]| V::from_binary(bytes).ok().map(|value| value.to_string());
        Self { name: innermost_name(V::SHAPE), spell }
    }

    /// The text of `bytes`, if they are a message of this type, which `shape` holds.
    pub(super) fn apply(&self, shape: &'static Shape, bytes: &[u8]) -> Option<String> {
        (innermost_name(shape)? == self.name?).then(|| (self.spell)(bytes))?
    }
}

/// A newtype around a list of itself has no innermost type.
const MOST_WRAPPERS: usize = 16;

/// The name of the type that `shape` holds inside any lists, options and lazy values.
pub(crate) fn innermost_name(mut shape: &'static Shape) -> Option<&'static str> {
    for _ in 0..MOST_WRAPPERS {
        shape = match shape {
            Shape::Nullable(inner) | Shape::Encoded(inner) | Shape::List { item: inner, .. } => {
                inner()
            }
            Shape::Record(record) => return Some(record.name),
            Shape::Choice(choice) => return Some(choice.name),
            Shape::Protocol(protocol) => return Some(protocol.name),
            _ => break,
        };
    }
    None
}
