//! The bodies that hold no other value: numbers, math types, packed arrays and text.

use packetdef::binary::{Reader, Trace, Writer};
use packetdef::{CompactString, Error, ErrorKind, Result};

use crate::variant::math::Components;
use crate::variant::{Basis, Projection, Transform3d};

/// What follows a header, or a part of that.
pub trait Body: Sized {
    fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self>;
    fn size(&self) -> usize;
    fn write(&self, writer: &mut Writer<'_>) -> Result<()>;
}

/// Little-endian numbers that take as many bytes on the wire as in memory.
trait Fixed: Copy {
    fn load(bytes: &[u8]) -> Self;
    fn store(self, bytes: &mut [u8]);

    #[inline(always)]
    fn append(self, writer: &mut Writer<'_>) {
        // Room for the largest, a projection of doubles. The compiler keeps only what is used.
        let bytes = &mut [0; 128][..size_of::<Self>()];
        self.store(bytes);
        writer.bytes(bytes);
    }

    #[inline(always)]
    fn append_all(items: &[Self], writer: &mut Writer<'_>) {
        items.iter().for_each(|item| item.append(writer));
    }
}

macro_rules! numbers {
    ($($type:ident)*) => {$(
        impl Fixed for $type {
            #[inline(always)]
            fn load(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("callers cut the bytes to size"))
            }

            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                bytes.copy_from_slice(&self.to_le_bytes());
            }

            #[inline(always)]
            fn append_all(items: &[Self], writer: &mut Writer<'_>) {
                writer.chunks(items, |item| item.to_le_bytes());
            }
        }
    )*};
}

numbers!(u8 u32 u64 i32 i64 f32 f64);

impl<M: Components<Number: Fixed>> Fixed for M {
    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let mut flat = M::Flat::from(M::ZERO);
        let width = size_of::<M::Number>();
        for (index, number) in flat.as_mut().iter_mut().enumerate() {
            *number = Fixed::load(&bytes[index * width..][..width]);
        }
        flat.into()
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        let width = size_of::<M::Number>();
        for (index, number) in M::Flat::from(self).as_ref().iter().enumerate() {
            number.store(&mut bytes[index * width..][..width]);
        }
    }
}

impl<F: Fixed> Body for F {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self> {
        Ok(F::load(reader.bytes(size_of::<F>())?))
    }

    #[inline(always)]
    fn size(&self) -> usize {
        size_of::<F>()
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        self.append(writer);
        Ok(())
    }
}

macro_rules! boxed {
    ($($type:ty)*) => {$(
        impl Body for Box<$type> {
            #[inline(always)]
            fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self> {
                Body::read(reader).map(Self::new)
            }

            #[inline(always)]
            fn size(&self) -> usize {
                size_of::<$type>()
            }

            #[inline(always)]
            fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
                <$type>::write(self, writer)
            }
        }
    )*};
}

boxed!(Basis Transform3d Projection);

/// A packed array takes no more memory than its bytes, which are there before it is allocated.
impl<F: Fixed> Body for Vec<F> {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self> {
        let size = read_count(reader, "count")?.saturating_mul(size_of::<F>());
        let bytes = reader.bytes(size)?;
        skip_padding(size, reader)?;
        Ok(bytes.chunks_exact(size_of::<F>()).map(F::load).collect())
    }

    #[inline(always)]
    fn size(&self) -> usize {
        counted_size(size_of_val(self.as_slice()))
    }

    #[inline]
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        write_count(self.len(), writer)?;
        F::append_all(self, writer);
        write_zeros(padding(size_of_val(self.as_slice())), writer);
        Ok(())
    }
}

impl Body for CompactString {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Self> {
        read_text(reader).map(Self::new)
    }

    #[inline(always)]
    fn size(&self) -> usize {
        counted_size(self.len())
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        write_text(self, 0, writer)
    }
}

#[inline(always)]
pub fn read_text<'a, T: Trace>(reader: &mut Reader<'a, T>) -> Result<&'a str> {
    let length = read_count(reader, "length")?;
    let text = reader.utf8(length)?;
    skip_padding(length, reader).map(|()| text)
}

/// Writes `text` and `terminator` NULs, which its length then includes.
#[inline(always)]
pub fn write_text(text: &str, terminator: usize, writer: &mut Writer<'_>) -> Result<()> {
    let length = text.len() + terminator;
    write_count(length, writer)?;
    writer.bytes(text.as_bytes());
    write_zeros(terminator + padding(length), writer);
    Ok(())
}

/// The size of a count, `length` bytes and their padding.
#[inline(always)]
pub fn counted_size(length: usize) -> usize {
    4 + length + padding(length)
}

/// Reads a count or a length, which is signed in the engine.
#[inline(always)]
pub fn read_count<T: Trace>(reader: &mut Reader<'_, T>, note: &'static str) -> Result<usize> {
    let count = i32::read(reader)?;
    reader.note(note);
    usize::try_from(count).map_err(|_| {
        let end = reader.offset();
        bad_count(count.to_string()).at(end - 4..end)
    })
}

#[inline(always)]
pub fn write_count(count: usize, writer: &mut Writer<'_>) -> Result<()> {
    checked_count(count, writer)?.write(writer)
}

#[inline(always)]
pub fn checked_count(count: usize, writer: &Writer<'_>) -> Result<u32> {
    let refuse = |_| bad_count(count.to_string()).at(writer.offset()..writer.offset());
    i32::try_from(count).map(i32::cast_unsigned).map_err(refuse)
}

#[cold]
fn bad_count(found: String) -> Error {
    Error::new(ErrorKind::OutOfRange, "a count from 0 to 2147483647", found)
}

#[inline(always)]
fn padding(length: usize) -> usize {
    length.wrapping_neg() % 4
}

/// Padding may hold anything: engines before 4.6.3 leave old memory in that of a node path.
#[inline(always)]
fn skip_padding<T: Trace>(length: usize, reader: &mut Reader<'_, T>) -> Result<()> {
    if !reader.bytes(padding(length))?.is_empty() {
        reader.note("padding");
    }
    Ok(())
}

#[inline(always)]
fn write_zeros(count: usize, writer: &mut Writer<'_>) {
    (0..count).for_each(|_| writer.u8(0));
}
