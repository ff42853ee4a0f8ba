//! WebSocket. A line or a binary packet is one message; any other framing passes through as bytes.

use std::io;
use std::task::{Context, Poll, ready};

use futures_util::{SinkExt, StreamExt};
use packetdef::ErrorKind;
use packetdef::framing::{Boundary, Frames};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::{CapacityError, ProtocolError};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{Stream, Transport};

const LINE: Boundary = Boundary::Byte(b'\n');
/// Bytes that pass through go in pieces that any peer's limit on a message allows.
const PIECE: usize = 16 << 10;

pub(crate) struct WebSocket<S> {
    socket: WebSocketStream<S>,
    /// The boundary that a message stands in for, if any.
    replaced: Option<Boundary>,
    owes_pong: bool,
}

impl<S: Stream> WebSocket<S> {
    /// Answers a client's upgrade request.
    pub async fn accept(stream: S, boundary: Boundary, longest: usize) -> io::Result<Self> {
        let socket =
            tokio_tungstenite::accept_async_with_config(stream, Some(config(longest))).await;
        Ok(Self::new(socket.map_err(to_io)?, boundary))
    }

    /// Asks a server for the upgrade.
    pub async fn request(
        url: &str,
        stream: S,
        boundary: Boundary,
        longest: usize,
    ) -> io::Result<Self> {
        let upgraded =
            tokio_tungstenite::client_async_with_config(url, stream, Some(config(longest))).await;
        Ok(Self::new(upgraded.map_err(to_io)?.0, boundary))
    }

    fn new(socket: WebSocketStream<S>, boundary: Boundary) -> Self {
        Self {
            socket,
            replaced: matches!(boundary, LINE | Boundary::Length).then_some(boundary),
            owes_pong: false,
        }
    }
}

fn config(longest: usize) -> WebSocketConfig {
    // The library's own buffers would cost each session 128 KiB.
    let config = WebSocketConfig::default().read_buffer_size(2 << 10).write_buffer_size(16 << 10);
    // A message may hold a line end or a whole piece; `Frames` keeps the exact limit.
    let longest = longest.saturating_add(1).max(PIECE);
    config.max_message_size(Some(longest)).max_frame_size(Some(longest))
}

fn to_io(error: Error) -> io::Error {
    match error {
        Error::Io(error) => error,
        Error::Capacity(CapacityError::MessageTooLong { .. }) => io::Error::new(
            io::ErrorKind::InvalidData,
            packetdef::Error::new(
                ErrorKind::Limit,
                "a message within the frame size",
                "a longer one",
            ),
        ),
        other => io::Error::new(io::ErrorKind::InvalidData, other),
    }
}

impl<S: Stream> Transport for WebSocket<S> {
    fn poll_receive(
        &mut self,
        cx: &mut Context<'_>,
        frames: &mut Frames,
    ) -> Poll<io::Result<bool>> {
        let bytes = loop {
            // The library would pile up pongs without end for a peer that pings and never reads.
            if self.owes_pong {
                // After a failure to write, what has arrived is still read.
                _ = ready!(self.socket.poll_flush_unpin(cx));
                self.owes_pong = false;
            }
            match ready!(self.socket.poll_next_unpin(cx)) {
                Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => {
                    break message.into_data();
                }
                None
                | Some(
                    Ok(Message::Close(_))
                    | Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)),
                ) => {
                    return Poll::Ready(Ok(false));
                }
                Some(Ok(control)) => self.owes_pong = control.is_ping(),
                Some(Err(error)) => return Poll::Ready(Err(to_io(error))),
            }
        };
        match self.replaced {
            Some(LINE) => frames.push_frame(LINE, bytes.strip_suffix(b"\n").unwrap_or(&bytes)),
            Some(boundary) => frames.push_frame(boundary, &bytes),
            None => frames.push(&bytes),
        }
        Poll::Ready(Ok(true))
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, stream: &[u8]) -> Poll<io::Result<usize>> {
        ready!(self.socket.poll_ready_unpin(cx)).map_err(to_io)?;
        let piece = stream.len().min(PIECE);
        let (frame, taken) =
            self.replaced.and_then(|boundary| boundary.find(stream)).unwrap_or((0..piece, piece));
        let message = match (self.replaced, &stream[frame]) {
            (Some(LINE), line) if let Ok(line) = str::from_utf8(line) => Message::text(line),
            (_, bytes) => Message::binary(bytes.to_vec()),
        };
        Poll::Ready(self.socket.start_send_unpin(message).map(|()| taken).map_err(to_io))
    }

    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_flush_unpin(cx).map_err(to_io)
    }

    fn poll_close(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_close_unpin(cx).map_err(to_io)
    }
}
