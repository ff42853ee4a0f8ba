//! Animations and icons.

use std::fmt::{self, Write};

use packetdef::prelude::*;
use packetdef::text::Codec;

use crate::types::{EntityId, EntityKind, ItemVnum};

/// Makes the client play one of many small effects.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "guri")]
#[packet(example = "guri 2 1 42")]
#[packet(example = "guri 3 3 1701 40 52 3 2 2 -1")]
#[packet(example = "guri 6 1 42 10 0")]
#[packet(example = "guri 33  5 100")]
#[packet(example = "guri 34  100")]
#[packet(example = "guri 15 0 0 0")]
#[packet(example = "guri 31 1 42 40 52")]
#[packet(example = "guri 3 3 1701 40 52 3 2 2 -1 0")]
#[packet(example = "guri 4 250 90")]
#[packet(example = "guri 8 5")]
#[packet(example = "guri 18 1")]
#[packet(example = "guri 25")]
pub enum Guri {
    /// An entity dances while it is busy.
    #[packet(tag = 2)]
    Dance {
        /// What dances.
        #[packet(default = EntityKind::Player)]
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(0))]
        unknown_1: Option<i64>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// An entity is pushed or pulled.
    #[packet(tag = 3)]
    Push {
        /// What moves.
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// The column where it lands.
        x: i16,
        /// The row where it lands.
        y: i16,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(3))]
        unknown_1: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(2))]
        unknown_2: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(2))]
        unknown_3: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(-1))]
        unknown_4: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(0))]
        unknown_5: Option<i32>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// The character has health and mana beyond its maximum.
    #[packet(tag = 4)]
    Reserves {
        /// The additional health.
        hp: i64,
        /// The additional mana.
        mp: i64,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// An entity plays an animation.
    #[packet(tag = 6)]
    Animation {
        /// What plays it.
        #[packet(default = EntityKind::Player)]
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// Which animation, or 0 to stop.
        #[packet(optional, default = Some(0))]
        animation: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(0))]
        unknown_1: Option<i32>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// The timer of a time-space stands still.
    #[packet(tag = 8)]
    TimerFrozen {
        /// A number of unknown meaning.
        unknown_1: i64,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// The onyx dragon's shadow appears beside an entity.
    #[packet(tag = 31)]
    Shadow {
        /// What it belongs to.
        #[packet(default = EntityKind::Player)]
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// The column where it appears.
        x: i16,
        /// The row where it appears.
        y: i16,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// An effect of unknown meaning.
    #[packet(tag = 33)]
    Unknown33 {
        /// A number of unknown meaning.
        #[packet(double_space)]
        unknown_1: i64,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_2: Option<i64>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// An effect of unknown meaning.
    #[packet(tag = 34)]
    Unknown34 {
        /// A number of unknown meaning.
        #[packet(double_space)]
        unknown_1: i64,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// Any other effect. Its number gives the rest their meaning.
    Other {
        /// Which one, such as 10 to ask for a text.
        #[packet(with = ServerEffect)]
        effect: i32,
        /// Its variety, or a kind of entity.
        argument: i64,
        /// What it is played on, often an entity's id.
        target: i64,
        /// A further number.
        #[packet(optional)]
        value: Option<i64>,
        /// And another.
        #[packet(optional)]
        second_value: Option<i64>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// Any other effect that has no target, such as one that opens or closes a window.
    Untargeted {
        /// Which one. Higher numbers are requests of a client.
        #[packet(range = 7..=99)]
        effect: i32,
        /// Its variety.
        #[packet(optional)]
        argument: Option<i64>,
    },
}

/// Refuses the client's report of progress, which has the same shape as an effect.
struct ServerEffect;

impl Codec<i32> for ServerEffect {
    const EXPECTED: &'static str = "the number of an effect other than 5, which a client sends";

    fn read(token: &str) -> Option<i32> {
        token.parse().ok().filter(|&effect| effect != 5)
    }

    fn write(effect: &i32, token: &mut impl Write) -> fmt::Result {
        write!(token, "{effect}")
    }
}

/// Shows an icon over an entity, such as that of an item picked up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "icon", example = "icon 1 42 1 1012")]
pub struct Icon {
    /// What it is shown over.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// 1 if the icon is of an item, and 2 if it is not.
    #[packet(default = 1)]
    pub icon_kind: i32,
    /// Which icon, such as an item's vnum.
    pub icon: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the items whose effect lasts for a time.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "umi")]
#[packet(example = "umi")]
#[packet(example = "umi 9001.120 9002.-1")]
pub struct Umi {
    /// The items.
    pub items: Vec<TimedItem>,
}

/// An item whose effect lasts for a time.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct TimedItem {
    /// What it is.
    pub vnum: ItemVnum,
    /// The hours that it lasts, if it ends.
    pub time_left: Option<i64>,
}
