//! How packets are cut out of a stream of bytes, and put into one. Nothing here does any I/O.
//!
//! ```
//! use packetdef::framing::{Arrival, Frames, Framing, Lines};
//!
//! let (mut frames, mut lines, mut packet) = (Frames::new(1024), Lines, String::new());
//! frames.push(b"walk 22 10 1 2\nsay h");
//! let frame = frames.next(lines.client_boundary())?.expect("one line is whole");
//! assert_eq!(lines.decode_client(frame, (), &mut packet)?, Arrival::Packet);
//! assert_eq!(packet, "walk 22 10 1 2");
//! assert_eq!(frames.next(lines.client_boundary())?, None);
//! # Ok::<(), packetdef::Error>(())
//! ```

mod frames;
mod payload;
mod plain;

use std::fmt::Debug;

pub use frames::{Boundary, Frames};
pub use payload::{Buffer, Payload, ReadFrom, WriteTo};
pub use plain::{Lines, Messages};

use crate::error::Result;

/// One kind of connection, in both directions.
///
/// A value is the state of one client's stream, such as its key and counter, which both ends keep.
/// The server's stream has none, so one encoding of a packet serves every receiver with its charset.
///
/// An encoder appends whole frames with their boundaries, or nothing if it fails, and refuses any
/// packet that would not arrive as one packet, unchanged. A decoder takes one frame without its
/// boundary and replaces what `packet` holds. No error may quote the stream, which has passwords.
pub trait Framing: Default + Send + 'static {
    /// What a frame holds: `str` for the text wire, `[u8]` for the binary one.
    type Payload: Payload + ?Sized;
    /// How text becomes bytes, where that can differ between connections; otherwise `()`.
    type Charset: Copy + Eq + Default + Debug + Send + Sync;
    /// What a client says before its first packet; [`Infallible`](std::convert::Infallible) if nothing.
    type Handshake: Send + 'static;

    /// What sets the server's frames apart.
    const SERVER_BOUNDARY: Boundary;

    /// What sets the client's next frame apart.
    fn client_boundary(&self) -> Boundary {
        Self::SERVER_BOUNDARY
    }

    /// Appends the frame of a server's packet.
    fn encode_server(
        packet: &Self::Payload,
        charset: Self::Charset,
        stream: &mut Vec<u8>,
    ) -> Result<()>;

    /// Reads a server's frame. An empty `packet` stands for a frame that holds none.
    fn decode_server(
        frame: &[u8],
        charset: Self::Charset,
        packet: &mut Buffer<Self::Payload>,
    ) -> Result<()>;

    /// Appends the frame of a client's packet.
    fn encode_client(
        &mut self,
        packet: &Self::Payload,
        charset: Self::Charset,
        stream: &mut Vec<u8>,
    ) -> Result<()> {
        Self::encode_server(packet, charset, stream)
    }

    /// Appends the frames that open a client's stream.
    fn encode_handshake(
        &mut self,
        handshake: &Self::Handshake,
        charset: Self::Charset,
        stream: &mut Vec<u8>,
    ) -> Result<()>;

    /// Reads a client's frame. After an error the stream cannot be trusted any further.
    fn decode_client(
        &mut self,
        frame: &[u8],
        charset: Self::Charset,
        packet: &mut Buffer<Self::Payload>,
    ) -> Result<Arrival<Self::Handshake>> {
        Self::decode_server(frame, charset, packet)?;
        Ok(if Self::Payload::view(packet).as_ref().is_empty() {
            Arrival::Nothing
        } else {
            Arrival::Packet
        })
    }
}

/// What a client's frame brought.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrival<H> {
    /// A packet, which is in the buffer.
    Packet,
    /// The end of the handshake.
    Handshake(H),
    /// Nothing to act on, such as an earlier part of the handshake or a blank line.
    Nothing,
}
