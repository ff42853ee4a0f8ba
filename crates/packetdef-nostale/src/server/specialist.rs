//! The character's use of specialist cards.

use packetdef::prelude::*;

/// Turns the specialist indicator on or off.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "scp", new, example = "scp 1")]
pub struct Scp {
    /// 1 for on, and 0 for off.
    pub state: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the wait before the character may change into a specialist again.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sd", new, example = "sd 25")]
pub struct Sd {
    /// The wait, or 0 once it is over.
    pub seconds: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the points that being a specialist uses up.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sp", example = "sp 5000 1000000 7200 10000")]
pub struct Sp {
    /// The points in reserve.
    pub additional_points: i32,
    /// The most that the reserve holds.
    #[packet(default = 1_000_000)]
    pub max_additional_points: i32,
    /// The points left today.
    pub points: i32,
    /// The points for a day.
    #[packet(default = 10_000)]
    pub max_points: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
