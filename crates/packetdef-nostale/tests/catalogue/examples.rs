//! Each packet's examples are its test.

use packetdef::prelude::*;
use packetdef_nostale::{Client, Server};

fn assert_examples<P: Protocol + FromText<'static> + ToText>() {
    for schema in P::SCHEMA.iter() {
        assert!(!schema.doc.is_empty(), "`{}` has no doc line", schema.name);
        assert!(!schema.examples.is_empty(), "`{}` has no example", schema.name);
        for &example in schema.examples {
            let packet = P::from_text(example).unwrap_or_else(|error| panic!("{example}: {error}"));
            assert_eq!(packet.packet().0.name, schema.name, "{example}");
            let text = packet.to_text().unwrap_or_else(|error| panic!("{example}: {error}"));
            assert_eq!(text, example);
        }
    }
}

#[test]
fn client_examples_write_back_exactly() {
    assert_examples::<Client>();
}

#[test]
fn server_examples_write_back_exactly() {
    assert_examples::<Server>();
}
