//! Misbehaving clients cost a bounded amount, and leave nothing behind.

use allocation_counter::{AllocationInfo, measure};
use packetdef::framing::Lines;
use packetdef_net::{Limits, Router, Server};
use tokio::io::AsyncWriteExt;

use crate::game::*;

fn cost(scene: impl Future<Output = ()>) -> AllocationInfo {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap();
    measure(|| runtime.block_on(scene))
}

#[test]
fn waves_of_bad_clients_leave_others_served_and_memory_flat() {
    let [few, many] = [2, 20].map(|waves| {
        cost(async move {
            let limits =
                Limits { outgoing_queue: 4096, packets_per_second: None, ..Limits::default() };
            let join = async |cx: &mut Cx, _| _ = cx.app.room.join(&cx.session, 0);
            let router = Router::<World<Lines>>::new().on_connect(join).route(ping);
            let server = Server::with_limits(World::default(), router, limits);
            let mut player = server.connect();
            let (endless, unread) = ("x".repeat(200_000), "ping 1\n".repeat(5000));
            for _ in 0..waves {
                let mut links = Vec::new();
                assert_eq!(ask(&mut player, "ping 1").await, "ping 1");
                for bytes in
                    [b"", &b"pin"[..], b"\xff\x00\n", endless.as_bytes(), unread.as_bytes()]
                {
                    let mut link = pipe(&server);
                    // The server hangs up on some before they are done.
                    _ = link.write_all(bytes).await;
                    links.push(link);
                    assert_eq!(ask(&mut player, "ping 2").await, "ping 2");
                }
                pass(SECOND * 20).await;
                assert_eq!(server.app().room.len(), 1);
            }
            server.shutdown().await;
        })
    });
    assert!(many.bytes_max <= few.bytes_max + 1024, "{few:?} {many:?}");
    assert!(many.bytes_current <= few.bytes_current + 1024, "{few:?} {many:?}");
}

#[cfg(feature = "websocket")]
#[test]
fn pongs_that_are_never_read_do_not_pile_up() {
    let cost = cost(async {
        let mut socket = crate::transports::websocket::open(&serve(router())).await;
        let ping = [&[0x89, 0x80 | 125][..], &[0; 4 + 125]].concat();
        for _ in 0..20_000 {
            if socket.get_mut().write_all(&ping).await.is_err() {
                break;
            }
        }
    });
    assert!(cost.bytes_max < 512 << 10, "{cost:?}");
}
