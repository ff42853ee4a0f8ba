//! The world connection: packed frames, which from the client are also counted and shifted.

use std::fmt;

use packetdef::framing::{Arrival, Boundary, Framing};
use packetdef::{CompactString, Error, ErrorKind, Result};

use super::chunks::{self, CLIENT_14, CounterChunk, END, SERVER_14, SERVER_LINE_END};
use super::handshake::AccountLine;
use super::shift::Shift;
use super::{CodePage, Handshake, Proof, line};

/// The connection to a world server. The default value stands before the [`Handshake`].
///
/// The counter that starts each client frame is written, checked and removed here. It rises by one,
/// and 0 follows 65535.
#[derive(Clone, Default)]
pub struct World {
    awaited: Awaited,
    session_id: i32,
    counter: u16,
}

/// What the client's next frame holds.
#[derive(Clone, Default)]
enum Awaited {
    #[default]
    Session,
    Account,
    /// Boxed, as a connection keeps this value long after its handshake.
    Password(Box<(CompactString, CompactString)>),
    Packet,
}

impl World {
    /// A stream that is past its handshake, such as a capture that starts midway. The client's next
    /// frame has `counter`.
    pub fn resume(session_id: i32, counter: u16) -> Self {
        Self { awaited: Awaited::Packet, session_id, counter }
    }

    /// The session id, once the client's first frame has passed.
    pub fn session_id(&self) -> Option<i32> {
        (!matches!(self.awaited, Awaited::Session)).then_some(self.session_id)
    }

    /// The counter of the client's next frame, once its first has passed.
    pub fn counter(&self) -> Option<u16> {
        self.session_id().map(|_| self.counter)
    }

    #[inline]
    fn shift(&self) -> Shift {
        self.session_id().map_or(Shift::SESSION_PACKET, Shift::of_session)
    }

    #[inline]
    fn write_frame(&mut self, bytes: &[u8], shift: Shift, stream: &mut Vec<u8>) {
        CounterChunk::new(self.counter, shift).write(stream);
        chunks::write(bytes, shift, stream);
        stream.push(shift.apply(END));
        self.counter = self.counter.wrapping_add(1);
    }

    /// Checks and removes the counter that starts `text`. That of the first frame may be any.
    #[inline(never)]
    fn take_counter(&mut self, text: &mut String) -> Result<()> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let counter = match (text[..digits].parse::<u16>(), text.as_bytes().get(digits)) {
            (Ok(counter), None | Some(b' ')) => counter,
            _ => return Err(Error::new(ErrorKind::Malformed, "a counter up to 65535", "none")),
        };
        if let Some(due) = self.counter().filter(|&due| due != counter) {
            return Err(Error::new(ErrorKind::OutOfRange, format!("counter {due}"), "another"));
        }
        self.counter = counter;
        text.drain(..text.len().min(digits + 1));
        Ok(())
    }

    #[cold]
    fn read_handshake(&mut self, line: &str) -> Result<Arrival<Handshake>> {
        let (account, proof) = match &self.awaited {
            Awaited::Session => {
                self.session_id = line
                    .parse()
                    .map_err(|_| Error::new(ErrorKind::Malformed, "a session id", "other text"))?;
                self.awaited = Awaited::Account;
                return Ok(Arrival::Nothing);
            }
            Awaited::Password(earlier) => {
                let (account, rest) = (**earlier).clone();
                (account, Proof::Password { password: line.into(), rest })
            }
            _ => match AccountLine::read(line)? {
                AccountLine::Dac(dac) => (dac.account, Proof::Dac { slot: dac.slot }),
                AccountLine::BeforePassword { account, rest } => {
                    self.awaited = Awaited::Password(Box::new((account, rest)));
                    return Ok(Arrival::Nothing);
                }
            },
        };
        self.awaited = Awaited::Packet;
        Ok(Arrival::Handshake(Handshake { session_id: self.session_id, account, proof }))
    }
}

impl Framing for World {
    type Payload = str;
    type Charset = CodePage;
    type Handshake = Handshake;

    const SERVER_BOUNDARY: Boundary = Boundary::Byte(END);

    #[inline]
    fn client_boundary(&self) -> Boundary {
        Boundary::Byte(self.shift().apply(END))
    }

    fn encode_server(packet: &str, page: CodePage, stream: &mut Vec<u8>) -> Result<()> {
        chunks::write(&line::encode(packet, page)?, Shift::WORLD_SERVER, stream);
        stream.extend_from_slice(&SERVER_LINE_END);
        stream.push(END);
        Ok(())
    }

    fn decode_server(frame: &[u8], page: CodePage, packet: &mut String) -> Result<()> {
        line::decode(packet, page, |bytes| {
            chunks::read(frame, 0, Shift::WORLD_SERVER, SERVER_14, bytes)?;
            bytes.pop_if(|last| *last == b'\n');
            Ok(())
        })
    }

    fn encode_client(&mut self, packet: &str, page: CodePage, stream: &mut Vec<u8>) -> Result<()> {
        if !matches!(self.awaited, Awaited::Packet) {
            return Err(Error::new(ErrorKind::Unwritable, "the handshake first", "a packet"));
        }
        self.write_frame(&line::encode(packet, page)?, self.shift(), stream);
        Ok(())
    }

    fn encode_handshake(
        &mut self,
        handshake: &Handshake,
        page: CodePage,
        stream: &mut Vec<u8>,
    ) -> Result<()> {
        if self.session_id().is_some() {
            return Err(Error::new(ErrorKind::Unwritable, "a packet", "a second handshake"));
        }
        let Handshake { session_id, proof, .. } = handshake;
        let account_line = AccountLine::write(handshake)?;
        let account_line = line::encode(&account_line, page)?;
        let password = match proof {
            Proof::Password { password, .. } => match password.expose() {
                "" => Some(Default::default()),
                password => Some(line::encode(password, page)?),
            },
            Proof::Dac { .. } => None,
        };

        self.write_frame(session_id.to_string().as_bytes(), Shift::SESSION_PACKET, stream);
        *self = Self::resume(*session_id, self.counter);
        for bytes in [account_line].into_iter().chain(password) {
            self.write_frame(&bytes, self.shift(), stream);
        }
        Ok(())
    }

    #[inline]
    fn decode_client(
        &mut self,
        frame: &[u8],
        page: CodePage,
        packet: &mut String,
    ) -> Result<Arrival<Handshake>> {
        let shift = self.shift();
        // Recognising the counter that is due saves unpacking it, parsing it and moving the rest.
        let start = self.counter().and_then(|due| CounterChunk::new(due, shift).end_in(frame));
        line::decode(packet, page, |bytes| {
            chunks::read(frame, start.unwrap_or(0), shift, CLIENT_14, bytes)
        })?;
        if start.is_none() {
            self.take_counter(packet).inspect_err(|_| packet.clear())?;
        }
        self.counter = self.counter.wrapping_add(1);
        if !matches!(self.awaited, Awaited::Packet) {
            // Taken, so that no password stays in the caller's buffer.
            return self.read_handshake(&std::mem::take(packet));
        }
        Ok(if packet.is_empty() { Arrival::Nothing } else { Arrival::Packet })
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("counter", &self.counter()).finish_non_exhaustive()
    }
}
