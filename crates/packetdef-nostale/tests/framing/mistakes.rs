//! What other implementations get wrong.

use encoding_rs::WINDOWS_1252;
use packetdef::framing::Framing;
use packetdef::{ErrorKind, Result};
use packetdef_nostale::framing::{CodePage, Login, World};

use crate::plain::Plain;
use crate::{WESTERN, cuts, from_client, from_server, handshake, literal};

/// The key of session 0.
const KEY: u8 = 0x40;

fn read(session: i32, counter: u16, page: CodePage, stream: &[u8]) -> Result<Vec<String>> {
    Ok(from_client(&mut World::resume(session, counter), page, [stream])?.0)
}

fn passes_both_ways(session: i32, packet: &str) {
    let (mut plain, mut theirs, mut ours) = (Plain::new(WINDOWS_1252, true), vec![], vec![]);
    plain.encode_client((session, 7), packet, &mut theirs).unwrap();
    assert_eq!(read(session, 7, WESTERN, &theirs).unwrap(), [packet]);

    let mut text = String::new();
    World::resume(session, 7).encode_client(packet, WESTERN, &mut ours).unwrap();
    assert_eq!(ours.pop(), theirs.pop());
    plain.decode_client((session, 7), &ours, &mut text).unwrap();
    assert_eq!(text, packet);
}

#[test]
fn literal_chunks_of_123_to_126_bytes_are_not_packed_ones() {
    for length in 123..=126 {
        let packet = "z".repeat(length - 2);
        let frame = literal(format!("7 {packet}").as_bytes(), KEY);
        assert_eq!(read(0, 7, WESTERN, &frame).unwrap(), [packet]);
    }
}

#[test]
fn half_byte_14_from_the_client_is_byte_ff() {
    let frame = [0x83, 0xB1, 0xE0, 0xFF].map(|byte: u8| byte.wrapping_add(KEY));
    assert_eq!(read(0, 7, CodePage::Windows1251, &frame).unwrap(), ["я"]);
}

#[test]
fn all_four_modes_are_undone() {
    [1, 65, 129, 193].into_iter().for_each(|session| passes_both_ways(session, "walk 1 2"));
}

#[test]
fn the_mode_is_two_bits_of_the_id() {
    let frame = [0x19, 0x69, 0x64, 0x99, 0x1D, 0x2F, 0x22, 0x29, 0x19, 0xA8, 0xA7, 0x0E];
    for session in [4242, 4242 % 256, 4242 + (1 << 20), 4242 - (1 << 20)] {
        assert_eq!(read(session, 101, WESTERN, &frame).unwrap(), ["walk 1 2"]);
        passes_both_ways(session, "walk 1 2");
    }
}

#[test]
fn runs_of_256_bytes_or_more_are_whole() {
    for length in [255, 256, 257, 512, 1000] {
        ["z", "1"].into_iter().for_each(|run| passes_both_ways(9, &run.repeat(length)));
    }
}

#[test]
fn a_login_reply_wraps_bytes_above_f0() {
    let mut stream = Vec::new();
    Login::encode_server("ñÿ", WESTERN, &mut stream).unwrap();
    assert_eq!(stream, [0x00, 0x0E, 0x19]);
}

#[test]
fn the_session_packet_has_a_length_and_padding() {
    let even = [0x97, 0x63, 0x50, 0x95, 0x95, 0x0E];
    let odd = [0x96, 0x63, 0x50, 0x95, 0x8F, 0x0E];
    for (frame, session) in [(even, 4242), (odd, 424)] {
        let mut world = World::default();
        from_client(&mut world, WESTERN, [&frame[..]]).unwrap();
        assert_eq!((world.session_id(), world.counter()), (Some(session), Some(101)));
    }
}

#[test]
fn session_0_is_a_session() {
    let stream = [literal(b"5 0", 0x0F), literal(b"6 ann GF 0", KEY), literal(b"7 pw", KEY)];
    let read = from_client(&mut World::default(), WESTERN, [&*stream.concat()]).unwrap();
    assert_eq!(read.1, Some(handshake(0, "ann", "pw")));
}

#[test]
fn the_counter_rises_by_one_and_wraps() {
    let after_65535 = |next: &[u8]| {
        read(0, 65535, WESTERN, &[literal(b"65535 a", KEY), literal(next, KEY)].concat())
    };
    assert_eq!(after_65535(b"0 b").unwrap(), ["a", "b"]);
    for wrong in ["1 b", "65535 b"] {
        assert_eq!(after_65535(wrong.as_bytes()).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
    for wrong in ["65536 b", "+0 b", "0b", " b", "b", ""] {
        assert_eq!(after_65535(wrong.as_bytes()).unwrap_err().kind(), ErrorKind::Malformed);
    }
}

#[test]
fn frames_and_reads_need_not_line_up() {
    for reads in cuts(&[0x02, 0xB0, 0xB4, 0xFF, 0x02, 0xB0, 0xB4, 0xFF]) {
        assert_eq!(from_server::<World>(WESTERN, reads).unwrap(), ["OK", "OK"]);
    }
}

#[test]
fn the_counter_does_not_shift_a_list() {
    let frame = literal(b"77 mtlist 2 3 10 3 11", KEY);
    assert_eq!(read(0, 77, WESTERN, &frame).unwrap(), ["mtlist 2 3 10 3 11"]);
}

#[test]
fn the_euro_sign_is_byte_80() {
    assert_eq!(read(0, 7, WESTERN, &literal(b"7 say 5\x80", KEY)).unwrap(), ["say 5€"]);
    let mut stream = Vec::new();
    World::encode_server("5€", WESTERN, &mut stream).unwrap();
    assert_eq!(stream, [2, !b'5', !0x80, 0x81, 0xE0, 0xFF]);
}
