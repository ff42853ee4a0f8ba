//! The small values of a schema, each of which is one string or number in JSON.

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::reflect::{Build, Reflect, Source, ValueRef};
use crate::shape::{Integer, Presence, Sender, Shape, Shaped, Width, Wire};

/// Which end of a number comes first on the binary wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ByteOrder {
    /// The most significant byte.
    Big,
}

macro_rules! words {
    ($($type:ident { $($variant:ident: $word:literal),* })*) => {$(
        impl Shaped for $type {
            const SHAPE: &'static Shape = &Shape::Text;
        }

        impl Reflect for $type {
            fn value(&self) -> ValueRef<'_> {
                ValueRef::Text(match self { $(Self::$variant => $word),* })
            }
        }

        impl<'a> Build<'a> for $type {
            fn build(source: &mut dyn Source<'a>) -> Result<Self> {
                match source.text()? {
                    $($word => Ok(Self::$variant),)*
                    other => Err(Error::new(ErrorKind::UnknownVariant, [$($word),*].join(" or "), quoted(other))),
                }
            }
        }
    )*};
}

words! {
    ByteOrder { Big: "big" }
    Presence { Required: "required", Optional: "optional", Extra: "extra" }
    Sender { Server: "server", Client: "client" }
    Width { Flint: "flint", Flint16: "flint16", U8: "u8", U16: "u16", U32: "u32" }
    Wire { Text: "text", Binary: "binary" }
}

/// One ASCII character that joins tokens, or stands for a space.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Separator(pub(super) u8);

impl Separator {
    /// `character`, if it is ASCII.
    pub const fn new(character: char) -> Option<Self> {
        if character.is_ascii() { Some(Self(character as u8)) } else { None }
    }
}

impl From<Separator> for char {
    fn from(separator: Separator) -> Self {
        separator.0.into()
    }
}

impl Shaped for Separator {
    const SHAPE: &'static Shape = &Shape::Text;
}

impl Reflect for Separator {
    fn value(&self) -> ValueRef<'_> {
        ValueRef::Text(str::from_utf8(std::slice::from_ref(&self.0)).expect("it is ASCII"))
    }
}

impl<'a> Build<'a> for Separator {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        let text = source.text()?;
        let separator = text.parse().ok().and_then(Self::new);
        separator
            .ok_or_else(|| Error::new(ErrorKind::Malformed, "one ASCII character", quoted(text)))
    }
}

/// A value of any integer type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Number(i128);

impl Number {
    const BOUNDS: Integer =
        Integer { name: "integer", min: i64::MIN as i128, max: u64::MAX as i128 };

    /// The nearest such value to `number`.
    pub fn new(number: i128) -> Self {
        Self(number.clamp(Self::BOUNDS.min, Self::BOUNDS.max))
    }

    /// The number.
    pub fn get(self) -> i128 {
        self.0
    }
}

impl Shaped for Number {
    const SHAPE: &'static Shape = &Shape::Integer(Self::BOUNDS);
}

impl Reflect for Number {
    fn value(&self) -> ValueRef<'_> {
        i64::try_from(self.0).map_or(ValueRef::UInt(self.0 as u64), ValueRef::Int)
    }
}

impl<'a> Build<'a> for Number {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        source.integer(&Self::BOUNDS).map(Self)
    }
}
