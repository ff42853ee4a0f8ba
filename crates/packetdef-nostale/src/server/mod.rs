//! The packets that a server sends.

mod battle;
mod character;
mod chat;
mod entities;
mod group;
mod inventory;
mod mates;
mod movement;
mod raid;
mod ui;

pub use battle::*;
pub use character::*;
pub use chat::*;
pub use entities::*;
pub use group::*;
pub use inventory::*;
pub use mates::*;
pub use movement::*;
use packetdef::Protocol;
pub use raid::*;
pub use ui::*;

/// A packet that a NosTale server sends.
#[derive(Protocol, Debug, Clone, PartialEq)]
#[expect(missing_docs, reason = "each variant is documented by the packet that it holds")]
pub enum Server {
    // Battle
    St(St),
    Su(Su),
    // Character
    CInfo(Box<CInfo>),
    CMode(CMode),
    Cond(Cond),
    Stat(Stat),
    // Chat
    Say(Say),
    // Entities
    In(In),
    Out(Out),
    // Group
    Pinit(Pinit),
    Pst(Pst),
    // Inventory
    Equip(Equip),
    Inv(Inv),
    // Mates
    ScN(Box<ScN>),
    ScP(Box<ScP>),
    // Movement
    Mv(Mv),
    // Raid
    Raid(Raid),
    Raidf(Raidf),
    Raidmbf(Raidmbf),
    Rboss(Rboss),
    Rdlst(Rdlst),
    // User interface
    Dlg(Dlg),
    Msg(Msg),
}
