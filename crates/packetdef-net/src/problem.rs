//! What went wrong with a packet, short of ending the session.

use std::fmt;

use packetdef::framing::{Buffer, Payload};
use packetdef::schema::PacketSchema;

use crate::app::PayloadOf;
use crate::{App, BoxError, BroadcastError, ClientError, SendError, Session};

/// What [`Router::on_problem`](crate::Router::on_problem) is told.
///
/// `Display` and `Debug` show a packet's header and never its fields, which may be a password.
#[non_exhaustive]
pub enum Problem<A: App> {
    /// The protocol has no packet with this header or id.
    Unknown {
        /// The packet as it came.
        raw: Buffer<PayloadOf<A>>,
    },
    /// The protocol has the packet, but no route takes it.
    Unhandled {
        /// Which packet.
        packet: &'static PacketSchema,
        /// The packet as it came.
        raw: Buffer<PayloadOf<A>>,
    },
    /// The packet does not fit its definition.
    Undecodable {
        /// Why not. It quotes the token at fault.
        error: packetdef::Error,
        /// The packet as it came.
        raw: Buffer<PayloadOf<A>>,
    },
    /// The session lacks the authority for the packet.
    Unauthorized {
        /// Which packet.
        packet: &'static PacketSchema,
    },
    /// The session is in another phase than the route asks for.
    OutOfPhase {
        /// Which packet.
        packet: &'static PacketSchema,
    },
    /// A handler or a hook returned an error.
    Failed {
        /// The packet's name, or `connect`, `handshake`, `problem` or `disconnect`.
        handler: &'static str,
        /// What it returned.
        error: BoxError,
    },
}

impl<A: App> Problem<A> {
    /// Whether a sound server meets it in the ordinary course of things.
    fn is_routine(&self) -> bool {
        match self {
            Self::Failed { error, .. } => matches!(error.downcast_ref(), Some(SendError::Closed)),
            other => matches!(other, Self::Unhandled { .. }),
        }
    }

    /// Logs it through `tracing`, as happens when there is no hook. So that no client can fill a
    /// disk, only a session's first 20 are warnings, and the rest are at the debug level.
    pub fn log(&self, session: &Session<A>) {
        const WARNINGS: u32 = 20;
        if !self.is_routine() && session.count_problem() <= WARNINGS {
            tracing::warn!(session = %session.id(), "{self}");
        } else {
            tracing::debug!(session = %session.id(), "{self}");
        }
    }
}

impl<A: App> fmt::Display for Problem<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { raw } => {
                write!(f, "unknown packet {}", PayloadOf::<A>::view(raw).label())
            }
            Self::Unhandled { packet, .. } => write!(f, "no handler for `{}`", packet.name),
            Self::Undecodable { error, .. } => f.write_str(&without_value(error)),
            Self::Unauthorized { packet } => write!(f, "no authority for `{}`", packet.name),
            Self::OutOfPhase { packet } => {
                write!(f, "`{}` is not allowed in this phase", packet.name)
            }
            // A handler's message may hold a player's text.
            Self::Failed { handler, error } => {
                let message = packet_error(error).map_or_else(|| error.to_string(), without_value);
                write!(f, "the handler of `{handler}` failed: {}", message.escape_debug())
            }
        }
    }
}

/// The error of reading or writing a packet, where a handler has passed one on.
fn packet_error(error: &BoxError) -> Option<&packetdef::Error> {
    match (error.downcast_ref(), error.downcast_ref(), error.downcast_ref()) {
        (Some(SendError::Unwritable(error)), _, _)
        | (_, Some(BroadcastError { error, .. }), _)
        | (_, _, Some(ClientError::Packet(error))) => Some(error),
        _ => error.downcast_ref(),
    }
}

/// Such an error quotes the value at fault, which may be a password.
fn without_value(error: &packetdef::Error) -> String {
    format!("{} at byte {}: expected {}", error.path(), error.offset(), error.expected())
}

impl<A: App> fmt::Debug for Problem<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem({self})")
    }
}
