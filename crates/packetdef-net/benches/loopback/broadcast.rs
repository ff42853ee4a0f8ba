//! A room, against a server that encodes and writes for each receiver and each packet.

use std::net::SocketAddr;

use packetdef::ToText;
use packetdef_bench::Race;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use crate::game::{self, LINE, MOVE};

const SESSIONS: usize = 1000;

pub fn race(runtime: &Runtime) {
    let server = game::server();
    let address = crate::start(runtime, {
        let server = server.clone();
        async move |listener| server.serve(listener).await
    });
    let mut our_clients: Vec<_> =
        (0..SESSIONS).map(|_| runtime.block_on(greeted(address))).collect();
    let (mut plain_clients, mut plain_sessions): (Vec<_>, Vec<_>) =
        runtime.block_on(plain_pairs()).into_iter().unzip();

    for packets in [1, 4, 16] {
        let race = Race::new(format!("broadcast: {packets} a tick"), SESSIONS * packets)
            .rounds(15)
            .contender("plain", || {
                // A task for each session, so that it has both cores as well.
                crate::with_each(runtime, &mut plain_sessions, |mut stream| async move {
                    for _ in 0..packets {
                        stream
                            .write_all((MOVE.to_text().unwrap() + "\n").as_bytes())
                            .await
                            .unwrap();
                    }
                    stream
                });
                receive(runtime, &mut plain_clients, packets);
            })
            .contender("packetdef", || {
                let room = server.app().room.clone();
                let tick = async move {
                    (0..packets).for_each(|_| assert_eq!(room.broadcast(&MOVE), Ok(SESSIONS)))
                };
                runtime.block_on(runtime.spawn(tick)).unwrap();
                receive(runtime, &mut our_clients, packets);
            });
        println!("{}", race.run());
    }
}

/// A client whose first packet has been answered, so that it is in the room.
async fn greeted(address: SocketAddr) -> TcpStream {
    let mut stream = crate::connect(address).await;
    stream.write_all(LINE).await.unwrap();
    stream.read_exact(&mut [0; LINE.len()]).await.unwrap();
    stream
}

async fn plain_pairs() -> Vec<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut pairs = Vec::new();
    for _ in 0..SESSIONS {
        pairs.push((
            crate::connect(listener.local_addr().unwrap()).await,
            crate::accept(&listener).await,
        ));
    }
    pairs
}

fn receive(runtime: &Runtime, clients: &mut Vec<TcpStream>, packets: usize) {
    crate::with_each(runtime, clients, |mut stream| async move {
        let mut received = vec![0; LINE.len() * packets];
        stream.read_exact(&mut received).await.unwrap();
        assert!(received.chunks(LINE.len()).all(|line| line == LINE));
        stream
    });
}
