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
    let found = &overlaps::<Client>(3, 600) | &overlaps::<Server>(4, 600);
    let decided = [
        // A token of digits is a number. These hold a number or a word.
        "BazaarSettledItem: `named` as `vnum`",
        "ClassLabel: `text` as `message`",
        "MessageArgument: `word` as `number`",
        // Only with an empty list, where both mean the same.
        "Finfo: `unnamed` as `named`",
        // A `valid` rule picks.
        "GearFinish: `shell` as `costume`",
        // A `range` picks: a world has no -99 characters, and no skill is below 100.
        "NsTeST: `unnumbered` as `current`",
        "Ski: `plain` as `prefixed`",
        // Only with a buff that has no level, which no server without hero levels is known to send.
        "Status: `early` as `heroic`",
        // Only where an empty offer is `-1`, which is no gold and no item either way.
        "TradeGoods: `without_bank` as `with_bank`",
    ];
    assert_eq!(found, decided.map(String::from).into());
}
