//! Each type and attribute.

use std::borrow::Cow;

use packetdef::ErrorKind::{OutOfRange, Surplus, UnknownVariant, Unwritable};
use packetdef::binary::Lazy;
use packetdef::prelude::*;
use packetdef::{Limits, json};

use super::{both_ways, refused, unwritten};

#[test]
fn scalars_and_options() {
    messages! {
        #[packet(id = 9)]
        struct T { a: i8, b: u64, c: f32, on: bool, some: Option<u16>, none: Option<String> }
    }
    let bytes = [9, 0xFF, 0, 0, 0, 0, 0, 0, 1, 0, 0x3F, 0xC0, 0, 0, 1, 1, 0, 7, 0];
    both_ways(T { a: -1, b: 256, c: 1.5, on: true, some: Some(7), none: None }, &bytes);
    refused::<T>(&[&bytes[..14], &[2]].concat(), OutOfRange, "t.on", 14);
    refused::<T>(&[&bytes[..], &[0]].concat(), Surplus, "t", 19);
}

#[test]
fn a_nan_keeps_its_bits() {
    let bytes = [0xFF, 0x80, 0x12, 0x34];
    assert_eq!(f32::from_binary(&bytes).unwrap().to_binary().unwrap(), bytes);
}

#[test]
fn flints_reach_through_lists_and_newtypes() {
    #[derive(Packet, Debug, Clone, PartialEq)]
    #[packet(binary)]
    struct Id(u32);
    messages! {
        struct T { #[packet(flint)] id: Id, #[packet(flint16)] small: Vec<u8>, #[packet(flint)] signed: i16 }
    }
    both_ways(T { id: Id(64), small: vec![1, 200], signed: 5 }, &[0x40, 64, 2, 1, 0x80, 200, 5]);
    refused::<T>(&[0, 1, 0x81, 0, 0], OutOfRange, "t.small[0]", 2);
    unwritten(&T { id: Id(1 << 31), small: vec![], signed: 0 }, OutOfRange, "t.id");
    unwritten(&T { id: Id(0), small: vec![], signed: -1 }, OutOfRange, "t.signed");
}

#[test]
fn lengths_take_the_form_asked_for() {
    messages! {
        struct T {
            #[packet(len = u8)] name: CompactString,
            #[packet(len = u16)] words: Vec<String>,
            #[packet(len = u32)] few: SmallVec<[i16; 2]>,
            fixed: [u16; 2],
        }
    }
    let value =
        T { name: "é".into(), words: vec!["a".into()], few: [-1, 2].into(), fixed: [1, 2] };
    both_ways(
        value.clone(),
        &[2, 0xC3, 0xA9, 0, 1, 1, b'a', 0, 0, 0, 2, 0xFF, 0xFF, 0, 2, 0, 1, 0, 2],
    );
    unwritten(&T { name: "a".repeat(256).into(), ..value.clone() }, OutOfRange, "t.name");
    unwritten(&T { words: vec![String::new(); 65_536], ..value }, OutOfRange, "t.words");
}

#[test]
fn enums_of_numbers_and_of_layouts() {
    messages! {
        #[repr(i16)]
        enum Class { Archer = -2, Mage, #[packet(other)] Other(i16) }
        #[repr(u8)]
        enum Side { Left }
        enum T { Stop, #[packet(tag = 7)] Pick(Class), Turn { side: Side } }
    }
    both_ways(T::Stop, &[0]);
    both_ways(T::Pick(Class::Mage), &[7, 0xFF, 0xFF]);
    both_ways(T::Pick(Class::Other(5)), &[7, 0, 5]);
    both_ways(T::Turn { side: Side::Left }, &[8, 0]);
    refused::<T>(&[1], UnknownVariant, "t", 0);
    refused::<T>(&[8, 1], UnknownVariant, "t.side", 1);
    unwritten(&T::Pick(Class::Other(-2)), Unwritable, "t");
}

#[test]
fn text_and_bytes_are_borrowed() {
    messages! {
        struct T<'a> { name: &'a str, text: Cow<'a, str>, raw: &'a [u8], blob: Cow<'a, [u8]> }
    }
    let bytes = [1, b'a', 1, b'b', 2, 0, 0xFF, 0];
    both_ways(T { name: "a", text: "b".into(), raw: &[0, 0xFF], blob: Cow::default() }, &bytes);
    let value = T::from_binary(&bytes).unwrap();
    assert!(std::ptr::eq(value.raw, &bytes[5..7]) && matches!(value.text, Cow::Borrowed(_)));
    assert_eq!(json::to_string(&value), r#"{"name":"a","text":"b","raw":"00ff","blob":""}"#);
}

#[test]
fn recursive_and_generic_types() {
    messages! {
        enum Sum { Number(u8), Add { left: Box<Self>, right: Box<Sum> } }
        struct Chain { next: Option<Box<Chain>> }
    }
    let add = Sum::Add { left: Box::new(Sum::Number(4)), right: Box::new(Sum::Number(5)) };
    both_ways(add, &[1, 0, 4, 0, 5]);
    both_ways(Chain { next: Some(Box::new(Chain { next: None })) }, &[1, 0]);

    #[derive(Packet, Debug, PartialEq)]
    #[packet(binary)]
    struct Tree<L> {
        leaf: L,
        children: Vec<Tree<L>>,
    }
    both_ways(
        Tree { leaf: true, children: vec![Tree { leaf: false, children: vec![] }] },
        &[1, 1, 0, 0],
    );
    packetdef::laws::check_binary::<Tree<String>>(1, 50);
}

#[test]
fn text_attributes_have_no_effect() {
    messages! {
        #[packet(header = "t", id = 1)]
        struct T {
            #[packet(index = 1)] second: u8,
            #[packet(index = 0)] first: u8,
            #[packet(index = 2, optional)] tail: Option<Option<u8>>,
            #[packet(extra)] extra: Extra,
        }
    }
    let value = T::from_text("t 1 2 -1 x").unwrap();
    both_ways(value.clone(), &[1, 2, 1, 1, 0, 1, 1, b'x']);
    both_ways(T { second: 9, tail: None, ..value }, &[1, 9, 1, 0, 1, 1, b'x']);
}

#[test]
fn a_lazy_value_is_parsed_only_when_asked() {
    messages! {
        struct T<'a> { flags: Lazy<'a, Vec<bool>>, after: u8 }
    }
    both_ways(T { flags: Lazy::new(&vec![true]).unwrap(), after: 9 }, &[2, 1, 1, 9]);
    // The inner message would be whole only with the byte after it.
    let short = [2, 2, 1, 1];
    let relayed = T::from_binary(&short).unwrap();
    assert_eq!(json::to_string(&relayed), r#"{"flags":{"undecoded":"0201"},"after":1}"#);
    let error = T::from_binary_checked(&short, &Limits::DEFAULT).unwrap_err();
    assert_eq!((error.path().as_str(), error.offset()), ("t.flags", 2));
    assert_eq!(relayed.flags.decode().unwrap_err().offset(), 1);
}

#[test]
fn every_message_in_shortest_form_writes_back_exactly() {
    messages! {
        enum T { A { on: bool, list: Vec<u8> }, B(Option<i8>), C(String) }
    }
    let mut read = 0;
    for number in 0..1 << 16 {
        let digits =
            [0, 4, 8, 12].map(|shift| [0, 1, 2, 3, 0x3F, 0xC3, 0xA9, 0xFF][(number >> shift) & 7]);
        let bytes = &digits[..1 + (number >> 3) % 2 + 2 * ((number >> 7) % 2)];
        if let Ok(value) = T::from_binary(bytes) {
            assert_eq!(value.to_binary().unwrap(), bytes);
            read += 1;
        }
    }
    assert!(read > 500, "only {read} messages were read");
}
