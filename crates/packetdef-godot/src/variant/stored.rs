//! What `FileAccess.store_var` and `StreamPeer.put_var` make: Variants, each after its length.

use std::fmt;

use packetdef::binary::{BinaryFormat, Layout, ReadBinary, Reader, Trace, WriteBinary, Writer};
use packetdef::reflect::Reflect;
use packetdef::{Error, ErrorKind, Result, Step};

use super::Variant;
use super::lengths::{LENGTH, lengths};
use super::mistaken;

/// A file or a stream of Variants, each after its length. As a field it takes the rest of the message.
///
/// ```
/// use packetdef::prelude::*;
/// use packetdef_godot::variant::{StoredVariants, Variant};
///
/// let save = StoredVariants { values: vec![7.into(), Variant::Nil] };
/// let bytes = save.to_binary()?;
/// assert_eq!(bytes, [8, 0, 0, 0, 2, 0, 0, 0, 7, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]);
/// assert_eq!(StoredVariants::from_binary(&bytes)?, save);
/// # Ok::<(), packetdef::Error>(())
/// ```
#[derive(Reflect, Debug, Clone, Default, PartialEq)]
pub struct StoredVariants {
    /// In the order in which they were stored.
    pub values: Vec<Variant>,
}

impl Layout for StoredVariants {
    const NAME: &'static str = "stored";

    fn likely_cause(message: &[u8]) -> Option<&'static str> {
        mistaken::for_stored(message)
    }
}

impl<'a> ReadBinary<'a> for StoredVariants {
    fn read<T: Trace>(reader: &mut Reader<'a, T>, _: BinaryFormat) -> Result<Self> {
        let count = lengths(reader.rest()).count();
        let read = |reader: &mut Reader<'a, T>| reader.items(count, read_one);
        let values = reader
            .part(Step::Field("values"), |reader| reader.nested::<Variant, _>(count, read))?;
        Ok(Self { values })
    }
}

fn read_one<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Variant> {
    let length = u32::from_le_bytes(reader.array()?) as usize;
    reader.note("length");
    let start = reader.offset();
    let value = Variant::read(reader, BinaryFormat::PLAIN)?;
    match reader.offset() - start {
        taken if taken == length => Ok(value),
        taken => {
            let expected = format!("the length of the value after it, {taken}");
            Err(Error::new(ErrorKind::Count, expected, length.to_string())
                .at(start - LENGTH..start))
        }
    }
}

impl WriteBinary for StoredVariants {
    fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
        let inside = nesting.saturating_sub(1);
        self.values.iter().map(|value| LENGTH + value.size(format, inside)).sum()
    }

    fn write(&self, writer: &mut Writer<'_>, _: BinaryFormat) -> Result<()> {
        let write_one = |writer: &mut Writer<'_>, value: &Variant| {
            // A value too deep for this size, or too long for this length, fails as it is written.
            let length = value.size(BinaryFormat::PLAIN, writer.nesting_left());
            writer.bytes(&(length as u32).to_le_bytes());
            value.write(writer, BinaryFormat::PLAIN)
        };
        writer
            .nested::<Variant>(self.values.len(), |writer| writer.items(&self.values, write_one))
            .map_err(|error| error.within(Step::Field("values")))
    }
}

/// The values on one line, with commas between them.
impl fmt::Display for StoredVariants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let commas = std::iter::once("").chain(std::iter::repeat(", "));
        self.values.iter().zip(commas).try_for_each(|(value, comma)| write!(f, "{comma}{value}"))
    }
}
