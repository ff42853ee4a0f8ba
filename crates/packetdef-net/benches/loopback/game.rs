//! A game of one packet, which the server sends back.

use packetdef::framing::Lines;
use packetdef::game::Game;
use packetdef::prelude::*;
use packetdef_net::{App, Context, Limits, Result, Room, Router, Server};

pub const LINE: &[u8] = b"mv 3 1701 140 152 11\n";
pub const MOVE: Move = Move { kind: 3, id: 1701, x: 140, y: 152, speed: 11 };

#[derive(Packet)]
#[packet(header = "mv")]
pub struct Move {
    kind: u8,
    id: i64,
    x: i16,
    y: i16,
    speed: u8,
}

#[derive(Protocol)]
pub enum Packets {
    Move(Move),
}

#[derive(Default)]
pub struct World {
    pub room: Room<Self>,
}

impl Game for World {
    type Client = Packets;
    type Server = Packets;
}

impl App for World {
    type Game = Self;
    type Framing = Lines;
    type State = ();
    type Phase = ();
}

/// The limits are all in force, but too high to be met.
pub fn server() -> Server<World> {
    async fn join(cx: &mut Context<World>, _: Option<std::net::SocketAddr>) {
        cx.app.room.join(&cx.session, ());
    }
    async fn echo(cx: &mut Context<World>, packet: Move) -> Result {
        Ok(cx.session.send(&packet)?)
    }
    let limits = Limits {
        connections_per_address: 16_384,
        packets_per_second: Some(100_000_000),
        ..Limits::default()
    };
    Server::with_limits(World::default(), Router::new().on_connect(join).route(echo), limits)
}
