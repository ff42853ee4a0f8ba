//! Parsed JSON, kept flat so that its memory can be used again.

use std::cell::OnceCell;

use super::{Node, parse};
use crate::{Limits, Result};

/// One parsed JSON value. Parsing the next into the same document allocates nothing per value.
///
/// ```
/// use packetdef::reflect::Build;
/// use packetdef::{Limits, json::Document};
///
/// let mut document = Document::default();
/// document.parse(r#"{"names":["Ann","Bob"]}"#, &Limits::DEFAULT)?;
/// let names = document.root().get("names").expect("the key is there");
/// assert_eq!(Vec::<&str>::build(&mut names.source())?, ["Ann", "Bob"]);
/// # Ok::<(), packetdef::Error>(())
/// ```
#[derive(Debug, Default, Clone)]
pub struct Document {
    /// Every value in the order of the text. In an object, a key stands before each.
    pub(super) tape: Vec<Entry>,
    /// Every key and string, unescaped, end to end.
    pub(super) strings: String,
    /// For each entry, the bytes that it spells in hexadecimal, once they have been asked for.
    pub(super) bytes: OnceCell<Vec<OnceCell<Box<[u8]>>>>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Entry {
    Null,
    Bool(bool),
    Negative(i64),
    Natural(u64),
    /// A number with a fraction or an exponent, or one too large for 64 bits.
    Float(f64),
    Text {
        start: u32,
        end: u32,
    },
    Array(Extent),
    Object(Extent),
}

/// The size of an array or an object, whose parts follow it on the tape.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent {
    /// Its items or keys.
    pub(super) parts: u32,
    /// The entries that they take, with all that is inside them.
    pub(super) entries: u32,
}

impl Document {
    /// Replaces what the document holds. After an error it holds `null`.
    ///
    /// There is room for a value nested [`Limits::nesting`] deep that takes eight levels of JSON
    /// for each of its own.
    pub fn parse(&mut self, text: &str, limits: &Limits) -> Result<()> {
        self.tape.clear();
        self.strings.clear();
        self.bytes.take();
        parse::fill(self, text, limits).inspect_err(|_| self.tape.clear())
    }

    /// The outermost value.
    pub fn root(&self) -> Node<'_> {
        Node::new(if self.tape.is_empty() { &[Entry::Null] } else { &self.tape }, self)
    }
}
