//! Seeded packets and rubbish, against the plain version.

use encoding_rs::{BIG5, WINDOWS_1252};
use fastrand::Rng;
use packetdef::framing::Framing;
use packetdef_nostale::framing::{CodePage, Login, World};

use crate::plain::Plain;
use crate::{WESTERN, from_client, from_server};

fn packet(rng: &mut Rng) -> String {
    let mut packet = String::new();
    for _ in 0..rng.usize(1..6) {
        let alphabets = ["0123456789 -.", "abcXYZ^#\r\x0B", "a1 ", "ÿé€1"];
        let alphabet: Vec<char> = rng.choice(alphabets).unwrap().chars().collect();
        let longest = rng.choice([3, 20, 20, 300]).unwrap();
        packet.extend((0..rng.usize(1..longest)).map(|_| alphabet[rng.usize(..alphabet.len())]));
    }
    packet
}

#[test]
fn every_key_agrees_with_the_plain_version() {
    let (mut rng, mut text) = (Rng::with_seed(5), String::new());
    for session in (0..256).flat_map(|key| (0..12).map(move |high| high << 8 | key)) {
        let (packet, counter) = (packet(&mut rng), rng.u16(..) >> rng.u32(..16));
        let mut plain = Plain::new(WINDOWS_1252, rng.bool());
        let world = || World::resume(session, counter);
        let [mut a, mut b, mut c, mut d] = [const { Vec::new() }; 4];

        plain.encode_client((session, counter), &packet, &mut a).unwrap();
        assert_eq!(from_client(&mut world(), WESTERN, [&*a]).unwrap().0, [&*packet]);
        world().encode_client(&packet, WESTERN, &mut b).unwrap();
        assert_eq!(from_client(&mut world(), WESTERN, [&*b]).unwrap().0, [&*packet]);
        plain.decode_client((session, counter), &b[..b.len() - 1], &mut text).unwrap();
        assert_eq!(text, packet);

        plain.encode_server(&packet, &mut c).unwrap();
        assert_eq!(from_server::<World>(WESTERN, [&*c]).unwrap(), [&*packet]);
        World::encode_server(&packet, WESTERN, &mut d).unwrap();
        plain.decode_server(&d[..d.len() - 1], &mut text).unwrap();
        assert_eq!(text, packet);
    }
}

#[test]
fn rubbish_gets_the_verdict_of_the_plain_version() {
    let (mut rng, mut ours, mut theirs) = (Rng::with_seed(6), String::new(), String::new());
    for _ in 0..20_000 {
        let (page, encoding) =
            rng.choice([(WESTERN, WINDOWS_1252), (CodePage::Big5, BIG5)]).unwrap();
        let (mut plain, mut frame) = (Plain::new(WINDOWS_1252, true), Vec::new());
        let session = rng.i32(..);
        match rng.u8(..3) {
            0 => plain.encode_server(&packet(&mut rng), &mut frame).unwrap(),
            1 => plain.encode_client((session, 7), &packet(&mut rng), &mut frame).unwrap(),
            _ => frame.extend((0..rng.usize(1..40)).map(|_| rng.u8(..))),
        }
        let at = rng.usize(..frame.len());
        frame[at] = rng.u8(..);
        frame.pop();
        plain.encoding = encoding;

        assert_eq!(
            World::decode_server(&frame, page, &mut ours).ok().map(|_| &ours),
            plain.decode_server(&frame, &mut theirs).map(|_| &theirs),
        );
        assert_eq!(
            World::resume(session, 7).decode_client(&frame, page, &mut ours).ok().map(|_| &ours),
            plain.decode_client((session, 7), &frame, &mut theirs).map(|_| &theirs),
        );
        _ = World::default().decode_client(&frame, page, &mut ours);
        _ = Login.decode_client(&frame, page, &mut ours);
        _ = Login::decode_server(&frame, page, &mut ours);
        assert!(!ours.contains(['\0', '\n']));
    }
}

#[test]
fn every_counter_is_written_as_the_game_writes_it() {
    let (mut plain, mut world) = (Plain::new(WINDOWS_1252, true), World::resume(4242, 0));
    for counter in (0..=u16::MAX).chain([0]) {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        world.encode_client("x", WESTERN, &mut ours).unwrap();
        plain.encode_client((4242, counter), "x", &mut theirs).unwrap();
        assert_eq!(ours, theirs);
    }
}
