//! The world framing beside a plain version that goes one byte at a time.

#[path = "../tests/framing/plain.rs"]
mod plain;

use std::hint::black_box;

use encoding_rs::WINDOWS_1252;
use fastrand::Rng;
use packetdef::framing::{Boundary, Framing};
use packetdef_bench::Race;
use packetdef_nostale::framing::{CodePage, World};
use plain::Plain;

const PACKETS: usize = 20_000;
const SESSION: i32 = 4242;
const PAGE: CodePage = CodePage::Windows1252;

/// Each shape with its share in a hundred. A `%` stands for a number of one to four digits.
const SERVER: &[(usize, &str)] = &[
    (55, "mv 3 % % % 5"),
    (12, "su 1 % 3 % % 8 11 % % % 1 % % 0 % %"),
    (8, "st 3 % % 0 100 100 % %"),
    (7, "eff 1 % %"),
    (5, "cond 1 % 0 0 12"),
    (5, "in 3 % % % % 2 100 100 0 0 0 -1 1 0 -1 - 0 -1 0 0 0 0 0 0 0 0"),
    (3, "in 1 Ann - % % % 2 0 1 0 9 3 %.%.%.%.-1.%.-1.-1 100 100 0 -1 0 0 0 0 % % -1 - % 0 0 0 %"),
    (2, "say 1 % 0 anyone for a raid on channel %?"),
    (1, "say 1 % 0 à bientôt, je reviens dans % minutes"),
    (
        2,
        "inv 0 0.%.0.0.% 1.%.5.7.% 2.%.0.0.% 3.%.6.8.% 4.%.0.0.% 5.%.0.0.% 6.%.2.1.% 7.%.0.0.% \
         8.%.0.0.% 9.%.7.9.% 10.%.0.0.% 11.%.0.0.% 12.%.0.0.% 13.%.4.4.% 14.%.0.0.% 15.%.0.0.%",
    ),
];
const CLIENT: &[(usize, &str)] = &[
    (50, "walk % % 1 12"),
    (20, "ncif 3 %"),
    (15, "u_s 0 3 %"),
    (6, "ptctl % 3 % % % % % % % % % 0"),
    (4, "pulse % 0"),
    (3, "say selling a sword and % seeds, whisper me if you want them, or come to the square"),
    (1, "say à bientôt, je reviens dans % minutes"),
    (1, "c_blist  0 0 0 0 0 0 0 0 40 % % % % % % % % % % % % % % % % % % % % % % % % % % % % % %"),
];

fn mix(shapes: &[(usize, &str)]) -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    let deck: Vec<_> = shapes.iter().flat_map(|&(share, shape)| vec![shape; share]).collect();
    let packet = |_| {
        let mut parts = deck[rng.usize(..deck.len())].split('%');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            let below = 10_u32.pow(rng.u32(1..=4));
            format!("{text}{}{part}", rng.u32(..below))
        })
    };
    (0..PACKETS).map(packet).collect()
}

/// A contender that encodes every packet, with its counter, into a reused buffer.
fn encoding<'a>(
    packets: &'a [String],
    mut encode: impl FnMut(u16, &str, &mut Vec<u8>) + 'a,
) -> impl FnMut() + 'a {
    let mut stream = Vec::new();
    move || {
        stream.clear();
        (0..).zip(packets).for_each(|(counter, packet)| encode(counter, packet, &mut stream));
        black_box(&stream);
    }
}

/// A contender that decodes every frame, having first shown that it gives `packets`.
fn decoding<'a>(
    frames: &'a [&[u8]],
    packets: &[String],
    mut decode: impl FnMut(u16, &[u8], &mut String) + 'a,
) -> impl FnMut() + 'a {
    let mut packet = String::new();
    assert_eq!(frames.len(), packets.len());
    for ((counter, frame), expected) in (0..).zip(frames).zip(packets) {
        decode(counter, frame, &mut packet);
        assert_eq!(&packet, expected);
    }
    move || {
        for (counter, frame) in (0..).zip(frames) {
            decode(counter, frame, &mut packet);
            black_box(&packet);
        }
    }
}

fn frames(stream: &[u8], boundary: Boundary) -> Vec<&[u8]> {
    let Boundary::Byte(end) = boundary else { unreachable!("a byte ends a world frame") };
    stream[..stream.len() - 1].split(|&byte| byte == end).collect()
}

fn main() {
    let plain = |packs| Plain::new(WINDOWS_1252, packs);
    let session = black_box(SESSION);
    let world = |counter| World::resume(session, counter);
    let (server, client) = (mix(SERVER), mix(CLIENT));

    let plain_server = |mut plain: Plain| {
        move |_, packet: &str, stream: &mut Vec<u8>| plain.encode_server(packet, stream).unwrap()
    };
    let plain_client = |mut plain: Plain| {
        move |counter, packet: &str, stream: &mut Vec<u8>| {
            plain.encode_client((session, counter), packet, stream).unwrap()
        }
    };
    // What is decoded is packed as the game packs it.
    let (mut from_server, mut from_client) = (Vec::new(), Vec::new());
    for (counter, (server, client)) in (0..).zip(server.iter().zip(&client)) {
        plain_server(plain(true))(counter, server, &mut from_server);
        plain_client(plain(true))(counter, client, &mut from_client);
    }
    let from_server = frames(&from_server, World::SERVER_BOUNDARY);
    let from_client = frames(&from_client, world(0).client_boundary());
    let (mut server_reader, mut client_reader) = (plain(true), plain(true));

    let races = [
        Race::new("encode, server", PACKETS)
            .contender("plain, literal", encoding(&server, plain_server(plain(false))))
            .contender("plain, packing", encoding(&server, plain_server(plain(true))))
            .contender(
                "packetdef",
                encoding(&server, |_, packet, stream| {
                    World::encode_server(packet, PAGE, stream).unwrap()
                }),
            ),
        Race::new("encode, client", PACKETS)
            .contender("plain, literal", encoding(&client, plain_client(plain(false))))
            .contender("plain, packing", encoding(&client, plain_client(plain(true))))
            .contender(
                "packetdef",
                encoding(&client, |counter, packet, stream| {
                    world(counter).encode_client(packet, PAGE, stream).unwrap()
                }),
            ),
        Race::new("decode, server", PACKETS)
            .contender(
                "plain",
                decoding(&from_server, &server, |_, frame, packet| {
                    server_reader.decode_server(frame, packet).unwrap()
                }),
            )
            .contender(
                "packetdef",
                decoding(&from_server, &server, |_, frame, packet| {
                    World::decode_server(frame, PAGE, packet).unwrap()
                }),
            ),
        Race::new("decode, client", PACKETS)
            .contender(
                "plain",
                decoding(&from_client, &client, |counter, frame, packet| {
                    client_reader.decode_client((session, counter), frame, packet).unwrap()
                }),
            )
            .contender(
                "packetdef",
                decoding(&from_client, &client, |counter, frame, packet| {
                    world(counter).decode_client(frame, PAGE, packet).unwrap();
                }),
            ),
    ];
    races.into_iter().for_each(|race| println!("{}", race.run()));
}
