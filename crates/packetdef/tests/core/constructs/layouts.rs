//! Layouts chosen by a tag or by their shape.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[test]
fn chosen_by_an_earlier_field() {
    parts! {
        struct Player { name: String, id: i64 }
        struct Triple { id: i64, hp: u8, mp: u8 }
    }
    packets! {
        #[packet(header = "in")]
        enum In {
            #[packet(tag = 1)] Player(Player),
            #[packet(tag = 3)] Monster { vnum: i16, id: i64 },
            #[packet(tag = -1)] Nobody,
        }
        #[packet(header = "raid")]
        enum Raid {
            #[packet(tag = 0)] Members { #[packet(separator = ' ')] ids: Vec<i64> },
            #[packet(tag = 3)] Health(Vec<Triple>),
        }
    }
    assert_eq!(exact::<In>("in 1 Ann 7"), In::Player(Player { name: "Ann".into(), id: 7 }));
    assert_eq!(rewritten::<In>("in  03 24 8", "in 3 24 8"), In::Monster { vnum: 24, id: 8 });
    assert_eq!(exact::<In>("in -1"), In::Nobody);
    let unknown = refused::<In>("in 2 24 8", UnknownVariant, "in");
    assert_eq!((unknown.offset(), unknown.expected()), (3, "a tag of In (1, 3, -1)"));
    refused::<In>("in 3 Ann 7", Malformed, "in.vnum");
    assert_eq!(exact::<Raid>("raid 0 7 8"), Raid::Members { ids: vec![7, 8] });
    assert_eq!(
        exact::<Raid>("raid 3 7.99.50"),
        Raid::Health(vec![Triple { id: 7, hp: 99, mp: 50 }])
    );
}

#[test]
fn chosen_inside_an_item() {
    parts! {
        #[packet(separator = '|')]
        enum Member { #[packet(tag = 1)] Player { id: i64, name: String }, #[packet(tag = 2)] Pet { id: i64 } }
    }
    packets! { #[packet(header = "pinit")] struct Party { #[packet(counted)] members: Vec<Member> } }
    let members = [Member::Pet { id: 9 }, Member::Player { id: 5, name: "Ann".into() }];
    assert_eq!(exact::<Party>("pinit 2 2|9 1|5|Ann").members, members);
    refused::<Party>("pinit 1 2|9|Ann", Surplus, "pinit.members[0]");
}

#[test]
fn an_item_or_a_token_chosen_by_its_own_shape() {
    parts! {
        enum Ware { Skill(u16), Item { slot: u8, vnum: i16, price: u32 } }
        #[packet(separator = '.')] enum Family { Id(i64), Ranked { id: i64, rank: u16 } }
    }
    packets! {
        #[packet(header = "n_inv")] struct Shop { wares: Vec<Ware> }
        #[packet(header = "gidx")] struct Badge { family: Option<Family>, level: u8 }
    }
    let wares = [Ware::Item { slot: 0, vnum: 1012, price: 50 }, Ware::Skill(240)];
    assert_eq!(exact::<Shop>("n_inv 0.1012.50 240").wares, wares);
    // The error is that of the layout that got furthest.
    refused::<Shop>("n_inv 0.1012.x", Malformed, "n_inv.wares[0].price");
    let families =
        ["gidx -1 0", "gidx 5052 3", "gidx 20.915 3"].map(|line| exact::<Badge>(line).family);
    assert_eq!(
        families,
        [None, Some(Family::Id(5052)), Some(Family::Ranked { id: 20, rank: 915 })]
    );
}

#[test]
fn several_definitions_for_one_header() {
    packets! {
        #[packet(header = "ski")]
        enum Skills { Old { first: u16, second: u16 }, New { card: u8, first: u16, second: u16 } }
        #[packet(header = "e_info")]
        enum Info { #[packet(tag = 10)] Monster { vnum: i16 }, Item { class: u8, vnum: i16 } }
    }
    assert_eq!(exact::<Skills>("ski 26 27"), Skills::Old { first: 26, second: 27 });
    assert_eq!(exact::<Skills>("ski 0 26 27"), Skills::New { card: 0, first: 26, second: 27 });
    assert_eq!(exact::<Info>("e_info 10 16"), Info::Monster { vnum: 16 });
    assert_eq!(exact::<Info>("e_info 2 16"), Info::Item { class: 2, vnum: 16 });
    unwritten(&Info::Item { class: 10, vnum: 16 }, Unwritable, "e_info");
}

#[test]
fn a_packet_embedded_with_its_header() {
    parts! {
        enum Shown {
            #[packet(tag = "IconInfo")] Icon { vnum: i16 },
            #[packet(tag = "e_info", ignore_extra)] Item { vnum: i16 },
        }
    }
    packets! { #[packet(header = "sayitem")] struct SayItem { id: i64, shown: Shown } }
    assert_eq!(exact::<SayItem>("sayitem 1 IconInfo 1012").shown, Shown::Icon { vnum: 1012 });
    let item = rewritten::<SayItem>("sayitem 1 e_info 8 0 0", "sayitem 1 e_info 8");
    assert_eq!(item.shown, Shown::Item { vnum: 8 });
    refused::<SayItem>("sayitem 1 IconInfo 1012 0", Surplus, "sayitem");
}

#[test]
fn a_localised_message_has_numbers_or_words() {
    parts! { enum Argument { Number(i64), Word(String) } }
    packets! {
        #[packet(header = "msgi")] struct Message { id: u16, arguments: Vec<Argument> }
        #[packet(header = "sayi")] struct Say { first: Argument, id: u16 }
    }
    let arguments = [Argument::Number(2), Argument::Word("Ann".into())];
    assert_eq!(exact::<Message>("msgi 715 2 Ann").arguments, arguments);
    assert_eq!(exact::<Say>("sayi 2a 715").first, Argument::Word("2a".into()));
}
