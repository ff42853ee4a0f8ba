//! A client's way into the game, for tests and tools: a [`Login`] gives a [`Ticket`], that opens a
//! [`Lobby`], and from there a character enters the world.
//!
//! ```no_run
//! use packetdef_nostale::connect::Login;
//! use packetdef_nostale::server::At;
//!
//! # async fn play() -> Result<(), Box<dyn std::error::Error>> {
//! let ticket = Login::password("ann", "made up").send_to("127.0.0.1:4000").await?;
//! let lobby = ticket.join(0).await?;
//! let mut player = lobby.enter(0).await?;
//!
//! let at: At = player.wait_for().await?;
//! # Ok(()) }
//! ```
//!
//! Nothing here has a timeout: put `tokio::time::timeout` around a call that needs one.

use std::{fmt, io};

use packetdef::game::Game;
use packetdef::reflect::Enumerated;
use packetdef::{CompactString, FromText};
use packetdef_net::{Client, ClientError, Received};
use sha2::{Digest, Sha512};
use tokio::net::ToSocketAddrs;

use crate::client::{ClientVersion, GameStart, Lbs, LoginClient, NoS0575, NoS0577, Select};
use crate::framing::{self, CodePage, Handshake, Proof};
use crate::server::{Clist, LoginFailure, OK, WorldChannel};
use crate::types::{Region, Secret};
use crate::{NosTale, Server};

/// A character's connection to the world. `with_game` gives it protocols of your own.
pub type Player = Client<NosTale, framing::World>;

/// Why a client did not get in.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The connection failed, or a packet could not be written or read.
    #[error(transparent)]
    Client(#[from] ClientError),
    /// The login server answered with `failc`.
    #[error("the login was refused: {0:?}")]
    Refused(LoginFailure),
    /// It answered with `fail`.
    #[error("the login was refused: {0:?}")]
    RefusedWith(CompactString),
    /// The server closed the connection before it sent this packet.
    #[error("the server closed before it sent `{0}`")]
    Closed(&'static str),
    /// The ticket lists fewer channels.
    #[error("the login server lists no channel at position {0}")]
    NoChannel(usize),
    /// The account has no character in this slot.
    #[error("the account has no character in slot {0}")]
    EmptySlot(u8),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Client(error.into())
    }
}

impl From<packetdef::Error> for Error {
    fn from(error: packetdef::Error) -> Self {
        Self::Client(error.into())
    }
}

/// Who logs in, and with what client.
#[derive(Debug, Clone)]
pub struct Login {
    /// `None` for a token, whose account the server names.
    account: Option<CompactString>,
    secret: Secret,
    client: LoginClient,
}

impl Login {
    /// A login with a password as its player types it.
    pub fn password(account: &str, password: &str) -> Self {
        Self { account: Some(account.into()), ..Self::token(password) }
    }

    /// A login with a launcher's token, as the wire has it.
    pub fn token(token: &str) -> Self {
        let client = LoginClient::new(Region::English, ClientVersion::new(0, 9, 3, 3100));
        Self { account: None, secret: token.into(), client }
    }

    /// Sets the client's language, which is English by default. It decides the code page.
    #[must_use]
    pub fn region(self, region: Region) -> Self {
        let version = self.client.build().version;
        self.client(LoginClient::new(region, version))
    }

    /// Sets all that the client tells of itself, for a server that checks its version or checksum.
    #[must_use]
    pub fn client(self, client: LoginClient) -> Self {
        Self { client, ..self }
    }

    /// Logs in at a login server.
    pub async fn send_to(&self, address: impl ToSocketAddrs) -> Result<Ticket, Error> {
        self.send_over(Client::<NosTale, _>::connect(address).await?).await
    }

    /// The same over a connection that is open, such as that of `Server::connect`.
    pub async fn send_over(
        &self,
        link: Client<impl Game, framing::Login>,
    ) -> Result<Ticket, Error> {
        let mut link = link.with_game::<NosTale>();
        let region = self.client.region().unwrap_or(Region::English);
        link.set_charset(CodePage::of_region(region));
        let (secret, client) = (self.secret.expose(), self.client.clone());
        let password = if let Some(account) = &self.account {
            let hash = hex::encode_upper(Sha512::digest(secret));
            link.send(&NoS0575::new(account, hash, client)).await?;
            secret
        } else {
            link.send(&NoS0577::new(secret, client)).await?;
            "thisisgfmode"
        };
        let answer = loop {
            match link.receive_any().await?.ok_or(Error::Closed("NsTeST"))? {
                Received::Known(Server::NsTeST(answer)) => break answer,
                Received::Known(Server::Failc(it)) => return Err(Error::Refused(it.reason)),
                Received::Known(Server::Fail(it)) => return Err(Error::RefusedWith(it.message)),
                _ => {}
            }
        };
        let account = self.account.as_deref().or(answer.account()).unwrap_or_default();
        let platform = if self.account.is_some() { "ORG" } else { "GF" };
        let rest = format!("{platform} {}", region.number()).into();
        let handshake = Handshake {
            session_id: answer.ticket().session,
            account: account.into(),
            proof: Proof::Password { password: password.into(), rest },
        };
        let channels = answer.ticket().channels.clone();
        Ok(Ticket { channels, handshake, code_page: CodePage::of_region(region) })
    }
}

/// A login that has been accepted.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Ticket {
    /// Where it may be used.
    pub channels: Vec<WorldChannel>,
    /// What the world server will be told.
    pub handshake: Handshake,
    /// That of the login's region.
    pub code_page: CodePage,
}

impl Ticket {
    /// Connects to the address of one of its [`channels`](Self::channels), counted from 0.
    pub async fn join(&self, channel: usize) -> Result<Lobby, Error> {
        let channel = self.channels.get(channel).ok_or(Error::NoChannel(channel))?;
        self.join_over(Player::connect((channel.host.as_str(), channel.port)).await?).await
    }

    /// The same over a connection that is open.
    pub async fn join_over(&self, link: Client<impl Game, framing::World>) -> Result<Lobby, Error> {
        let mut link = link.with_game();
        link.set_charset(self.code_page);
        link.handshake(&self.handshake).await?;
        let mut characters = Vec::new();
        // Only these two are read, so that no other packet can be in the way.
        loop {
            let line: &str = link.receive_raw().await?.ok_or(Error::Closed("clist_end"))?;
            match line.split(' ').next() {
                Some("clist") => characters.push(Clist::from_text(line)?),
                Some("clist_end") => return Ok(Lobby { characters, link }),
                _ => {}
            }
        }
    }
}

/// The screen on which a character is chosen.
#[non_exhaustive]
pub struct Lobby {
    /// The account's characters.
    pub characters: Vec<Clist>,
    /// The connection, for packets such as `Char_NEW`.
    pub link: Player,
}

impl Lobby {
    /// Enters the world as the character in `slot`. What the server then sends is yet to be received.
    pub async fn enter(mut self, slot: u8) -> Result<Player, Error> {
        if self.characters.iter().all(|character| character.slot != slot) {
            return Err(Error::EmptySlot(slot));
        }
        self.link.send(&Select { slot }).await?;
        self.link.wait_for::<OK>().await?;
        self.link.send(&GameStart).await?;
        self.link.send(&Lbs::new()).await?;
        Ok(self.link)
    }
}

impl fmt::Debug for Lobby {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lobby").field("characters", &self.characters).finish_non_exhaustive()
    }
}
