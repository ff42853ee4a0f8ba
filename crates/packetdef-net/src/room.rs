//! A set of sessions to broadcast to.

use std::sync::Arc;

use indexmap::IndexMap;
use packetdef::Carries;
use packetdef::framing::{Framing, Payload, WriteTo};
use parking_lot::Mutex;

use crate::app::{CharsetOf, PayloadOf, ServerAt};
use crate::outgoing;
use crate::{App, SendError, Session, SessionId};

/// A map, a group or a channel: sessions, each with an `M` that the others can see.
///
/// Clones are cheap, and refer to the same room. A session leaves by itself after its disconnect
/// hook. All members get the room's broadcasts in one order. A closure that a method takes runs
/// while the room is locked, so it must not use the same room.
pub struct Room<A: App, M = ()>(Arc<Members<A, M>>);

type Members<A, M> = Mutex<IndexMap<SessionId, (Session<A>, M)>>;

/// A room, as a session that is ending sees it.
pub(crate) trait Membership: Send + Sync {
    fn remove(&self, session: SessionId);
}

impl<A: App, M: Send> Membership for Members<A, M> {
    fn remove(&self, session: SessionId) {
        let member = self.lock().swap_remove(&session);
        // Outside the lock, as dropping an `M` may use the room.
        drop(member);
    }
}

/// A broadcast that did not reach everybody.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} of the receivers missed a broadcast: {error}", missed.len())]
pub struct BroadcastError {
    /// Why the packet cannot be written, at all or in some charset.
    pub error: packetdef::Error,
    /// How many sessions got it all the same.
    pub delivered: usize,
    /// Those that did not.
    pub missed: Vec<SessionId>,
}

impl<A: App, M: Send + 'static> Room<A, M> {
    /// An empty room.
    pub fn new() -> Self {
        Self(Arc::default())
    }

    /// Adds a session or replaces its `M`. It is `false` for a session that is over.
    pub fn join(&self, session: &Session<A>, member: M) -> bool {
        let mut members = self.0.lock();
        if !session.remember(Arc::downgrade(&self.0) as _) {
            return false;
        }
        let replaced = members.insert(session.id(), (session.clone(), member));
        // The lock goes first, as dropping an `M` may use the room.
        drop((members, replaced));
        true
    }

    /// Removes a session, and gives its `M` if it was here.
    pub fn leave(&self, session: SessionId) -> Option<M> {
        self.0.lock().swap_remove(&session).map(|(_, member)| member)
    }

    /// How many sessions are here.
    pub fn len(&self) -> usize {
        self.0.lock().len()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Reads or changes the `M` of a session, if it is here.
    pub fn update<R>(&self, session: SessionId, change: impl FnOnce(&mut M) -> R) -> Option<R> {
        self.0.lock().get_mut(&session).map(|(_, member)| change(member))
    }

    /// Some session whose `M` is wanted.
    pub fn find(&self, mut wanted: impl FnMut(&M) -> bool) -> Option<Session<A>> {
        self.0
            .lock()
            .values()
            .find(|(_, member)| wanted(member))
            .map(|(session, _)| session.clone())
    }

    /// Visits everybody, in no particular order. No broadcast comes in between.
    pub fn for_each(&self, mut visit: impl FnMut(&Session<A>, &M)) {
        self.0.lock().values().for_each(|(session, member)| visit(session, member));
    }

    /// Queues a packet for everybody, and tells how many they were. Closed sessions do not count.
    pub fn broadcast<'p, P, Way>(&self, packet: &P) -> Result<usize, BroadcastError>
    where
        ServerAt<'p, A>: Carries<P, Way>,
        P: WriteTo<PayloadOf<A>>,
    {
        self.broadcast_if(packet, |_, _| true)
    }

    /// The same for all but one.
    pub fn broadcast_except<'p, P, Way>(
        &self,
        except: SessionId,
        packet: &P,
    ) -> Result<usize, BroadcastError>
    where
        ServerAt<'p, A>: Carries<P, Way>,
        P: WriteTo<PayloadOf<A>>,
    {
        self.broadcast_if(packet, |session, _| session.id() != except)
    }

    /// The same for those that `picks`. The packet is written once, and framed once for each charset.
    pub fn broadcast_if<'p, P, Way>(
        &self,
        packet: &P,
        picks: impl FnMut(&Session<A>, &M) -> bool,
    ) -> Result<usize, BroadcastError>
    where
        ServerAt<'p, A>: Carries<P, Way>,
        P: WriteTo<PayloadOf<A>>,
    {
        let mut payload = None;
        self.deliver(picks, |receiver, charset, frame| {
            let payload = payload.get_or_insert_with(|| {
                outgoing::payload::<ServerAt<'p, A>, P, Way, _>(packet, &receiver.limits().packets)
            });
            A::Framing::encode_server(
                Payload::view(payload.as_ref().map_err(Clone::clone)?),
                charset,
                frame,
            )
        })
    }

    /// The same for a line or a message that has no type.
    pub fn broadcast_raw_if(
        &self,
        packet: &PayloadOf<A>,
        picks: impl FnMut(&Session<A>, &M) -> bool,
    ) -> Result<usize, BroadcastError> {
        self.deliver(picks, |_, charset, frame| A::Framing::encode_server(packet, charset, frame))
    }

    fn deliver(
        &self,
        mut picks: impl FnMut(&Session<A>, &M) -> bool,
        mut encode: impl FnMut(&Session<A>, CharsetOf<A>, &mut Vec<u8>) -> packetdef::Result<()>,
    ) -> Result<usize, BroadcastError> {
        let mut frames: Vec<(CharsetOf<A>, packetdef::Result<Vec<u8>>)> = Vec::new();
        let (mut delivered, mut missed, mut failure) = (0, Vec::new(), None);
        for (session, _) in
            self.0.lock().values().filter(|(session, member)| picks(session, member))
        {
            let sent = session.enqueue(|charset, queue| {
                let known =
                    frames.iter().position(|(known, _)| *known == charset).unwrap_or_else(|| {
                        let mut frame = Vec::new();
                        frames
                            .push((charset, encode(session, charset, &mut frame).map(|()| frame)));
                        frames.len() - 1
                    });
                frames[known]
                    .1
                    .as_ref()
                    .map(|frame| queue.extend_from_slice(frame))
                    .map_err(Clone::clone)
            });
            match sent {
                Ok(()) => delivered += 1,
                Err(SendError::Closed) => {}
                Err(SendError::Unwritable(error)) => {
                    missed.push(session.id());
                    failure = Some(error);
                }
            }
        }
        failure.map_or(Ok(delivered), |error| Err(BroadcastError { error, delivered, missed }))
    }
}

impl<A: App, M: Send + 'static> Default for Room<A, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: App, M> Clone for Room<A, M> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
