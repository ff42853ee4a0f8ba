//! How sessions begin and end.

use packetdef::framing::{Arrival, Boundary, Framing, Lines};
use packetdef_net::{Context, Reason, Result, Router};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::game::*;

async fn explode<A: packetdef_net::App, T>(_: &mut Context<A>, _: T) {
    settle().await;
    panic!("on purpose");
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_handler_or_the_problem_hook_ends_that_session_alone() {
    for line in ["login a 1", "what"] {
        let server = serve(router().route(explode::<World, Login>).on_problem(explode));
        let mut bystander = server.connect();
        assert_eq!(play(server.connect(), &["ping 1", line, "ping 2"]).await, ["ping 1"]);
        assert_eq!(ask(&mut bystander, "say still here").await, "say still here");
        server.shutdown().await;
        assert_eq!(ends(&server), [(1, Reason::Panicked), (0, Reason::Shutdown)]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_connect_hook_that_panics_or_refuses_is_followed_by_disconnect() {
    let refuse = async |cx: &mut Cx, _| -> Result {
        cx.session.send_raw("full")?;
        Err("full".into())
    };
    let base = || Router::new().route(ping).on_disconnect(record::<Lines>);
    for (router, replies, reason) in [
        (base().on_connect(explode), &[][..], Reason::Panicked),
        (base().on_connect(refuse), &["full"], Reason::Rejected),
    ] {
        let server = serve(router);
        assert_eq!(play(server.connect(), &["ping 1"]).await, replies);
        server.shutdown().await;
        assert_eq!(ends(&server), [(0, reason)]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_disconnect_hook_that_panics_runs_once_and_the_room_is_left() {
    let hook = async |cx: &mut Cx, reason: Reason| {
        assert_eq!(cx.app.room.len(), 1);
        record(cx, reason).await;
        explode(cx, ()).await;
    };
    let server = serve(Router::new().on_connect(enter::<Lines>).route(ping).on_disconnect(hook));
    assert_eq!(play(server.connect(), &["ping 1"]).await, ["ping 1"]);
    server.shutdown().await;
    assert_eq!(ends(&server), [(1, Reason::Left)]);
    assert!(server.app().room.is_empty());
}

/// Lines, of which the first is the handshake.
#[derive(Default)]
struct Greeted(bool);

impl Framing for Greeted {
    type Payload = str;
    type Charset = ();
    type Handshake = String;
    const SERVER_BOUNDARY: Boundary = Lines::SERVER_BOUNDARY;

    fn encode_server(packet: &str, (): (), stream: &mut Vec<u8>) -> packetdef::Result<()> {
        Lines::encode_server(packet, (), stream)
    }
    fn decode_server(frame: &[u8], (): (), packet: &mut String) -> packetdef::Result<()> {
        Lines::decode_server(frame, (), packet)
    }
    fn encode_handshake(
        &mut self,
        name: &String,
        (): (),
        stream: &mut Vec<u8>,
    ) -> packetdef::Result<()> {
        Lines::encode_server(name, (), stream)
    }
    fn decode_client(
        &mut self,
        frame: &[u8],
        (): (),
        packet: &mut String,
    ) -> packetdef::Result<Arrival<String>> {
        Lines::decode_server(frame, (), packet)?;
        let is_greeted = std::mem::replace(&mut self.0, true);
        Ok(if is_greeted { Arrival::Packet } else { Arrival::Handshake(packet.clone()) })
    }
}

#[tokio::test(start_paused = true)]
async fn the_handshake_hook_admits_refuses_or_panics() {
    async fn greet(_: &mut Context<World<Greeted>>, name: String) -> Result {
        assert_ne!(name, "bomb");
        if name == "ann" { Ok(()) } else { Err("a stranger".into()) }
    }
    let count = async |cx: &mut Context<World<Greeted>>, _: Ping| cx.state += 1;
    let server = serve(journal().on_handshake(greet).route(count));
    for name in ["ann", "bob", "bomb"] {
        let mut client = server.connect();
        client.handshake(&name.to_owned()).await.unwrap();
        client.send(&Ping { number: 1 }).await.unwrap();
        drop(client);
        settle().await;
    }
    assert_eq!(ends(&server), [(1, Reason::Left), (0, Reason::Rejected), (0, Reason::Panicked)]);
}

#[tokio::test(start_paused = true)]
async fn no_ending_cancels_a_handler() {
    let server = serve(router());
    let mut clients = [(); 3].map(|()| server.connect());
    for (client, line) in clients.iter_mut().zip(["work 500", "work 501", "work 502"]) {
        client.send_raw(line).await.unwrap();
    }
    settle().await;
    let [gone, _kicked, _staying] = clients;
    drop(gone);
    session(&server, 1).close();
    pass(SECOND * 500).await;
    server.shutdown().await;
    assert_eq!(ends(&server), [(1, Reason::Left), (1, Reason::Closed), (1, Reason::Shutdown)]);
}

#[tokio::test(start_paused = true)]
async fn closing_keeps_earlier_replies_and_handles_nothing_later() {
    let server = serve(router().route(async |cx: &mut Cx, _: Login| cx.session.close()));
    assert_eq!(play(server.connect(), &["ping 1", "login a 1", "ping 2"]).await, ["ping 1"]);
    assert_eq!(ends(&server), [(1, Reason::Closed)]);
}

#[tokio::test(start_paused = true)]
async fn shutdown_flushes_waits_for_the_hook_and_admits_nobody() {
    let save = async |cx: &mut Cx, reason: Reason| {
        pass(SECOND * 60).await;
        record(cx, reason).await;
    };
    let server = serve(Router::new().on_connect(enter::<Lines>).on_disconnect(save));
    let (mut link, mut bytes) = (pipe(&server), Vec::new());
    settle().await;
    session(&server, 0).send_raw(&"x".repeat(500_000)).unwrap();
    let late_reader = async {
        pass(SECOND * 62).await;
        link.read_to_end(&mut bytes).await.unwrap()
    };
    assert_eq!(tokio::join!(server.shutdown(), late_reader).1, 500_001);
    assert!(rest(&mut server.connect()).await.is_empty());
    assert_eq!(ends(&server), [(0, Reason::Shutdown)]);
}

#[tokio::test(start_paused = true)]
async fn all_that_arrived_before_the_client_vanished_is_handled() {
    // After its reply has failed, the task has to read on with any budget that tokio has left it.
    for spent in 0..130 {
        let spend = move |_: &mut Cx, _: Work| async move {
            settle().await;
            for _ in 0..spent {
                tokio::task::coop::consume_budget().await;
            }
        };
        let server = serve(journal().route(ping).route(spend));
        let mut link = pipe(&server);
        settle().await;
        link.write_all(b"work 0\n").await.unwrap();
        tokio::task::yield_now().await;
        link.write_all(b"ping 1\nping 2\n").await.unwrap();
        drop(link);
        session(&server, 0).send_raw("unwritable").unwrap();
        pass(SECOND).await;
        assert_eq!(ends(&server), [(2, Reason::Left)], "{spent}");
    }
}
