//! The ways in which a list ends.

use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

parts! { struct Pair { a: i16, b: i16 } }

fn pairs<const N: usize>(pairs: [(i16, i16); N]) -> [Pair; N] {
    pairs.map(|(a, b)| Pair { a, b })
}

#[test]
fn at_the_end_of_the_line() {
    packets! { #[packet(header = "st")] struct Status { hp: u32, buffs: SmallVec<[Pair; 2]> } }
    assert_eq!(*exact::<Status>("st 500 5.95 7.90 8.1").buffs, pairs([(5, 95), (7, 90), (8, 1)]));
}

#[test]
fn after_a_count_with_more_fields_to_follow() {
    packets! {
        #[packet(header = "ptctl")]
        struct Pets { map: u8, #[packet(counted, item_separator = ' ')] steps: Vec<Pair>, speed: u8 }
        #[packet(header = "t")] struct Dotted { #[packet(counted)] ids: Vec<u8>, speed: u8 }
    }
    let steps = pairs([(10, 11), (12, 13)]).into();
    assert_eq!(exact::<Pets>("ptctl 1 2 10 11 12 13 7"), Pets { map: 1, steps, speed: 7 });
    assert_eq!(exact::<Pets>("ptctl 1 0 7").speed, 7);
    refused::<Pets>("ptctl 1 1 10 11 12 13 7", Surplus, "ptctl");
    assert_eq!(exact::<Dotted>("t 2 4.5 7"), Dotted { ids: vec![4, 5], speed: 7 });
    assert_eq!(exact::<Dotted>("t 0 7"), Dotted { ids: vec![], speed: 7 });
    refused::<Dotted>("t 3 4.5 7", Count, "t.ids");
    refused::<Dotted>("t 1 4.5 7", Count, "t.ids");
}

#[test]
fn after_a_fixed_length() {
    packets! { #[packet(header = "rbr")] struct Prizes { drawn: [Pair; 2], levels: [u8; 2], gold: u8 } }
    let prizes = Prizes { drawn: pairs([(9, 1), (-1, 0)]), levels: [1, 99], gold: 5 };
    assert_eq!(exact::<Prizes>("rbr 9.1 -1.0 1.99 5"), prizes);
    refused::<Prizes>("rbr 9.1 -1.0 1 5", Missing, "rbr.levels[1]");
    refused::<Prizes>("rbr 9.1 -1.0 1.2.3 5", Surplus, "rbr.levels");
}

#[test]
fn at_a_sentinel() {
    packets! {
        #[packet(header = "m_list")]
        struct Recipes { #[packet(separator = ' ', end = "-100")] items: Vec<i16>, page: u8 }
    }
    assert_eq!(exact::<Recipes>("m_list 4 -99 -100 2"), Recipes { items: vec![4, -99], page: 2 });
    assert_eq!(exact::<Recipes>("m_list -100 2").items, [0; 0]);
    refused::<Recipes>("m_list 4 5", Missing, "m_list.items");
    unwritten(&Recipes { items: vec![4, -100], page: 2 }, Unwritable, "m_list.items[1]");
}

#[test]
fn lists_of_lists() {
    packets! {
        #[packet(header = "t")] struct Rows { rows: Vec<Vec<u8>> }
        #[packet(header = "t")]
        struct Barred { #[packet(separator = '|', item_separator = ',')] rows: Vec<Vec<u8>>, end: u8 }
    }
    assert_eq!(exact::<Rows>("t 1.2 3").rows, [vec![1, 2], vec![3]]);
    assert_eq!(exact::<Barred>("t 1,2||3 0").rows, [vec![1, 2], vec![], vec![3]]);
}
