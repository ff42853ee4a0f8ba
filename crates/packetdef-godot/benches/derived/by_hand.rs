//! The same types, read and written by hand with only the standard library.
//!
//! It borrows, bounds its depth and its reservations, and checks every length, but an error says
//! nothing of place or cause.

use std::borrow::Cow;

use packetdef::binary::Lazy;
use packetdef_godot::messages::client::Movement;
use packetdef_godot::{Entity, EntityData, EntityInfo, Node, Property, Resource, Value};

const DEEPEST: usize = 128;

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (head, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*head)
    }

    fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_be_bytes)
    }

    fn vector(&mut self) -> Option<[f32; 3]> {
        Some([self.array()?, self.array()?, self.array()?].map(f32::from_be_bytes))
    }

    fn flint(&mut self) -> Option<usize> {
        Some(match self.0.first()? {
            ..0x40 => self.u8()?.into(),
            0x40..0x80 => (u16::from_be_bytes(self.array()?) & 0x3FFF).into(),
            0x80.. => (u32::from_be_bytes(self.array()?) & 0x7FFF_FFFF) as usize,
        })
    }

    fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.flint()?;
        self.0.split_off(..length)
    }

    fn text(&mut self) -> Option<Cow<'a, str>> {
        str::from_utf8(self.bytes()?).ok().map(Cow::Borrowed)
    }

    fn list<V>(&mut self, count: usize, read: impl Fn(&mut Self) -> Option<V>) -> Option<Vec<V>> {
        let mut items = Vec::with_capacity(count.min(4096 / size_of::<V>()));
        for _ in 0..count {
            items.push(read(self)?);
        }
        Some(items)
    }

    fn entity(&mut self, depth: usize) -> Option<EntityData<'a>> {
        let depth = depth.checked_sub(1)?;
        match self.u8()? {
            0 => {
                let (class, properties, count) =
                    (self.text()?, self.properties(depth)?, self.flint()?);
                let children = self.list(count, |input| input.entity(depth))?;
                Some(EntityData::InlineNode(Node { class, properties, children }))
            }
            1 => Some(EntityData::FilesystemNode { path: self.text()? }),
            _ => None,
        }
    }

    fn properties(&mut self, depth: usize) -> Option<Vec<Property<'a>>> {
        let count = self.flint()?;
        self.list(count, |input| Some(Property { name: input.text()?, value: input.value(depth)? }))
    }

    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        Some(match self.u8()? {
            0 => Value::InlineNode { node: Box::new(self.entity(depth)?) },
            2 => {
                let (class, properties) = (self.text()?, self.properties(depth.checked_sub(1)?)?);
                Value::InlineResource(Box::new(Resource { class, properties }))
            }
            3 => Value::FilesystemResource { path: self.text()? },
            5 => Value::Variant { variant: Lazy::from_bytes(self.bytes()?) },
            _ => return None,
        })
    }
}

pub fn read_movement(bytes: &[u8]) -> Option<Movement<'_>> {
    let mut input = Input(bytes.strip_prefix(&[32])?);
    let movement = Movement {
        position: input.vector()?,
        velocity: input.vector()?,
        rotation: input.vector()?,
        animation: input.text()?,
        health: u32::from_be_bytes(input.array()?),
    };
    input.0.is_empty().then_some(movement)
}

pub fn read_info(bytes: &[u8]) -> Option<EntityInfo<'_>> {
    let mut input = Input(bytes.strip_prefix(&[3])?);
    let count = u16::from_be_bytes(input.array()?).into();
    let entities = input.list(count, |input| {
        let id = u32::from_be_bytes(input.array()?);
        Some(Entity { id, parent_scene: input.text()?, data: input.entity(DEEPEST)? })
    })?;
    input.0.is_empty().then_some(EntityInfo { entities })
}

fn write_flint(number: usize, out: &mut Vec<u8>) -> Option<()> {
    match number {
        ..0x40 => out.push(number as u8),
        0x40..0x4000 => out.extend_from_slice(&(number as u16 | 0x4000).to_be_bytes()),
        0x4000..0x8000_0000 => out.extend_from_slice(&(number as u32 | 0x8000_0000).to_be_bytes()),
        _ => return None,
    }
    Some(())
}

fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) -> Option<()> {
    write_flint(bytes.len(), out)?;
    out.extend_from_slice(bytes);
    Some(())
}

pub fn write_movement(movement: &Movement, out: &mut Vec<u8>) -> Option<()> {
    out.push(32);
    for vector in [&movement.position, &movement.velocity, &movement.rotation] {
        out.extend_from_slice(vector.map(f32::to_be_bytes).as_flattened());
    }
    write_bytes(movement.animation.as_bytes(), out)?;
    out.extend_from_slice(&movement.health.to_be_bytes());
    Some(())
}

pub fn write_info(info: &EntityInfo, out: &mut Vec<u8>) -> Option<()> {
    out.push(3);
    out.extend_from_slice(&u16::try_from(info.entities.len()).ok()?.to_be_bytes());
    for entity in &info.entities {
        out.extend_from_slice(&entity.id.to_be_bytes());
        write_bytes(entity.parent_scene.as_bytes(), out)?;
        write_entity(&entity.data, DEEPEST, out)?;
    }
    Some(())
}

fn write_entity(entity: &EntityData, depth: usize, out: &mut Vec<u8>) -> Option<()> {
    let depth = depth.checked_sub(1)?;
    match entity {
        EntityData::InlineNode(node) => {
            out.push(0);
            write_bytes(node.class.as_bytes(), out)?;
            write_properties(&node.properties, depth, out)?;
            write_flint(node.children.len(), out)?;
            node.children.iter().try_for_each(|child| write_entity(child, depth, out))
        }
        EntityData::FilesystemNode { path } => {
            out.push(1);
            write_bytes(path.as_bytes(), out)
        }
    }
}

fn write_properties(properties: &[Property], depth: usize, out: &mut Vec<u8>) -> Option<()> {
    write_flint(properties.len(), out)?;
    for property in properties {
        write_bytes(property.name.as_bytes(), out)?;
        match &property.value {
            Value::InlineNode { node } => {
                out.push(0);
                write_entity(node, depth, out)?;
            }
            Value::InlineResource(resource) => {
                out.push(2);
                write_bytes(resource.class.as_bytes(), out)?;
                write_properties(&resource.properties, depth.checked_sub(1)?, out)?;
            }
            Value::FilesystemResource { path } => {
                out.push(3);
                write_bytes(path.as_bytes(), out)?;
            }
            Value::Variant { variant } => {
                out.push(5);
                write_bytes(variant.as_bytes(), out)?;
            }
            _ => return None,
        }
    }
    Some(())
}
