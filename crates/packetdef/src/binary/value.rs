//! The traits of anything that can be a field on the binary wire.

use super::{Reader, Writer};
use crate::error::{Result, Step};
use crate::reflect::try_array;
use crate::shape::BinaryFormat;
use crate::trace::Trace;

/// What is known of a type's bytes at compile time. The defaults suit a type written by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no binary wire",
    note = "derive `Packet` for it with `#[packet(binary)]`"
)]
pub trait Layout {
    /// The start of an error's path when a value of this type is the whole message.
    const NAME: &'static str = "";
    /// The byte before it when it is the whole message.
    const ID: Option<u8> = None;
    /// Whether it takes no bytes at all.
    const EMPTY: bool = false;
    /// Whether it is a list of values that take no bytes, whose count nothing would bound.
    const LISTS_EMPTY: bool = false;
    /// Whether the `flint` and `flint16` attributes apply to it.
    const TAKES_FLINT: bool = false;
    /// Whether the `len` attribute applies to it.
    const TAKES_LEN: bool = false;
    /// Whether the `range` attribute applies to it.
    const TAKES_RANGE: bool = false;
    /// Whether the `length` attribute applies to it.
    const TAKES_LENGTH: bool = false;

    /// What a whole message that is no such value is likely to be. The error then says so.
    fn likely_cause(_message: &[u8]) -> Option<&'static str> {
        None
    }
}

/// A value that can be read from the binary wire.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no binary wire",
    note = "derive `Packet` for it with `#[packet(binary)]`"
)]
pub trait ReadBinary<'a>: Layout + Sized {
    /// Reads the value. `format` holds the attributes of the field that it is.
    fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self>;

    /// Reads the items of a list. Numbers override this to read them all at once.
    #[doc(hidden)]
    #[inline(never)]
    fn read_items<T: Trace>(
        reader: &mut Reader<'a, T>,
        count: usize,
        format: BinaryFormat,
    ) -> Result<Vec<Self>> {
        reader.items(
            count,
            #[inline(always)]
            |reader| Self::read(reader, format),
        )
    }

    /// The same for an array.
    #[doc(hidden)]
    #[inline]
    fn read_array<T: Trace, const N: usize>(
        reader: &mut Reader<'a, T>,
        format: BinaryFormat,
    ) -> Result<[Self; N]> {
        read_each(reader, format)
    }
}

/// A value that can be written to the binary wire.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no binary wire",
    note = "derive `Packet` for it with `#[packet(binary)]`"
)]
pub trait WriteBinary: Layout {
    /// How many bytes [`write`](Self::write) adds if it succeeds. What lies more than `nesting`
    /// lists and boxes deep cannot be written, and must not be visited.
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize;

    /// Writes the value. `format` holds the attributes of the field that it is.
    fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()>;

    /// Writes the items of a list. Numbers override this to write them all at once.
    #[doc(hidden)]
    #[inline(never)]
    fn write_items(items: &[Self], writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()>
    where
        Self: Sized,
    {
        writer.items(
            items,
            #[inline(always)]
            |writer, item| item.write(writer, format),
        )
    }
}

#[inline]
pub(super) fn read_each<'a, V: ReadBinary<'a>, T: Trace, const N: usize>(
    reader: &mut Reader<'a, T>,
    format: BinaryFormat,
) -> Result<[V; N]> {
    try_array(|index| reader.part(Step::Index(index), |reader| V::read(reader, format)))
}
