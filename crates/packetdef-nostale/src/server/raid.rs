//! Raids: their teams, goals and bosses.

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
        #[packet(optional)]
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
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// Shows the health of a raid's boss.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rboss")]
#[packet(example = "rboss 3 1800 750000 2000000")]
#[packet(example = "rboss 3 1800 750000 2000000 285")]
pub struct Rboss {
    /// What the boss is.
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
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Lists the members of the player's raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rdlst")]
#[packet(example = "rdlst 20 99 1 81.12.2.0.Ann.1.42.0 99.-1.1.2.Bob.0.43.30")]
pub struct Rdlst {
    /// The least level that may join.
    pub min_level: i16,
    /// The greatest level that may join.
    pub max_level: i16,
    /// Which raid it is.
    pub raid: RaidKind,
    /// The players.
    pub members: Vec<Raider>,
}

/// A member of a raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Raider {
    /// Their level.
    pub level: i16,
    /// The shape that they have taken.
    pub morph: Option<MorphVnum>,
    /// Their class.
    pub class: Class,
    /// How often they have died in this raid.
    pub deaths: i16,
    /// Their name.
    pub name: CompactString,
    /// Their gender.
    pub gender: Gender,
    /// Their id.
    pub id: EntityId,
    /// Their hero level.
    #[packet(optional)]
    pub hero_level: Option<Option<i16>>,
}

/// A raid, named after its boss.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum RaidKind {
    /// Cuby.
    Cuby = 0,
    /// Ginseng.
    Ginseng = 1,
    /// Castra.
    Castra = 2,
    /// The giant black spider.
    GiantBlackSpider = 3,
    /// Slade.
    Slade = 4,
    /// The chicken king.
    ChickenKing = 5,
    /// Namaju.
    Namaju = 6,
    /// Grasslin.
    Grasslin = 7,
    /// The snowman.
    Snowman = 8,
    /// The robber gang.
    RobberGang = 9,
    /// Jack O'Lantern.
    JackOLantern = 10,
    /// The chicken queen.
    ChickenQueen = 11,
    /// The pirate.
    Pirate = 12,
    /// Kertos.
    Kertos = 13,
    /// Valakus.
    Valakus = 14,
    /// Grenigas.
    Grenigas = 15,
    /// Lord Draco.
    LordDraco = 16,
    /// Glacerus.
    Glacerus = 17,
    /// Foxy.
    Foxy = 18,
    /// Maru.
    Maru = 19,
    /// Laurena.
    Laurena = 20,
    /// Hongbi and Cheongbi.
    HongbiCheongbi = 21,
    /// Lola Lopears.
    LolaLopears = 22,
    /// Zenas.
    Zenas = 23,
    /// Erenia.
    Erenia = 24,
    /// Fernon.
    Fernon = 25,
    /// Fafnir.
    Fafnir = 26,
    /// Yertirand.
    Yertirand = 27,
    /// The mad professor.
    MadProfessor = 28,
    /// The mad March hare.
    MadMarchHare = 29,
    /// Kirollas.
    Kirollas = 30,
    /// Carno.
    Carno = 31,
    /// Belial.
    Belial = 32,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Announces the start or the end of a raid.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidbf", example = "raidbf 0 1 40")]
pub struct Raidbf {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// What is announced.
    pub outcome: RaidOutcome,
    /// A number of unknown meaning.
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
    pub layout: i32,
    /// The players.
    pub members: Vec<RaiderGauge>,
}

/// Shows the mana of a raid team's members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidfmp", example = "raidfmp 3 42.90 43.100")]
pub struct Raidfmp {
    /// 3, as in [`Raid::Health`].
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

/// Lists the members of a raid team, with one more number than `rdlst`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rdlstf")]
#[packet(example = "rdlstf 20 99 0 31 81.12.2.0.Ann.1.42.0 99.-1.1.2.Bob.0.43.30")]
pub struct Rdlstf {
    /// The least level that may join.
    pub min_level: i16,
    /// The greatest level that may join.
    pub max_level: i16,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// Which raid it is.
    pub raid: RaidKind,
    /// The players.
    pub members: Vec<Raider>,
}

/// Lists the raid teams that look for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rl", example = "rl 0 1.20.99.Ann.81.-1.2.1.6.0")]
pub struct Rl {
    /// Which form of the window is shown.
    pub view: i32,
    /// The teams.
    pub teams: Vec<RaidListing>,
}

/// A raid team that looks for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct RaidListing {
    /// Which raid it is for.
    pub raid: RaidKind,
    /// The least level that may join.
    pub min_level: i16,
    /// The greatest level that may join.
    pub max_level: i16,
    /// The name of its leader.
    pub leader: CompactString,
    /// The leader's level.
    pub level: i16,
    /// The shape that the leader has taken.
    pub morph: Option<MorphVnum>,
    /// The leader's class.
    pub class: Class,
    /// The leader's gender.
    pub gender: Gender,
    /// How many players it has.
    pub members: i32,
    /// The leader's hero level.
    #[packet(optional)]
    pub hero_level: Option<i16>,
}
