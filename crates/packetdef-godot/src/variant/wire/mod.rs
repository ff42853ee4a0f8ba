//! The engine's encoding: a little-endian header, then a body padded to four bytes.
//!
//! Only containers recurse, and their functions are kept apart from those of the other types, so
//! that a level of nesting takes little stack.

mod body;
mod header;
mod read;
mod size;
mod write;

use packetdef::binary::{BinaryFormat, Layout, ReadBinary, Reader, Trace, WriteBinary, Writer};
use packetdef::{Error, ErrorKind, Result};

use super::{ElementType, Variant};

/// Set in a node path's count of names. Paths before Godot 3 were one text, and lacked it.
const PATH_IN_PARTS: u32 = 1 << 31;
const PATH_IS_ABSOLUTE: u32 = 1;
/// An old spelling of one more subname.
const PATH_HAS_PROPERTY: u32 = 2;

impl Layout for Variant {
    const NAME: &'static str = "variant";

    fn likely_cause(message: &[u8]) -> Option<&'static str> {
        super::mistaken::for_variant(message)
    }
}

impl<'a> ReadBinary<'a> for Variant {
    fn read<T: Trace>(reader: &mut Reader<'a, T>, _: BinaryFormat) -> Result<Self> {
        read::variant(reader)
    }
}

impl WriteBinary for Variant {
    fn size(&self, _: BinaryFormat, nesting: usize) -> usize {
        size::variant(self, nesting)
    }

    fn write(&self, writer: &mut Writer<'_>, _: BinaryFormat) -> Result<()> {
        write::variant(self, writer)
    }
}

/// The number as an `f32`, if the engine would write it as one. A NaN equals nothing, so never is.
#[inline]
fn narrowed(number: f64) -> Option<f32> {
    Some(number as f32).filter(|&narrow| f64::from(narrow) == number)
}

/// The error for an element, at `offset`, that the engine would drop or convert.
#[cold]
fn mistyped(
    element_type: &ElementType,
    element: &Variant,
    kind: ErrorKind,
    offset: usize,
) -> Error {
    let expected = format!("a value of the container's type, {}", element_type.base());
    Error::new(kind, expected, element.type_of().name()).at(offset..offset)
}
