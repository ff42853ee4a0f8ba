//! TCP on loopback, and WebSocket.

use packetdef::framing::Lines;
use packetdef_net::{Client, Reason};
use tokio::net::TcpListener;

use crate::game::*;

#[tokio::test]
async fn tcp_serves_until_shutdown() {
    let (server, listener) = (serve(router()), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let address = listener.local_addr().unwrap();
    tokio::join!(server.serve(listener), async {
        let client = Client::<World, Lines>::connect(address).await.unwrap();
        assert_eq!(play(client, &["ping 1", "ping 2"]).await, ["ping 1", "ping 2"]);
        assert!(session(&server, 0).peer().unwrap().ip().is_loopback());
        server.shutdown().await;
    });
    assert_eq!(ends(&server), [(2, Reason::Left)]);
}

#[cfg(feature = "websocket")]
pub mod websocket {
    use futures_util::{SinkExt, StreamExt};
    use packetdef::framing::{Framing, Messages};
    use packetdef_net::{Context, Limits, Server};
    use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
    use tokio_tungstenite::WebSocketStream;
    use tokio_tungstenite::tungstenite::Message;

    use super::*;

    const URL: &str = "ws://localhost/";

    pub async fn open<F: Framing>(server: &Server<World<F>>) -> WebSocketStream<DuplexStream> {
        let (near, far) = tokio::io::duplex(64 << 10);
        server.accept_websocket(far, None);
        tokio_tungstenite::client_async(URL, near).await.unwrap().0
    }

    #[tokio::test]
    async fn it_serves_on_loopback() {
        let (server, listener) = (serve(router()), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let stream = tokio::net::TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        tokio::join!(server.serve_websocket(listener), async {
            let client = Client::<World, Lines>::websocket(URL, stream).await.unwrap();
            assert_eq!(play(client, &["ping 1", "ping 2"]).await, ["ping 1", "ping 2"]);
            server.shutdown().await;
        });
        assert_eq!(ends(&server), [(2, Reason::Left)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_line_is_a_text_message_with_no_line_end() {
        let mut socket = open(&serve(router())).await;
        for message in [Message::Ping("a".into()), "ping 1".into(), "ping 2\nping 3\r\n".into()] {
            socket.send(message).await.unwrap();
        }
        for message in
            [Message::Pong("a".into()), "ping 1".into(), "ping 2".into(), "ping 3".into()]
        {
            assert_eq!(socket.next().await.unwrap().unwrap(), message);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_binary_packet_is_a_binary_message_with_no_length() {
        let echo = async |cx: &mut Context<World<Messages>>, ping: Ping| cx.session.send(&ping);
        let mut socket = open(&serve(journal().route(echo))).await;
        let message = Message::binary(vec![1, 0, 0, 0, b'\n']);
        socket.send(message.clone()).await.unwrap();
        assert_eq!(socket.next().await.unwrap().unwrap(), message);
    }

    #[tokio::test(start_paused = true)]
    async fn an_oversized_message_is_bad_framing() {
        for size in [9, 30_000] {
            let server = limited(Limits { frame_size: 8, ..Limits::default() });
            let mut socket = open(&server).await;
            socket.send("ping 123\n".into()).await.unwrap();
            socket.send("x".repeat(size).into()).await.unwrap();
            assert_eq!(socket.next().await.unwrap().unwrap(), "ping 123".into());
            assert!(socket.next().await.unwrap().unwrap().is_close());
            assert!(matches!(ends(&server)[..], [(1, Reason::Framing(_))]));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_unfinished_upgrade_times_out_with_no_hook() {
        let (server, (mut near, far)) = (serve(router()), tokio::io::duplex(64));
        let start = tokio::time::Instant::now();
        server.accept_websocket(far, None);
        near.write_all(b"GET / HTTP/1.1\r\n").await.unwrap();
        assert_eq!(near.read(&mut [0]).await.unwrap(), 0);
        assert_eq!((start.elapsed(), ends(&server)), (SECOND * 10, vec![]));
    }
}
