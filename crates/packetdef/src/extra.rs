//! A list that is nearly always empty.

use std::ops::Deref;

use compact_str::CompactString;

/// A list for an `extra` field. It is one pointer wide, a third of a `Vec`, so that a packet pays
/// little for the tokens that a newer client may add one day.
#[derive(Clone, PartialEq, Eq, Hash)]
#[expect(clippy::box_collection, reason = "the box is what makes it one pointer wide")]
pub struct Extra<T = CompactString>(Option<Box<Vec<T>>>);

impl<T> Extra<T> {
    /// No surplus tokens.
    pub const NONE: Self = Self(None);

    /// Adds a token at the end.
    pub fn push(&mut self, token: T) {
        self.0.get_or_insert_default().push(token);
    }
}

impl<T> Default for Extra<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T> Deref for Extra<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl<T: std::fmt::Debug> std::fmt::Debug for Extra<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.deref().fmt(f)
    }
}

impl<T> FromIterator<T> for Extra<T> {
    fn from_iter<I: IntoIterator<Item = T>>(tokens: I) -> Self {
        Self(Some(Vec::from_iter(tokens)).filter(|tokens| !tokens.is_empty()).map(Box::new))
    }
}
