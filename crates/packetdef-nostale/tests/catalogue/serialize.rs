//! The `serde` feature.

use packetdef::prelude::*;
use packetdef::serde::Serialized;
use packetdef_nostale::{Client, Server, client};
use serde_json::{json, to_value};

#[test]
fn a_single_packet_serializes_through_the_adaptor() {
    let ncif = client::Ncif::from_text("ncif 3 1701").unwrap();
    assert_eq!(to_value(Serialized(&ncif)).unwrap(), json!({"kind": "monster", "id": 1701}));
}

#[test]
fn both_protocols_serialize() {
    let said = Client::from_text("say hi").unwrap();
    assert_eq!(to_value(said).unwrap(), json!({"header": "say", "fields": {"message": "hi"}}));
    let led = Server::from_text("raid 2 42").unwrap();
    let fields = json!({"kind": "leader", "leader": 42});
    assert_eq!(to_value(led).unwrap(), json!({"header": "raid", "fields": fields}));
}
