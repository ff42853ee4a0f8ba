//! Sessions and rooms, used from outside their handlers.

use std::cell::Cell;
use std::convert::Infallible;

use packetdef::framing::{Boundary, Framing, Lines};
use packetdef::{Error, ErrorKind};
use packetdef_net::SendError;

use crate::game::*;

#[tokio::test(start_paused = true)]
async fn a_session_works_from_another_thread_and_reports_its_end() {
    let server = serve(router());
    let mut client = server.connect();
    settle().await;
    let session = session(&server, 0);
    std::thread::scope(|scope| drop(scope.spawn(|| session.send(&Ping { number: 7 }).unwrap())));
    assert_eq!(client.receive_raw().await.unwrap(), Some("ping 7"));
    session.close();
    assert_eq!(session.send_raw("late"), Err(SendError::Closed));
    assert!(rest(&mut client).await.is_empty());
    assert!(!server.app().room.join(&session, 0) && server.app().room.is_empty());
}

#[tokio::test(start_paused = true)]
async fn no_text_breaks_a_frame() {
    let server = serve(router());
    let client = server.connect();
    settle().await;
    for line in ["a\nb", "a\n", "a\r", ""] {
        assert!(matches!(session(&server, 0).send_raw(line), Err(SendError::Unwritable(_))));
        assert!(server.app().room.broadcast_raw_if(line, |_, _| true).is_err());
    }
    assert!(session(&server, 0).send(&Say { text: "a\n$ban 1" }).is_err());
    assert_eq!(play(client, &["ping 1"]).await, ["ping 1"]);
}

#[tokio::test(start_paused = true)]
async fn a_broadcast_reaches_all_or_all_but_one_or_those_picked() {
    let server = serve(router());
    let [first, second, third] = [(); 3].map(|()| server.connect());
    settle().await;
    let (room, id) = (server.app().room.clone(), session(&server, 0).id());
    let timer = tokio::spawn(async move {
        assert_eq!(room.broadcast(&Ping { number: 1 }), Ok(3));
        assert_eq!(room.broadcast_except(id, &Ping { number: 2 }), Ok(2));
        assert_eq!(room.broadcast_if(&Ping { number: 3 }, |_, &seat| seat == 2), Ok(1));
        room.update(id, |seat| *seat = 9);
        assert_eq!(room.find(|&seat| seat == 9).unwrap().id(), id);
        assert_eq!(room.leave(id), Some(9));
        assert_eq!(room.broadcast(&Ping { number: 4 }), Ok(2));
    });
    timer.await.unwrap();
    assert_eq!(play(first, &[]).await, ["ping 1"]);
    assert_eq!(play(second, &[]).await, ["ping 1", "ping 2", "ping 4"]);
    assert_eq!(play(third, &[]).await, ["ping 1", "ping 2", "ping 3", "ping 4"]);
    assert!(server.app().room.is_empty());
}

thread_local!(static ENCODINGS: Cell<u32> = const { Cell::new(0) });

/// Lines that count their encodings, in a charset that says whether it is only ASCII.
#[derive(Default)]
struct Counted;

impl Framing for Counted {
    type Payload = str;
    type Charset = bool;
    type Handshake = Infallible;
    const SERVER_BOUNDARY: Boundary = Lines::SERVER_BOUNDARY;

    fn encode_server(
        packet: &str,
        only_ascii: bool,
        stream: &mut Vec<u8>,
    ) -> packetdef::Result<()> {
        ENCODINGS.set(ENCODINGS.get() + 1);
        if only_ascii && !packet.is_ascii() {
            return Err(Error::new(ErrorKind::Unwritable, "ASCII", "other text"));
        }
        Lines::encode_server(packet, (), stream)
    }
    fn decode_server(frame: &[u8], _: bool, packet: &mut String) -> packetdef::Result<()> {
        Lines::decode_server(frame, (), packet)
    }
    fn encode_handshake(
        &mut self,
        never: &Infallible,
        _: bool,
        _: &mut Vec<u8>,
    ) -> packetdef::Result<()> {
        match *never {}
    }
}

#[tokio::test(start_paused = true)]
async fn a_broadcast_is_encoded_once_per_charset_and_reaches_those_that_hold_it() {
    let server = serve(journal::<Counted>());
    let mut clients = [(); 4].map(|()| server.connect());
    settle().await;
    let narrow = [0, 2].map(|index| session(&server, index));
    narrow.iter().for_each(|session| session.set_charset(true));
    assert_eq!(server.app().room.broadcast(&Say { text: "tea" }), Ok(4));
    let error = server.app().room.broadcast(&Say { text: "thé" }).unwrap_err();
    assert_eq!((error.delivered, error.missed), (2, narrow.map(|session| session.id()).to_vec()));
    assert_eq!(ENCODINGS.get(), 4);
    server.shutdown().await;
    assert_eq!(rest(&mut clients[2]).await, ["say tea"]);
    assert_eq!(rest(&mut clients[3]).await, ["say tea", "say thé"]);
}
