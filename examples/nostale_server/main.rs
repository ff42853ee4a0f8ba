//! A small NosTale server: a login server, and a world of one map.
//!
//! It accepts any account and stores nothing. `docs/nostale-server.md` is the guide to it.

mod character;
mod chat;
mod group;
mod log;
mod login;
mod map;
mod shop;
#[cfg(test)]
mod tests;
mod tickets;
mod world;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::process::ExitCode;

use clap::Parser;
use packetdef_net::Result;
use packetdef_nostale::server::WorldChannel;
use tokio::net::TcpListener;
use tracing::{error, info, warn};

use crate::tickets::Tickets;

/// A small NosTale server that accepts any account and stores nothing.
#[derive(Parser)]
#[command(name = "nostale_server")]
struct Options {
    /// Where the login server listens. Port 0 picks a free one.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4000")]
    login: SocketAddrV4,
    /// Where the world server listens. Port 0 picks a free one.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4010")]
    world: SocketAddrV4,
    /// The IP address at which clients reach the world, if not the one that it listens on.
    #[arg(long, value_name = "IP")]
    advertise: Option<Ipv4Addr>,
    /// An account that may use `$Kick`. It can be given several times.
    #[arg(long = "gm", value_name = "ACCOUNT")]
    game_masters: Vec<String>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let _log = log::start();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result {
    let host = options.advertise.unwrap_or(*options.world.ip());
    if host.is_unspecified() {
        return Err("clients cannot reach 0.0.0.0: name the world's IP with --advertise".into());
    }
    warn!("any account is accepted with any password, and nothing is stored");
    let login_listener = listen("login", options.login).await?;
    let world_listener = listen("world", options.world).await?;

    let port = world_listener.local_addr()?.port();
    let channel = WorldChannel::new(&host.to_string(), port, 1, 1, "Example");
    let tickets = Tickets::default();
    let login = login::server(tickets.clone(), channel.clone());
    let world = world::server(tickets, channel, options.game_masters);
    login.shutdown_on_signal()?;
    world.shutdown_on_signal()?;
    info!("login server on {}", login_listener.local_addr()?);
    info!("world server on {}", world_listener.local_addr()?);

    tokio::select! {
        _ = async { tokio::join!(login.serve(login_listener), world.serve(world_listener)) } => {}
        () = world.app().map.move_monster() => {}
    }
    info!("stopped");
    Ok(())
}

async fn listen(name: &str, address: SocketAddrV4) -> Result<TcpListener> {
    let failure = |error| format!("the {name} server cannot listen on {address}: {error}").into();
    TcpListener::bind(address).await.map_err(failure)
}
