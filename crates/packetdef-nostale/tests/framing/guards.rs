//! What is refused, and what stays unsaid.

use packetdef::ErrorKind;
use packetdef::framing::Framing;
use packetdef_nostale::framing::{CodePage, Handshake, Login, Proof, World};
use packetdef_nostale::types::Region;

use crate::{WESTERN, from_client, from_server, handshake, literal};

fn assert_unwritable(packet: &str, page: CodePage) {
    let (mut stream, mut world) = (vec![1], World::resume(9, 7));
    for result in [
        Login::encode_server(packet, page, &mut stream),
        Login.encode_client(packet, page, &mut stream),
        World::encode_server(packet, page, &mut stream),
        world.encode_client(packet, page, &mut stream),
    ] {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Unwritable, "{packet:?}");
    }
    assert_eq!((stream, world.counter()), (vec![1], Some(7)));
}

#[test]
fn a_break_is_refused_at_any_place_in_either_direction() {
    assert_unwritable("", WESTERN);
    for (before, after) in (0..40).flat_map(|before| (0..20).map(move |after| (before, after))) {
        for fault in ['\0', '\n'] {
            let packet = format!("{}{fault}{}", "a".repeat(before), "b".repeat(after));
            assert_unwritable(&packet, WESTERN);
            let decode = |text: String, key| {
                let mut frame = literal(text.as_bytes(), key);
                frame.pop();
                frame
            };
            let (client, server) = (decode(format!("7 {packet}"), 0x40), decode(packet + "\n", 0));
            let mut text = String::new();
            assert!(World::resume(0, 7).decode_client(&client, WESTERN, &mut text).is_err());
            assert!(World::decode_server(&server, WESTERN, &mut text).is_err());
        }
    }
}

#[test]
fn every_other_byte_passes_as_text() {
    for byte in (1..=255).filter(|&byte| byte != b'\n') {
        let packet = encoding_rs::WINDOWS_1252.decode(&[byte]).0.into_owned();
        let [mut a, mut b, mut c, mut d] = [const { Vec::new() }; 4];
        Login::encode_server(&packet, WESTERN, &mut a).unwrap();
        Login.encode_client(&packet, WESTERN, &mut b).unwrap();
        World::encode_server(&packet, WESTERN, &mut c).unwrap();
        World::resume(9, 7).encode_client(&packet, WESTERN, &mut d).unwrap();
        let read = [
            from_server::<Login>(WESTERN, [&*a]).unwrap(),
            from_client(&mut Login, WESTERN, [&*b]).unwrap().0,
            from_server::<World>(WESTERN, [&*c]).unwrap(),
            from_client(&mut World::resume(9, 7), WESTERN, [&*d]).unwrap().0,
        ];
        assert_eq!(read, [[packet.as_str()]; 4]);
    }
}

#[test]
fn a_character_that_the_page_lacks_is_an_error_with_its_place() {
    assert_unwritable("say я", WESTERN);
    assert_unwritable("say é", CodePage::Windows1251);
    assert_unwritable("say 🙂", CodePage::Big5);
    let error = World::encode_server("é я!", WESTERN, &mut Vec::new()).unwrap_err();
    let message = "at byte 3: expected a character of windows-1252, found one that it lacks";
    assert_eq!(error.to_string(), message);
}

#[test]
fn each_page_has_its_own_bytes() {
    for (page, text, bytes) in [
        (CodePage::default(), "œ", &b"\x9C"[..]),
        (CodePage::of_region(Region::French), "à", b"\xE0"),
        (CodePage::of_region(Region::Polish), "ż", b"\xBF"),
        (CodePage::of_region(Region::Russian), "я", b"\xFF"),
        (CodePage::of_region(Region::Turkish), "ğ", b"\xF0"),
        (CodePage::Big5, "許", b"\xB3\\"),
    ] {
        assert_eq!(from_server::<World>(page, [&*literal(bytes, 0)]).unwrap(), [text]);
        let mut stream = Vec::new();
        World::encode_server(text, page, &mut stream).unwrap();
        assert_eq!(stream[..=bytes.len()], literal(bytes, 0)[..=bytes.len()]);
    }
    assert!(from_server::<World>(CodePage::Big5, [&*literal(b"\xB3", 0)]).is_err());
}

#[test]
fn whatever_a_page_reads_it_can_write() {
    use CodePage::*;
    let bytes = (0x80..=0xFF).map(|byte| vec![byte]);
    // Among these are Big5's supplements, and the characters that it has twice.
    let pairs = [0x87, 0x88, 0x9D, 0xA2, 0xA4, 0xC8, 0xF9, 0xFE]
        .into_iter()
        .flat_map(|lead| (0x40..=0xFE).map(move |trail| vec![lead, trail]));
    for bytes in bytes.chain(pairs) {
        for page in [Windows1250, Windows1251, Windows1252, Windows1254, Big5] {
            for text in from_server::<World>(page, [&*literal(&bytes, 0)]).unwrap_or_default() {
                let written = World::encode_server(&text, page, &mut Vec::new());
                assert_eq!(written, Ok(()), "{page:?} reads {bytes:02x?} as {text}");
            }
        }
    }
}

#[test]
fn each_form_of_handshake_arrives_as_one_value() {
    let dac = Handshake { session_id: 77, account: "ann".into(), proof: Proof::Dac { slot: 2 } };
    for sent in [dac, handshake(4242, "zoé", "made up"), handshake(-1, "ann", "")] {
        let (mut client, mut stream) = (World::default(), Vec::new());
        assert!(client.encode_client("early", WESTERN, &mut stream).is_err());
        client.encode_handshake(&sent, WESTERN, &mut stream).unwrap();
        assert!(client.encode_handshake(&sent, WESTERN, &mut stream).is_err());
        client.encode_client("select 1", WESTERN, &mut stream).unwrap();
        let read = from_client(&mut World::default(), WESTERN, [&*stream]).unwrap();
        assert_eq!(read, (vec!["select 1".into()], Some(sent)));
    }
}

#[test]
fn a_handshake_that_would_change_is_not_begun() {
    let faulty = [("a b", "x"), ("", "x"), ("DAC", "x"), ("a\n", "x"), ("a", "x\n"), ("a", "я")];
    for (account, password) in faulty {
        let (mut client, mut stream) = (World::default(), Vec::new());
        let sent = handshake(9, account, password);
        assert!(client.encode_handshake(&sent, WESTERN, &mut stream).is_err(), "{account:?}");
        assert_eq!((stream.len(), client.session_id()), (0, None));
    }
}

#[test]
fn no_error_or_debug_quotes_the_stream() {
    let session = literal(b"5 4096", 0x0F);
    let mut said = format!("{:?}", handshake(4096, "ann", "hunter"));
    for line in ["hunter", "4096 hunter", "6 DAC ann hunter", "6 hunter\n", "6  hunter"] {
        let mut world = World::default();
        let reads = [&*session, &literal(line.as_bytes(), 0x40)];
        said += &format!("{:?} {world:?}", from_client(&mut world, WESTERN, reads).unwrap_err());
    }
    let first = literal(b"5 hunter", 0x0F);
    said += &from_client(&mut World::default(), WESTERN, [&*first]).unwrap_err().to_string();
    assert!(!said.contains("hunter") && !said.contains("4096"), "{said}");
}
