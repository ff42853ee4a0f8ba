//! The login connection: shifted lines.

use std::convert::Infallible;

use packetdef::Result;
use packetdef::framing::{Arrival, Boundary, Framing};

use super::shift::Shift;
use super::{CodePage, line};

/// The connection to a login server. It has no state and no handshake.
#[derive(Debug, Clone, Copy, Default)]
pub struct Login;

impl Framing for Login {
    type Payload = str;
    type Charset = CodePage;
    type Handshake = Infallible;

    const SERVER_BOUNDARY: Boundary = Boundary::Byte(Shift::LOGIN_SERVER.apply(b'\n'));

    fn client_boundary(&self) -> Boundary {
        Boundary::Byte(Shift::LOGIN_CLIENT.apply(b'\n'))
    }

    fn encode_server(packet: &str, page: CodePage, stream: &mut Vec<u8>) -> Result<()> {
        encode(packet, page, Shift::LOGIN_SERVER, stream)
    }

    fn decode_server(frame: &[u8], page: CodePage, packet: &mut String) -> Result<()> {
        decode(frame, page, Shift::LOGIN_SERVER, packet)
    }

    fn encode_client(&mut self, packet: &str, page: CodePage, stream: &mut Vec<u8>) -> Result<()> {
        encode(packet, page, Shift::LOGIN_CLIENT, stream)
    }

    fn encode_handshake(&mut self, never: &Infallible, _: CodePage, _: &mut Vec<u8>) -> Result<()> {
        match *never {}
    }

    fn decode_client(
        &mut self,
        frame: &[u8],
        page: CodePage,
        packet: &mut String,
    ) -> Result<Arrival<Infallible>> {
        decode(frame, page, Shift::LOGIN_CLIENT, packet)?;
        Ok(if packet.is_empty() { Arrival::Nothing } else { Arrival::Packet })
    }
}

fn encode(packet: &str, page: CodePage, shift: Shift, stream: &mut Vec<u8>) -> Result<()> {
    line::append(&line::encode(packet, page)?, stream, |byte| shift.apply(byte));
    stream.push(shift.apply(b'\n'));
    Ok(())
}

fn decode(frame: &[u8], page: CodePage, shift: Shift, packet: &mut String) -> Result<()> {
    line::decode(packet, page, |bytes| {
        line::append(frame, bytes, |byte| shift.undo(byte));
        Ok(())
    })
}
