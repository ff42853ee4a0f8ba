//! Why a session ended.

use std::io;

/// Why a session ended. Where there are several causes, the first counts.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// The client closed the connection.
    #[error("the client left")]
    Left,
    /// The connection failed.
    #[error("the connection failed: {0}")]
    Io(io::ErrorKind),
    /// Somebody called [`Session::close`](crate::Session::close).
    #[error("the server closed it")]
    Closed,
    /// The connect or handshake hook returned an error.
    #[error("it was not admitted")]
    Rejected,
    /// The server is shutting down.
    #[error("the server is shutting down")]
    Shutdown,
    /// A handler or a hook panicked.
    #[error("a handler panicked")]
    Panicked,
    /// The client's bytes broke the framing, or a frame was too long.
    #[error("bad framing: {0}")]
    Framing(packetdef::Error),
    /// [`Limits::handshake_time`](crate::Limits::handshake_time) ran out.
    #[error("the handshake took too long")]
    HandshakeTimeout,
    /// [`Limits::idle_time`](crate::Limits::idle_time) ran out.
    #[error("the client was idle for too long")]
    Idle,
    /// [`Limits::outgoing_queue`](crate::Limits::outgoing_queue) was passed.
    #[error("the client read too slowly")]
    SlowReader,
}
