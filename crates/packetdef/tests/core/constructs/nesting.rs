//! Separators, and records inside records.

use std::fmt::Write;

use packetdef::ErrorKind::*;
use packetdef::prelude::*;
use packetdef::text::Codec;

use crate::support::*;

#[test]
fn any_word_is_a_header_and_it_may_stand_alone() {
    packets! {
        #[packet(header = "NsTeST")] struct Mixed { a: u8 }
        #[packet(header = "0")] struct Idle {}
    }
    #[derive(Packet, Debug, PartialEq)]
    #[packet(header = "mapout")]
    struct MapOut;
    lawful!(MapOut);
    assert_eq!(exact::<Mixed>("NsTeST 1").a, 1);
    assert_eq!(exact::<Idle>("0"), Idle {});
    assert_eq!(rewritten::<MapOut>("mapout ", "mapout"), MapOut);
    refused::<MapOut>("mapout 1", Surplus, "mapout");
}

#[test]
fn records_joined_by_a_dot_or_a_bar() {
    parts! {
        #[packet(separator = '.')] struct Buff { charge: u8, card: u16, time: u32 }
        #[packet(separator = '|')] struct Friend { id: i64, online: bool, name: String }
    }
    packets! {
        #[packet(header = "bf")] struct Bf { id: i64, buff: Buff, level: u8 }
        #[packet(header = "finit")] struct Friends { friends: Vec<Friend> }
    }
    let buff = Buff { charge: 0, card: 62, time: 300 };
    assert_eq!(exact::<Bf>("bf 7 0.62.300 92"), Bf { id: 7, buff, level: 92 });
    refused::<Bf>("bf 7 0.62 92", Missing, "bf.buff.time");
    refused::<Bf>("bf 7 0.62.300.1 92", Surplus, "bf.buff");
    let friend = |id, online, name: &str| Friend { id, online, name: name.into() };
    let friends = [friend(2, true, "A.nn"), friend(3, false, "Bob")];
    assert_eq!(exact::<Friends>("finit 2|1|A.nn 3|0|Bob").friends, friends);
}

#[test]
fn a_different_separator_per_field() {
    parts! {
        #[packet(separator = '.')] struct Quest { id: i16, step: u8, #[packet(before = '/')] goal: u8 }
        #[packet(separator = '.')] struct Place { world: u16, channel: u16, name: String }
        #[packet(separator = ':')] struct Channel { host: String, port: i32, load: i8, place: Place }
    }
    packets! {
        #[packet(header = "minfo")] struct Quests { quests: Vec<Quest> }
        #[packet(header = "NsTeST")]
        struct Channels { #[packet(end = "-1:-1:-1:10000.10000.1")] channels: Vec<Channel> }
    }
    let quests = [Quest { id: 445, step: 1, goal: 2 }, Quest { id: -1, step: 0, goal: 0 }];
    assert_eq!(exact::<Quests>("minfo 445.1/2 -1.0/0").quests, quests);
    let error = refused::<Quests>("minfo 445.1.2", Malformed, "minfo.quests[0].goal");
    assert_eq!(
        (error.expected(), error.found()),
        ("'/' and then an integer from 0 to 255", r#"".2""#)
    );

    let place = Place { world: 1, channel: 1, name: "Alpha".into() };
    let channels = [Channel { host: "192.0.2.1".into(), port: 4010, load: 0, place }];
    let line = "NsTeST 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1";
    assert_eq!(exact::<Channels>(line).channels, channels);
}

#[test]
fn pairs_flattened_in_one_token() {
    parts! { struct Pet { skin: i16, vnum: i16 } }
    packets! {
        #[packet(header = "clist")] struct Pets { #[packet(separator = '.')] pets: Vec<Pet>, end: u8 }
    }
    let pets = [(0, 683), (0, 1), (-1, -1)].map(|(skin, vnum)| Pet { skin, vnum });
    assert_eq!(exact::<Pets>("clist 0.683.0.1.-1.-1 0").pets, pets);
    refused::<Pets>("clist 0.683.0 0", Missing, "clist.pets[1].vnum");
}

#[test]
fn four_levels() {
    parts! {
        struct Effect { rank: u8, id: u8 }
        #[packet(separator = '^')] struct Details { vnum: i16, effects: Vec<Effect> }
        #[packet(separator = '|')]
        struct Offer { seller: String, #[packet(null = "")] details: Option<Details> }
    }
    packets! { #[packet(header = "rc_blist")] struct Bazaar { page: u8, offers: Vec<Offer> } }
    let effects = vec![Effect { rank: 1, id: 10 }, Effect { rank: 2, id: 26 }];
    let offers = [
        Offer { seller: "Ann".into(), details: Some(Details { vnum: 4903, effects }) },
        Offer { seller: "Bob".into(), details: None },
    ];
    assert_eq!(exact::<Bazaar>("rc_blist 0 Ann|4903^1.10^2.26 Bob|").offers, offers);
}

#[test]
fn two_numbers_with_no_separator() {
    struct Tens;
    impl Codec<Grade> for Tens {
        const EXPECTED: &'static str = "an upgrade and a rarity";

        fn read(token: &str) -> Option<Grade> {
            token.parse().ok().map(|both: u8| Grade { upgrade: both / 10, rarity: both % 10 })
        }

        fn write(grade: &Grade, token: &mut impl Write) -> std::fmt::Result {
            write!(token, "{}", u32::from(grade.upgrade) * 10 + u32::from(grade.rarity))
        }
    }
    parts! { #[packet(with = Tens)] struct Grade { upgrade: u8, rarity: u8 } }
    packets! { #[packet(header = "equip")] struct Equip { weapon: Grade, armour: Grade } }
    let (weapon, armour) = (Grade { upgrade: 10, rarity: 8 }, Grade { upgrade: 0, rarity: 5 });
    assert_eq!(exact::<Equip>("equip 108 5"), Equip { weapon: weapon.clone(), armour });
    assert_eq!(refused::<Equip>("equip x 5", Malformed, "equip.weapon").expected(), Tens::EXPECTED);
    let armour = Grade { upgrade: 0, rarity: 12 };
    unwritten(&Equip { weapon, armour }, Unwritable, "equip.armour");
}

#[test]
fn control_characters_as_separators() {
    packets! {
        #[packet(header = "NoS0575")]
        struct Login { region: u8, #[packet(before = '\x0B')] version: [u16; 4], flag: u8 }
        #[packet(header = "rbr")]
        struct Quest {
            level: u8,
            #[packet(to_end)] title: String,
            #[packet(before = '\r', to_end)] text: String,
        }
    }
    let login = Login { region: 0, version: [0, 9, 3, 3100], flag: 1 };
    assert_eq!(exact::<Login>("NoS0575 0\x0B0.9.3.3100 1"), login);
    let quest = Quest { level: 0, title: "The duel".into(), text: "Beat him.".into() };
    assert_eq!(exact::<Quest>("rbr 0 The duel\rBeat him."), quest);
    unwritten(&Quest { title: "a\rb".into(), ..quest }, Unwritable, "rbr.title");
}
