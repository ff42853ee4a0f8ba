//! A framing for each wire, for games that have none of their own.

use std::convert::Infallible;

use super::{Boundary, Framing};
use crate::error::{Error, ErrorKind, Result};

/// Text packets as lines of UTF-8, which end at LF and any CRs before it. On a WebSocket each is one
/// text message.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lines;

impl Framing for Lines {
    type Payload = str;
    type Charset = ();
    type Handshake = Infallible;

    const SERVER_BOUNDARY: Boundary = Boundary::Byte(b'\n');

    #[inline]
    fn encode_server(packet: &str, (): (), stream: &mut Vec<u8>) -> Result<()> {
        if packet.is_empty() || packet.contains('\n') || packet.ends_with('\r') {
            return Err(Error::new(
                ErrorKind::Unwritable,
                "one line of text",
                "a line end, or no text",
            ));
        }
        Self::SERVER_BOUNDARY.enclose(packet.as_bytes(), stream);
        Ok(())
    }

    #[inline]
    fn decode_server(frame: &[u8], (): (), packet: &mut String) -> Result<()> {
        let line = str::from_utf8(frame).map_err(|error| {
            let at = error.valid_up_to();
            Error::new(ErrorKind::Malformed, "UTF-8 text", "other bytes").at(at..at + 1)
        })?;
        line.trim_end_matches('\r').clone_into(packet);
        Ok(())
    }

    fn encode_handshake(&mut self, handshake: &Infallible, (): (), _: &mut Vec<u8>) -> Result<()> {
        match *handshake {}
    }
}

/// Binary packets, each after its length as a big-endian `u32`. On a WebSocket each is one binary
/// message, with no length before it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Messages;

impl Framing for Messages {
    type Payload = [u8];
    type Charset = ();
    type Handshake = Infallible;

    const SERVER_BOUNDARY: Boundary = Boundary::Length;

    #[inline]
    fn encode_server(packet: &[u8], (): (), stream: &mut Vec<u8>) -> Result<()> {
        if !matches!(u32::try_from(packet.len()), Ok(1..)) {
            return Err(Error::new(
                ErrorKind::Unwritable,
                "from 1 byte to 4 GiB",
                format!("{} bytes", packet.len()),
            ));
        }
        Self::SERVER_BOUNDARY.enclose(packet, stream);
        Ok(())
    }

    #[inline]
    fn decode_server(frame: &[u8], (): (), packet: &mut Vec<u8>) -> Result<()> {
        frame.clone_into(packet);
        Ok(())
    }

    fn encode_handshake(&mut self, handshake: &Infallible, (): (), _: &mut Vec<u8>) -> Result<()> {
        match *handshake {}
    }
}
