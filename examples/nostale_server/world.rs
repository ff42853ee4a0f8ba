//! The world server: its routes, and a session's way from the handshake to the map.

use packetdef::game::Game;
use packetdef::prelude::*;
use packetdef_net::{App, Context, Guard, Reason, Result, Router, Server};
use packetdef_nostale::client::{GameStart, Select, Walk};
use packetdef_nostale::framing::{self, Handshake};
use packetdef_nostale::server::{ClistEnd, ClistStart, OK};
use tracing::info;

use crate::character::Character;
use crate::chat::{self, GAME_MASTER, Kick};
use crate::map::Map;
use crate::tickets::Tickets;

/// What all players share.
pub struct World {
    tickets: Tickets,
    game_masters: Vec<String>,
    pub map: Map,
}

/// The catalogue's client packets, and one of our own.
#[derive(Protocol, Debug)]
pub enum ClientPacket {
    Kick(Kick),
    #[packet(fallback)]
    Catalogue(packetdef_nostale::Client),
}

/// How far a session has got.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Phase {
    #[default]
    Choosing,
    Loading,
    Playing,
}

impl Game for World {
    type Client = ClientPacket;
    type Server = packetdef_nostale::Server;
}

impl App for World {
    type Game = Self;
    type Framing = framing::World;
    type State = Character;
    type Phase = Phase;
}

/// A world server that admits the holders of `tickets`.
pub fn server(tickets: Tickets, game_masters: Vec<String>) -> Server<World> {
    let playing = Guard::phase(Phase::Playing);
    let router = Router::new()
        .on_handshake(admit)
        .route_if(&Guard::phase(Phase::Choosing), select)
        .route_if(&Guard::phase(Phase::Loading), game_start)
        .route_if(&playing, walk)
        .route_if(&playing, chat::say)
        .route_if(&playing, chat::whisper)
        .route_if(&playing, chat::kick)
        .on_disconnect(leave);
    Server::new(World { tickets, game_masters, map: Map::new() }, router)
}

async fn admit(cx: &mut Context<World>, handshake: Handshake) -> Result {
    let ticket = cx.app.tickets.redeem(handshake.session_id);
    let ticket = ticket
        .filter(|ticket| ticket.account == handshake.account)
        .ok_or("this account has no login with that session id")?;
    cx.session.set_charset(ticket.code_page);
    if cx.app.game_masters.iter().any(|account| *account == ticket.account) {
        cx.session.set_authority(GAME_MASTER);
    }

    // A real server loads the account's characters here.
    cx.state = Character::new(cx.session.id().0.try_into()?, &ticket.account);
    cx.session.send(&ClistStart { unknown_1: 0, extra: Extra::default() })?;
    cx.session.send(&cx.state.listing())?;
    Ok(cx.session.send(&ClistEnd)?)
}

async fn select(cx: &mut Context<World>, select: Select) -> Result {
    if select.slot != Character::SLOT {
        return Err(format!("slot {} is empty", select.slot).into());
    }
    cx.session.set_phase(Phase::Loading);
    Ok(cx.session.send(&OK)?)
}

async fn game_start(cx: &mut Context<World>, _: GameStart) -> Result {
    cx.app.map.enter(&cx.session, &cx.state).inspect_err(|_| cx.session.close())?;
    cx.session.set_phase(Phase::Playing);
    info!(name = %cx.state.name, "entered");
    Ok(())
}

async fn walk(cx: &mut Context<World>, walk: Walk) -> Result {
    // A real server checks the path and the speed here.
    cx.app.map.walk(&cx.session, &cx.state, (walk.x, walk.y))
}

async fn leave(cx: &mut Context<World>, reason: Reason) -> Result {
    // A real server saves the character here. Shutdown waits for it.
    if cx.session.phase() == Phase::Playing {
        info!(name = %cx.state.name, %reason, "left");
    }
    cx.app.map.leave(&cx.session)
}
