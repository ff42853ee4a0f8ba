//! Parsed JSON, kept flat so that its memory can be used again.

use bumpalo::Bump;

use super::tape::Packed;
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
#[derive(Debug, Default)]
pub struct Document {
    /// Every value in the order of the text. In an object, a key stands before each.
    pub(super) tape: Vec<Packed>,
    /// The bits of the numbers that do not fit on the tape.
    pub(super) wide: Vec<u64>,
    /// Every key and string, unescaped, end to end.
    pub(super) strings: String,
    /// The bytes that its strings spell in hexadecimal, once they have been asked for.
    pub(super) bytes: Bump,
}

impl Document {
    /// Replaces what the document holds. After an error it holds `null`.
    ///
    /// There is room for a value nested [`Limits::nesting`] deep that takes eight levels of JSON
    /// for each of its own.
    pub fn parse(&mut self, text: &str, limits: &Limits) -> Result<()> {
        self.tape.clear();
        self.strings.clear();
        self.wide.clear();
        self.bytes.reset();
        parse::fill(self, text, limits).inspect_err(|_| self.tape.clear())
    }

    /// The outermost value.
    pub fn root(&self) -> Node<'_> {
        Node::new(if self.tape.is_empty() { &[Packed::NULL] } else { &self.tape }, self)
    }
}
