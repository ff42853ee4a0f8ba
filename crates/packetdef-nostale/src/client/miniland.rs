//! Furnishing a miniland, visiting one and playing its games.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind, ItemVnum, MinilandAccess};

/// Places an object in the player's miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "addobj", example = "addobj 3 12 7")]
pub struct Addobj {
    /// Its place in the miniland bag.
    pub slot: i16,
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
}

/// Plays or manages a minigame.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mg", new)]
#[packet(example = "mg 1 3 3117")]
#[packet(example = "mg 3 3 3117 5200 5200")]
pub struct Mg {
    /// What to do.
    pub action: MinigameAction,
    /// The game's place in its owner's miniland bag.
    pub slot: i16,
    /// Which game it is.
    pub vnum: ItemVnum,
    /// The score, or the action's own number.
    #[packet(optional)]
    pub points: Option<i64>,
    /// The score again. With a reward, it is there if the player uses a coupon.
    #[packet(optional, formerly = "unknown_1")]
    pub second_points: Option<i64>,
}

/// What an [`Mg`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum MinigameAction {
    /// Starts a game.
    Start = 1,
    /// Breaks it off.
    Stop = 2,
    /// Hands in its score.
    Score = 3,
    /// Takes the reward of a level.
    TakeReward = 4,
    /// Asks for its durability.
    ShowDurability = 5,
    /// Restores its durability with gold.
    Repair = 6,
    /// Asks what it has earned its owner.
    ShowYield = 7,
    /// Takes what it has earned at a level.
    TakeYield = 8,
    /// Restores its durability with a coupon.
    RepairWithCoupon = 9,
    /// Starts a game although it can give no reward.
    StartWithoutReward = 10,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Visits a player's miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mjoin", example = "mjoin 1 42")]
pub struct Mjoin {
    /// What its owner is. Some servers put 0 here in an invitation.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// 1 in answer to an invitation.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Changes a setting of the player's miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mledit")]
#[packet(example = "mledit 1 Mind the otters.")]
#[packet(example = "mledit 2 1")]
pub enum Mledit {
    /// What visitors are told.
    #[packet(tag = 1)]
    Welcome {
        /// The message.
        #[packet(to_end)]
        message: CompactString,
    },
    /// Who may enter.
    #[packet(tag = 2)]
    Access {
        /// The new setting.
        access: MinilandAccess,
    },
}

/// Takes an object out of the player's miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rmvobj", example = "rmvobj 3")]
pub struct Rmvobj {
    /// Its place in the miniland bag.
    pub slot: i16,
}

/// Uses an object in a miniland.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "useobj", example = "useobj Ann 3")]
pub struct Useobj {
    /// Whose miniland it is.
    pub owner: Option<CompactString>,
    /// The object's place in their miniland bag.
    pub slot: i16,
}
