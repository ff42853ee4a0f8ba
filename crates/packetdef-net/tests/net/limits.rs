//! Each limit, at its edge.

use std::time::Duration;

use packetdef::ErrorKind;
use packetdef::framing::Lines;
use packetdef_net::{Client, Limits, Reason, Router, SendError, Server};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::Instant;

use crate::game::*;

#[tokio::test(start_paused = true)]
async fn frame_size() {
    let server = limited(Limits { frame_size: 8, ..Limits::default() });
    assert_eq!(play(server.connect(), &["ping 123", "ping 1234", "ping 1"]).await, ["ping 123"]);
    assert!(
        matches!(&ends(&server)[..], [(1, Reason::Framing(error))] if error.kind() == ErrorKind::Limit)
    );
}

#[tokio::test(start_paused = true)]
async fn packet_size() {
    let packets = packetdef::Limits { text_packet: 8, ..Default::default() };
    let server = limited(Limits { packets, ..Limits::default() });
    assert_eq!(play(server.connect(), &["ping 1234", "ping 123"]).await, ["ping 123"]);
}

async fn join(server: &Server<World>, address: &str) -> Option<Client<World, Lines>> {
    let (near, far) = tokio::io::duplex(64);
    server.accept(far, Some((address.parse::<std::net::IpAddr>().unwrap(), 1).into()));
    let mut client = Client::new(near);
    client.send_raw("ping 1").await.ok().map(|()| client)
}

#[tokio::test(start_paused = true)]
async fn connections_in_all_and_from_one_address() {
    for [address, same, other] in [
        ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"],
        ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"],
    ] {
        let (server, mut clients) =
            (limited(Limits { connections: 65, ..Limits::default() }), Vec::new());
        for _ in 0..64 {
            clients.push(join(&server, address).await.unwrap());
        }
        assert!(join(&server, same).await.is_none());
        clients.push(join(&server, other).await.unwrap());
        assert!(join(&server, other).await.is_none());
        clients.remove(0);
        settle().await;
        assert!(join(&server, same).await.is_some());
    }
}

#[tokio::test(start_paused = true)]
async fn handshake_time_holds_for_silence_trickles_and_blank_lines() {
    for bytes in ["", "p", "\n"] {
        let server = serve(router());
        let mut link = pipe(&server);
        for _ in 0..9 {
            link.write_all(bytes.as_bytes()).await.unwrap();
            pass(Duration::from_millis(1111)).await;
        }
        assert_eq!(ends(&server), []);
        pass(Duration::from_millis(2)).await;
        assert_eq!(ends(&server), [(0, Reason::HandshakeTimeout)]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_connect_hook_does_not_use_up_the_handshake_time() {
    let router =
        Router::new().on_connect(async |_: &mut Cx, _| pass(SECOND * 11).await).route(ping);
    assert_eq!(play(serve(router).connect(), &["ping 1"]).await, ["ping 1"]);
}

#[tokio::test(start_paused = true)]
async fn idle_time_runs_from_the_last_whole_frame() {
    let server = serve(router());
    let mut link = pipe(&server);
    for bytes in ["ping 1\n", "ping 2\nping"] {
        link.write_all(bytes.as_bytes()).await.unwrap();
        pass(Duration::from_millis(179_999)).await;
    }
    link.write_all(b" 3").await.unwrap();
    assert_eq!(ends(&server), []);
    pass(Duration::from_millis(2)).await;
    assert_eq!(ends(&server), [(2, Reason::Idle)]);
}

#[tokio::test(start_paused = true)]
async fn times_can_be_turned_off() {
    let server = limited(Limits { handshake_time: None, idle_time: None, ..Limits::default() });
    let mut client = server.connect();
    pass(SECOND * 100_000).await;
    assert_eq!(ask(&mut client, "ping 1").await, "ping 1");
}

#[tokio::test(start_paused = true)]
async fn packets_past_the_rate_wait_and_are_not_lost() {
    let (mut client, start) = (serve(router()).connect(), Instant::now());
    for number in 1..=400 {
        client.send(&Ping { number }).await.unwrap();
    }
    for number in 1..=400 {
        assert_eq!(client.receive().await.unwrap(), Some(Ping { number }.into()));
        assert_eq!(start.elapsed(), SECOND / 200 * number.saturating_sub(200));
    }
}

#[tokio::test(start_paused = true)]
async fn a_long_frame_counts_once_for_each_kib() {
    let (mut client, start) = (serve(router()).connect(), Instant::now());
    let padded = format!("ping 1{}", " ".repeat(50 * 1024 - 6));
    for _ in 0..9 {
        client.send_raw(&padded).await.unwrap();
        assert_eq!(client.receive().await.unwrap(), Some(Ping { number: 1 }.into()));
    }
    assert_eq!(start.elapsed(), SECOND + SECOND / 200);
}

#[tokio::test(start_paused = true)]
async fn outgoing_queue() {
    let server = limited(Limits { outgoing_queue: 14, ..Limits::default() });
    let _client = server.connect();
    settle().await;
    let sent = [(); 4].map(|()| session(&server, 0).send_raw("ping 1"));
    assert_eq!(sent, [Ok(()), Ok(()), Ok(()), Err(SendError::Closed)]);
    settle().await;
    assert_eq!(ends(&server), [(0, Reason::SlowReader)]);
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_is_cut_off_with_no_gap_and_holds_nobody_up() {
    let server = limited(Limits { outgoing_queue: 1000, ..Limits::default() });
    let (mut slow, mut quick) = (pipe(&server), server.connect());
    settle().await;
    let (start, mut all, mut got) = (Instant::now(), String::new(), String::new());
    for number in 0..2000 {
        server.app().room.broadcast(&Ping { number }).unwrap();
        assert_eq!(quick.receive().await.unwrap(), Some(Ping { number }.into()));
        all += &format!("ping {number}\n");
    }
    assert_eq!((ends(&server), start.elapsed()), (vec![(0, Reason::SlowReader)], Duration::ZERO));
    assert_eq!(slow.read_to_string(&mut got).await.unwrap(), 4096);
    assert!(all.starts_with(&got));
}

#[tokio::test(start_paused = true)]
async fn a_client_that_asks_for_much_stays_only_if_it_reads() {
    let server = serve(router());
    let (mut reader, mut deaf) = (server.connect(), server.connect());
    for _ in 0..100 {
        reader.send(&Fetch { bytes: 60_000 }).await.unwrap();
        deaf.send(&Fetch { bytes: 60_000 }).await.unwrap();
    }
    for _ in 0..100 {
        assert_eq!(reader.receive_raw().await.unwrap().unwrap().len(), 60_000);
        pass(SECOND / 2).await;
    }
    assert_eq!(ends(&server), [(0, Reason::SlowReader)]);
    assert!(session(&server, 1).is_closed());
}

#[tokio::test(start_paused = true)]
async fn closing_time() {
    let server = serve(router());
    let mut deaf = pipe(&server);
    deaf.write_all(b"fetch 9000\n").await.unwrap();
    settle().await;
    let start = Instant::now();
    server.shutdown().await;
    assert_eq!(start.elapsed(), SECOND * 5);
}
