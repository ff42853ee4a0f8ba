//! Frames that noscrypto 0.2.0 made from made-up text.

use packetdef::framing::Framing;
use packetdef_nostale::framing::{Login, World};

use crate::{WESTERN, cuts, from_client, from_server};

struct Vector {
    session: i32,
    /// In Windows-1252, which has a character for every byte, and with no final LF.
    text: String,
    wire: Vec<u8>,
}

impl Vector {
    fn counted(&self) -> (u16, &str) {
        let (counter, packet) = self.text.split_once(' ').unwrap();
        (counter.parse().unwrap(), packet)
    }
}

fn vectors(stream: &str, count: usize) -> Vec<Vector> {
    let vectors: Vec<_> = include_str!("cipher_vectors.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
        .filter(|vector| vector["stream"] == stream)
        .map(|vector| {
            let bytes = |key: &str| hex::decode(vector[key].as_str().unwrap()).unwrap();
            let plain = bytes("plain_hex");
            let plain = plain.strip_suffix(b"\n").unwrap_or(&plain);
            Vector {
                session: vector["session"].as_i64().unwrap().try_into().unwrap(),
                text: encoding_rs::WINDOWS_1252.decode_without_bom_handling(plain).0.into(),
                wire: bytes("wire_hex"),
            }
        })
        .collect();
    assert_eq!(vectors.len(), count);
    vectors
}

/// Reads each vector and the next two as one stream, cut at every byte.
fn check_joined(vectors: &[Vector], read: impl Fn([&[u8]; 2]) -> Vec<String>) {
    for group in (1..=3).flat_map(|size| vectors.windows(size)) {
        let stream: Vec<u8> = group.iter().flat_map(|vector| vector.wire.clone()).collect();
        let texts: Vec<_> = group.iter().map(|vector| vector.text.as_str()).collect();
        cuts(&stream).for_each(|reads| assert_eq!(read(reads), texts));
    }
}

#[test]
fn login_client() {
    let vectors = vectors("login-client", 13);
    check_joined(&vectors, |reads| from_client(&mut Login, WESTERN, reads).unwrap().0);
    for Vector { text, wire, .. } in vectors {
        let mut stream = Vec::new();
        Login.encode_client(&text, WESTERN, &mut stream).unwrap();
        assert_eq!(stream, wire);
    }
}

#[test]
fn login_server() {
    let vectors = vectors("login-server", 14);
    check_joined(&vectors, |reads| from_server::<Login>(WESTERN, reads).unwrap());
    for Vector { text, wire, .. } in vectors {
        let mut stream = Vec::new();
        Login::encode_server(&text, WESTERN, &mut stream).unwrap();
        assert_eq!(stream, wire);
    }
}

#[test]
fn world_server() {
    let read = |reads: [&[u8]; 2]| from_server::<World>(WESTERN, reads).unwrap();
    check_joined(&vectors("world-server", 43), read);
}

#[test]
fn world_client_between_two_other_frames() {
    for vector in vectors("world-client", 113) {
        let (counter, packet) = vector.counted();
        let world = |step| World::resume(vector.session, counter.wrapping_add_signed(step));
        let mut stream = Vec::new();
        world(-1).encode_client("before", WESTERN, &mut stream).unwrap();
        stream.extend(&vector.wire);
        world(1).encode_client("after", WESTERN, &mut stream).unwrap();
        for reads in cuts(&stream) {
            let (packets, _) = from_client(&mut world(-1), WESTERN, reads).unwrap();
            assert_eq!(packets, ["before", packet, "after"]);
        }
    }
}

#[test]
fn world_session_with_keyed_frames_in_the_same_read() {
    for vector in vectors("world-session", 19) {
        let mut client = World::resume(vector.session, vector.counted().0.wrapping_add(1));
        let mut stream = vector.wire.clone();
        for line in ["ann GF 0", "made up", "select 1"] {
            client.encode_client(line, WESTERN, &mut stream).unwrap();
        }
        let handshake = crate::handshake(vector.session, "ann", "made up");
        for reads in cuts(&stream) {
            let read = from_client(&mut World::default(), WESTERN, reads).unwrap();
            assert_eq!(read, (vec!["select 1".into()], Some(handshake.clone())));
        }
    }
}
