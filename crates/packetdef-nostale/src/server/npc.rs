//! Dealing with NPCs.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Opens or closes an NPC's dialog.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "npc_req")]
#[packet(example = "npc_req 2 2200 17")]
#[packet(example = "npc_req  -1 -1")]
pub enum NpcReq {
    /// A dialog opens.
    Open {
        /// What speaks.
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// A row of the client's table of dialogs.
        dialog: Option<i64>,
    },
    /// There is no speaker and no dialog.
    Nobody {
        /// Both are -1.
        #[packet(double_space, separator = ' ', range = -1..=-1, default = [-1; 2])]
        unused: [i8; 2],
    },
}
