//! Types that are shown by their own `Display`.

use std::any::{Any, type_name};
use std::fmt::Display;

use packetdef::schema::Shape;

use crate::game::BinaryValue;

/// What is done with the text of a value.
type Show<'s> = &'s mut dyn FnMut(&dyn Display);

#[derive(Debug, Clone, Copy)]
pub(super) struct Spelling {
    type_name: &'static str,
    of_bytes: fn(&[u8], Show<'_>) -> Option<()>,
    of_any: fn(&dyn Any, Show<'_>) -> Option<()>,
}

impl Spelling {
    pub(super) fn of<V: BinaryValue + Display>() -> Self {
        Self {
            type_name: type_name::<V>(),
            of_bytes: |bytes, show| V::from_binary(bytes).ok().map(|value| show(&value)),
            of_any: |value, show| value.downcast_ref::<V>().map(|value| show(value)),
        }
    }

    /// Shows `value` if it is of this type, and tells whether it is.
    pub(super) fn of_value(&self, value: &dyn Any, show: Show<'_>) -> bool {
        (self.of_any)(value, show).is_some()
    }

    /// The same for the bytes of the lazy value that `shape` is or holds.
    pub(super) fn of_lazy(&self, shape: &Shape, bytes: &[u8], show: Show<'_>) -> bool {
        let inner = shape.layers().skip_while(|it| !matches!(it, Shape::Encoded(_))).nth(1);
        inner.and_then(Shape::declaration).is_some_and(|it| (it.type_name)() == self.type_name)
            && (self.of_bytes)(bytes, show).is_some()
    }
}
