//! Constant descriptions of types, packets and protocols.

mod binary;
mod headers;
mod mistake;
mod packet;
mod shape;
mod text;

pub use binary::{BinaryFormat, Width};
pub(crate) use headers::HeaderSlot;
pub(crate) use mistake::Mistake;
pub use packet::{PacketSchema, ProtocolSchema};
pub use shape::{
    Choice, Enumeration, Field, Integer, Member, Presence, Record, Shape, ShapeFn, Shaped, Tag,
    Variant, shape_of,
};
pub use text::TextFormat;

/// What the derives refer to, besides the above.
pub(crate) mod generated {
    pub use super::headers::{HeaderTable, slot_count};
    pub use super::mistake::Mistake;
}
