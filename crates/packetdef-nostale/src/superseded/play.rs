//! The server's packets about characters, entities, battle and items.

use packetdef::prelude::*;

#[derive(Protocol)]
pub(super) enum Play {
    Placeholder(Placeholder),
    #[packet(fallback)]
    Society(super::society::Society),
}

#[derive(Packet)]
#[packet(header = "placeholder_p")]
pub(super) struct Placeholder;
