//! Asking about entities.

use packetdef::prelude::*;

use crate::types::{EntityId, ItemVnum, NpcVnum};

/// Asks for the details of a player, a creature or an item.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "req_info")]
#[packet(example = "req_info 1 43")]
#[packet(example = "req_info 5 333")]
#[packet(example = "req_info 6 2 7001")]
#[packet(example = "req_info 12 1012")]
#[packet(example = "req_info 3 7")]
pub enum ReqInfo {
    /// A player's profile, which the server gives in `tc_info`.
    #[packet(tag = 1, new)]
    Player {
        /// The player.
        id: EntityId,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
    },
    /// A kind of NPC or monster.
    #[packet(tag = 5, new)]
    Npc {
        /// Which kind.
        vnum: NpcVnum,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
    },
    /// A mate on the map.
    #[packet(tag = 6)]
    Mate {
        /// A number of unknown meaning.
        #[packet(default = 2)]
        unknown_1: i64,
        /// The mate.
        #[packet(optional)]
        id: Option<Option<EntityId>>,
    },
    /// A kind of item.
    #[packet(tag = 12, new)]
    Item {
        /// Which kind. Some servers read it as a place in the equipment bag.
        vnum: ItemVnum,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
    },
    /// A request that has no name here.
    Other {
        /// The number of the request.
        subject: i32,
        /// What it is about.
        target: i64,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
    },
}

/// Names an item whose details are to be shown. It is usually the server that sends it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "r_info", new, example = "r_info 1012 1")]
pub struct RInfo {
    /// Which kind of item.
    pub vnum: Option<ItemVnum>,
    /// Which kind of details.
    #[packet(optional)]
    pub variety: Option<Option<i16>>,
}
