//! The same messages with deku. It cannot borrow, so its types own their text and bytes.

use deku::ctx::Endian;
use deku::no_std_io::{Read, Seek, Write};
use deku::prelude::*;

/// A `flint` count, and that many items.
struct List<V>(Vec<V>);

struct Bytes(Vec<u8>);

struct Text(String);

fn read_flint<R: Read + Seek>(reader: &mut Reader<R>) -> Result<usize, DekuError> {
    let mut next = || u8::from_reader_with_ctx(reader, ()).map(usize::from);
    let first = next()?;
    Ok(match first {
        ..0x40 => first,
        0x40..0x80 => (first & 0x3F) << 8 | next()?,
        _ => (first & 0x7F) << 24 | next()? << 16 | next()? << 8 | next()?,
    })
}

fn write_flint<W: Write + Seek>(number: usize, writer: &mut Writer<W>) -> Result<(), DekuError> {
    match number {
        ..0x40 => (number as u8).to_writer(writer, ()),
        0x40..0x4000 => (number as u16 | 0x4000).to_writer(writer, Endian::Big),
        _ => (number as u32 | 0x8000_0000).to_writer(writer, Endian::Big),
    }
}

fn write_bytes<W: Write + Seek>(bytes: &[u8], writer: &mut Writer<W>) -> Result<(), DekuError> {
    write_flint(bytes.len(), writer)?;
    writer.write_bytes(bytes)
}

impl<'a, V: DekuReader<'a>> DekuReader<'a> for List<V> {
    fn from_reader_with_ctx<R: Read + Seek>(
        reader: &mut Reader<R>,
        (): (),
    ) -> Result<Self, DekuError> {
        let count = deku::ctx::Limit::new_count(read_flint(reader)?);
        Vec::from_reader_with_ctx(reader, count).map(Self)
    }
}

impl<V: DekuWriter> DekuWriter for List<V> {
    fn to_writer<W: Write + Seek>(&self, writer: &mut Writer<W>, (): ()) -> Result<(), DekuError> {
        write_flint(self.0.len(), writer)?;
        self.0.to_writer(writer, ())
    }
}

impl DekuReader<'_> for Bytes {
    fn from_reader_with_ctx<R: Read + Seek>(
        reader: &mut Reader<R>,
        (): (),
    ) -> Result<Self, DekuError> {
        let length = deku::ctx::ReadExact(read_flint(reader)?);
        Vec::from_reader_with_ctx(reader, length).map(Self)
    }
}

impl DekuWriter for Bytes {
    fn to_writer<W: Write + Seek>(&self, writer: &mut Writer<W>, (): ()) -> Result<(), DekuError> {
        write_bytes(&self.0, writer)
    }
}

impl DekuReader<'_> for Text {
    fn from_reader_with_ctx<R: Read + Seek>(
        reader: &mut Reader<R>,
        (): (),
    ) -> Result<Self, DekuError> {
        let Bytes(bytes) = Bytes::from_reader_with_ctx(reader, ())?;
        String::from_utf8(bytes).map(Self).map_err(|_| DekuError::Parse("not UTF-8".into()))
    }
}

impl DekuWriter for Text {
    fn to_writer<W: Write + Seek>(&self, writer: &mut Writer<W>, (): ()) -> Result<(), DekuError> {
        write_bytes(self.0.as_bytes(), writer)
    }
}

#[derive(DekuRead, DekuWrite)]
#[deku(magic = b"\x20")]
pub struct Movement {
    #[deku(endian = "big")]
    position: [f32; 3],
    #[deku(endian = "big")]
    velocity: [f32; 3],
    #[deku(endian = "big")]
    rotation: [f32; 3],
    animation: Text,
    #[deku(endian = "big")]
    health: u32,
}

#[derive(DekuRead, DekuWrite)]
#[deku(magic = b"\x03")]
pub struct EntityInfo {
    #[deku(endian = "big")]
    count: u16,
    #[deku(count = "count")]
    entities: Vec<Entity>,
}

#[derive(DekuRead, DekuWrite)]
struct Entity {
    #[deku(endian = "big")]
    id: u32,
    parent_scene: Text,
    data: EntityData,
}

#[derive(DekuRead, DekuWrite)]
#[deku(id_type = "u8")]
enum EntityData {
    #[deku(id = 0)]
    InlineNode(Text, List<Property>, List<EntityData>),
    #[deku(id = 1)]
    FilesystemNode(Text),
}

#[derive(DekuRead, DekuWrite)]
struct Property {
    name: Text,
    value: Value,
}

#[derive(DekuRead, DekuWrite)]
#[deku(id_type = "u8")]
enum Value {
    #[deku(id = 0)]
    InlineNode(Box<EntityData>),
    #[deku(id = 2)]
    InlineResource(Text, List<Property>),
    #[deku(id = 3)]
    FilesystemResource(Text),
    #[deku(id = 5)]
    Variant(Bytes),
}
