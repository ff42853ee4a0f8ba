//! The world server: its routes, and a session's way from the handshake to the map.

use packetdef::game::Game;
use packetdef::prelude::*;
use packetdef_net::{App, Context, Guard, Limits, Reason, Result, Router, Server};
use packetdef_nostale::client::{GameStart, Select, Walk};
use packetdef_nostale::framing::{self, Handshake, Proof};
use packetdef_nostale::server::{ClistEnd, ClistStart, Info, It, Mz, OK, WorldChannel};
use parking_lot::Mutex;
use tokio::time::Instant;
use tracing::info;

use crate::character::Character;
use crate::chat::{self, GAME_MASTER, Kick};
use crate::group::{self, Groups};
use crate::map::Map;
use crate::shop::{self, Belongings};
use crate::tickets::{Ticket, Tickets};

/// What all players share.
pub struct World {
    tickets: Tickets,
    channel: WorldChannel,
    game_masters: Vec<String>,
    pub map: Map,
    pub groups: Mutex<Groups>,
}

/// What one session keeps to itself.
#[derive(Default)]
pub struct Visitor {
    ticket: Ticket,
    pub character: Character,
    pub belongings: Belongings,
    pub busy_until: Option<Instant>,
}

/// Sends its player to a channel. There is only one here.
#[derive(Packet, Debug)]
#[packet(header = "$Channel")]
pub struct ChangeChannel;

/// The catalogue's client packets, and two of our own.
#[derive(Protocol, Debug)]
pub enum ClientPacket {
    Kick(Kick),
    ChangeChannel(ChangeChannel),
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
    type State = Visitor;
    type Phase = Phase;
}

/// A world server that admits the holders of `tickets`.
pub fn server(tickets: Tickets, channel: WorldChannel, game_masters: Vec<String>) -> Server<World> {
    let playing = Guard::phase(Phase::Playing);
    let router = Router::new()
        .on_handshake(admit)
        .route_if(&Guard::phase(Phase::Choosing), select)
        .route_if(&Guard::phase(Phase::Loading), game_start)
        .route_if(&playing, walk)
        .route_if(&playing, chat::say)
        .route_if(&playing, chat::whisper)
        .route_if(&playing, chat::kick)
        .route_if(&playing, shop::talk)
        .route_if(&playing, shop::browse)
        .route_if(&playing, shop::buy)
        .route_if(&playing, group::join)
        .route_if(&playing, group::leave)
        .route_if(&playing, change_channel)
        .on_disconnect(leave);
    let world = World { tickets, channel, game_masters, map: Map::new(), groups: Mutex::default() };
    Server::with_limits(world, router, Limits { frame_size: 4096, ..Limits::default() })
}

async fn admit(cx: &mut Context<World>, handshake: Handshake) -> Result {
    // A session id is easy to guess, so a real server checks `handshake.proof` here too.
    let ticket = cx.app.tickets.redeem(handshake.session_id, &handshake.account);
    let ticket = ticket.ok_or("this account has no login with that session id")?;
    cx.session.set_charset(ticket.code_page);
    if cx.app.game_masters.iter().any(|account| *account == ticket.account) {
        cx.session.set_authority(GAME_MASTER);
    }

    // A real server loads the account's characters here.
    cx.state.character = Character::new(cx.session.id().0.try_into()?, &ticket.account);
    cx.state.ticket = ticket;
    // A client that comes from another channel has chosen already.
    if let Proof::Dac { slot } = handshake.proof {
        return select(cx, Select { slot }).await;
    }
    cx.session.send(&ClistStart::new())?;
    cx.session.send(&cx.state.character.listing())?;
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
    if let Err(error) = cx.app.map.enter(&cx.session, &cx.state.character) {
        _ = cx.session.send(&Info::new(error.to_string()));
        cx.session.close();
        return Err(error);
    }
    cx.session.set_phase(Phase::Playing);
    info!(name = %cx.state.character.name, "entered");
    Ok(())
}

async fn walk(cx: &mut Context<World>, walk: Walk) -> Result {
    // A real server checks the path and the speed here.
    cx.app.map.walk(&cx.session, &cx.state.character, (walk.x, walk.y))
}

async fn change_channel(cx: &mut Context<World>, _: ChangeChannel) -> Result {
    // The client comes back with the same session id, and must not meet itself.
    cx.app.map.leave(&cx.session)?;
    cx.app.tickets.issue(cx.state.ticket.clone());
    let WorldChannel { host, port, .. } = cx.app.channel.clone();
    cx.session.send(&Mz { host, port, slot: Character::SLOT })?;
    cx.session.send(&It::new())?;
    cx.session.close();
    Ok(())
}

async fn leave(cx: &mut Context<World>, reason: Reason) -> Result {
    // A real server saves the character here. Shutdown waits for it.
    if cx.session.phase() == Phase::Playing {
        info!(name = %cx.state.character.name, %reason, "left");
    }
    cx.app.map.leave(&cx.session).and(group::dissolve(cx))
}
