//! The streams of NosTale, and the plain framings.

mod model;

use packetdef::framing::{Arrival, Buffer, Frames, Framing, Lines, Messages, Payload};
use packetdef::game::Sender;
use packetdef::{Error, Result};
use packetdef_nostale::framing::{Login, World};

use model::Model;
pub use model::PAGES;

use crate::memory::{FLAT, bounded};
use crate::pieces::Pieces;

/// Sets apart the packets of an input that is to be written. No UTF-8 has it.
const BETWEEN_PACKETS: u8 = 0xFF;

/// Six bytes that choose the connection, and then any bytes: as its stream, and as its packets.
///
/// They are the framing and sender, the code page, the cuts, the session, and two of the counter.
pub fn check(input: &[u8]) {
    let Some((&[kind, page, cuts, session, high, low], bytes)) = input.split_first_chunk() else {
        return;
    };
    let sender = Sender::BOTH[usize::from(kind & 1)];
    let page = PAGES[usize::from(page) % PAGES.len()].0;
    let resumed = World::resume(session.into(), u16::from_be_bytes([high, low]));
    let framing = (kind >> 1) % 5;
    let is_opening = framing == 1 && sender == Sender::Client;
    match framing {
        0 => Link { framing: Login, charset: page, sender, is_opening }.check(bytes, cuts),
        1 => {
            Link { framing: World::default(), charset: page, sender, is_opening }.check(bytes, cuts)
        }
        2 => Link { framing: resumed, charset: page, sender, is_opening }.check(bytes, cuts),
        3 => Link { framing: Lines, charset: (), sender, is_opening }.check(bytes, cuts),
        _ => Link { framing: Messages, charset: (), sender, is_opening }.check(bytes, cuts),
    }
}

/// One direction of a connection, as one of its ends has it.
#[derive(Clone)]
struct Link<F: Framing> {
    framing: F,
    charset: F::Charset,
    sender: Sender,
    /// Whether a client's handshake is still to come.
    is_opening: bool,
}

#[derive(Debug, PartialEq)]
enum Sent<H> {
    Handshake(H),
    Packet(Vec<u8>),
}

/// What a stream brought, and the error that ended it.
type Received<F> = (Vec<Sent<<F as Framing>::Handshake>>, Result<()>);

impl<F: Model> Link<F> {
    fn check(&self, bytes: &[u8], cuts: u8) {
        let longest = if cuts < 0x80 { bytes.len() } else { usize::from(cuts & 0x7F) };
        let whole = bounded(bytes.len(), FLAT, || self.receive([bytes], longest));
        let in_pieces = self.receive(Pieces::new(bytes, cuts), longest);
        assert_eq!(whole, in_pieces, "the frames depend on how the stream is cut");
        let refusals = self.send_and_receive(whole.0);
        assert!(refusals.is_empty(), "law 2: what was read is not written: {refusals:?}");

        let mut packets = bytes.split(|&byte| byte == BETWEEN_PACKETS);
        let handshake = F::handshake(&mut packets).filter(|_| self.sender == Sender::Client);
        let packets = packets.map(|packet| Sent::Packet(packet.to_vec()));
        self.send_and_receive(handshake.map(Sent::Handshake).into_iter().chain(packets));
    }

    /// Law 1. Gives the refusals.
    fn send_and_receive(&self, all: impl IntoIterator<Item = Sent<F::Handshake>>) -> Vec<Error> {
        let (mut framing, charset) = (self.framing.clone(), self.charset);
        let (mut stream, mut accepted, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
        for sent in all {
            let before = stream.clone();
            let written = match &sent {
                Sent::Handshake(handshake) => {
                    framing.encode_handshake(handshake, charset, &mut stream)
                }
                Sent::Packet(bytes) => match (F::payload(bytes), self.sender) {
                    (None, _) => continue,
                    (Some(packet), Sender::Server) => {
                        F::encode_server(packet, charset, &mut stream)
                    }
                    (Some(packet), Sender::Client) => {
                        framing.encode_client(packet, charset, &mut stream)
                    }
                },
            };
            match written {
                Ok(()) => accepted.push(sent),
                Err(error) => {
                    assert_eq!(stream, before, "law 1: a refusal changes the stream: {error}");
                    refusals.push(error);
                }
            }
        }
        assert_eq!(self.receive([&*stream], usize::MAX), (accepted, Ok(())), "law 1");
        refusals
    }

    fn receive<'p>(
        &self,
        pieces: impl IntoIterator<Item = &'p [u8]>,
        longest: usize,
    ) -> Received<F> {
        let (mut link, mut frames) = (self.clone(), Frames::new(longest));
        let (mut received, mut buffer) = (Vec::new(), Buffer::<F::Payload>::default());
        let ending = pieces.into_iter().try_for_each(|piece| {
            frames.push(piece);
            loop {
                let boundary = match link.sender {
                    Sender::Server => F::SERVER_BOUNDARY,
                    Sender::Client => link.framing.client_boundary(),
                };
                let Some(frame) = frames.next(boundary)? else { return Ok(()) };
                received.extend(link.decode(frame, &mut buffer)?);
            }
        });
        (received, ending)
    }

    /// Laws 2 and 3 for one frame.
    fn decode(
        &mut self,
        frame: &[u8],
        buffer: &mut Buffer<F::Payload>,
    ) -> Result<Option<Sent<F::Handshake>>> {
        let meant = self.framing.meaning(frame, self.sender, self.charset);
        let arrival = match self.sender {
            Sender::Server => {
                F::decode_server(frame, self.charset, buffer).map(|()| Arrival::Packet)
            }
            Sender::Client => self.framing.decode_client(frame, self.charset, buffer),
        };
        let packet = F::Payload::view(buffer).as_ref();
        match (arrival, meant) {
            (Err(error), _) => {
                // A span counts the packet's bytes, of which one of the frame's can hold two.
                assert!(error.span().end <= 2 * frame.len(), "law 3: it points outside: {error}");
                Err(error)
            }
            (Ok(_), None) => panic!("law 2: the frame {frame:02x?} is read"),
            (Ok(Arrival::Handshake(handshake)), _) => {
                self.is_opening = false;
                Ok(Some(Sent::Handshake(handshake)))
            }
            (Ok(Arrival::Nothing), _) if self.is_opening => Ok(None),
            (Ok(arrival), Some(meant)) => {
                assert_eq!(packet, meant, "law 2: the frame {frame:02x?} is misread");
                assert!(arrival == Arrival::Packet || meant.is_empty(), "law 2: it is dropped");
                Ok((!meant.is_empty()).then_some(Sent::Packet(meant)))
            }
        }
    }
}
