//! The handle to one client, which works from any task.
//!
//! Sending appends a finished frame to the session's queue and wakes its task, which writes all
//! that has gathered by then at once. So a sender never waits, and a burst costs one system call.

use std::fmt;
use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::task::Waker;

use packetdef::Carries;
use packetdef::framing::{Framing, Payload, WriteTo};
use parking_lot::Mutex;

use crate::app::{CharsetOf, PayloadOf, ServerAt};
use crate::outgoing;
use crate::room::Membership;
use crate::router::Standing;
use crate::{App, Limits, Reason};

/// The number of a session. No other in this process has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SessionId(pub u64);

impl fmt::Display for SessionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a packet was not queued.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    /// The session has ended, or has just been ended for falling behind.
    #[error("the session is closed")]
    Closed,
    /// The packet cannot be written, or not in this session's charset.
    #[error(transparent)]
    Unwritable(#[from] packetdef::Error),
}

/// One client. Clones are cheap, and refer to the same one.
pub struct Session<A: App>(Arc<Shared<A>>);

struct Shared<A: App> {
    id: SessionId,
    peer: Option<SocketAddr>,
    limits: Arc<Limits>,
    state: Mutex<State<A>>,
}

struct State<A: App> {
    queue: Vec<u8>,
    /// Set only while the task waits, so that its own handlers do not wake it.
    waker: Option<Waker>,
    closed: Option<Reason>,
    charset: CharsetOf<A>,
    standing: Standing<A::Phase>,
    problems: u32,
    /// `None` once it has left them all for good.
    rooms: Option<Vec<Weak<dyn Membership>>>,
}

impl<A: App> State<A> {
    fn is_behind(&self, limits: &Limits) -> bool {
        self.closed.is_none() && self.queue.len() > limits.outgoing_queue / 2
    }
}

/// What the session's task needs for its next frame.
pub(crate) struct Turn<A: App> {
    pub charset: CharsetOf<A>,
    pub standing: Standing<A::Phase>,
    pub is_behind: bool,
}

impl<A: App> Session<A> {
    /// Its number.
    pub fn id(&self) -> SessionId {
        self.0.id
    }

    /// The client's address, unless the link has none.
    pub fn peer(&self) -> Option<SocketAddr> {
        self.0.peer
    }

    /// Queues a packet of the server's protocol, or a value of that protocol. It never waits.
    ///
    /// ```
    /// # use packetdef::{framing::Lines, game::Game, prelude::*};
    /// # #[derive(Packet)] #[packet(header = "ask")] struct Ask { number: u8 }
    /// # #[derive(Packet)] #[packet(header = "answer")] struct Answer { number: u8 }
    /// # #[derive(Protocol)] enum Client { Ask(Ask) }
    /// # #[derive(Protocol)] enum Server { Answer(Answer) }
    /// # struct Quiz;
    /// # impl Game for Quiz { type Client = Client; type Server = Server; }
    /// # impl packetdef_net::App for Quiz { type Game = Quiz; type Framing = Lines; type State = (); type Phase = (); }
    /// # fn reply(session: packetdef_net::Session<Quiz>) {
    /// session.send(&Answer { number: 1 });
    /// # }
    /// ```
    ///
    /// A client's packet does not compile:
    ///
    /// ```compile_fail,E0277
    /// # use packetdef::{framing::Lines, game::Game, prelude::*};
    /// # #[derive(Packet)] #[packet(header = "ask")] struct Ask { number: u8 }
    /// # #[derive(Packet)] #[packet(header = "answer")] struct Answer { number: u8 }
    /// # #[derive(Protocol)] enum Client { Ask(Ask) }
    /// # #[derive(Protocol)] enum Server { Answer(Answer) }
    /// # struct Quiz;
    /// # impl Game for Quiz { type Client = Client; type Server = Server; }
    /// # impl packetdef_net::App for Quiz { type Game = Quiz; type Framing = Lines; type State = (); type Phase = (); }
    /// # fn reply(session: packetdef_net::Session<Quiz>) {
    /// session.send(&Ask { number: 1 });
    /// # }
    /// ```
    ///
    /// Neither does a packet of a `fallback` that the protocol has replaced with one of its own:
    ///
    /// ```compile_fail,E0080
    /// # use packetdef::{framing::Lines, game::Game, prelude::*};
    /// # #[derive(Packet)] #[packet(header = "out")] struct Out { id: u8 }
    /// # #[derive(Packet)] #[packet(header = "out")] struct MyOut { id: u8, reason: u8 }
    /// # #[derive(Protocol)] enum Base { Out(Out) }
    /// #[derive(Protocol)]
    /// enum Server { Out(MyOut), #[packet(fallback)] Base(Base) }
    /// # struct Quiz;
    /// # impl Game for Quiz { type Client = Base; type Server = Server; }
    /// # impl packetdef_net::App for Quiz { type Game = Quiz; type Framing = Lines; type State = (); type Phase = (); }
    /// # let session: Option<packetdef_net::Session<Quiz>> = None;
    /// # if let Some(session) = session {
    /// session.send(&Out { id: 1 });
    /// # }
    /// ```
    pub fn send<'p, P, Way>(&self, packet: &P) -> Result<(), SendError>
    where
        ServerAt<'p, A>: Carries<P, Way>,
        P: WriteTo<PayloadOf<A>>,
    {
        let payload =
            outgoing::payload::<ServerAt<'p, A>, P, Way, _>(packet, &self.0.limits.packets)?;
        self.send_raw(Payload::view(&payload))
    }

    /// Queues a line or a message that has no type. It still cannot break out of its frame.
    pub fn send_raw(&self, packet: &PayloadOf<A>) -> Result<(), SendError> {
        self.enqueue(|charset, queue| A::Framing::encode_server(packet, charset, queue))
    }

    /// Ends the session once the running handler is done. What is queued is still written.
    pub fn close(&self) {
        self.end(Reason::Closed);
    }

    /// Whether it has ended, or is ending.
    pub fn is_closed(&self) -> bool {
        self.0.state.lock().closed.is_some()
    }

    /// Its phase.
    pub fn phase(&self) -> A::Phase {
        self.0.state.lock().standing.phase
    }

    /// Sets its phase, from the next packet on.
    pub fn set_phase(&self, phase: A::Phase) {
        self.0.state.lock().standing.phase = phase;
    }

    /// Its authority. A new session has 0, the least.
    pub fn authority(&self) -> u8 {
        self.0.state.lock().standing.authority
    }

    /// Sets its authority, from the next packet on.
    pub fn set_authority(&self, authority: u8) {
        self.0.state.lock().standing.authority = authority;
    }

    /// Its charset, such as a code page.
    pub fn charset(&self) -> CharsetOf<A> {
        self.0.state.lock().charset
    }

    /// Sets its charset, from the next packet on in both directions.
    pub fn set_charset(&self, charset: CharsetOf<A>) {
        self.0.state.lock().charset = charset;
    }
}

/// What the session's task and its rooms need.
impl<A: App> Session<A> {
    pub(crate) fn new(peer: Option<SocketAddr>, limits: Arc<Limits>) -> Self {
        use std::sync::atomic::{AtomicU64, Ordering};
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let state = Mutex::new(State {
            queue: Vec::new(),
            waker: None,
            closed: None,
            charset: Default::default(),
            standing: Standing { phase: A::Phase::default(), authority: 0 },
            problems: 0,
            rooms: Some(Vec::new()),
        });
        Self(Arc::new(Shared {
            id: SessionId(NEXT.fetch_add(1, Ordering::Relaxed)),
            peer,
            limits,
            state,
        }))
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.0.limits
    }

    /// Lets `append` add frames in the session's charset to its queue.
    #[inline]
    pub(crate) fn enqueue(
        &self,
        append: impl FnOnce(CharsetOf<A>, &mut Vec<u8>) -> packetdef::Result<()>,
    ) -> Result<(), SendError> {
        let mut state = self.0.state.lock();
        if state.queue.len() > self.0.limits.outgoing_queue && state.closed.is_none() {
            (state.closed, state.queue) = (Some(Reason::SlowReader), Vec::new());
        }
        let sent = match state.closed {
            Some(_) => Err(SendError::Closed),
            None => append(state.charset, &mut state.queue).map_err(SendError::Unwritable),
        };
        wake(state);
        sent
    }

    /// Closes it, unless it is closed already, and gives the reason that counts.
    pub(crate) fn end(&self, reason: Reason) -> Reason {
        let mut state = self.0.state.lock();
        let reason = state.closed.get_or_insert(reason).clone();
        wake(state);
        reason
    }

    /// Marks the task as running, and gives what it needs for the next frame or why there is none.
    pub(crate) fn begin(&self) -> Result<Turn<A>, Reason> {
        let mut state = self.0.state.lock();
        state.waker = None;
        let (charset, standing) = (state.charset, state.standing);
        let turn = Turn { charset, standing, is_behind: state.is_behind(&self.0.limits) };
        state.closed.clone().map_or(Ok(turn), Err)
    }

    /// Whether it is open, with its queue more than half full.
    pub(crate) fn is_behind(&self) -> bool {
        self.0.state.lock().is_behind(&self.0.limits)
    }

    /// Has `waker` woken by the next send or close, and swaps the queue into `spare` if that is empty.
    pub(crate) fn collect(&self, spare: &mut Vec<u8>, waker: &Waker) {
        let mut state = self.0.state.lock();
        if spare.is_empty() {
            std::mem::swap(spare, &mut state.queue);
        }
        if !state.waker.as_ref().is_some_and(|known| known.will_wake(waker)) {
            state.waker = Some(waker.clone());
        }
    }

    /// How many problems have been logged for it, this one included.
    pub(crate) fn count_problem(&self) -> u32 {
        let problems = &mut self.0.state.lock().problems;
        *problems = problems.saturating_add(1);
        *problems
    }

    /// Notes a room to leave at the end, unless the end has come.
    pub(crate) fn remember(&self, room: Weak<dyn Membership>) -> bool {
        let mut state = self.0.state.lock();
        let Some(rooms) = &mut state.rooms else { return false };
        rooms.retain(|known| known.strong_count() > 0 && !known.ptr_eq(&room));
        rooms.push(room);
        true
    }

    pub(crate) fn leave_rooms(&self) {
        // A room locks its sessions, so the lock is released before any room's is taken.
        let rooms = self.0.state.lock().rooms.take();
        rooms.iter().flatten().filter_map(Weak::upgrade).for_each(|room| room.remove(self.id()));
    }
}

fn wake<A: App>(mut state: parking_lot::MutexGuard<'_, State<A>>) {
    let waker = state.waker.take();
    drop(state);
    if let Some(waker) = waker {
        waker.wake();
    }
}

impl<A: App> Clone for Session<A> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<A: App> fmt::Debug for Session<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("id", &self.0.id.0).field("peer", &self.0.peer).finish()
    }
}
