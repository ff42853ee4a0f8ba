//! The packets that a client sends.

mod battle;
mod chat;
mod mates;
mod movement;

pub use battle::*;
pub use chat::*;
pub use mates::*;
pub use movement::*;
use packetdef::Protocol;

/// A packet that a NosTale client sends.
#[derive(Protocol, Debug, Clone, PartialEq)]
#[expect(missing_docs, reason = "each variant is documented by the packet that it holds")]
pub enum Client {
    // Battle
    Mtlist(Mtlist),
    Ncif(Ncif),
    // Chat
    Say(Say),
    // Mates
    Ptctl(Ptctl),
    // Movement
    Walk(Walk),
}
