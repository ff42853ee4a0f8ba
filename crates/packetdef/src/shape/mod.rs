//! Constant descriptions of types, packets and protocols, with their attributes as they are written.
//!
//! The derives emit these, and readers, writers and reflection consult them. They are public in
//! [`crate::schema`], which also resolves them.

mod binary;
mod headers;
mod mistake;
mod packet;
mod sender;
mod text;
mod types;

pub use binary::{BinaryFormat, Width};
pub(crate) use headers::HeaderSlot;
pub(crate) use mistake::Mistake;
pub use packet::{PacketSchema, ProtocolSchema, Wire};
pub use sender::Sender;
pub use text::TextFormat;
pub(crate) use text::{Kind, Length, first_of};
pub use types::{
    Choice, Declaration, Enumeration, Field, Integer, Member, Newtype, Presence, Record, Shape,
    ShapeFn, Shaped, Tag, Variant, shape_of,
};

/// What the derives refer to, besides the above.
pub(crate) mod generated {
    pub use super::headers::{HeaderTable, slot_count};
    pub use super::mistake::Mistake;
}
