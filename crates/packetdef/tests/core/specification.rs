//! Every example of the Packet-Definition specification, and those of OpenNos' own tests.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "walk")]
pub struct Walk {
    #[packet(index = 0)]
    pub x: i16,
    #[packet(index = 1)]
    pub y: i16,
    #[packet(index = 2)]
    pub checksum: u8,
    #[packet(index = 3)]
    pub speed: u8,
}

pub const WALK: Walk = Walk { x: 3, y: 115, checksum: 1, speed: 11 };

#[test]
fn header_and_indexes() {
    lawful!(Walk);
    assert_eq!(exact::<Walk>("walk 22 10 1 2"), Walk { x: 22, y: 10, checksum: 1, speed: 2 });
    assert_eq!(exact::<Walk>("walk 3 115 1 11"), WALK);
    assert_eq!(refused::<Walk>("walk 3a0 115 1 11", Malformed, "walk.x").offset(), 5);
}

#[test]
fn bytes_and_nullable_bytes() {
    packets! { #[packet(header = "t")] struct T { plain: u8, nullable: Option<u8> } }
    assert_eq!(exact::<T>("t 0 -1"), T { plain: 0, nullable: None });
    assert_eq!(exact::<T>("t 255 255"), T { plain: 255, nullable: Some(255) });
    refused::<T>("t -1 0", OutOfRange, "t.plain");
    refused::<T>("t 256 0", OutOfRange, "t.plain");
    refused::<T>("t 0 -2", OutOfRange, "t.nullable");
    refused::<T>("t 0 -", Malformed, "t.nullable");
}

#[test]
fn an_enum_is_its_number_and_a_bool_is_0_or_1() {
    parts! { #[repr(u8)] enum CharacterOption { Trade = 1, Whisper = 4 } }
    packets! { #[packet(header = "gop")] struct Set { option: CharacterOption, is_admin: bool } }
    assert_eq!(exact::<Set>("gop 4 1"), Set { option: CharacterOption::Whisper, is_admin: true });
    assert_eq!(exact::<Set>("gop 1 0"), Set { option: CharacterOption::Trade, is_admin: false });
}

#[test]
fn a_sub_packet_stands_in_place() {
    packets! {
        #[packet(header = "packetheader")]
        struct Outer { lead: Lead, #[packet(index = 1)] walk: Walk, none: Option<u8>, b: u8, c: u8 }
        #[packet(header = "packetheader")]
        struct Sparse { #[packet(index = 4)] walk: Walk, #[packet(index = 6)] b: u8, c: u8 }
    }
    parts! { struct Lead { a: u8, b: u8, c: u8, d: u8 } }
    let line = "packetheader 1 2 3 4 3 115 1 11 -1 2 1";
    let lead = Lead { a: 1, b: 2, c: 3, d: 4 };
    assert_eq!(exact::<Outer>(line), Outer { lead, walk: WALK, none: None, b: 2, c: 1 });
    let sparse = rewritten::<Sparse>(line, "packetheader 0 0 0 0 3 115 1 11 0 2 1");
    assert_eq!(sparse, Sparse { walk: WALK, b: 2, c: 1 });
}

#[test]
fn a_list_of_sub_packets() {
    packets! {
        #[packet(header = "sub_equipment")]
        struct Item { slot: u8, vnum: i16, rarity: i8, upgrade: u8, rune: u8 }
        #[packet(header = "equip")] struct Equip { weapon: u8, armour: u8, items: Vec<Item> }
    }
    let equip = |items: &[(u8, i16, i8)]| {
        let item = |&(slot, vnum, rarity)| Item { slot, vnum, rarity, upgrade: 0, rune: 0 };
        Equip { weapon: 5, armour: 0, items: items.iter().map(item).collect() }
    };
    assert_eq!(
        exact::<Equip>(
            "equip 5 0 0.4903.5.0.0 2.340.0.0.0 3.340.0.0.0 4.340.0.0.0 5.340.0.0.0 6.340.0.0.0 7.340.0.0.0"
        ),
        equip(&[
            (0, 4903, 5),
            (2, 340, 0),
            (3, 340, 0),
            (4, 340, 0),
            (5, 340, 0),
            (6, 340, 0),
            (7, 340, 0)
        ])
    );
    assert_eq!(
        exact::<Equip>(
            "equip 5 0 0.4903.5.0.0 2.340.0.0.0 3.720.0.0.0 5.4912.6.0.0 9.227.0.0.0 10.803.0.0.0 11.347.0.0.0 13.4146.0.0.0 14.4138.0.0.0"
        ),
        equip(&[
            (0, 4903, 5),
            (2, 340, 0),
            (3, 720, 0),
            (5, 4912, 6),
            (9, 227, 0),
            (10, 803, 0),
            (11, 347, 0),
            (13, 4146, 0),
            (14, 4138, 0)
        ])
    );
}

#[test]
fn a_list_of_nullable_numbers() {
    parts! {
        struct Look { direction: u8, authority: u8, gender: u8, hair: u8, colour: u8, class: u8 }
        struct State {
            hp: u8, mp: u8, sitting: bool, group: Option<i64>,
            #[packet(separator = ' ')] fairy: [u8; 8],
            family: Option<i64>, family_name: Option<String>, icon: u8,
            #[packet(index = 12)] level: u8,
            #[packet(index = 16)] size: u8,
            hero_level: u8,
        }
    }
    packets! {
        #[packet(header = "in")]
        struct In {
            entity: u8, name: String, title: Option<String>, id: i64, x: i16, y: i16, look: Look,
            equipment: Vec<Option<i16>>,
            #[packet(optional)] state: Option<State>,
        }
        #[packet(header = "in")]
        struct Worn { #[packet(index = 12)] equipment: Vec<Option<i16>> }
    }
    let line = "in 1 Character - 1 80 116 0 2 1 0 3 0 -1.12.1.8.-1.-1.-1.-1.-1";
    let equipment = vec![None, Some(12), Some(1), Some(8), None, None, None, None, None];
    assert_eq!(Worn::from_text(line).unwrap().equipment, equipment);
    let look = Look { direction: 0, authority: 2, gender: 1, hair: 0, colour: 3, class: 0 };
    let name = "Character".into();
    let short =
        In { entity: 1, name, title: None, id: 1, x: 80, y: 116, look, equipment, state: None };
    assert_eq!(exact::<In>(line), short);

    let line = "in 1 ImACharacter - 1 80 116 0 2 1 0 3 0 -1.12.1.8.-1.-1.-1.-1.-1 100 100 0 -1 0 0 0 0 0 0 0 0 -1 - 1 0 0 0 0 1 0 0 0 10 0";
    let state = Some(State {
        hp: 100,
        mp: 100,
        sitting: false,
        group: None,
        fairy: [0; 8],
        family: None,
        family_name: None,
        icon: 1,
        level: 1,
        size: 10,
        hero_level: 0,
    });
    assert_eq!(exact::<In>(line), In { name: "ImACharacter".into(), state, ..short });
}

#[test]
fn a_counted_list_joined_by_spaces() {
    parts! { struct Target { entity: u8, id: i64 } }
    packets! {
        #[packet(header = "mtlist")]
        struct Targets { #[packet(counted, item_separator = ' ')] targets: Vec<Target> }
    }
    let line = "mtlist 30 3 1698 3 1703 3 1861 3 1865 3 1870 3 1873 3 1874 3 1879 3 1880 3 1882 3 1885 3 1887 3 1890 3 1896 3 1900 3 1901 3 1904 3 1908 3 1915 3 1916 3 1919 3 1923 3 1925 3 1931 3 1934 3 1935 3 1937 3 1941 3 1942 3 1946";
    let ids = [
        1698, 1703, 1861, 1865, 1870, 1873, 1874, 1879, 1880, 1882, 1885, 1887, 1890, 1896, 1900,
        1901, 1904, 1908, 1915, 1916, 1919, 1923, 1925, 1931, 1934, 1935, 1937, 1941, 1942, 1946,
    ];
    assert_eq!(exact::<Targets>(line).targets, ids.map(|id| Target { entity: 3, id }));
}

#[test]
fn return_packets_generics_and_text_to_the_end() {
    #[derive(Packet, Debug, PartialEq)]
    #[packet(header = "dlg")]
    struct Dialog<Y, N> {
        #[packet(return_packet)]
        yes: Y,
        #[packet(return_packet)]
        no: N,
        #[packet(to_end)]
        question: String,
    }
    lawful!(Dialog<Walk, Walk>);
    let line = "dlg #walk^3^115^1^11 #walk^3^115^1^11 Do you really wanna walk this way?";
    let question = "Do you really wanna walk this way?".into();
    assert_eq!(exact::<Dialog<Walk, Walk>>(line), Dialog { yes: WALK, no: WALK, question });
    refused::<Dialog<Walk, Walk>>(
        "dlg #run^3^115^1^11 #walk^3^115^1^11 ?",
        UnknownPacket,
        "dlg.yes",
    );
}
