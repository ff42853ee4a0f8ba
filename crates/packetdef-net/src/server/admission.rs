//! Who is connected, and whether one more may be.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use parking_lot::Mutex;

use super::Shared;
use crate::{App, Reason, Session, SessionId};

pub(super) struct Admission<A: App>(Mutex<Register<A>>);

struct Register<A: App> {
    sessions: HashMap<SessionId, Session<A>>,
    per_address: HashMap<IpAddr, usize>,
    is_closed: bool,
}

/// A session's place on the server, which is free again when this is dropped.
pub(super) struct Ticket<A: App> {
    pub server: Arc<Shared<A>>,
    pub session: Session<A>,
}

impl<A: App> Default for Admission<A> {
    fn default() -> Self {
        Self(Mutex::new(Register {
            sessions: HashMap::new(),
            per_address: HashMap::new(),
            is_closed: false,
        }))
    }
}

/// One household has a whole IPv6 /64, so that counts as one address.
fn origin(peer: SocketAddr) -> IpAddr {
    match peer.ip().to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl<A: App> Admission<A> {
    pub fn admit(server: &Arc<Shared<A>>, peer: Option<SocketAddr>) -> Option<Ticket<A>> {
        let (limits, mut register) = (&server.limits, server.admission.0.lock());
        if register.is_closed || register.sessions.len() >= limits.connections {
            return None;
        }
        if let Some(origin) = peer.map(origin) {
            let count = register.per_address.get(&origin).map_or(1, |others| others + 1);
            if count > limits.connections_per_address {
                return None;
            }
            register.per_address.insert(origin, count);
        }
        let session = Session::new(peer, Arc::clone(limits));
        register.sessions.insert(session.id(), session.clone());
        Some(Ticket { server: Arc::clone(server), session })
    }

    /// Ends every session, and admits no more.
    pub fn close(&self) {
        let mut register = self.0.lock();
        register.is_closed = true;
        for session in register.sessions.values() {
            session.end(Reason::Shutdown);
        }
    }
}

impl<A: App> Drop for Ticket<A> {
    fn drop(&mut self) {
        // The task may have been dropped midway, with its runtime.
        self.session.end(Reason::Shutdown);
        self.session.leave_rooms();
        let mut register = self.server.admission.0.lock();
        register.sessions.remove(&self.session.id());
        if let Some(origin) = self.session.peer().map(origin)
            && let Some(count @ 2..) = register.per_address.remove(&origin)
        {
            register.per_address.insert(origin, count - 1);
        }
    }
}
