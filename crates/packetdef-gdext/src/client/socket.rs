//! A WebSocket connection.
//!
//! The engine's `WebSocketPeer` drops the messages that it reads together with a close, so the
//! protocol is `tungstenite`'s, on the engine's own TCP and TLS.

use std::io::ErrorKind;

use godot::global::Error as Status;
use godot::prelude::*;
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::MidHandshake;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::protocol::frame::CloseFrame;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::{ClientHandshake, Error, HandshakeError, Message, WebSocket};

use super::stream::Stream;
use crate::failure::Failure;

/// How much may wait to be sent.
const OUTBOUND: usize = 1 << 24;

#[derive(Default)]
pub(super) enum Socket {
    #[default]
    Closed,
    Opening(Box<MidHandshake<ClientHandshake<Stream>>>),
    Open(Box<WebSocket<Stream>>),
}

pub(super) enum Event {
    Opened,
    Message(PackedByteArray),
    /// With no failure, the server has closed it in good order.
    Closed(Option<Failure>),
}

impl Socket {
    /// It is `None` for what is no URL of a WebSocket.
    pub fn new(url: &str, largest_message: usize) -> Option<Self> {
        let scheme = if url.contains("://") { "" } else { "ws://" };
        let request = format!("{scheme}{url}").into_client_request().ok()?;
        let uri = request.uri();
        let is_secure = uri.scheme_str() == Some("wss");
        let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
        let stream = Stream::new(uri.host()?.trim_matches(['[', ']']), port, is_secure);
        let config = (WebSocketConfig::default().read_buffer_size(1 << 14))
            .max_message_size(Some(largest_message))
            .max_frame_size(Some(largest_message.max(125)))
            .max_write_buffer_size(OUTBOUND);
        let handshake = ClientHandshake::start(stream, request, Some(config)).ok()?;
        Some(Self::Opening(Box::new(handshake)))
    }

    pub fn is_open(&self) -> bool {
        matches!(self, Self::Open(socket) if socket.can_write())
    }

    /// The next thing that has happened, if there is one.
    pub fn poll(&mut self) -> Option<Event> {
        let failure = match std::mem::take(self) {
            Self::Closed => return None,
            Self::Opening(handshake) => match handshake.handshake() {
                Ok((socket, _)) => {
                    *self = Self::Open(Box::new(socket));
                    return Some(Event::Opened);
                }
                Err(HandshakeError::Interrupted(handshake)) => {
                    *self = Self::Opening(Box::new(handshake));
                    return None;
                }
                Err(HandshakeError::Failure(error)) => {
                    Some(format!("the connection could not be made: {error}"))
                }
            },
            Self::Open(mut socket) => match receive(&mut socket) {
                Ok(message) => {
                    *self = Self::Open(socket);
                    return message.map(Event::Message);
                }
                Err(Error::ConnectionClosed) => None,
                Err(Error::Capacity(_)) => {
                    close(&mut socket, CloseCode::Size);
                    Some("a message was too large (see inbound_buffer_size)".into())
                }
                Err(error) => Some(format!("the connection was lost: {error}")),
            },
        };
        Some(Event::Closed(failure.map(Failure::new)))
    }

    pub fn send(&mut self, bytes: &[u8]) -> Status {
        let Self::Open(socket) = self else { return Status::ERR_UNCONFIGURED };
        match socket.send(Message::binary(bytes.to_vec())) {
            Ok(()) => Status::OK,
            // It goes with a later poll.
            Err(error) if is_busy(&error) => Status::OK,
            Err(Error::WriteBufferFull(_)) => Status::ERR_OUT_OF_MEMORY,
            Err(_) => Status::ERR_CONNECTION_ERROR,
        }
    }

    /// Tells whether it had opened.
    pub fn hang_up(&mut self) -> bool {
        let Self::Open(mut socket) = std::mem::take(self) else { return false };
        close(&mut socket, CloseCode::Normal);
        true
    }
}

/// The next message, if it is there. It stops at a ping too, so that a flood of them ends the frame.
fn receive(socket: &mut WebSocket<Stream>) -> Result<Option<PackedByteArray>, Error> {
    // If this fails, so does reading, but only after the messages that have come.
    socket.flush().ok();
    match socket.read() {
        Ok(Message::Close(_)) => {
            socket.flush().ok();
            Err(Error::ConnectionClosed)
        }
        Ok(message @ (Message::Binary(_) | Message::Text(_))) => {
            Ok(Some((*message.into_data()).into()))
        }
        Ok(_) => Ok(None),
        Err(error) if is_busy(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The server may be gone already, and there is nothing to do about that.
fn close(socket: &mut WebSocket<Stream>, code: CloseCode) {
    socket.close(Some(CloseFrame { code, reason: "".into() })).ok();
}

fn is_busy(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}
