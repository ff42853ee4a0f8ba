//! A copy of any value, which borrows nothing and can be changed.

use compact_str::CompactString;

use super::{Fields, Items, Reflect, ValueRef};
use crate::shape::{Enumeration, Field, PacketSchema, Record};

/// A value of any type. It is the owned form of a [`ValueRef`], and reflects as that again.
///
/// ```
/// use packetdef::prelude::*;
/// use packetdef::reflect::{OwnedValue, Reflect, ValueRef};
///
/// #[derive(Packet)]
/// #[packet(header = "path")]
/// struct Path { steps: Vec<u8> }
///
/// let mut copy = OwnedValue::from(Path { steps: vec![4, 5] }.value());
/// *copy.get_mut("steps[1]").expect("it has two steps") = 9.into();
/// assert!(copy.value() == Path { steps: vec![4, 9] }.value());
/// assert_eq!(copy.get("steps[0]").map(Reflect::value), Some(ValueRef::Int(4)));
/// ```
#[derive(Clone)]
pub struct OwnedValue(Data);

#[derive(Clone)]
enum Data {
    Absent,
    Null,
    Bool(bool),
    Int(i64),
    UInt(u64),
    F32(f32),
    F64(f64),
    Enum(i64, &'static Enumeration),
    Text(CompactString),
    Bytes(Box<[u8]>),
    List(Vec<OwnedValue>),
    Record {
        variant: Option<&'static Record>,
        record: &'static Record,
        fields: Box<[OwnedValue]>,
    },
    Packet(&'static PacketSchema, Box<OwnedValue>),
    /// A lazy value that does not parse.
    Undecoded(Undecoded),
}

#[derive(Clone)]
struct Undecoded(Box<[u8]>, crate::Error);

impl super::Encoded for Undecoded {
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn decoded(&self) -> crate::Result<Box<dyn Reflect + '_>> {
        Err(self.1.clone())
    }
}

impl OwnedValue {
    /// `None`.
    pub const NULL: Self = Self(Data::Null);
    /// An `optional` field that is missing.
    pub const ABSENT: Self = Self(Data::Absent);

    /// A copy of `value` in which `replace` may put another value for any field. A lazy value is
    /// copied as what it decodes to.
    pub fn copy_with(
        value: ValueRef<'_>,
        replace: &mut dyn FnMut(Fields<'_>, &'static Field, ValueRef<'_>) -> Option<Self>,
    ) -> Self {
        Self(match value {
            ValueRef::Absent => Data::Absent,
            ValueRef::Null => Data::Null,
            ValueRef::Bool(value) => Data::Bool(value),
            ValueRef::Int(number) => Data::Int(number),
            ValueRef::UInt(number) => Data::UInt(number),
            ValueRef::F32(number) => Data::F32(number),
            ValueRef::F64(number) => Data::F64(number),
            ValueRef::Enum(number, names) => Data::Enum(number, names),
            ValueRef::Text(text) => Data::Text(text.into()),
            ValueRef::Bytes(bytes) => Data::Bytes(bytes.into()),
            ValueRef::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => return Self::copy_with(decoded.value(), replace),
                Err(error) => Data::Undecoded(Undecoded(encoded.bytes().into(), error)),
            },
            ValueRef::List(items) => {
                Data::List(items.iter().map(|item| Self::copy_with(item, replace)).collect())
            }
            ValueRef::Record(all @ Fields { variant, record, .. }) => {
                let fields = all.iter().map(|(field, value)| {
                    replace(all, field, value).unwrap_or_else(|| Self::copy_with(value, replace))
                });
                Data::Record { variant, record, fields: fields.collect() }
            }
            ValueRef::Packet(schema, packet) => {
                Data::Packet(schema, Box::new(Self::copy_with(packet.value(), replace)))
            }
        })
    }

    /// The value at a path such as `items[3].rarity`.
    pub fn get(&self, path: &str) -> Option<&Self> {
        steps(path).try_fold(self, |value, step| value.parts().get(value.position(step)?))
    }

    /// The same, to change. Whether a new value fits its field shows when the packet is written.
    pub fn get_mut(&mut self, path: &str) -> Option<&mut Self> {
        steps(path).try_fold(self, |value, step| {
            let position = value.position(step)?;
            value.parts_mut().get_mut(position)
        })
    }

    /// Where the field or item that `step` names stands among the parts.
    fn position(&self, step: &str) -> Option<usize> {
        match &self.0 {
            Data::List(_) => step.parse().ok(),
            Data::Record { record, .. } => record.fields.iter().position(|it| it.name == step),
            Data::Packet(schema, _) => (schema.name == step).then_some(0),
            _ => None,
        }
    }

    fn parts(&self) -> &[Self] {
        match &self.0 {
            Data::List(items) => items,
            Data::Record { fields, .. } => fields,
            Data::Packet(_, packet) => std::slice::from_ref(packet),
            _ => &[],
        }
    }

    fn parts_mut(&mut self) -> &mut [Self] {
        match &mut self.0 {
            Data::List(items) => items,
            Data::Record { fields, .. } => fields,
            Data::Packet(_, packet) => std::slice::from_mut(packet),
            _ => &mut [],
        }
    }
}

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split(['.', '[', ']']).filter(|step| !step.is_empty())
}

impl Reflect for OwnedValue {
    fn value(&self) -> ValueRef<'_> {
        match self.0 {
            Data::Absent => ValueRef::Absent,
            Data::Null => ValueRef::Null,
            Data::Bool(value) => ValueRef::Bool(value),
            Data::Int(number) => ValueRef::Int(number),
            Data::UInt(number) => ValueRef::UInt(number),
            Data::F32(number) => ValueRef::F32(number),
            Data::F64(number) => ValueRef::F64(number),
            Data::Enum(number, names) => ValueRef::Enum(number, names),
            Data::Text(ref text) => ValueRef::Text(text),
            Data::Bytes(ref bytes) => ValueRef::Bytes(bytes),
            Data::List(ref items) => ValueRef::List(Items::new(self, items.len())),
            Data::Record { variant, record, .. } => {
                ValueRef::Record(Fields { variant, record, owner: self })
            }
            Data::Packet(schema, ref packet) => ValueRef::Packet(schema, &**packet),
            Data::Undecoded(ref undecoded) => ValueRef::Encoded(undecoded),
        }
    }

    fn part(&self, index: usize) -> ValueRef<'_> {
        self.parts().get(index).map_or(ValueRef::Absent, Self::value)
    }
}

impl From<ValueRef<'_>> for OwnedValue {
    fn from(value: ValueRef<'_>) -> Self {
        Self::copy_with(value, &mut |_, _, _| None)
    }
}

macro_rules! from_reflected {
    ($($type:ty),*) => {$(
        impl From<$type> for OwnedValue {
            fn from(value: $type) -> Self {
                value.value().into()
            }
        }
    )*};
}

from_reflected!(bool, i32, i64, u64, f32, f64, &str, &[u8]);

impl FromIterator<Self> for OwnedValue {
    /// A list.
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self(Data::List(Vec::from_iter(items)))
    }
}

impl PartialEq for OwnedValue {
    fn eq(&self, other: &Self) -> bool {
        self.value() == other.value()
    }
}

impl std::fmt::Debug for OwnedValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.value().fmt(f)
    }
}
