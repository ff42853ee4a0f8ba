//! What a server is made of, and what its handlers can reach.

use std::fmt::Debug;
use std::sync::Arc;

use packetdef::Protocol;
use packetdef::framing::Framing;
use packetdef::game::Game;

use crate::Session;

/// The state that all sessions share, and the types of everything else.
pub trait App: Send + Sync + Sized + 'static {
    /// The packets of each sender.
    type Game: Game;
    /// How they travel.
    type Framing: Framing;
    /// What each session keeps for itself.
    type State: Default + Send;
    /// How far a session has got, for [guards](crate::Guard). A new one has the default.
    type Phase: Copy + PartialEq + Default + Debug + Send + Sync;
}

pub(crate) type PayloadOf<A> = <<A as App>::Framing as Framing>::Payload;
pub(crate) type CharsetOf<A> = <<A as App>::Framing as Framing>::Charset;
pub(crate) type HandshakeOf<A> = <<A as App>::Framing as Framing>::Handshake;
pub(crate) type ClientOf<A> = <<A as App>::Game as Game>::Client;
pub(crate) type ServerAt<'a, A> = <<<A as App>::Game as Game>::Server as Protocol>::At<'a>;

/// A handler's first parameter.
#[non_exhaustive]
pub struct Context<A: App> {
    /// The state that all sessions share.
    pub app: Arc<A>,
    /// This session's own state.
    pub state: A::State,
    /// This session, to reply to, to close or to hand to others.
    pub session: Session<A>,
    /// Whether the packet being handled came in the `#` form, as the answer to a dialog.
    pub returned: bool,
}
