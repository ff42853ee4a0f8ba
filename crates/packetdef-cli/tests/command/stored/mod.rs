//! What users stored with a release opens in every later one.
//!
//! Each `.jsonl` file is what that release's `decode --json` wrote, and the file beside it has the
//! packets. Neither is ever written again: a release that cannot read them needs a migration.

use crate::run;

/// Where the game has two spaces, a later release may write them.
fn tokens(line: &str) -> Vec<&str> {
    line.split(' ').filter(|token| !token.is_empty()).collect()
}

#[test]
fn every_nostale_packet_of_0_1_0() {
    let encoded = run("encode", include_str!("0.1.0/nostale.jsonl"));
    assert_eq!((encoded.status, &*encoded.messages), (0, ""));
    let packets = include_str!("0.1.0/nostale.txt");
    for (written, stored) in encoded.text().split('\n').zip(packets.split('\n')) {
        assert_eq!(tokens(written), tokens(stored));
    }
    assert_eq!(encoded.text().matches('\n').count(), packets.matches('\n').count());
}

#[test]
fn godot_messages_of_0_1_0() {
    let (json, hex) = (include_str!("0.1.0/godot.jsonl"), include_str!("0.1.0/godot.hex"));
    assert_eq!(run("encode --protocol godot --hex", json).text(), hex);
    assert_eq!(run("check --protocol godot --hex --sender server", hex).status, 0);
}
