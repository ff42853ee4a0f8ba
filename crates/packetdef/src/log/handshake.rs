//! Which lines of a log are those of a handshake.
//!
//! That depends on nothing but the [`REACH`] lines before one, so a chunk that is shown those finds
//! the same wherever it starts.

use super::line::{Line, split};
use crate::game::{Game, HandshakeLine, LogLine, Sender, recognise};

/// How many lines, blank ones and the server's among them, a handshake may be spread over.
pub(super) const REACH: u64 = 16;

/// Follows the client's lines. Each member is the last line that can be the thing it names.
#[derive(Default)]
pub(super) struct Handshakes {
    account_until: u64,
    password_until: u64,
}

impl Handshakes {
    /// Takes the packet of line `number`, and tells whether it belongs to a handshake.
    /// `is_known` is whether its header has a definition.
    #[inline(always)]
    pub(super) fn follow<G: Game>(
        &mut self,
        number: u64,
        packet: &str,
        sender: Option<Sender>,
        is_known: bool,
    ) -> bool {
        let is_due = number <= self.account_until.max(self.password_until);
        (is_due || !is_known)
            && sender != Some(Sender::Server)
            && self.step::<G>(number, packet, sender, is_known)
    }

    /// The same for a line that has not been split.
    #[cold]
    pub(super) fn follow_line<G: Game>(&mut self, line: &Line<'_>, sender: Option<Sender>) -> bool {
        let text = String::from_utf8_lossy(line.bytes);
        let unescaped = line.text().ok().and_then(G::LOG.unescape_line);
        let Some(LogLine { sender: named, packet, .. }) =
            split::<G>(unescaped.as_deref().unwrap_or(&text))
        else {
            return false;
        };
        let sender = named.or(sender);
        let knows =
            |it| sender.is_none_or(|sender| sender == it) && recognise::<G>(packet, it).is_some();
        self.follow::<G>(line.number, packet, sender, Sender::BOTH.into_iter().any(knows))
    }

    #[inline(never)]
    fn step<G: Game>(
        &mut self,
        number: u64,
        packet: &str,
        sender: Option<Sender>,
        is_known: bool,
    ) -> bool {
        let is_password = number <= self.password_until;
        // With no directions, a packet of the server may stand between the client's lines.
        if is_known && sender.is_none() && recognise::<G>(packet, Sender::Client).is_none() {
            return is_password;
        }
        // Such a word is a packet or an account. It is hidden, and the account is still awaited.
        if is_known && number <= self.account_until && !packet.trim_ascii().contains(' ') {
            return true;
        }
        let looks_like = (G::LOG.handshake_line)(packet);
        // An account may be named like a header, but a packet after a stray number is no account.
        let is_account = number <= self.account_until
            && (!is_known || looks_like == Some(HandshakeLine::Account));
        let looks_like = looks_like.filter(|_| !is_known);
        self.password_until = match looks_like {
            Some(HandshakeLine::Account) => number + REACH,
            _ if is_account => self.account_until,
            _ => 0,
        };
        self.account_until =
            if looks_like == Some(HandshakeLine::Opening) { number + REACH } else { 0 };
        is_password || is_account || looks_like.is_some()
    }
}
