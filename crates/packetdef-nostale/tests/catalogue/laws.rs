//! The three laws, over both protocols.

use packetdef::laws::{check_text, overlaps};
use packetdef_nostale::{Client, Server};

#[test]
fn client_packets_keep_the_laws() {
    check_text::<Client>(1, 200);
}

#[test]
fn server_packets_keep_the_laws() {
    check_text::<Server>(2, 200);
}

#[test]
fn no_two_layouts_fit_the_same_tokens_unless_something_decides() {
    let found = [overlaps::<Client>(3, 600), overlaps::<Server>(4, 600)];
    let decided: [&str; 0] = [];
    assert_eq!(Vec::from_iter(found.iter().flatten()), decided);
}
