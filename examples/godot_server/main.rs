//! A server with no engine in it, which keeps a 3D world in step on Godot clients.
//!
//! `docs/godot-demo.md` is the guide to it.

mod models;
mod server;
mod world;

use std::net::SocketAddr;
use std::process::ExitCode;

use clap::Parser;
use packetdef_net::Result;
use tokio::net::TcpListener;
use tracing::{error, info};

/// Shows Godot clients a world in which entities appear, move and go.
#[derive(Parser)]
#[command(name = "godot_server")]
struct Options {
    /// Where it listens for WebSockets. Port 0 picks a free one.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4020")]
    listen: SocketAddr,
    /// Makes the world stand still this many ticks after the first client has joined.
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

#[tokio::main]
async fn main() -> ExitCode {
    tracing_subscriber::fmt().with_target(false).init();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Options { listen, ticks }: Options) -> Result {
    let server = server::new()?;
    let listener = TcpListener::bind(listen)
        .await
        .map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    info!("listening on ws://{}", listener.local_addr()?);

    tokio::select! {
        () = server.serve_websocket(listener) => {}
        // Only an error ends this branch: a world that stands still is served on.
        Err(error) = server.app().play(ticks) => return Err(error),
        interrupted = tokio::signal::ctrl_c() => interrupted?,
    }
    server.shutdown().await;
    Ok(())
}
