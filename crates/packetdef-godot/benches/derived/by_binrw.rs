//! The same messages with binrw. It cannot borrow, so its types own their text and bytes.

use binrw::{BinRead, BinResult, binrw};

#[binrw::parser(reader)]
fn read_flint() -> BinResult<usize> {
    let first = usize::from(u8::read_be(reader)?);
    Ok(match first {
        ..0x40 => first,
        0x40..0x80 => (first & 0x3F) << 8 | usize::from(u8::read_be(reader)?),
        _ => <[u8; 3]>::read_be(reader)?
            .iter()
            .fold(first & 0x7F, |number, &byte| number << 8 | usize::from(byte)),
    })
}

#[binrw::writer(writer)]
fn write_flint(number: &usize) -> BinResult<()> {
    Ok(match *number {
        number @ ..0x40 => writer.write_all(&[number as u8]),
        number @ ..0x4000 => writer.write_all(&(number as u16 | 0x4000).to_be_bytes()),
        number => writer.write_all(&(number as u32 | 0x8000_0000).to_be_bytes()),
    }?)
}

#[binrw::writer(writer)]
fn write_text(text: &String) -> BinResult<()> {
    Ok(writer.write_all(text.as_bytes())?)
}

#[binrw]
struct Flint(
    #[br(parse_with = read_flint)]
    #[bw(write_with = write_flint)]
    usize,
);

#[binrw]
struct Text {
    #[br(temp)]
    #[bw(calc = Flint(text.len()))]
    length: Flint,
    #[br(count = length.0, try_map = String::from_utf8)]
    #[bw(write_with = write_text)]
    text: String,
}

/// A `flint` count, and that many items.
macro_rules! list {
    ($name:ident, $item:ty) => {
        #[binrw]
        struct $name {
            #[br(temp)]
            #[bw(calc = Flint(items.len()))]
            count: Flint,
            #[br(count = count.0)]
            items: Vec<$item>,
        }
    };
}

list!(Bytes, u8);
list!(Properties, Property);
list!(Children, EntityData);

#[binrw]
#[brw(big, magic = 32u8)]
pub struct Movement {
    position: [f32; 3],
    velocity: [f32; 3],
    rotation: [f32; 3],
    animation: Text,
    health: u32,
}

#[binrw]
#[brw(big, magic = 3u8)]
pub struct EntityInfo {
    #[br(temp)]
    #[bw(try_calc = u16::try_from(entities.len()))]
    count: u16,
    #[br(count = count)]
    entities: Vec<Entity>,
}

#[binrw]
struct Entity {
    id: u32,
    parent_scene: Text,
    data: EntityData,
}

#[binrw]
#[br(return_unexpected_error)]
enum EntityData {
    #[brw(magic = 0u8)]
    InlineNode(Text, Properties, Children),
    #[brw(magic = 1u8)]
    FilesystemNode(Text),
}

#[binrw]
struct Property {
    name: Text,
    value: Value,
}

/// binrw tries variants in order, so the commonest comes first.
#[binrw]
#[br(return_unexpected_error)]
enum Value {
    #[brw(magic = 5u8)]
    Variant(Bytes),
    #[brw(magic = 3u8)]
    FilesystemResource(Text),
    #[brw(magic = 2u8)]
    InlineResource(Text, Properties),
    #[brw(magic = 0u8)]
    InlineNode(Box<EntityData>),
}
