//! One value of a field, owned and of bounded size.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

use compact_str::{CompactString, ToCompactString};
use packetdef::reflect::ValueRef;
use serde::{Serialize, Serializer};

use crate::show::Hex;

/// The most bytes that are kept of a text, or of the hexadecimal digits of bytes.
const LONGEST: usize = 64;

/// A hash that is the same on every run.
pub(super) fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// A tag of a whole word lets it be moved with no narrow store, which would stall the processor.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u64)]
pub(super) enum Sample {
    Null,
    Bool(bool),
    Int(i64),
    UInt(u64),
    /// Floats are kept as their bits.
    F32(u32),
    F64(u64),
    /// A number of an enum, and its name.
    Named(i64, &'static str),
    Text(CompactString),
    /// The start of a longer text, and the fingerprint of the whole.
    Cut(Box<str>, u64),
}

impl Sample {
    /// `None` for what is absent or has parts.
    #[inline]
    pub(super) fn of(value: &ValueRef<'_>) -> Option<Self> {
        Some(match *value {
            ValueRef::Null => Self::Null,
            ValueRef::Bool(value) => Self::Bool(value),
            ValueRef::Int(number) => Self::Int(number),
            ValueRef::UInt(number) => Self::UInt(number),
            ValueRef::F32(number) => Self::F32(number.to_bits()),
            ValueRef::F64(number) => Self::F64(number.to_bits()),
            ValueRef::Enum(number, names) => names
                .name_of(number.into())
                .map_or(Self::Int(number), |name| Self::Named(number, name)),
            ValueRef::Text(text) if text.len() <= LONGEST => Self::Text(text.into()),
            ValueRef::Text(text) => {
                Self::Cut(text[..text.floor_char_boundary(LONGEST)].into(), fingerprint(text))
            }
            ValueRef::Bytes(bytes) if bytes.len() <= LONGEST / 2 => {
                Self::Text(Hex::all(bytes).to_compact_string())
            }
            ValueRef::Bytes(bytes) => {
                Self::Cut(Hex::all(&bytes[..LONGEST / 2]).to_string().into(), fingerprint(bytes))
            }
            _ => return None,
        })
    }

    /// Its place among the numbers of its type. NaN has none.
    pub(super) fn rank(&self) -> Option<i128> {
        let float = match *self {
            Self::Int(number) | Self::Named(number, _) => return Some(number.into()),
            Self::UInt(number) => return Some(number.into()),
            Self::F32(bits) => f32::from_bits(bits).into(),
            Self::F64(bits) => f64::from_bits(bits),
            _ => return None,
        };
        // The bits of floats of one sign are in the order of their sizes.
        let size = i128::from(float.abs().to_bits());
        (!float.is_nan()).then_some(if float < 0.0 { -size } else { size })
    }
}

/// A field's values are of one type, so neither the variant nor an enum's name need be hashed.
impl Hash for Sample {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match *self {
            Self::Null => {}
            Self::Bool(value) => value.hash(state),
            Self::Int(number) | Self::Named(number, _) => number.hash(state),
            Self::UInt(bits) | Self::F64(bits) | Self::Cut(_, bits) => bits.hash(state),
            Self::F32(bits) => bits.hash(state),
            Self::Text(ref text) => text.hash(state),
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::UInt(number) => write!(f, "{number}"),
            Self::F32(bits) => write!(f, "{:?}", f32::from_bits(*bits)),
            Self::F64(bits) => write!(f, "{:?}", f64::from_bits(*bits)),
            Self::Named(number, name) => write!(f, "{name}({number})"),
            // Debug formatting escapes control characters.
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Cut(start, _) => write!(f, "{start:?}..."),
        }
    }
}

impl Serialize for Sample {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Null => out.serialize_none(),
            Self::Bool(value) => value.serialize(out),
            Self::Int(number) => number.serialize(out),
            Self::Named(_, name) => name.serialize(out),
            Self::UInt(number) => number.serialize(out),
            Self::F32(bits) if f32::from_bits(bits).is_finite() => {
                f32::from_bits(bits).serialize(out)
            }
            Self::F64(bits) if f64::from_bits(bits).is_finite() => {
                f64::from_bits(bits).serialize(out)
            }
            Self::F32(_) | Self::F64(_) => out.collect_str(self),
            Self::Text(ref text) => text.as_str().serialize(out),
            Self::Cut(ref start, _) => out.collect_map([("starts_with", start)]),
        }
    }
}
