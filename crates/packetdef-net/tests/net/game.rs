//! The game that the tests play, and a server that keeps a journal of it.

use std::net::SocketAddr;
use std::time::Duration;

use packetdef::framing::{Framing, Lines};
use packetdef::game::Game;
use packetdef::prelude::*;
use packetdef_net::{App, Client, Context, Limits, Reason, Result, Room, Router, Server, Session};
use parking_lot::Mutex;
use tokio::io::DuplexStream;

pub const SECOND: Duration = Duration::from_secs(1);

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "ping", alias = "p", id = 1)]
pub struct Ping {
    pub number: u32,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "say", id = 2)]
pub struct Say<'a> {
    #[packet(to_end)]
    pub text: &'a str,
}

/// Its handler takes this many seconds.
#[derive(Packet, Debug, PartialEq)]
#[packet(header = "work", id = 3)]
pub struct Work {
    pub seconds: u32,
}

/// Its reply has this many bytes, and a line end.
#[derive(Packet, Debug, PartialEq)]
#[packet(header = "fetch", id = 4)]
pub struct Fetch {
    pub bytes: u32,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "login", id = 5)]
pub struct Login {
    pub password: String,
    pub pin: u16,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "$ban", id = 6, authority = 2)]
pub struct Ban {
    pub player: u32,
}

#[derive(Protocol, Debug, PartialEq)]
pub enum Packets<'a> {
    Ping(Ping),
    Say(Say<'a>),
    Work(Work),
    Fetch(Fetch),
    Login(Box<Login>),
    Ban(Ban),
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Phase {
    #[default]
    Lobby,
    Playing,
    Trading,
}

pub struct World<F: Framing = Lines> {
    pub room: Room<Self, u32>,
    /// Every session that has connected, in order.
    pub sessions: Mutex<Vec<Session<Self>>>,
    /// Each run of the disconnect hook, with the session's count of pings and works.
    pub ends: Mutex<Vec<(u32, Reason)>>,
}

impl<F: Framing> Default for World<F> {
    fn default() -> Self {
        Self { room: Room::new(), sessions: Mutex::default(), ends: Mutex::default() }
    }
}

impl<F: Framing> Game for World<F> {
    type Client = Packets<'static>;
    type Server = Packets<'static>;
}

impl<F: Framing> App for World<F> {
    type Game = Self;
    type Framing = F;
    type State = u32;
    type Phase = Phase;
}

pub type Cx = Context<World>;

pub async fn enter<F: Framing>(cx: &mut Context<World<F>>, _: Option<SocketAddr>) {
    let mut sessions = cx.app.sessions.lock();
    cx.app.room.join(&cx.session, sessions.len() as u32);
    sessions.push(cx.session.clone());
}

pub async fn record<F: Framing>(cx: &mut Context<World<F>>, reason: Reason) {
    cx.app.ends.lock().push((cx.state, reason));
}

pub async fn ping(cx: &mut Cx, ping: Ping) -> Result {
    cx.state += 1;
    Ok(cx.session.send(&ping)?)
}

pub async fn work(cx: &mut Cx, work: Work) -> Result {
    pass(SECOND * work.seconds).await;
    cx.state += 1;
    Ok(cx.session.send(&work)?)
}

async fn say(cx: &mut Cx, say: Say<'_>) -> Result {
    Ok(cx.session.send(&say)?)
}

async fn fetch(cx: &mut Cx, fetch: Fetch) -> Result {
    Ok(cx.session.send_raw(&"x".repeat(fetch.bytes as usize))?)
}

/// Hooks that keep the journal, and no routes.
pub fn journal<F: Framing>() -> Router<World<F>> {
    Router::new().on_connect(enter::<F>).on_disconnect(record::<F>)
}

pub fn router() -> Router<World> {
    journal().route(ping).route(say).route(work).route(fetch)
}

pub fn serve<F: Framing>(router: Router<World<F>>) -> Server<World<F>> {
    Server::new(World::default(), router)
}

pub fn limited(limits: Limits) -> Server<World> {
    Server::with_limits(World::default(), router(), limits)
}

/// Moves the paused clock on, which happens only once every task is waiting.
pub async fn pass(time: Duration) {
    tokio::time::sleep(time).await;
}

pub async fn settle() {
    pass(Duration::from_millis(1)).await;
}

pub fn ends<F: Framing>(server: &Server<World<F>>) -> Vec<(u32, Reason)> {
    server.app().ends.lock().clone()
}

pub fn session<F: Framing>(server: &Server<World<F>>, index: usize) -> Session<World<F>> {
    server.app().sessions.lock()[index].clone()
}

/// A link for bytes that `Client` would not send, which holds 4 KiB each way.
pub fn pipe<F: Framing>(server: &Server<World<F>>) -> DuplexStream {
    let (near, far) = tokio::io::duplex(4096);
    server.accept(far, None);
    near
}

pub async fn ask<G: Game>(client: &mut Client<G, Lines>, line: &str) -> String {
    client.send_raw(line).await.unwrap();
    client.receive_raw().await.unwrap().expect("a reply").to_owned()
}

/// Every line until the server closes.
pub async fn rest<G: Game, F: Framing<Payload = str>>(client: &mut Client<G, F>) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some(line) = client.receive_raw().await.unwrap() {
        lines.push(line.to_owned());
    }
    lines
}

/// Sends `lines`, closes, and gives all the replies.
pub async fn play<G: Game>(mut client: Client<G, Lines>, lines: &[&str]) -> Vec<String> {
    for line in lines {
        client.send_raw(line).await.unwrap();
    }
    client.close().await.unwrap();
    rest(&mut client).await
}
