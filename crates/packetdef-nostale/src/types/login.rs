//! What both sides know of a login.

use std::fmt;

use packetdef::prelude::*;

/// A password or a token. `Debug` and the command's output for people hide it; the wire and JSON do
/// not.
#[derive(Packet, Clone, PartialEq, Eq)]
#[packet(text, secret)]
pub struct Secret(CompactString);

impl Secret {
    /// The text, as it stands on the wire.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl<T: Into<CompactString>> From<T> for Secret {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// The language of a client.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum Region {
    /// `EN`.
    English = 0,
    /// `DE`.
    German = 1,
    /// `FR`.
    French = 2,
    /// `IT`.
    Italian = 3,
    /// `PL`.
    Polish = 4,
    /// `ES`.
    Spanish = 5,
    /// `RU`.
    Russian = 6,
    /// `CS`.
    Czech = 7,
    /// `TR`.
    Turkish = 8,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}
