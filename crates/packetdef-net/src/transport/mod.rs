//! Carriers of bytes, behind one interface for the server and the client.

#[cfg(feature = "websocket")]
pub(crate) mod websocket;

use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use packetdef::framing::Frames;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// Any async stream of bytes: TCP, TLS over it, a Unix socket, a pipe in memory.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

pub(crate) trait Transport: Send {
    /// Adds what has arrived to `frames`. It is `false` once the peer has finished.
    fn poll_receive(&mut self, cx: &mut Context<'_>, frames: &mut Frames)
    -> Poll<io::Result<bool>>;

    /// Takes some of `stream`, and tells how much.
    fn poll_send(&mut self, cx: &mut Context<'_>, stream: &[u8]) -> Poll<io::Result<usize>>;

    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>>;

    /// Tells the peer that no more will be sent.
    fn poll_close(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>>;
}

/// A stream that carries frames as they are.
pub(crate) struct Plain<S>(pub S);

impl<S: Stream> Transport for Plain<S> {
    fn poll_receive(
        &mut self,
        cx: &mut Context<'_>,
        frames: &mut Frames,
    ) -> Poll<io::Result<bool>> {
        // On the stack, so that a session which waits holds no buffer.
        let mut space = [MaybeUninit::uninit(); 16 << 10];
        let mut arrived = ReadBuf::uninit(&mut space);
        ready!(Pin::new(&mut self.0).poll_read(cx, &mut arrived))?;
        frames.push(arrived.filled());
        Poll::Ready(Ok(!arrived.filled().is_empty()))
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, stream: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(cx, stream)
    }

    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(cx)
    }

    fn poll_close(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}

/// How much memory a buffer keeps while it is empty.
pub(crate) const KEPT: usize = 1024;

/// A transport, and the bytes on their way in and out of it.
pub(crate) struct Link {
    pub transport: Box<dyn Transport>,
    pub frames: Frames,
    /// Whole frames, of which the first `written` bytes are gone.
    pub outgoing: Vec<u8>,
    written: usize,
    unflushed: bool,
    /// How many bytes the transport has ever taken.
    pub sent: u64,
}

impl Link {
    pub fn new(transport: Box<dyn Transport>, longest_frame: usize) -> Self {
        Self {
            transport,
            frames: Frames::new(longest_frame),
            outgoing: Vec::new(),
            written: 0,
            unflushed: false,
            sent: 0,
        }
    }

    pub fn poll_receive(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<bool>> {
        let received = self.transport.poll_receive(cx, &mut self.frames);
        if received.is_pending() {
            self.frames.trim(KEPT);
        }
        received
    }

    /// Writes all that is outgoing, and leaves that buffer empty.
    pub fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while self.written < self.outgoing.len() {
            match ready!(self.transport.poll_send(cx, &self.outgoing[self.written..]))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                taken => {
                    (self.written, self.unflushed) = (self.written + taken, true);
                    self.sent += taken as u64;
                }
            }
        }
        if self.unflushed {
            ready!(self.transport.poll_flush(cx))?;
        }
        self.discard_outgoing();
        Poll::Ready(Ok(()))
    }

    pub fn discard_outgoing(&mut self) {
        self.outgoing.clear();
        self.outgoing.shrink_to(KEPT);
        (self.written, self.unflushed) = (0, false);
    }
}
