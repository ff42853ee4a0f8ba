//! A value that stays bytes until it is asked for.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use super::message::read_whole;
use super::{FromBinary, Layout, ReadBinary, Reader, ToBinary, WriteBinary, Writer};
use crate::error::Result;
use crate::reflect::{Build, Encoded, Reflect, Source, ValueRef};
use crate::shape::{BinaryFormat, Shape, Shaped, shape_of};
use crate::trace::Trace;

/// A length and then the message of a `V`, which is parsed only by [`decode`](Self::decode).
///
/// Whoever passes it on pays for no parsing, and sends the very bytes that came.
/// [`from_binary_checked`](FromBinary::from_binary_checked) parses each one as it is read.
pub struct Lazy<'a, V> {
    bytes: Cow<'a, [u8]>,
    value: PhantomData<fn() -> V>,
}

impl<'a, V> Lazy<'a, V> {
    /// The bytes of `value`.
    pub fn new(value: &V) -> Result<Self>
    where
        V: ToBinary,
    {
        value.to_binary().map(Self::from_bytes)
    }

    /// Bytes that are meant to be a `V`. They are not checked.
    #[inline]
    pub fn from_bytes(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { bytes: bytes.into(), value: PhantomData }
    }

    /// The bytes, without their length.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Parses the value. An error's offset counts from the first of [its bytes](Self::as_bytes).
    pub fn decode<'s>(&'s self) -> Result<V>
    where
        V: FromBinary<'s>,
    {
        V::from_binary(&self.bytes)
    }

    /// The same bytes, no longer borrowed.
    pub fn into_owned(self) -> Lazy<'static, V> {
        Lazy::from_bytes(self.bytes.into_owned())
    }
}

impl<V> Clone for Lazy<'_, V> {
    fn clone(&self) -> Self {
        Self::from_bytes(self.bytes.clone())
    }
}

/// Two are equal when their bytes are.
impl<V> PartialEq for Lazy<'_, V> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl<V> Eq for Lazy<'_, V> {}

impl<V: for<'s> ReadBinary<'s> + fmt::Debug> fmt::Debug for Lazy<'_, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.decode() {
            Ok(value) => value.fmt(f),
            Err(_) => write!(f, "Undecoded({:02x?})", self.bytes),
        }
    }
}

impl<V> Layout for Lazy<'_, V> {
    const TAKES_LEN: bool = true;
}

impl<'s, 'a: 's, V: ReadBinary<'a>> ReadBinary<'a> for Lazy<'s, V> {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
        let length = reader.length(format.len)?;
        let bytes = match reader.rest().get(..length) {
            Some(bytes) if T::EAGER => {
                reader.enclosed(length, |reader| read_whole::<V, T>(reader, "")).map(|_| bytes)
            }
            _ => reader.bytes(length),
        };
        bytes.map(Self::from_bytes)
    }
}

impl<V> WriteBinary for Lazy<'_, V> {
    #[inline(always)]
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
        self.bytes.size(format, nesting)
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
        self.bytes.write(writer, format)
    }
}

impl<V: Shaped> Shaped for Lazy<'_, V> {
    const SHAPE: &'static Shape = &Shape::Encoded(shape_of::<V>);
}

impl<V: for<'s> ReadBinary<'s> + Reflect> Reflect for Lazy<'_, V> {
    fn value(&self) -> ValueRef<'_> {
        ValueRef::Encoded(self)
    }
}

impl<V: for<'s> ReadBinary<'s> + Reflect> Encoded for Lazy<'_, V> {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn decoded(&self) -> Result<Box<dyn Reflect + '_>> {
        Ok(Box::new(self.decode()?))
    }
}

impl<'s, 'a: 's, V: Build<'a> + ToBinary> Build<'a> for Lazy<'s, V> {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        match source.undecoded()? {
            Some(bytes) => Ok(Self::from_bytes(bytes)),
            None => Self::new(&V::build(source)?),
        }
    }
}
