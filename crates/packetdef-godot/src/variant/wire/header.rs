//! The word that starts a value: its type in the low byte, and flags from bit 16.

use packetdef::binary::{Reader, Trace, Writer};
use packetdef::{Error, ErrorKind, Result};

use super::body::Body;
use crate::variant::{ElementType, Type};

/// The flag of 64-bit numbers, and of an object that is written as its id.
pub const WIDE: u32 = 1 << 16;
/// Where the two bits are that say how a container's items or keys are typed.
pub const FIRST_TYPING: u32 = 16;
/// The same for a dictionary's values.
pub const SECOND_TYPING: u32 = 18;

pub const UNTYPED: u32 = 0;
pub const BUILTIN: u32 = 1;
pub const CLASS: u32 = 2;
pub const SCRIPT: u32 = 3;

#[derive(Clone, Copy)]
pub struct Header {
    pub type_of: Type,
    pub flags: u32,
}

impl Header {
    /// Reads a header. Whoever reads the body refuses the flags that its type does not have.
    #[inline(always)]
    pub fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self> {
        let word = u32::read(reader)?;
        let type_of = known_type(word & 0xFF, reader)?;
        Ok(Self { type_of, flags: word & !0xFF })
    }

    #[inline(always)]
    pub fn write(type_of: Type, flags: u32, writer: &mut Writer<'_>) {
        writer.bytes(&(type_of as u32 | flags).to_le_bytes());
    }

    /// The error for flags that would be lost, in a header that ends at `end`.
    #[cold]
    pub fn unknown_flags(self, end: usize) -> Error {
        let expected = format!("only the flags that {} has", self.type_of);
        Error::new(ErrorKind::Malformed, expected, format!("{:#010x}", self.flags)).at(end - 4..end)
    }
}

/// The type whose `id` was in the word that was read last.
#[inline(always)]
pub fn known_type<T: Trace>(id: u32, reader: &mut Reader<'_, T>) -> Result<Type> {
    let type_of = Type::from_id(id).ok_or_else(|| unknown_type(id, reader.offset()))?;
    reader.note(type_of.name());
    Ok(type_of)
}

#[cold]
fn unknown_type(id: u32, end: usize) -> Error {
    Error::new(ErrorKind::UnknownVariant, "a type of Godot 4, from 0 to 38", id.to_string())
        .at(end - 4..end)
}

/// The two bits that announce `element_type`.
#[inline]
pub fn typing(element_type: Option<&ElementType>) -> u32 {
    match element_type {
        None => UNTYPED,
        Some(ElementType::Class(_)) => CLASS,
        Some(ElementType::Script(_)) => SCRIPT,
        Some(_) => BUILTIN,
    }
}
