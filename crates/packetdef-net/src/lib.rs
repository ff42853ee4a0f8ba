//! Packet handlers, sessions and rooms, over TCP, WebSocket or memory.
//!
//! ```
//! use packetdef::{framing::Lines, game::Game, prelude::*};
//! use packetdef_net::{App, Context, Result, Router, Server};
//!
//! #[derive(Packet, Debug, PartialEq)]
//! #[packet(header = "ping")]
//! struct Ping { number: u32 }
//!
//! #[derive(Protocol, Debug, PartialEq)]
//! enum Either { Ping(Ping) }
//!
//! struct Echo;
//! impl Game for Echo { type Client = Either; type Server = Either; }
//! impl App for Echo { type Game = Echo; type Framing = Lines; type State = (); type Phase = (); }
//!
//! async fn ping(cx: &mut Context<Echo>, ping: Ping) -> Result {
//!     Ok(cx.session.send(&Ping { number: ping.number + 1 })?)
//! }
//!
//! # #[tokio::main(flavor = "current_thread")] async fn main() -> Result {
//! let server = Server::new(Echo, Router::new().route(ping));
//! let mut client = server.connect();
//! client.send(&Ping { number: 1 }).await?;
//! assert_eq!(client.receive().await?, Some(Ping { number: 2 }.into()));
//! # Ok(()) }
//! ```
//!
//! An [`App`] names the game, its framing and each session's state. A [`Router`] gives each packet
//! to an async function, behind a [`Guard`], and a [`Server`] runs it on tokio within its
//! [`Limits`]. Handlers send through a [`Session`] or a [`Room`], and a [`Client`] is the other end.
//! The guide is the repository's `docs/server.md`.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `websocket`, a default | `Server::serve_websocket`, `Server::accept_websocket` and `Client::websocket`. |

mod app;
mod client;
mod handler;
mod limits;
mod outgoing;
mod problem;
mod reason;
mod room;
mod router;
mod server;
mod session;
mod transport;

pub use app::{App, Context};
pub use client::{Client, ClientError, Received};
pub use handler::{BoxError, Handler, IntoResult, Result, Takes};
pub use limits::Limits;
pub use problem::Problem;
pub use reason::Reason;
pub use room::{BroadcastError, Room};
pub use router::{Guard, Router};
pub use server::Server;
pub use session::{SendError, Session, SessionId};
pub use transport::Stream;
