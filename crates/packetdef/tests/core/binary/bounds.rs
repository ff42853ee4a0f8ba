//! `range` and `length` on the binary wire, and the memory that a short message may take.

use packetdef::prelude::*;
use packetdef::{ErrorKind, Limits};

#[derive(Packet, Debug, PartialEq)]
#[packet(binary)]
struct Rank(#[packet(range = 1..=13)] u8);

#[derive(Packet, Debug, PartialEq)]
#[packet(id = 1)]
struct Hand<'a> {
    #[packet(length = 2..=3)]
    owner: &'a str,
    #[packet(range = 1.., length = ..=2)]
    bets: Vec<Option<i8>>,
    #[packet(length = 1)]
    mark: &'a [u8],
    top: Rank,
}

fn hand() -> Hand<'static> {
    Hand { owner: "Åsa", bets: vec![Some(5), None], mark: &[9], top: Rank(13) }
}

#[test]
fn a_value_out_of_bounds_is_neither_read_nor_written() {
    let bytes = hand().to_binary().unwrap();
    assert_eq!(Hand::from_binary(&bytes), Ok(hand()));
    for (broken, message, expected) in [
        (
            Hand { owner: "A", ..hand() },
            &b"\x01\x01A\0\x01\x09\x01"[..],
            "hand.owner at byte 1: expected 2 to 3 characters, found 1",
        ),
        (
            Hand { owner: "Al", bets: vec![None; 3], ..hand() },
            b"\x01\x02Al\x03\0\0\0\x01\x09\x01",
            "hand.bets at byte 4: expected 0 to 2 items, found 3",
        ),
        (
            Hand { owner: "Al", bets: vec![Some(0)], ..hand() },
            b"\x01\x02Al\x01\x01\0\x01\x09\x01",
            "hand.bets[0] at byte 4: expected an integer from 1 to 127, found 0",
        ),
        (
            Hand { owner: "Al", bets: vec![], mark: &[], ..hand() },
            b"\x01\x02Al\0\0\x01",
            "hand.mark at byte 5: expected 1 bytes, found 0",
        ),
        (
            Hand { owner: "Al", bets: vec![], top: Rank(14), ..hand() },
            b"\x01\x02Al\0\x01\x09\x0E",
            "hand.top at byte 7: expected an integer from 1 to 13, found 14",
        ),
    ] {
        assert_eq!(Hand::from_binary(message).unwrap_err().to_string(), expected);
        assert_eq!(broken.to_binary().unwrap_err().to_string(), expected);
    }
    packetdef::laws::check_binary::<Hand>(1, 200);
}

#[test]
fn a_type_with_both_wires_has_its_bounds_on_both() {
    #[derive(Packet, Debug)]
    #[packet(header = "t", id = 1)]
    struct T {
        #[packet(optional, range = 1..=9)]
        level: Option<u8>,
    }
    assert_eq!(T::from_text("t 10").unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(T::from_binary(&[1, 1, 10]).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert!(T::from_binary(&[1, 1, 9]).is_ok() && T::from_binary(&[1, 0]).is_ok());
}

#[test]
fn a_short_message_cannot_take_much_memory_and_is_not_written_either() {
    type Roomy = Vec<Option<[u64; 128]>>;
    let (fits, too_many): (Roomy, Roomy) = (vec![None; 16_000], vec![None; 17_000]);
    assert!(Roomy::from_binary(&fits.to_binary().unwrap()).is_ok());
    assert_eq!(too_many.to_binary().unwrap_err().kind(), ErrorKind::Limit);

    let (limits, mut bytes) = (Limits { decoded: 128 << 20, ..Limits::DEFAULT }, Vec::new());
    too_many.write_binary_with(&mut bytes, &limits).unwrap();
    assert!(Roomy::from_binary_with(&bytes, &limits).is_ok());
    assert_eq!(Roomy::from_binary(&bytes).unwrap_err().kind(), ErrorKind::Limit);
}
