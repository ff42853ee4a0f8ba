//! Size, nesting and memory.

use packetdef::ErrorKind::{Limit, Missing};
use packetdef::Limits;
use packetdef::prelude::*;

use super::refused;

#[derive(Packet, Debug, Default, PartialEq)]
#[packet(binary)]
struct Tree {
    children: Vec<Tree>,
}

fn chain(levels: usize) -> Tree {
    (0..levels).fold(Tree::default(), |child, _| Tree { children: vec![child] })
}

#[test]
fn reader_and_writer_stop_at_the_same_depth() {
    let bytes = |levels| [vec![1; levels], vec![0]].concat();
    assert_eq!(chain(128).to_binary().unwrap(), bytes(128));
    assert_eq!(Tree::from_binary(&bytes(128)).unwrap(), chain(128));
    assert_eq!(chain(129).to_binary().unwrap_err().kind(), Limit);
    assert_eq!(Tree::from_binary(&bytes(129)).unwrap_err().kind(), Limit);
    let deeper = Limits { nesting: 129, ..Limits::DEFAULT };
    assert_eq!(Tree::from_binary_with(&bytes(129), &deeper).unwrap(), chain(129));
}

#[test]
fn a_value_far_too_deep_is_refused_without_being_walked() {
    let mut tree = chain(500_000);
    assert_eq!(tree.to_binary().unwrap_err().kind(), Limit);
    // Dropping it whole would overflow the stack.
    while let Some(child) = tree.children.pop() {
        tree = child;
    }
}

#[test]
fn a_count_is_held_against_the_bytes_left() {
    refused::<Tree>(&[0xFF, 0xFF, 0xFF, 0xFF, 0], Missing, "tree.children", 4);
}

#[test]
fn memory_is_bounded_both_ways() {
    let limits = Limits { decoded: 3 * size_of::<Tree>(), ..Limits::DEFAULT };
    assert!(Tree::from_binary_with(&[2, 1, 0, 0], &limits).is_ok());
    let larger = [2, 1, 0, 1, 0];
    assert_eq!(Tree::from_binary_with(&larger, &limits).unwrap_err().kind(), Limit);
    let written = Tree::from_binary(&larger).unwrap().write_binary_with(&mut Vec::new(), &limits);
    assert_eq!(written.unwrap_err().kind(), Limit);
}

#[test]
fn a_message_has_a_greatest_size() {
    let limits = Limits { binary_message: 3, ..Limits::DEFAULT };
    assert_eq!(String::from_binary_with(b"\x02ab", &limits).unwrap(), "ab");
    assert_eq!(String::from_binary_with(b"\x03abc", &limits).unwrap_err().kind(), Limit);
    let mut buffer = vec![7; 9];
    assert_eq!("abc".write_binary_with(&mut buffer, &limits).unwrap_err().kind(), Limit);
    "ab".write_binary_with(&mut buffer, &limits).unwrap();
    assert_eq!(buffer.len(), 12);
    assert_eq!(vec![0u8; 16 << 20].to_binary().unwrap_err().kind(), Limit);
}

#[test]
fn labels_stop_at_the_limit_on_memory() {
    let bytes = vec![true; 1000].to_binary().unwrap();
    let explanation =
        Vec::<bool>::explain_binary(&bytes, &Limits { decoded: 2000, ..Limits::DEFAULT });
    assert!(explanation.result.is_ok() && explanation.spans.len() < 40);
    let rest = explanation.spans.last().unwrap();
    assert!(rest.note.unwrap().starts_with("not labelled") && rest.range.end == bytes.len());
}
