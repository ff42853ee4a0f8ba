//! The two ends of a connection.

use std::fmt;

/// Which end of a connection sent a packet. One header can have a layout for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sender {
    /// The server, whose packets a logger in the client marks as received.
    Server,
    /// The client.
    Client,
}

impl Sender {
    /// Both, in the order in which a packet of no known sender is tried.
    pub const BOTH: [Self; 2] = [Self::Server, Self::Client];

    /// `server` or `client`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Client => "client",
        }
    }

    /// The sender of that [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|sender| sender.name() == name)
    }
}

impl fmt::Display for Sender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
