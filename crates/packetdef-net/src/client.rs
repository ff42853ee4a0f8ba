//! The client's end of a connection, for bots, tools and tests.

use std::future::poll_fn;
use std::io;
use std::marker::PhantomData;

use packetdef::framing::{Buffer, Framing, Payload, ReadFrom, WriteTo};
use packetdef::game::Game;
use packetdef::{Carries, Limits, Packet, Protocol, ReturnPacket};
use tokio::net::{TcpStream, ToSocketAddrs};

use crate::Stream;
use crate::outgoing;
use crate::transport::{Link, Plain, Transport};

/// Why a client could not send or receive.
#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    /// The connection failed, or ended inside a frame.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A packet or its frame could not be written or read. Unless a frame was too long, the
    /// connection can still be used.
    #[error(transparent)]
    Packet(#[from] packetdef::Error),
}

/// What [`Client::receive_any`] gives.
#[derive(Debug, PartialEq)]
pub enum Received<'c, P, Raw: ?Sized> {
    /// A packet of the server's protocol.
    Known(P),
    /// A line or a message whose header or id that protocol lacks.
    Unknown(&'c Raw),
}

/// A connection to a server of the game `G`.
pub struct Client<G: Game, F: Framing> {
    link: Link,
    framing: F,
    charset: F::Charset,
    received: Buffer<F::Payload>,
    game: PhantomData<fn() -> G>,
}

const LIMITS: &Limits = &Limits::DEFAULT;

impl<G: Game, F: Framing> Client<G, F> {
    /// Connects by TCP.
    pub async fn connect(address: impl ToSocketAddrs) -> io::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self::new(stream))
    }

    /// Speaks over a stream that is open already.
    pub fn new(stream: impl Stream) -> Self {
        Self::over(Plain(stream))
    }

    /// Opens a WebSocket to `url` over a stream that is open already.
    #[cfg(feature = "websocket")]
    pub async fn websocket(url: &str, stream: impl Stream) -> io::Result<Self> {
        use crate::transport::websocket::WebSocket;
        WebSocket::request(url, stream, F::SERVER_BOUNDARY, LIMITS.binary_message)
            .await
            .map(Self::over)
    }

    fn over(transport: impl Transport + 'static) -> Self {
        let link = Link::new(Box::new(transport), LIMITS.binary_message);
        Self {
            link,
            framing: F::default(),
            charset: Default::default(),
            received: Default::default(),
            game: PhantomData,
        }
    }

    /// The same connection, with the protocols of another game.
    pub fn with_game<Other: Game>(self) -> Client<Other, F> {
        let Self { link, framing, charset, received, .. } = self;
        Client { link, framing, charset, received, game: PhantomData }
    }

    /// Sets the charset of both directions.
    pub fn set_charset(&mut self, charset: F::Charset) {
        self.charset = charset;
    }

    /// Sends the framing's handshake.
    pub async fn handshake(&mut self, handshake: &F::Handshake) -> Result<(), ClientError> {
        self.framing.encode_handshake(handshake, self.charset, &mut self.link.outgoing)?;
        self.flush().await
    }

    /// Sends a packet of the client's protocol, a value of that protocol, or either in an `Incoming`.
    pub async fn send<'p, P, Way>(&mut self, packet: &P) -> Result<(), ClientError>
    where
        <G::Client as Protocol>::At<'p>: Carries<P, Way>,
        P: WriteTo<F::Payload>,
    {
        let payload =
            outgoing::payload::<<G::Client as Protocol>::At<'p>, P, Way, _>(packet, LIMITS)?;
        self.framing.encode_client(
            Payload::view(&payload),
            self.charset,
            &mut self.link.outgoing,
        )?;
        self.flush().await
    }

    /// Sends a line or a message that has no type.
    pub async fn send_raw(&mut self, packet: &F::Payload) -> Result<(), ClientError> {
        self.framing.encode_client(packet, self.charset, &mut self.link.outgoing)?;
        self.flush().await
    }

    async fn flush(&mut self) -> Result<(), ClientError> {
        Ok(poll_fn(|cx| self.link.poll_write(cx)).await?)
    }

    /// The next packet, or `None` once the server has closed. Cancelling it loses nothing.
    pub async fn receive<'c>(
        &'c mut self,
    ) -> Result<Option<<G::Server as Protocol>::At<'c>>, ClientError>
    where
        <G::Server as Protocol>::At<'c>: ReadFrom<'c, F::Payload>,
    {
        let Some(payload) = self.receive_raw().await? else { return Ok(None) };
        Ok(Some(ReadFrom::read_from(payload, LIMITS)?.packet))
    }

    /// The same, but a packet that the protocol lacks is a value and no error.
    pub async fn receive_any<'c>(
        &'c mut self,
    ) -> Result<Option<Received<'c, <G::Server as Protocol>::At<'c>, F::Payload>>, ClientError>
    where
        <G::Server as Protocol>::At<'c>: ReadFrom<'c, F::Payload>,
    {
        let Some(payload) = self.receive_raw().await? else { return Ok(None) };
        Ok(Some(match payload.pick(G::Server::SCHEMA) {
            Some(_) => Received::Known(ReadFrom::read_from(payload, LIMITS)?.packet),
            None => Received::Unknown(payload),
        }))
    }

    /// The next `P`. All packets before it are dropped, and it is an error if the server closes first.
    pub async fn wait_for<'c, P: Packet + ReadFrom<'c, F::Payload>>(
        &'c mut self,
    ) -> Result<P, ClientError> {
        let closed = || {
            let message = format!("the server closed before it sent `{}`", P::SCHEMA.name);
            io::Error::new(io::ErrorKind::UnexpectedEof, message)
        };
        loop {
            let picked = self.receive_raw().await?.ok_or_else(closed)?.pick(G::Server::SCHEMA);
            if picked.is_some_and(|(_, packet)| packet.name == P::SCHEMA.name) {
                return Ok(P::read_from(Payload::view(&self.received), LIMITS)?.packet);
            }
        }
    }

    /// The next packet, not decoded.
    pub async fn receive_raw(&mut self) -> Result<Option<&F::Payload>, ClientError> {
        loop {
            if let Some(frame) = self.link.frames.next(F::SERVER_BOUNDARY)? {
                F::decode_server(frame, self.charset, &mut self.received)?;
                if !F::Payload::view(&self.received).as_ref().is_empty() {
                    return Ok(Some(Payload::view(&self.received)));
                }
            } else if !poll_fn(|cx| self.link.poll_receive(cx)).await? {
                let cut_short = || io::Error::from(io::ErrorKind::UnexpectedEof).into();
                return self.link.frames.is_empty().then_some(None).ok_or_else(cut_short);
            }
        }
    }

    /// Tells the server that nothing more will be sent. What it sends can still be received.
    pub async fn close(&mut self) -> Result<(), ClientError> {
        self.flush().await?;
        Ok(poll_fn(|cx| self.link.transport.poll_close(cx)).await?)
    }
}

impl<G: Game, F: Framing<Payload = str>> Client<G, F> {
    /// Answers a dialog with one of the packets that it carries.
    pub async fn answer(&mut self, choice: &ReturnPacket) -> Result<(), ClientError> {
        self.send_raw(choice.as_str()).await
    }
}
