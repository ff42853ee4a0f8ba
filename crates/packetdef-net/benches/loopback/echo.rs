//! Decoding, routing and replying, against a server that only sends the bytes back.

use std::net::SocketAddr;

use packetdef_bench::Race;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::game::{self, LINE};

const EXCHANGES: usize = 2000;

pub fn race(runtime: &Runtime) {
    let bare = crate::start(runtime, bare_echo);
    let ours = crate::start(runtime, async |listener| game::server().serve(listener).await);
    for (clients, burst) in [(1, 1), (50, 1), (50, 8)] {
        let race =
            Race::new(format!("echo: {clients} clients, {burst} at once"), EXCHANGES * burst)
                .rounds(41)
                .contender("bare tokio", load(runtime, bare, clients, burst))
                .contender("packetdef", load(runtime, ours, clients, burst));
        println!("{}", race.run());
    }
}

async fn bare_echo(listener: TcpListener) {
    loop {
        let mut stream = crate::accept(&listener).await;
        tokio::spawn(async move {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut buffer).await {
                stream.write_all(&buffer[..length]).await.unwrap();
            }
        });
    }
}

/// Each client sends `burst` packets and waits for them to come back, over and over.
fn load(runtime: &Runtime, address: SocketAddr, clients: usize, burst: usize) -> impl FnMut() {
    let mut streams: Vec<_> =
        (0..clients).map(|_| runtime.block_on(crate::connect(address))).collect();
    move || {
        crate::with_each(runtime, &mut streams, |mut stream| async move {
            let sent = LINE.repeat(burst);
            let mut received = vec![0; sent.len()];
            for _ in 0..EXCHANGES / clients {
                stream.write_all(&sent).await.unwrap();
                stream.read_exact(&mut received).await.unwrap();
                assert_eq!(received, sent);
            }
            stream
        });
    }
}
