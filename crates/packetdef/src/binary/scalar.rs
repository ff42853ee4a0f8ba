//! Numbers, `bool`, text and bytes.

use std::borrow::Cow;

use compact_str::CompactString;

use super::value::read_each;
use super::{Layout, ReadBinary, Reader, WriteBinary, Writer};
use crate::error::{Error, ErrorKind, Result};
use crate::reflect::{Whole, each_integer};
use crate::shape::{BinaryFormat, Integer, Width};
use crate::trace::Trace;

#[inline(always)]
fn read_flexible<N: Whole, T: Trace>(reader: &mut Reader<'_, T>, width: Width) -> Result<N> {
    #[cold]
    fn too_large(integer: Integer, number: u32) -> Error {
        Error::new(ErrorKind::OutOfRange, integer.to_string(), number.to_string())
    }
    let start = reader.offset();
    let number = reader.unsigned(width)?;
    N::try_from(i64::from(number))
        .map_err(|_| too_large(N::INTEGER, number).at(start..reader.offset()))
}

/// `$flexible` names the width, and gives the code for reading, measuring and writing with it.
macro_rules! number {
    ($type:ident, $is_integer:literal $(, $flexible:ident)?) => {
        impl Layout for $type {
            const TAKES_FLINT: bool = $is_integer;
            const TAKES_RANGE: bool = $is_integer;
        }

        impl<'a> ReadBinary<'a> for $type {
            #[inline(always)]
            fn read<T: Trace>(reader: &mut Reader<'a, T>, _format: BinaryFormat) -> Result<Self> {
                $(if let Some($flexible) = _format.flexible {
                    return read_flexible(reader, $flexible);
                })?
                reader.$type()
            }

            #[inline]
            fn read_items<T: Trace>(reader: &mut Reader<'a, T>, count: usize, format: BinaryFormat) -> Result<Vec<Self>> {
                if format.flexible.is_some() || T::RECORDS {
                    return reader.items(count, |reader| Self::read(reader, format));
                }
                Ok(reader.chunks(count)?.iter().map(|&bytes| Self::from_be_bytes(bytes)).collect())
            }

            #[inline(always)]
            fn read_array<T: Trace, const N: usize>(
                reader: &mut Reader<'a, T>,
                format: BinaryFormat,
            ) -> Result<[Self; N]> {
                if format.flexible.is_some() || T::RECORDS {
                    return read_each(reader, format);
                }
                let chunks = reader.chunks(N)?;
                Ok(std::array::from_fn(|index| Self::from_be_bytes(chunks[index])))
            }
        }

        impl WriteBinary for $type {
            #[inline(always)]
            fn size(&self, format: BinaryFormat, _: usize) -> usize {
                format.flexible.map_or(size_of::<Self>(), |width| width.size(*self as usize))
            }

            #[inline(always)]
            fn write(&self, writer: &mut Writer<'_>, _format: BinaryFormat) -> Result<()> {
                $(if let Some($flexible) = _format.flexible {
                    return writer.unsigned($flexible, (*self).into());
                })?
                writer.$type(*self);
                Ok(())
            }

            #[inline(always)]
            fn write_items(items: &[Self], writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
                if format.flexible.is_some() {
                    return writer.items(items, |writer, item| item.write(writer, format));
                }
                writer.chunks(items, |item| item.to_be_bytes());
                Ok(())
            }
        }
    };
}

macro_rules! integers {
    ($($type:ident)*) => { $(number!($type, true, width);)* };
}

each_integer!(integers);
number!(f32, false);
number!(f64, false);

impl Layout for bool {}

impl<'a> ReadBinary<'a> for bool {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'a, T>, _: BinaryFormat) -> Result<Self> {
        reader.bool()
    }
}

impl WriteBinary for bool {
    #[inline(always)]
    fn size(&self, _: BinaryFormat, _: usize) -> usize {
        1
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer<'_>, _: BinaryFormat) -> Result<()> {
        writer.bool(*self);
        Ok(())
    }
}

/// A length and that many bytes, which the reader's method `$read` checks.
macro_rules! counted {
    ($type:ty, $read:ident) => {
        impl<'s> Layout for $type {
            const TAKES_LEN: bool = true;
            const TAKES_LENGTH: bool = true;
        }

        impl<'s, 'a: 's> ReadBinary<'a> for $type {
            #[inline(always)]
            fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
                let length = reader.length(format.len)?;
                reader.$read(length).map(Self::from)
            }
        }

        impl<'s> WriteBinary for $type {
            #[inline(always)]
            fn size(&self, format: BinaryFormat, _: usize) -> usize {
                format.len.size(self.len()) + self.len()
            }

            #[inline(always)]
            fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
                writer.counted_bytes(format.len, (**self).as_ref())
            }
        }
    };
}

counted!(String, utf8);
counted!(CompactString, utf8);
counted!(Cow<'s, str>, utf8);
counted!(&'s str, utf8);
counted!(Cow<'s, [u8]>, bytes);
counted!(&'s [u8], bytes);
