//! Raids: their course, goals and bosses.

use packetdef::prelude::*;

use crate::types::{Class, EntityId, EntityKind, Gender, MorphVnum, NpcVnum};

/// Tells of a change in the player's raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raid")]
#[packet(example = "raid 0 42 43 44")]
#[packet(example = "raid 1 1")]
#[packet(example = "raid 2 42")]
#[packet(example = "raid 2 -1")]
#[packet(example = "raid 3 42.100.90 43.55.100")]
#[packet(example = "raid 4")]
#[packet(example = "raid 5")]
#[packet(example = "raid 5 1")]
pub enum Raid {
    /// Who is in the team.
    #[packet(tag = 0)]
    Members {
        /// The players.
        #[packet(separator = ' ')]
        members: Vec<EntityId>,
    },
    /// The player joins or leaves.
    #[packet(tag = 1)]
    Membership {
        /// Which of the two.
        change: RaidMembership,
    },
    /// Who leads the team.
    #[packet(tag = 2)]
    Leader {
        /// The leader, unless the team has broken up.
        leader: Option<EntityId>,
    },
    /// How the members are faring.
    #[packet(tag = 3)]
    Health {
        /// The players.
        members: Vec<RaiderHealth>,
    },
    /// The raid is about to start.
    #[packet(tag = 4)]
    Prepare,
    /// The raid starts.
    #[packet(tag = 5)]
    Start {
        /// A number of unknown meaning.
        #[packet(optional, default = Some(1))]
        unknown_1: Option<i32>,
    },
}

/// Tells of a change in a raid team, in the layouts of `raid`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidf")]
#[packet(example = "raidf 2 42")]
#[packet(example = "raidf 3 42.100.90 43.55.100")]
pub struct Raidf(pub Raid);

/// Whether the player joins a raid team or leaves it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum RaidMembership {
    /// The player leaves.
    Left = 0,
    /// The player joins.
    Joined = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// The health and mana of a member of a raid team.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RaiderHealth {
    /// The player.
    pub id: EntityId,
    /// Their health in percent.
    pub hp_percent: i16,
    /// Their mana in percent.
    pub mp_percent: i16,
}

/// Shows what is left to do in a raid's room, and the team's lives.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidmbf")]
#[packet(example = "raidmbf 6 2 4 1 9 12")]
#[packet(example = "raidmbf 6 2 4 1 9 12 25")]
pub struct Raidmbf {
    /// The monsters that had to be killed at first.
    pub initial_monsters: i32,
    /// The count of them now.
    pub monsters: i32,
    /// The levers that had to be pulled at first.
    pub initial_buttons: i32,
    /// The count of them now.
    pub buttons: i32,
    /// The lives that the team has left.
    pub lives: i32,
    /// The lives that it started with.
    pub initial_lives: i32,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(25))]
    pub unknown_1: Option<i32>,
}

/// Shows the health of a raid's boss.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rboss")]
#[packet(example = "rboss 3 1800 750000 2000000")]
#[packet(example = "rboss 3 1800 750000 2000000 285")]
#[packet(example = "rboss 3 1800 750000 2000000 285 0")]
#[packet(example = "rboss -1 -1 0 0")]
pub struct Rboss {
    /// What the boss is. Some servers send 4 for a second boss.
    #[packet(default = Some(EntityKind::Monster))]
    pub kind: Option<EntityKind>,
    /// Which one.
    pub id: Option<EntityId>,
    /// The health left.
    pub hp: i64,
    /// Full health.
    pub max_hp: i64,
    /// The kind of monster.
    #[packet(optional)]
    pub vnum: Option<NpcVnum>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Ranks the players who did the most damage to a raid's boss.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "hcscore", example = "hcscore 12.2.Ann.1.48000.61 0.1.Bob.0.9000.11")]
pub struct Hcscore {
    /// At most three, best first.
    pub players: Vec<RaidScorer>,
}

/// A place in a [`Hcscore`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct RaidScorer {
    /// The shape that they have taken.
    pub morph: Option<MorphVnum>,
    /// Their class.
    pub class: Class,
    /// Their name.
    pub name: CompactString,
    /// Their gender.
    pub gender: Gender,
    /// Their points.
    pub score: i64,
    /// Their share of the damage.
    pub damage_percent: i16,
}

/// Announces the start or the end of a raid.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidbf", example = "raidbf 0 1 40")]
pub struct Raidbf {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What is announced.
    pub outcome: RaidOutcome,
    /// A number of unknown meaning.
    #[packet(default = 25)]
    pub unknown_2: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How a raid stands.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum RaidOutcome {
    /// It has begun.
    Started = 0,
    /// It is won.
    Cleared = 1,
    /// The time has run out.
    TimeUp = 2,
    /// The leader has died.
    LeaderDied = 3,
    /// The team has no lives left.
    NoLivesLeft = 4,
    /// It is lost.
    Failed = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Shows the health of a raid team's members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidfhp", example = "raidfhp 3 42.100 43.55")]
pub struct Raidfhp {
    /// 3, as in [`Raid::Health`].
    #[packet(default = 3)]
    pub layout: i32,
    /// The players.
    pub members: Vec<RaiderGauge>,
}

/// Shows the mana of a raid team's members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidfmp", example = "raidfmp 3 42.90 43.100")]
pub struct Raidfmp {
    /// 3, as in [`Raid::Health`].
    #[packet(default = 3)]
    pub layout: i32,
    /// The players.
    pub members: Vec<RaiderGauge>,
}

/// The health or the mana of a member of a raid team.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct RaiderGauge {
    /// The player.
    pub id: EntityId,
    /// How much is left.
    pub percent: i16,
}

/// Opens the raid window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidopen", example = "raidopen")]
pub struct Raidopen;
