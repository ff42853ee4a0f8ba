//! A server on loopback, beside plain tokio servers. The clients share its runtime and its cores.
//!
//! `cargo bench -p packetdef-net`

mod broadcast;
mod echo;
mod game;
mod idle;

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

fn main() {
    if let Some(address) = std::env::args().nth(1).and_then(|argument| argument.parse().ok()) {
        return idle::hold_connections(address);
    }
    let runtime = Runtime::new().unwrap();
    // First, while the heap has no freed memory that would hide the growth.
    idle::measure(&runtime);
    echo::race(&runtime);
    broadcast::race(&runtime);
}

/// Runs `serve` on a free port of loopback.
fn start<F: Future<Output = ()> + Send + 'static>(
    runtime: &Runtime,
    serve: impl FnOnce(TcpListener) -> F,
) -> SocketAddr {
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    runtime.spawn(serve(listener));
    address
}

async fn accept(listener: &TcpListener) -> TcpStream {
    let (stream, _) = listener.accept().await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

async fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Gives each stream to a task that runs `work`, and takes it back.
fn with_each<F>(runtime: &Runtime, streams: &mut Vec<TcpStream>, work: impl Fn(TcpStream) -> F)
where
    F: Future<Output = TcpStream> + Send + 'static,
{
    let tasks: Vec<_> = streams.drain(..).map(|stream| runtime.spawn(work(stream))).collect();
    runtime.block_on(async {
        for task in tasks {
            streams.push(task.await.unwrap());
        }
    });
}
