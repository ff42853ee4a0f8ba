//! Who is told what: a snapshot for a client that joins, and then every tick.

use std::borrow::Cow;
use std::time::Duration;

use packetdef::framing::Messages;
use packetdef_godot::messages::{Godot, client::Authenticate, server::Chat};
use packetdef_net::{App, Context, Limits, Result, Room, Router, Server};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, interval};

use crate::world::World;

const TICK: Duration = Duration::from_millis(50);
const STILL: Chat = Chat { player_id: 0, message: Cow::Borrowed("The world stands still.") };

pub struct Demo {
    /// Held while a client joins and while a tick goes out, so none is missed or heard twice.
    world: Mutex<World>,
    audience: Room<Demo>,
    joined: Notify,
}

impl App for Demo {
    type Game = Godot;
    type Framing = Messages;
    type State = ();
    type Phase = ();
}

pub fn new() -> Result<Server<Demo>> {
    let demo =
        Demo { world: Mutex::new(World::new()?), audience: Room::new(), joined: Notify::new() };
    // A client that only watches says nothing after its first packet.
    let limits = Limits { idle_time: None, ..Limits::default() };
    Ok(Server::with_limits(demo, Router::new().route(join), limits))
}

async fn join(cx: &mut Context<Demo>, _: Authenticate) -> Result {
    let world = cx.app.world.lock();
    for changes in world.snapshot() {
        cx.session.send(&changes)?;
    }
    if world.is_still {
        cx.session.send(&STILL)?;
    }
    cx.app.audience.join(&cx.session, ());
    cx.app.joined.notify_one();
    Ok(())
}

impl Demo {
    /// Moves the world from when the first client joins, for so many ticks or for ever.
    pub async fn play(&self, ticks: Option<u64>) -> Result {
        self.joined.notified().await;
        let mut clock = interval(TICK);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for _ in 0..ticks.unwrap_or(u64::MAX) {
            clock.tick().await;
            let mut world = self.world.lock();
            for changes in world.tick()? {
                self.audience.broadcast(&changes)?;
            }
        }
        let mut world = self.world.lock();
        world.is_still = true;
        self.audience.broadcast(&STILL)?;
        Ok(())
    }
}
