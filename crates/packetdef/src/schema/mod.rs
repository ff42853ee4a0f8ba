//! Constant descriptions of types, packets and protocols.

mod binary;
mod headers;
mod mistake;
mod packet;
mod shape;
mod text;

pub use binary::{BinaryFormat, Width};
#[doc(hidden)]
pub use headers::{HeaderSlot, HeaderTable, slot_count};
#[doc(hidden)]
pub use mistake::Mistake;
pub use packet::{PacketSchema, ProtocolSchema};
pub use shape::{
    Choice, Enumeration, Field, Integer, Member, Presence, Record, Shape, ShapeFn, Shaped, Tag,
    Variant, shape_of,
};
pub use text::TextFormat;
