//! The lists of raid teams and of their members.

use packetdef::prelude::*;

use crate::types::{Class, EntityId, Gender, MorphVnum};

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

/// Lists the members of a large raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rdlstf")]
#[packet(example = "rdlstf 20 99 0 31 81.12.2.0.Ann.1.42.0 99.-1.1.2.Bob.0.43.30")]
#[packet(example = "rdlstf 20 99 23 81.12.2.0.Ann.1.42.0")]
pub enum Rdlstf {
    /// The layout of 2023, with one more number than `rdlst`.
    Long {
        /// The least level that may join.
        min_level: i16,
        /// The greatest level that may join.
        max_level: i16,
        /// A number of unknown meaning.
        #[packet(default = 0)]
        unknown_1: i32,
        /// Which raid it is.
        raid: RaidKind,
        /// The players.
        members: Vec<Raider>,
    },
    /// The layout of `rdlst`.
    Short(Rdlst),
}

/// Lists the members of a raid team that the player is not in.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rdlstv", example = "rdlstv 20 99 23 81.12.2.0.Ann.1.42.0")]
pub struct Rdlstv(pub Rdlst);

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
    #[packet(default = 0)]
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

/// Lists the raid teams that look for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rl", example = "rl 0 1.20.99.Ann.81.-1.2.1.6.0")]
pub struct Rl {
    /// The form of the window: 0 outside a team, and 2 for the leader of an unlisted one.
    pub view: i32,
    /// The teams.
    pub teams: Vec<RaidListing>,
}

/// A raid team that looks for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new)]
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
