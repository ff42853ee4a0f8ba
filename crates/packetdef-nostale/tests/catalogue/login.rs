//! Logging in, choosing a character and whispering.

use packetdef::prelude::*;
use packetdef_nostale::client::{ClientVersion, Idle, LoginClient, NoS0575, NoS0577, Whisper};
use packetdef_nostale::server::{Clinit, Clist, ClistPet, NsTeST, WorldChannel};
use packetdef_nostale::types::*;
use packetdef_nostale::{Client, Server};

#[test]
fn debug_hides_passwords_and_tokens() {
    for line in [
        "NoS0575 1 ann HUSH 00A1B2C3\x0B0.9.3.3086",
        "NoS0577 HUSH  NONE 00A1B2C3 0\x0B0.9.3.3100 0 AB",
        "Char_DEL 0 HUSH",
    ] {
        let packet = Client::from_text(line).unwrap();
        assert!(!format!("{packet:?} {packet:#?}").contains("HUSH"), "{line}");
        assert_eq!(packet.to_text().unwrap(), line);
    }
}

#[test]
fn a_built_login_reads_back() {
    let version = ClientVersion::new(0, 9, 3, 3100);
    let client = LoginClient::new(Region::French, version);
    let line = NoS0575::new("ann", "C0FFEE", client.clone()).to_text().unwrap();
    let login = NoS0575::from_text(&line).unwrap();
    assert_eq!((login.account.as_str(), login.password.expose()), ("ann", "C0FFEE"));
    assert_eq!(login.client.region(), Some(Region::French));
    assert_eq!(login.client.build().version, version);
    let line = NoS0577::new("C0FFEE", client).to_text().unwrap();
    assert!(line.starts_with("NoS0577 C0FFEE  NONE 00000000 2\x0B0.9.3.3100 0 "), "{line}");
    assert_eq!(Client::from_text("0").unwrap(), Client::Idle(Idle));
}

#[test]
fn both_layouts_of_the_channel_list_keep_their_channels() {
    let channels = vec![WorldChannel::new("192.0.2.1", 4010, 1, 1, "Alpha")];
    let end = "42 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1";
    let padding = "-99 0 ".repeat(60);
    for (line, built) in [
        (format!("NsTeST ann {end}"), NsTeST::plain("ann", 42, channels.clone())),
        (
            format!("NsTeST  1 ann 2 {padding}{end}"),
            NsTeST::regional(Region::German, "ann", 42, channels.clone()),
        ),
    ] {
        let read = NsTeST::from_text(&line).unwrap();
        assert_eq!((read.account(), read.ticket().session), (Some("ann"), 42));
        assert_eq!(read.ticket().channels, channels);
        assert_eq!(built.to_text().unwrap(), line);
    }
    assert!(NsTeST::from_text("NsTeST ann 42 192.0.2.1:4010:0:1.1.Alpha").is_err());
}

#[test]
fn the_session_id_is_the_token_before_the_channels_in_every_layout() {
    let channels = vec![WorldChannel::new("192.0.2.1", 4010, 1, 1, "Alpha")];
    let built = NsTeST::regional(Region::English, "ann", 42, channels.clone()).to_text().unwrap();
    assert_eq!(built.split(' ').nth(125), Some("42"));
    let mut starts = vec!["NsTeST".to_owned(), "NsTeST 7".to_owned()];
    for lead in ["NsTeST  0 ann", "NsTeST 0 77", "NsTeST  0 ann 2"] {
        let pairs = |count: usize| format!("{lead} 2 1{}", " -99 0".repeat(count - 1));
        starts.extend([lead.to_owned(), pairs(36), pairs(60), pairs(60) + " 0", pairs(63)]);
    }
    for start in starts {
        let line = format!("{start} 42 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1");
        let read = NsTeST::from_text(&line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!((read.ticket().session, &read.ticket().channels), (42, &channels), "{line}");
        assert!(read.to_text().unwrap().split_whitespace().eq(line.split_whitespace()));
    }
}

#[test]
fn a_character_list_is_read_in_each_era() {
    let pets = ["-1"; 26].join(".");
    let line = format!("clist 0 Ann 0 0 1 7 0 2 9 1 -1.2.3 8  1 1 {pets} 0 0");
    let ann = Clist::from_text(&line).unwrap();
    assert_eq!((ann.level, ann.hero_level(), ann.details().job_level), (9, Some(1), 8));
    assert_eq!(ann.details().equipment, [None, Some(ItemVnum(2)), Some(ItemVnum(3))]);
    assert_eq!(ann.details().pets.slots[..], [None; 26]);
    assert_eq!(ann.to_text().unwrap(), line);

    let old = Clist::from_text("clist 0 Ann 0 0 1 7 0 2 9 -1.2.3 8  1 1 -1.4.333 0 0").unwrap();
    assert_eq!((old.level, old.hero_level(), old.details().job_level), (9, None, 8));
    assert_eq!(
        old.details().pets.slots[..],
        [None, Some(ClistPet { skin: 4, vnum: NpcVnum(333) })]
    );
    assert!(Clist::from_text("clist 0 Ann 0 0 1 7 0 2 9 1 -1.2.3 8  1 1 -1.4 0 0").is_err());
}

#[test]
fn a_built_character_reads_back() {
    let body = Appearance {
        gender: Gender::Female,
        hair_style: HairStyle::B,
        hair_colour: 9,
        class: Class::Archer,
    };
    let mut ann = Clist::new(1, "Ann", body, 15);
    ann.details_mut().equipment[1] = Some(ItemVnum(12));
    let line = ann.to_text().unwrap();
    assert!(line.starts_with("clist 1 Ann 0 1 1 9 0 2 15 0 -1.12.-1."), "{line}");
    assert_eq!(Server::from_text(&line).unwrap(), Server::from(ann));
}

#[test]
fn a_ranking_has_one_record_in_each_token() {
    let ranking = Clinit::from_text("clinit 7|90|0|12|Ann 8|80|5|Bob").unwrap();
    let read: Vec<_> = (ranking.characters.iter())
        .map(|one| (one.id.0, one.level, one.score(), one.name()))
        .collect();
    assert_eq!(read, [(7, 90, 12, "Ann"), (8, 80, 5, "Bob")]);
}

#[test]
fn a_whisper_keeps_its_brackets() {
    let whisper = Whisper::from_text("/Bob see you (soon)").unwrap();
    assert_eq!(whisper.message, "Bob see you (soon)");
    assert_eq!((whisper.recipient(), whisper.text()), ("Bob", "see you (soon)"));
    assert_eq!(Whisper::new("Bob", "see you (soon)"), Some(whisper));
    assert_eq!(Whisper::new("Bob Ann", "hi"), None);
}

#[test]
fn a_name_of_digits_keeps_its_spelling_in_a_message() {
    let Server::Infoi2(info) = Server::from_text("infoi2 716 1 007 7").unwrap() else { panic!() };
    assert_eq!(info.message.values(), [MessageArgument::Word { text: "007".into() }, 7.into()]);
}

#[test]
fn the_server_does_not_claim_the_lines_of_a_client() {
    for line in ["guri 5 1 42 60 3", "guri 2", "npc_req 2 2200", "qset 1 0 3 1 5", "hero Hi all"] {
        assert!(Server::from_text(line).is_err() && Client::from_text(line).is_ok(), "{line}");
    }
}
