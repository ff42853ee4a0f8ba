//! Where OpenNos departs from the specification, and its 13 bugs. None of them is kept.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::specification::{WALK, Walk};
use crate::support::*;

parts! {
    #[repr(i32)] enum Letter { A = 0, B = 1, Far = 40_000 }
    struct Pair { entity: u8, id: i64 }
}

#[test]
fn a_sub_packet_may_also_be_dotted() {
    packets! {
        #[packet(header = "t")] struct T { a: u8, #[packet(separator = '.')] walk: Walk, b: u8 }
    }
    assert_eq!(exact::<T>("t 4 3.115.1.11 2"), T { a: 4, walk: WALK, b: 2 });
}

#[test]
fn a_list_of_numbers_may_also_be_spaced() {
    packets! { #[packet(header = "t")] struct T { #[packet(separator = ' ')] list: Vec<Option<u8>> } }
    assert_eq!(exact::<T>("t 1 -1 3").list, [Some(1), None, Some(3)]);
}

#[test]
fn a_bool_is_nothing_but_0_or_1() {
    packets! { #[packet(header = "t")] struct T { flag: bool } }
    refused::<T>("t -1", OutOfRange, "t.flag");
    refused::<T>("t 2", OutOfRange, "t.flag");
    refused::<T>("t x", Malformed, "t.flag");
}

#[test]
fn the_header_is_checked() {
    for line in ["run 1 2 3 4", "Walk 1 2 3 4", "walks 1 2 3 4", "wal", "", "#walk^1^2^3^4"] {
        refused::<Walk>(line, UnknownPacket, "");
    }
}

#[test]
fn no_field_is_made_up_or_dropped() {
    refused::<Walk>("walk 3", Missing, "walk.y");
    refused::<Walk>("walk 3 115 1 11 9", Surplus, "walk");
}

#[test]
fn spacing_and_spelling_are_forgiven() {
    assert_eq!(rewritten::<Walk>("walk  +3   0115 01 11  ", "walk 3 115 1 11"), WALK);
}

#[test]
fn bug_01_fields_are_written_in_index_order() {
    parts! {
        struct Item {
            slot: u8, vnum: i16, rarity: i8,
            #[packet(index = 4)] rune: u8,
            #[packet(index = 3)] upgrade: u8,
        }
    }
    packets! { #[packet(header = "equip")] struct Equip { a: u8, b: u8, items: Vec<Item> } }
    let item = Item { slot: 0, vnum: 4903, rarity: 5, upgrade: 7, rune: 0 };
    assert_eq!(exact::<Equip>("equip 5 0 0.4903.5.7.0").items, [item]);
}

#[test]
fn bug_02_a_signed_number_can_be_minus_one() {
    assert_eq!(exact::<Walk>("walk -1 2 3 4").x, -1);
}

#[test]
fn bug_03_a_nullable_enum_is_written_by_number() {
    packets! { #[packet(header = "t")] struct T { plain: Letter, nullable: Option<Letter> } }
    assert_eq!(exact::<T>("t 1 1").nullable, Some(Letter::B));
    assert_eq!(exact::<T>("t 1 -1").nullable, None);
}

#[test]
fn bug_04_a_nullable_bool_has_three_values() {
    packets! { #[packet(header = "t")] struct T { flag: Option<bool> } }
    let flags = ["t 0", "t 1", "t -1"].map(|line| exact::<T>(line).flag);
    assert_eq!(flags, [Some(false), Some(true), None]);
}

#[test]
fn bug_05_an_enum_takes_only_its_numbers() {
    packets! { #[packet(header = "t")] struct T { letter: Letter } }
    refused::<T>("t 2", UnknownVariant, "t.letter");
    refused::<T>("t B", Malformed, "t.letter");
}

#[test]
fn bug_06_an_enum_may_pass_32767() {
    packets! { #[packet(header = "t")] struct T { letter: Letter } }
    assert_eq!(exact::<T>("t 40000").letter, Letter::Far);
}

#[test]
fn bug_07_dotted_neighbours_stay_apart() {
    packets! {
        #[packet(header = "t")] struct Texts { a: String, b: String, c: u8 }
        #[packet(header = "t")] struct Lists { a: Vec<u8>, b: Vec<u8> }
    }
    assert_eq!(exact::<Texts>("t a.b c.d 3"), Texts { a: "a.b".into(), b: "c.d".into(), c: 3 });
    assert_eq!(exact::<Lists>("t 1.2 3.4"), Lists { a: vec![1, 2], b: vec![3, 4] });
}

#[test]
fn bug_08_a_list_may_be_empty_or_end_in_a_space() {
    packets! { #[packet(header = "equip")] struct Equip { a: u8, b: u8, items: Vec<Pair> } }
    assert_eq!(exact::<Equip>("equip 5 0").items, []);
    let equip = rewritten::<Equip>("equip 5 0 1.2 ", "equip 5 0 1.2");
    assert_eq!(equip.items, [Pair { entity: 1, id: 2 }]);
}

#[test]
fn bug_09_spaced_lists_and_their_counts() {
    parts! { struct Offer { bag: u8, slot: u8, amount: u8 } }
    packets! {
        #[packet(header = "exc_list")]
        struct Trade { gold: u32, #[packet(item_separator = ' ')] offers: Vec<Offer> }
        #[packet(header = "mtlist")]
        struct Targets { #[packet(counted, item_separator = ' ')] targets: Vec<Pair> }
    }
    let offers = [(0, 80, 1), (1, 5, 1), (2, 1, 1)];
    let offers = offers.map(|(bag, slot, amount)| Offer { bag, slot, amount });
    assert_eq!(exact::<Trade>("exc_list 0 0 80 1 1 5 1 2 1 1").offers, offers);
    refused::<Targets>("mtlist 5 3 10", Count, "mtlist.targets");
    refused::<Targets>("mtlist 1 3 10 3 11", Count, "mtlist.targets");
}

#[test]
fn bug_10_a_gap_at_index_0_is_filled() {
    packets! {
        #[packet(header = "t")] struct T { #[packet(index = 1)] a: u8, #[packet(index = 3)] b: u8 }
    }
    assert_eq!(rewritten::<T>("t 7 8 9 10", "t 0 8 0 10"), T { a: 8, b: 10 });
}

#[test]
fn bug_11_the_text_minus_one_is_not_null() {
    packets! {
        #[packet(header = "t")] struct T { a: String, b: Option<String>, #[packet(to_end)] c: String }
    }
    assert_eq!(
        exact::<T>("t -1 -1 -1"),
        T { a: "-1".into(), b: Some("-1".into()), c: "-1".into() }
    );
}

#[test]
fn bug_12_a_space_never_shifts_later_fields() {
    packets! {
        #[packet(header = "t")] struct Plain { name: String, level: u8 }
        #[packet(header = "t")] struct Escaped { #[packet(space = '^')] name: String, level: u8 }
    }
    unwritten(&Plain { name: "Big Otter".into(), level: 0 }, Unwritable, "t.name");
    assert_eq!(exact::<Plain>("t Big^Otter 0").name, "Big^Otter");
    assert_eq!(exact::<Escaped>("t Big^Otter 0").name, "Big Otter");
}

#[test]
fn bug_13_a_record_may_have_an_optional_tail() {
    parts! { struct Item { slot: u8, vnum: i16, #[packet(optional)] upgrade: Option<u8> } }
    packets! { #[packet(header = "inv")] struct Bag { items: Vec<Item> } }
    let items =
        [Item { slot: 0, vnum: 12, upgrade: None }, Item { slot: 3, vnum: 9, upgrade: Some(7) }];
    assert_eq!(exact::<Bag>("inv 0.12 3.9.7").items, items);
}
