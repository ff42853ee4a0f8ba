//! The binary wire: dataproto's big-endian numbers, flexible integers and counted text.
//!
//! Deriving `Packet` with `id` or `binary` is the usual way in. [`Reader`] and [`Writer`] are for
//! packets written by hand, and [`ReadBinary`] and [`WriteBinary`] make such a type a field.
//!
//! ```
//! use packetdef::binary::{Reader, Writer};
//!
//! let mut bytes = Vec::new();
//! let mut writer = Writer::new(&mut bytes);
//! writer.u16(513);
//! writer.flint(300)?;
//! writer.str("hi")?;
//! assert_eq!(bytes, [2, 1, 0x41, 0x2C, 2, b'h', b'i']);
//!
//! let mut reader = Reader::new(&bytes);
//! assert_eq!((reader.u16()?, reader.flint()?, reader.str()?), (513, 300, "hi"));
//! reader.finish()?;
//! # Ok::<(), packetdef::Error>(())
//! ```

mod bounds;
mod budget;
mod container;
mod lazy;
mod message;
mod reader;
mod record;
mod scalar;
mod value;
mod writer;

pub use lazy::Lazy;
pub use message::{FromBinary, ToBinary};
pub use reader::{RESERVED_ON_TRUST, Reader};
pub use value::{Layout, ReadBinary, WriteBinary};
pub use writer::{Writer, flint_size};

pub use crate::shape::{BinaryFormat, Width};
pub use crate::trace::Trace;

/// What the derives call.
pub(crate) mod generated {
    pub use super::bounds::{read_bounded, write_bounded};
    pub use super::message::{
        BinaryPacket, read_identified, unknown_id, write_base, write_identified,
    };
    pub use super::record::{
        check_field, read_field, read_number, read_tag, size_of_field, unknown_tag, write_field,
        write_number,
    };
    pub use super::{Layout, ReadBinary, Reader, WriteBinary, Writer};
}
