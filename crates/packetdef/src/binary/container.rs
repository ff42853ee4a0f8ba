//! `Option`, `Box`, arrays and lists.

use smallvec::SmallVec;

use super::{Layout, ReadBinary, Reader, WriteBinary, Writer};
use crate::Extra;
use crate::error::{Result, Step};

use crate::shape::BinaryFormat;
use crate::trace::Trace;

impl<V: Layout> Layout for Option<V> {
    const LISTS_EMPTY: bool = V::LISTS_EMPTY;
    const TAKES_FLINT: bool = V::TAKES_FLINT;
    const TAKES_LEN: bool = V::TAKES_LEN;
    const TAKES_RANGE: bool = V::TAKES_RANGE;
    const TAKES_LENGTH: bool = V::TAKES_LENGTH;
}

impl<'a, V: ReadBinary<'a>> ReadBinary<'a> for Option<V> {
    #[inline]
    fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
        let present = reader.bool()?;
        reader.note(if present { "present" } else { "null" });
        present.then(|| V::read(reader, format)).transpose()
    }
}

impl<V: WriteBinary> WriteBinary for Option<V> {
    #[inline]
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
        1 + self.as_ref().map_or(0, |value| value.size(format, nesting))
    }

    #[inline]
    fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
        writer.bool(self.is_some());
        self.as_ref().map_or(Ok(()), |value| value.write(writer, format))
    }
}

impl<V: Layout> Layout for Box<V> {
    const NAME: &'static str = V::NAME;
    const ID: Option<u8> = V::ID;
    const EMPTY: bool = V::EMPTY;
    const LISTS_EMPTY: bool = V::LISTS_EMPTY;
    const TAKES_FLINT: bool = V::TAKES_FLINT;
    const TAKES_LEN: bool = V::TAKES_LEN;
    const TAKES_RANGE: bool = V::TAKES_RANGE;
    const TAKES_LENGTH: bool = V::TAKES_LENGTH;
}

impl<'a, V: ReadBinary<'a>> ReadBinary<'a> for Box<V> {
    #[inline(never)]
    fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
        reader
            .nested::<V, _>(usize::from(!V::EMPTY), |reader| V::read(reader, format).map(Box::new))
    }
}

impl<V: WriteBinary> WriteBinary for Box<V> {
    #[inline]
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
        nesting.checked_sub(1).map_or(0, |nesting| V::size(self, format, nesting))
    }

    #[inline(never)]
    fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
        writer.nested::<V>(usize::from(!V::EMPTY), |writer| V::write(self, writer, format))
    }
}

impl<V: Layout, const N: usize> Layout for [V; N] {
    const EMPTY: bool = N == 0 || V::EMPTY;
    const LISTS_EMPTY: bool = V::LISTS_EMPTY;
    const TAKES_FLINT: bool = V::TAKES_FLINT;
    const TAKES_LEN: bool = V::TAKES_LEN;
    const TAKES_RANGE: bool = V::TAKES_RANGE;
}

impl<'a, V: ReadBinary<'a>, const N: usize> ReadBinary<'a> for [V; N] {
    #[inline(always)]
    fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
        V::read_array(reader, format)
    }
}

impl<V: WriteBinary, const N: usize> WriteBinary for [V; N] {
    #[inline]
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
        self.iter().map(|item| item.size(format, nesting)).sum()
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
        V::write_items(self, writer, format)
    }
}

macro_rules! list {
    ([$($generics:tt)*] $type:ty, |$reader:ident, $count:ident, $format:ident| $read:expr) => {
        impl<V: Layout, $($generics)*> Layout for $type {
            const LISTS_EMPTY: bool = V::EMPTY || V::LISTS_EMPTY;
            const TAKES_FLINT: bool = V::TAKES_FLINT;
            const TAKES_LEN: bool = true;
            const TAKES_RANGE: bool = V::TAKES_RANGE;
            const TAKES_LENGTH: bool = true;
        }

        impl<'a, V: ReadBinary<'a>, $($generics)*> ReadBinary<'a> for $type {
            #[inline(always)]
            fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
                let ($count, $format) = (reader.length(format.len)?, format.of_items());
                // An empty list is no level: a tree's leaves do not count against its depth.
                if $count == 0 {
                    return Ok(Self::default());
                }
                reader.nested::<V, _>($count, |$reader| $read)
            }
        }

        impl<V: WriteBinary, $($generics)*> WriteBinary for $type {
            #[inline]
            fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
                let items = |nesting| self.iter().map(|item| item.size(format.of_items(), nesting)).sum();
                format.len.size(self.len()) + nesting.checked_sub(1).map_or(0, items)
            }

            #[inline(always)]
            fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
                writer.length(format.len, self.len())?;
                if self.is_empty() {
                    return Ok(());
                }
                writer.nested::<V>(self.len(), |writer| V::write_items(self, writer, format.of_items()))
            }
        }
    };
}

list!([] Vec<V>, |reader, count, format| V::read_items(reader, count, format));
list!([] Extra<V>, |reader, count, format| V::read_items(reader, count, format).map(Self::from_iter));
list!([const N: usize] SmallVec<[V; N]>, |reader, count, format| {
    (0..count).map(|index| reader.part(Step::Index(index), |reader| V::read(reader, format))).collect()
});
