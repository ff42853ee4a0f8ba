//! What the login server tells the world about a client that is on its way.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use packetdef::prelude::*;
use packetdef_net::Result;
use packetdef_nostale::framing::CodePage;
use parking_lot::Mutex;

/// How long a player has to choose a channel.
pub const LIFETIME: Duration = Duration::from_secs(120);

/// A login that has been accepted.
pub struct Ticket {
    pub account: CompactString,
    pub code_page: CodePage,
}

/// The unused tickets, by session id. Clones refer to the same ones.
#[derive(Clone, Default)]
pub struct Tickets(Arc<Mutex<HashMap<i32, Ticket>>>);

impl Tickets {
    /// Keeps a ticket for its [`LIFETIME`], under a random session id.
    pub fn issue(&self, ticket: Ticket) -> Result<i32> {
        let session_id = (getrandom::u32()? >> 1).cast_signed();
        self.0.lock().insert(session_id, ticket);
        let tickets = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(LIFETIME).await;
            tickets.redeem(session_id);
        });
        Ok(session_id)
    }

    /// Takes a ticket, which works only once.
    pub fn redeem(&self, session_id: i32) -> Option<Ticket> {
        self.0.lock().remove(&session_id)
    }
}
