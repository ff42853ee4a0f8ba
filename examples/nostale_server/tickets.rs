//! What the login server tells the world about a client that is on its way.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use packetdef::prelude::*;
use packetdef_net::Result;
use packetdef_nostale::framing::CodePage;
use parking_lot::Mutex;
use tokio::time::Instant;

/// How long a player has to choose a channel.
pub const LIFETIME: Duration = Duration::from_secs(120);
/// How many tickets may wait. One more takes the place of the oldest.
pub const MOST_TICKETS: usize = 1024;

/// A login that has been accepted.
#[derive(Clone, Default)]
pub struct Ticket {
    /// Clients keep it in 16 bits, and some with a sign.
    pub session_id: i32,
    pub account: CompactString,
    pub code_page: CodePage,
}

impl Ticket {
    /// One with a random session id.
    pub fn new(account: &str, code_page: CodePage) -> Result<Self> {
        let session_id = (1 + getrandom::u32()? % 0x7FFF).cast_signed();
        Ok(Self { session_id, account: account.into(), code_page })
    }
}

/// The unused tickets, oldest first, each with its time of issue. Clones refer to the same ones.
#[derive(Clone, Default)]
pub struct Tickets(Arc<Mutex<VecDeque<(Instant, Ticket)>>>);

impl Tickets {
    /// Keeps a ticket for its [`LIFETIME`].
    pub fn issue(&self, ticket: Ticket) {
        let mut waiting = self.0.lock();
        if waiting.len() == MOST_TICKETS {
            waiting.pop_front();
        }
        waiting.push_back((Instant::now(), ticket));
    }

    /// Takes a ticket, which works only once. Ids are short, so two accounts may have the same.
    pub fn redeem(&self, session_id: i32, account: &str) -> Option<Ticket> {
        let mut waiting = self.0.lock();
        waiting.retain(|(issued, _)| issued.elapsed() < LIFETIME);
        let is_it = |(_, it): &(_, Ticket)| it.session_id == session_id && it.account == account;
        let position = waiting.iter().position(is_it)?;
        waiting.remove(position).map(|(_, ticket)| ticket)
    }
}
