//! The type of a field, with all that decides its bytes.
//!
//! What belongs to the other wire is `None`, and is left out of the JSON.

use super::{Number, PacketDef, Separator};
use crate::reflect::Reflect;
use crate::shape::{Integer, Width};

/// What a field holds, and how that is spelled.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Type {
    /// 0 or 1.
    Bool,
    /// A whole number.
    Integer(IntegerType),
    /// A float of 32 bits.
    F32,
    /// A float of 64 bits.
    F64,
    /// Text.
    Text(TextType),
    /// A run of bytes.
    Bytes(BytesType),
    /// A value or none.
    Nullable {
        /// The token that stands for none. The binary wire has a `bool` before the value instead.
        #[packet(optional)]
        null: Option<String>,
        /// The value.
        of: Box<Type>,
    },
    /// Any number of values of one type.
    List(ListType),
    /// A length, and then a whole binary message.
    Lazy {
        /// The form of that length.
        #[packet(optional)]
        len: Option<Width>,
        /// What the message holds.
        of: Box<Type>,
    },
    /// One of the schema's [types](super::Schema::get).
    Named {
        /// That type's key.
        key: String,
    },
    /// A packet with its header or id before it.
    Packet(Box<PacketDef>),
    /// A packet or a protocol as one token: `#`, and then its line with `^` for each space that
    /// separates.
    Returned {
        /// The packet or the protocol.
        of: Box<Type>,
    },
    /// A value that only compiled code can read and write.
    Compiled {
        /// The Rust path of that code.
        by: String,
        /// The value as JSON has it, which tells nothing of its bytes.
        of: Box<Type>,
    },
}

impl Type {
    /// The type that it holds as an item or a value.
    pub fn inner(&self) -> Option<&Self> {
        match self {
            Self::Nullable { of, .. }
            | Self::Lazy { of, .. }
            | Self::Returned { of }
            | Self::Compiled { of, .. }
            | Self::List(ListType { of, .. }) => Some(of),
            Self::Packet(packet) => Some(&packet.of),
            _ => None,
        }
    }

    /// The key of the named type that it is, or holds in that way.
    pub fn key(&self) -> Option<&str> {
        match std::iter::successors(Some(self), |outer| outer.inner()).last() {
            Some(Self::Named { key }) => Some(key),
            _ => None,
        }
    }
}

/// A whole number.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntegerType {
    /// Its Rust type, such as `u8`, which gives its sign and its width on the binary wire.
    pub repr: String,
    /// The least value allowed.
    pub min: Number,
    /// The greatest.
    pub max: Number,
    /// Its form on the binary wire, in place of that width.
    #[packet(optional)]
    pub flexible: Option<Width>,
}

impl From<Integer> for IntegerType {
    fn from(Integer { name, min, max }: Integer) -> Self {
        Self { repr: name.to_owned(), min: Number::new(min), max: Number::new(max), flexible: None }
    }
}

/// How many characters, bytes or items are allowed.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub struct LengthRange {
    /// The fewest.
    pub min: u32,
    /// The most, if there is a bound.
    #[packet(optional)]
    pub max: Option<u32>,
}

/// Text.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextType {
    /// The characters allowed.
    #[packet(optional)]
    pub length: Option<LengthRange>,
    /// What stands for a space on the text wire.
    #[packet(optional)]
    pub space: Option<Separator>,
    /// The form of its length in bytes on the binary wire, where it is UTF-8.
    #[packet(optional)]
    pub len: Option<Width>,
}

/// A run of bytes.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BytesType {
    /// The bytes allowed.
    #[packet(optional)]
    pub length: Option<LengthRange>,
    /// The form of its length.
    #[packet(optional)]
    pub len: Option<Width>,
}

/// Any number of values of one type.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListType {
    /// The number of items, if it is always the same. No count is sent then.
    #[packet(optional)]
    pub fixed: Option<u64>,
    /// The items allowed.
    #[packet(optional)]
    pub length: Option<LengthRange>,
    /// What joins the items on the text wire.
    #[packet(optional)]
    pub separator: Option<Separator>,
    /// Whether their count stands before them there, as a token among the fields around the list.
    pub counted: bool,
    /// The token that follows the last item there.
    #[packet(optional)]
    pub end: Option<String>,
    /// The form of the count on the binary wire.
    #[packet(optional)]
    pub len: Option<Width>,
    /// Each item.
    pub of: Box<Type>,
}

impl ListType {
    /// A list with no separator, count or bound yet.
    pub fn new(of: Type) -> Self {
        let of = Box::new(of);
        Self {
            fixed: None,
            length: None,
            separator: None,
            counted: false,
            end: None,
            len: None,
            of,
        }
    }
}
