//! What a client says to a world server before its first packet.

use std::fmt;

use packetdef::{CompactString, Error, ErrorKind, FromText, Result, ToText};

use crate::client::Dac;
use crate::types::Secret;

/// The opening of a world connection. These are the client's claims, for the server to check.
#[derive(Clone, PartialEq)]
pub struct Handshake {
    /// The number that the login server gave out. It admits its bearer, so `Debug` leaves it out.
    pub session_id: i32,
    /// The account's name.
    pub account: CompactString,
    /// What else the client offers.
    pub proof: Proof,
}

/// The two ways in which a handshake ends.
#[derive(Debug, Clone, PartialEq)]
pub enum Proof {
    /// After a login: a line that starts with the account, and one with the password.
    Password {
        /// The password, or `thisisgfmode` after a login with a token.
        password: Secret,
        /// What follows the account on its line, such as `GF 0`.
        rest: CompactString,
    },
    /// After a change of channel: one `DAC` line.
    Dac {
        /// The character's place in the account's list, from 0.
        slot: u8,
    },
}

impl fmt::Debug for Handshake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handshake")
            .field("account", &self.account)
            .field("proof", &self.proof)
            .finish_non_exhaustive()
    }
}

/// The line after the session packet.
#[derive(Clone, PartialEq)]
pub(super) enum AccountLine {
    BeforePassword { account: CompactString, rest: CompactString },
    Dac(Dac),
}

impl AccountLine {
    pub fn read(line: &str) -> Result<Self> {
        let malformed = |expected| Error::new(ErrorKind::Malformed, expected, "other text");
        match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => Err(malformed("an account's name")),
            // The packet's own error would quote the line.
            ("DAC", _) => Dac::from_text(line)
                .map(Self::Dac)
                .map_err(|_| malformed("an account and a slot after `DAC`")),
            (account, rest) => {
                Ok(Self::BeforePassword { account: account.into(), rest: rest.into() })
            }
        }
    }

    pub fn write(handshake: &Handshake) -> Result<String> {
        let account = handshake.account.clone();
        let (text, meant) = match &handshake.proof {
            Proof::Password { rest, .. } => (
                Some(format!("{account} {rest}")),
                Self::BeforePassword { account, rest: rest.clone() },
            ),
            &Proof::Dac { slot } => {
                let dac = Dac { account, slot };
                (dac.to_text().ok(), Self::Dac(dac))
            }
        };
        text.filter(|text| Self::read(text).is_ok_and(|read| read == meant)).ok_or_else(|| {
            let found = "one that would not read back";
            Error::new(ErrorKind::Unwritable, "an account's name of one word", found)
        })
    }
}
