//! The life of one session, in one task.
//!
//! The task reads a frame, runs its handler to the end, and so on. Whenever it has to wait, for
//! bytes or inside a handler, it writes what has been queued. Nothing is ever raced against a
//! handler, so none is cancelled.

use std::future::poll_fn;
use std::io;
use std::panic::AssertUnwindSafe;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{self, Poll};
use std::time::Duration;

use futures_util::FutureExt;
use packetdef::framing::{Arrival, Buffer, Frames, Framing, Payload};
use tokio::task::coop;
use tokio::time::{Instant, Sleep, sleep_until, timeout, timeout_at};

use super::admission::Ticket;
use super::pace::Pace;
use crate::app::PayloadOf;
use crate::handler::Hook;
use crate::session::Turn;
use crate::transport::{KEPT, Link, Transport};
use crate::{App, Context, Limits, Problem, Reason, Router, Session};

/// Replies to a run of frames are written together, but at least this often.
const FRAMES_PER_WRITE: u32 = 32;
/// How long a client must be silent before a closed connection is dropped.
const QUIET: Duration = Duration::from_millis(200);
/// How long a client's requests are held back while it takes none of its replies.
const STALL: Duration = Duration::from_secs(1);

pub(super) async fn run<A: App, T: Transport + 'static>(
    ticket: Ticket<A>,
    opening: impl Future<Output = io::Result<T>>,
) {
    let Ticket { server, session } = &ticket;
    let pace = Pace::new(Instant::now());
    let link = {
        let opening = Box::pin(server.stopping.run_until_cancelled(opening));
        let opened = match pace.deadline(&server.limits) {
            Some((deadline, _)) => timeout_at(deadline, opening).await.ok().flatten(),
            None => opening.await,
        };
        let Some(Ok(transport)) = opened else { return };
        Link::new(Box::new(transport), server.limits.frame_size)
    };
    let (app, state) = (Arc::clone(&server.app), A::State::default());
    let mut context = Context { app, state, session: session.clone(), returned: false };
    let mut connection =
        Connection { session, router: &server.router, limits: &server.limits, link, failure: None };

    let conversed = AssertUnwindSafe(connection.converse(&mut context, pace)).catch_unwind().await;
    let reason = session.end(conversed.map_or(Reason::Panicked, |Err(reason)| reason));
    tracing::debug!(session = %session.id(), "ended: {reason}");
    // Boxed, so that a session does not carry the state of its ending for all its life.
    Box::pin(connection.finish(&mut context, reason)).await;
}

struct Connection<'s, A: App> {
    session: &'s Session<A>,
    router: &'s Router<A>,
    limits: &'s Limits,
    link: Link,
    /// Why writing failed. The frames that had arrived by then are still handled.
    failure: Option<io::ErrorKind>,
}

impl<A: App> Connection<'_, A> {
    /// Handles frames until there is a reason not to.
    async fn converse(
        &mut self,
        context: &mut Context<A>,
        mut pace: Pace,
    ) -> Result<std::convert::Infallible, Reason> {
        let router = self.router;
        let began = Instant::now();
        self.admit(context, "connect", &router.connect, self.session.peer()).await?;
        pace.excuse(began.elapsed());
        let (mut framing, mut packet) = (A::Framing::default(), Buffer::<PayloadOf<A>>::default());
        let mut timer = pin!(sleep_until(Instant::now()));
        let (mut unwritten, mut is_stalled) = (0, false);
        loop {
            let Turn { charset, standing, is_behind } = self.session.begin()?;
            if is_behind && !is_stalled {
                let began = Instant::now();
                is_stalled = !Box::pin(self.catch_up()).await;
                pace.excuse(began.elapsed());
                continue;
            }
            is_stalled &= is_behind;
            let Some(frame) =
                self.link.frames.next(framing.client_boundary()).map_err(Reason::Framing)?
            else {
                if PayloadOf::<A>::view(&packet).as_ref().len() > KEPT {
                    packet = Default::default();
                }
                unwritten = 0;
                poll_fn(|cx| self.poll_bytes(cx, timer.as_mut(), &pace)).await?;
                continue;
            };
            let size = frame.len();
            let arrival =
                framing.decode_client(frame, charset, &mut packet).map_err(Reason::Framing)?;
            let establishes = !matches!(arrival, Arrival::Nothing);
            match arrival {
                Arrival::Packet => {
                    let handling = router.dispatch(
                        context,
                        Payload::view(&packet),
                        standing,
                        &self.limits.packets,
                    );
                    let handled = self.writing(pin!(handling)).await;
                    if let Err(problem) = handled {
                        self.report(context, problem).await;
                    }
                    context.returned = false;
                }
                Arrival::Handshake(handshake) => {
                    self.admit(context, "handshake", &router.handshake, handshake).await?
                }
                Arrival::Nothing => {}
            }

            unwritten += 1;
            if let Some(resume) = pace.count(Instant::now(), size, establishes, self.limits) {
                timer.as_mut().reset(resume);
                self.writing(timer.as_mut()).await;
            } else if unwritten % FRAMES_PER_WRITE == 0 {
                poll_fn(|cx| Poll::Ready(self.write(cx))).await;
                coop::consume_budget().await;
            }
        }
    }

    /// Writes until the queue is short again, so that a client which asks for much at once is not
    /// taken for a slow reader. It gives up on one that has stopped reading, whose queue then fills.
    async fn catch_up(&mut self) -> bool {
        loop {
            let before = self.link.sent;
            let drained = poll_fn(|cx| {
                self.write(cx);
                if self.session.is_behind() { Poll::Pending } else { Poll::Ready(()) }
            });
            let has_drained = timeout(STALL, drained).await.is_ok();
            if has_drained || self.link.sent == before {
                return has_drained;
            }
        }
    }

    /// Waits for more bytes, and writes meanwhile.
    fn poll_bytes(
        &mut self,
        cx: &mut task::Context<'_>,
        mut timer: Pin<&mut Sleep>,
        pace: &Pace,
    ) -> Poll<Result<(), Reason>> {
        self.write(cx);
        if self.session.is_closed() {
            return Poll::Ready(Ok(()));
        }
        // Before reading, or a client that trickles bytes and never ends a frame could outlast it.
        if let Some((deadline, reason)) = pace.deadline(self.limits) {
            // Each frame moves the deadline on, but the timer is moved only when it has fired.
            if timer.deadline() > deadline {
                timer.as_mut().reset(deadline);
            }
            while timer.as_mut().poll(cx).is_ready() {
                if timer.deadline() >= deadline {
                    return Poll::Ready(Err(reason));
                }
                timer.as_mut().reset(deadline);
            }
        }
        Poll::Ready(match (self.link.poll_receive(cx), self.failure) {
            (Poll::Ready(Ok(true)), _) => Ok(()),
            (Poll::Ready(Ok(false)), _) => Err(Reason::Left),
            (Poll::Ready(Err(error)), _) => {
                Err(error.downcast().map_or_else(|error| Reason::Io(error.kind()), Reason::Framing))
            }
            // With its budget spent, a task is told to wait even though bytes have arrived.
            (Poll::Pending, Some(failure)) if coop::has_budget_remaining() => {
                Err(Reason::Io(failure))
            }
            (Poll::Pending, _) => return Poll::Pending,
        })
    }

    /// Writes as much of the queue as the transport takes now, and tells whether that was all.
    fn write(&mut self, cx: &mut task::Context<'_>) -> bool {
        loop {
            self.session.collect(&mut self.link.outgoing, cx.waker());
            if self.link.outgoing.is_empty() {
                return true;
            }
            if self.failure.is_none() {
                let Poll::Ready(written) = self.link.poll_write(cx) else { return false };
                self.failure = written.err().map(|error| error.kind());
            }
            self.link.discard_outgoing();
        }
    }

    /// Awaits `future`, and writes whenever that waits.
    async fn writing<F: Future + ?Sized>(&mut self, mut future: Pin<&mut F>) -> F::Output {
        poll_fn(|cx| {
            let output = future.as_mut().poll(cx);
            if output.is_pending() {
                self.write(cx);
            }
            output
        })
        .await
    }

    /// Runs a hook whose error ends the session.
    async fn admit<P: 'static>(
        &mut self,
        context: &mut Context<A>,
        name: &'static str,
        hook: &Option<Hook<A, P>>,
        argument: P,
    ) -> Result<(), Reason> {
        let Some(hook) = hook else { return Ok(()) };
        let Err(error) = self.writing(hook.call(context, argument).as_mut()).await else {
            return Ok(());
        };
        self.report(context, Problem::Failed { handler: name, error }).await;
        Err(Reason::Rejected)
    }

    async fn report(&mut self, context: &mut Context<A>, problem: Problem<A>) {
        let Some(hook) = &self.router.problem else { return problem.log(self.session) };
        if let Err(error) = self.writing(hook.call(context, problem).as_mut()).await {
            Problem::Failed { handler: "problem", error }.log(self.session);
        }
    }

    async fn finish(&mut self, context: &mut Context<A>, reason: Reason) {
        let is_reachable = !matches!(reason, Reason::SlowReader | Reason::Io(_));
        let disconnect = self.admit(context, "disconnect", &self.router.disconnect, reason);
        // The panic has been printed, and there is no hook left to tell.
        _ = AssertUnwindSafe(disconnect).catch_unwind().await;
        self.session.leave_rooms();
        if is_reachable {
            _ = timeout(self.limits.closing_time, self.hang_up()).await;
        }
    }

    /// Writes what is left and closes. Dropping a socket that has unread bytes resets it, which can
    /// cost the client our last packets, so what it still sends is read and thrown away.
    async fn hang_up(&mut self) -> io::Result<()> {
        poll_fn(|cx| if self.write(cx) { Poll::Ready(()) } else { Poll::Pending }).await;
        poll_fn(|cx| self.link.transport.poll_close(cx)).await?;
        let mut discard =
            |cx: &mut task::Context<'_>| self.link.transport.poll_receive(cx, &mut Frames::new(0));
        while timeout(QUIET, poll_fn(&mut discard)).await?? {}
        Ok(())
    }
}
