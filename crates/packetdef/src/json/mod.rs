//! Any packet as JSON, and back, with nothing lost.
//!
//! | Value | JSON |
//! |---|---|
//! | a record | An object. A missing `optional` field and an empty `extra` are left out. |
//! | `None` | `null` |
//! | an enum of numbers | Its name in snake case or, if it has none, its number. A number is always read. |
//! | an enum with fields | A flat object whose first key is `"kind"`. |
//! | `&[u8]`, `Cow<[u8]>` | A string of hexadecimal digits. |
//! | a `Lazy` value | The value or, if it does not parse, `{"undecoded":"0a1b"}`. |
//! | a protocol | `{"header":"walk","fields":{...}}` |
//! | a float that is not finite | `"Infinity"`, `"-Infinity"`, `"NaN"`, or `"NaN:0x"` and its bits |
//!
//! Keys are read in any order. One that is unknown, repeated or missing is an error.
//!
//! ```
//! use packetdef::{json, prelude::*};
//!
//! #[derive(Packet, Debug, PartialEq)]
//! #[packet(header = "walk")]
//! struct Walk { x: i16, y: i16 }
//!
//! assert_eq!(json::to_string(&Walk { x: 22, y: 10 }), r#"{"x":22,"y":10}"#);
//! assert_eq!(json::from_str::<Walk>(r#"{"y":10,"x":22}"#)?, Walk { x: 22, y: 10 });
//! # Ok::<(), packetdef::Error>(())
//! ```

mod document;
mod node;
mod parse;
mod source;
mod tape;
mod write;

pub use document::Document;
pub use node::Node;
pub use write::{write, write_in_parts, write_str};

use crate::reflect::{Build, Reflect};
use crate::{Limits, Result};

/// The JSON of a packet, a protocol or any part of one. [`write()`] reuses a buffer.
pub fn to_string(value: &(impl Reflect + ?Sized)) -> String {
    let mut json = Vec::new();
    write(&value.value(), &mut json);
    String::from_utf8(json).expect("the writer cuts text only between characters")
}

/// Makes a value that owns its data. A [`Document`] reuses its memory, and can be borrowed from.
pub fn from_str<T: for<'a> Build<'a>>(json: &str) -> Result<T> {
    let mut document = Document::default();
    document.parse(json, &Limits::DEFAULT)?;
    T::build(&mut document.root().source())
}
