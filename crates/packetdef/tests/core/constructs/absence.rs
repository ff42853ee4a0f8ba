//! Null, empty and missing values, which are three different things.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

#[test]
fn null_is_spelled_per_field() {
    packets! {
        #[packet(header = "t")]
        struct T {
            number: Option<i64>,
            text: Option<String>,
            #[packet(null = "@")] name: Option<String>,
            #[packet(null = "NONE")] guid: Option<String>,
            #[packet(null = "0")] signed: Option<i8>,
        }
    }
    let none = T { number: None, text: None, name: None, guid: None, signed: None };
    assert_eq!(exact::<T>("t -1 - @ NONE 0"), none);
    assert_eq!(rewritten::<T>("t -01 - @ NONE +0", "t -1 - @ NONE 0"), none);
    let [text, name, guid] = ["@", "-", "NONE_CII"].map(|text| Some(text.to_owned()));
    let some = T { number: Some(-100), text, name, guid, signed: Some(-1) };
    assert_eq!(exact::<T>("t -100 @ - NONE_CII -1"), some);
}

#[test]
fn null_inside_a_record_and_in_place_of_one() {
    parts! { #[packet(separator = '.')] struct Slot { bag: u16, slot: Option<u8>, page: Option<u8> } }
    packets! { #[packet(header = "t")] struct T { a: Option<Slot>, b: Option<Slot>, c: Option<Slot> } }
    let a = Some(Slot { bag: 990, slot: None, page: Some(2) });
    assert_eq!(exact::<T>("t 990.-1.2 -1 -1"), T { a, b: None, c: None });
}

#[test]
fn an_empty_field_at_the_end_of_a_record() {
    parts! { struct Title { id: u8, #[packet(null = "")] state: Option<u8> } }
    packets! { #[packet(header = "title")] struct Titles { titles: Vec<Title> } }
    let titles = [Title { id: 0, state: None }, Title { id: 1, state: Some(3) }];
    assert_eq!(exact::<Titles>("title 0. 1.3").titles, titles);
    refused::<Titles>("title 0", Missing, "title.titles[0].state");
}

#[test]
fn empty_lists() {
    parts! { #[packet(separator = '|')] struct Member { buffs: Vec<u8>, id: u8, skills: Vec<u8> } }
    packets! {
        #[packet(header = "inv")] struct Numbers { bag: u8, items: Vec<u16> }
        #[packet(header = "pinit")] struct Party { #[packet(counted)] members: Vec<Member> }
    }
    assert_eq!(exact::<Numbers>("inv 3").items, [0; 0]);
    assert_eq!(rewritten::<Numbers>("inv 3 ", "inv 3").items, [0; 0]);
    assert_eq!(exact::<Party>("pinit 0").members, []);
    let member = Member { buffs: vec![], id: 7, skills: vec![] };
    assert_eq!(exact::<Party>("pinit 1 |7|").members, [member]);
}

#[test]
fn an_optional_tail_differs_from_null() {
    packets! {
        #[packet(header = "u_s")]
        struct Cast {
            skill: u8,
            #[packet(optional)] x: Option<Option<i16>>,
            #[packet(optional)] y: Option<i16>,
        }
    }
    assert_eq!(exact::<Cast>("u_s 0"), Cast { skill: 0, x: None, y: None });
    assert_eq!(exact::<Cast>("u_s 0 -1"), Cast { skill: 0, x: Some(None), y: None });
    assert_eq!(exact::<Cast>("u_s 0 40 -1"), Cast { skill: 0, x: Some(Some(40)), y: Some(-1) });
}

#[test]
fn nothing_follows_an_absent_field() {
    packets! {
        #[packet(header = "t")]
        struct T { a: u8, #[packet(before = '/', optional)] b: Option<u8>, #[packet(optional)] c: Option<u8> }
    }
    assert_eq!(exact::<T>("t 1/2 3"), T { a: 1, b: Some(2), c: Some(3) });
    refused::<T>("t 1 3", Surplus, "t");
}

#[test]
fn an_optional_tail_inside_an_item() {
    parts! { #[packet(separator = '|')] struct Skill { id: u16, #[packet(optional)] rank: Option<u8> } }
    packets! { #[packet(header = "ski")] struct Skills { skills: Vec<Skill> } }
    let skills = [(237, None), (695, Some(3)), (21, None)].map(|(id, rank)| Skill { id, rank });
    assert_eq!(exact::<Skills>("ski 237 695|3 21").skills, skills);
    refused::<Skills>("ski 695|", Malformed, "ski.skills[0].rank");
}

#[test]
fn a_tail_that_grew_survives() {
    parts! { struct Item { slot: u8, #[packet(extra)] extra: Vec<i32> } }
    packets! {
        #[packet(header = "lev")]
        struct Level { level: u8, #[packet(optional)] hero: Option<u8>, #[packet(extra)] extra: Extra }
        #[packet(header = "inv")] struct Bag { items: Vec<Item> }
    }
    assert!(exact::<Level>("lev 9 1").extra.is_empty());
    assert_eq!(*exact::<Level>("lev 9 1 02 a.b -1").extra, ["02", "a.b", "-1"]);
    let items = [Item { slot: 1, extra: vec![] }, Item { slot: 2, extra: vec![5, 6] }];
    assert_eq!(exact::<Bag>("inv 1 2.5.6").items, items);
}
