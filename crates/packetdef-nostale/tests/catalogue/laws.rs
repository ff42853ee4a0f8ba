//! The three laws, over both protocols.

use packetdef::laws::check_text;
use packetdef_nostale::{Client, Server};

#[test]
fn client_packets_keep_the_laws() {
    check_text::<Client>(1, 200);
}

#[test]
fn server_packets_keep_the_laws() {
    check_text::<Server>(2, 200);
}
