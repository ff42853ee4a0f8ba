//! When a client's next frame is too early, and when it is too late. The caller has the clock.

use std::time::Duration;

use tokio::time::Instant;

use crate::{Limits, Reason};

const BURST: Duration = Duration::from_secs(1);

pub(super) struct Pace {
    /// When the frames so far would have been over, had they come at just the rate allowed.
    caught_up: Instant,
    /// Since when the client has been waited for.
    since: Instant,
    is_established: bool,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { caught_up: now, since: now, is_established: false }
    }

    /// Counts a frame that has been dealt with, and tells until when the next one must wait.
    pub fn count(
        &mut self,
        now: Instant,
        size: usize,
        establishes: bool,
        limits: &Limits,
    ) -> Option<Instant> {
        self.is_established |= establishes;
        if self.is_established {
            self.since = now;
        }
        // Were a long frame to count once, a burst of chat that is passed on would overflow the
        // queues of players who read perfectly well.
        let weight = u32::try_from(size.div_ceil(1024).max(1)).unwrap_or(u32::MAX);
        let interval = BURST / limits.packets_per_second?.max(1);
        self.caught_up = self.caught_up.max(now) + interval * weight;
        (self.caught_up + interval).checked_sub(BURST).filter(|&next| next > now)
    }

    /// Leaves out time in which the server was not listening.
    pub fn excuse(&mut self, time: Duration) {
        self.since += time;
    }

    /// When the client will have been waited for too long, and what that is called.
    pub fn deadline(&self, limits: &Limits) -> Option<(Instant, Reason)> {
        let (time, reason) = match limits.handshake_time {
            Some(time) if !self.is_established => (time, Reason::HandshakeTimeout),
            _ => (limits.idle_time?, Reason::Idle),
        };
        Some((self.since.checked_add(time)?, reason))
    }
}
