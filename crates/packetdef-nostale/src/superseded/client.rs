//! The client's packets.

use packetdef::prelude::*;

use crate::client::{MateAttack, QuestAction};
use crate::types::MapId;

#[derive(Protocol)]
pub(super) enum Client {
    Script(Script),
    Suctl(Suctl),
}

#[derive(Packet)]
#[packet(header = "script")]
pub(super) struct Script {
    action: QuestAction,
    #[packet(optional)]
    unknown_1: Option<i32>,
    #[packet(optional)]
    unknown_2: Option<i32>,
    #[packet(optional)]
    unknown_3: Option<i32>,
}

#[derive(Packet)]
#[packet(header = "suctl")]
pub(super) struct Suctl {
    map: MapId,
    unknown_1: i32,
    #[packet(item_separator = ' ')]
    attacks: SmallVec<[MateAttack; 1]>,
}
