//! Which handler a packet goes to, and whether it may. It has no socket and no clock.

use std::marker::PhantomData;
use std::net::SocketAddr;

use packetdef::framing::{Payload, ReadFrom};
use packetdef::{Carries, Packet, Protocol};

use crate::app::{ClientOf, HandshakeOf, PayloadOf};
use crate::handler::{Hook, Running};
use crate::{App, Context, Handler, Problem, Reason, Takes};

/// What a session must be for a packet to reach its handler.
#[derive(Debug, Clone)]
pub struct Guard<Phase> {
    phases: Option<Vec<Phase>>,
    authority: Option<u8>,
}

impl<Phase> Guard<Phase> {
    /// Any phase, and the authority that the packet's definition names.
    pub const fn any() -> Self {
        Self { phases: None, authority: None }
    }

    /// Only this phase.
    pub fn phase(phase: Phase) -> Self {
        Self::phases([phase])
    }

    /// Only these phases.
    pub fn phases(phases: impl IntoIterator<Item = Phase>) -> Self {
        Self { phases: Some(Vec::from_iter(phases)), authority: None }
    }

    /// At least this authority, in place of the one that the packet's definition names.
    #[must_use]
    pub fn authority(self, authority: u8) -> Self {
        Self { authority: Some(authority), ..self }
    }
}

/// The handlers and hooks of a server.
#[must_use]
pub struct Router<A: App> {
    /// One place for each packet of the client's protocol.
    routes: Vec<Option<Route<A>>>,
    pub(crate) connect: Option<Hook<A, Option<SocketAddr>>>,
    pub(crate) handshake: Option<Hook<A, HandshakeOf<A>>>,
    pub(crate) problem: Option<Hook<A, Problem<A>>>,
    pub(crate) disconnect: Option<Hook<A, Reason>>,
}

struct Route<A: App> {
    guard: Guard<A::Phase>,
    handler: Box<dyn Decode<A>>,
}

/// What guards look at.
#[derive(Clone, Copy)]
pub(crate) struct Standing<Phase> {
    pub phase: Phase,
    pub authority: u8,
}

impl<A: App> Default for Router<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: App> Router<A> {
    /// A router with no routes.
    pub fn new() -> Self {
        let routes = ClientOf::<A>::SCHEMA.iter().map(|_| None).collect();
        Self { routes, connect: None, handshake: None, problem: None, disconnect: None }
    }

    /// Sends the packet that `handler` takes to it, in any phase.
    ///
    /// # Panics
    /// If that packet has a handler already, or if it could never arrive, since another packet of
    /// the protocol has its id, or its header as a header, an alias or a prefix.
    #[track_caller]
    pub fn route<H, P, Way>(self, handler: H) -> Self
    where
        H: Takes<A, P> + for<'a> Handler<'a, A, P::At<'a>>,
        P: for<'a> Packet<At<'a>: ReadFrom<'a, PayloadOf<A>>> + 'static,
        ClientOf<A>: Carries<P, Way>,
    {
        self.route_if::<H, P, Way>(&Guard::any(), handler)
    }

    /// The same, for sessions that pass `guard`.
    #[track_caller]
    pub fn route_if<H, P, Way>(mut self, guard: &Guard<A::Phase>, handler: H) -> Self
    where
        H: Takes<A, P> + for<'a> Handler<'a, A, P::At<'a>>,
        P: for<'a> Packet<At<'a>: ReadFrom<'a, PayloadOf<A>>> + 'static,
        ClientOf<A>: Carries<P, Way>,
    {
        let (protocol, name) = (ClientOf::<A>::SCHEMA, P::SCHEMA.name);
        let position = <ClientOf<A> as Carries<P, Way>>::POSITION.expect("a packet has a position");
        assert!(
            !protocol.replaces(position, <PayloadOf<A> as Payload>::WIRE),
            "{} redefines `{name}`: handle that type instead",
            protocol.name
        );
        let route =
            Route { guard: guard.clone(), handler: Box::new(Typed::<H, P>(handler, PhantomData)) };
        assert!(self.routes[position].replace(route).is_none(), "`{name}` has two handlers");
        self
    }

    /// Runs `hook` first of all, with the client's address. An error ends the session.
    #[track_caller]
    pub fn on_connect(mut self, hook: impl for<'a> Handler<'a, A, Option<SocketAddr>>) -> Self {
        set_once(&mut self.connect, Box::new(hook), "connect");
        self
    }

    /// Runs `hook` with the framing's handshake, before any packet. An error ends the session.
    #[track_caller]
    pub fn on_handshake(mut self, hook: impl for<'a> Handler<'a, A, HandshakeOf<A>>) -> Self {
        set_once(&mut self.handshake, Box::new(hook), "handshake");
        self
    }

    /// Runs `hook` for each packet that is unknown, undecodable or refused, and for each error of a
    /// handler, in place of [`Problem::log`].
    #[track_caller]
    pub fn on_problem(mut self, hook: impl for<'a> Handler<'a, A, Problem<A>>) -> Self {
        set_once(&mut self.problem, Box::new(hook), "problem");
        self
    }

    /// Runs `hook` exactly once for each session, last of all, even after a panic. The session is
    /// closed, but still in its rooms. Shutdown waits for it.
    #[track_caller]
    pub fn on_disconnect(mut self, hook: impl for<'a> Handler<'a, A, Reason>) -> Self {
        set_once(&mut self.disconnect, Box::new(hook), "disconnect");
        self
    }

    /// Handles one packet.
    pub(crate) async fn dispatch(
        &self,
        context: &mut Context<A>,
        payload: &PayloadOf<A>,
        standing: Standing<A::Phase>,
        limits: &packetdef::Limits,
    ) -> Result<(), Problem<A>> {
        let raw = || payload.to_owned();
        let (position, packet) =
            payload.pick(ClientOf::<A>::SCHEMA).ok_or_else(|| Problem::Unknown { raw: raw() })?;
        let Route { guard, handler } = self.routes[position]
            .as_ref()
            .ok_or_else(|| Problem::Unhandled { packet, raw: raw() })?;
        if standing.authority < guard.authority.unwrap_or(packet.authority) {
            return Err(Problem::Unauthorized { packet });
        }
        if guard.phases.as_ref().is_some_and(|phases| !phases.contains(&standing.phase)) {
            return Err(Problem::OutOfPhase { packet });
        }
        let running = handler
            .start(context, payload, limits)
            .map_err(|error| Problem::Undecodable { error, raw: raw() })?;
        running.await.map_err(|error| Problem::Failed { handler: packet.name, error })
    }
}

#[track_caller]
fn set_once<T>(slot: &mut Option<T>, hook: T, name: &str) {
    assert!(slot.replace(hook).is_none(), "there are two {name} hooks");
}

/// A handler with the type of its packet erased.
trait Decode<A: App>: Send + Sync {
    fn start<'a>(
        &self,
        context: &'a mut Context<A>,
        payload: &'a PayloadOf<A>,
        limits: &packetdef::Limits,
    ) -> packetdef::Result<Running<'a>>;
}

struct Typed<H, P>(H, PhantomData<fn(P)>);

impl<A: App, H, P> Decode<A> for Typed<H, P>
where
    H: for<'a> Handler<'a, A, P::At<'a>>,
    P: for<'a> Packet<At<'a>: ReadFrom<'a, PayloadOf<A>>>,
{
    fn start<'a>(
        &self,
        context: &'a mut Context<A>,
        payload: &'a PayloadOf<A>,
        limits: &packetdef::Limits,
    ) -> packetdef::Result<Running<'a>> {
        let incoming = P::At::<'a>::read_from(payload, limits)?;
        context.returned = incoming.returned;
        Ok(self.0.call(context, incoming.packet))
    }
}
