//! Timed events and rainbow battles.

use packetdef::prelude::*;

use super::{RaidMembership, RaiderHealth};
use crate::types::{Class, EntityId, Gender, MapId, MorphVnum};

/// Signals a stage of the Land of Death.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "df", new, example = "df 2")]
pub struct Df {
    /// 2 when its boss appears.
    #[packet(optional)]
    pub stage: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows the clock of a raid in Glacernon.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "dg", example = "dg 1 2 900 0")]
pub struct Dg {
    /// Which raid it is: 1 is Morcos, 2 Hatus, 3 Calvina and 4 Berios.
    pub raid: i32,
    /// The boss's room: 1 closed, 2 open, 3 cleared, and 4 with the player inside.
    pub stage: i32,
    /// The time left.
    pub seconds: i64,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Sends Calvina's dragons across her room.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "eff_d", example = "eff_d 2 1 10 30 70 30 0 0 0 0")]
pub struct EffD {
    /// A number of unknown meaning.
    #[packet(default = 2)]
    pub unknown_1: i32,
    /// How many fly.
    pub dragons: i32,
    /// Their paths. Servers pad the list to two with zeros.
    #[packet(item_separator = ' ')]
    pub paths: Vec<DragonPath>,
}

/// The straight line that a dragon flies along.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct DragonPath {
    /// The column where it starts.
    pub from_x: i16,
    /// The row where it starts.
    pub from_y: i16,
    /// The column where it ends.
    pub to_x: i16,
    /// The row where it ends.
    pub to_y: i16,
}

/// Signals a change in an event's display.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "esf", new)]
#[packet(example = "esf")]
#[packet(example = "esf 4")]
pub struct Esf {
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Sets or clears the clock of a time-space or a raid.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "evnt")]
#[packet(example = "evnt 1 0 2500 6000")]
#[packet(example = "evnt 10 1 -1 -1")]
pub struct Evnt {
    /// Which clock.
    pub clock: EventClock,
    /// -1 while it waits, 0 while it runs and 1 once it has stopped.
    #[packet(default = 0)]
    pub state: i32,
    /// The time left, in tenths of a second.
    pub remaining: Option<i64>,
    /// The time that it started with, in tenths of a second.
    pub total: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// A clock on the screen.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum EventClock {
    /// That of the whole time-space or raid.
    Instance = 1,
    /// The red one of a single room.
    Room = 3,
    /// None: the time-space's display is cleared.
    Clear = 10,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Lists the bonuses that are in force on the server, in percent.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "evtb", new)]
#[packet(example = "evtb 0 0 10 0 50 1 100 0 0 25")]
#[packet(example = "evtb 0 0 10 0 50 1 100 0 0 25 0 0 30 0 5 0 0 0 0 0 0 0 0 0 0 0 0 0")]
pub struct Evtb {
    /// To the chance of upgrading a weapon or an armour.
    pub equipment_upgrade: i32,
    /// To the chance of a better rarity.
    pub equipment_gamble: i32,
    /// To the chance of upgrading a specialist card.
    pub specialist_upgrade: i32,
    /// To the chance of perfecting one.
    pub specialist_perfection: i32,
    /// To a family's experience.
    pub family_experience: i32,
    /// 1 during the event of the sealed vessels.
    pub sealed_vessels: i32,
    /// To experience.
    pub experience: i32,
    /// To gold.
    pub gold: i32,
    /// To reputation.
    pub reputation: i32,
    /// To the chance of an item dropping.
    pub drops: i32,
    /// To the chance of upgrading a rune.
    #[packet(optional)]
    pub rune_upgrade: Option<i32>,
    /// To the chance of upgrading a tattoo.
    #[packet(optional)]
    pub tattoo_upgrade: Option<i32>,
    /// To experience in fishing.
    #[packet(optional)]
    pub fishing_experience: Option<i32>,
    /// To experience in cooking.
    #[packet(optional)]
    pub cooking_experience: Option<i32>,
    /// To the chance of a second raid box.
    #[packet(optional)]
    pub second_raid_box: Option<i32>,
    /// Further bonuses, of unknown meaning.
    #[packet(optional, separator = ' ')]
    pub unknown_1: Option<Vec<i32>>,
}

/// Lists the player's team in a rainbow battle.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fblst", example = "fblst 81.12.2.3.Ann.1.42.0 99.-1.1.0.Bob.0.43.30")]
pub struct Fblst {
    /// The players.
    pub members: Vec<RainbowFighter>,
}

/// A member of a team in a rainbow battle.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct RainbowFighter {
    /// Their level.
    pub level: i16,
    /// The shape that they have taken.
    pub morph: Option<MorphVnum>,
    /// Their class.
    pub class: Class,
    /// How many opponents they have beaten.
    pub kills: i32,
    /// Their name.
    pub name: CompactString,
    /// Their gender.
    pub gender: Gender,
    /// Their id.
    pub id: EntityId,
    /// Their hero level.
    pub hero_level: i16,
}

/// Shows the score of a rainbow battle.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fbs", example = "fbs 1 8 35 20 2 1 0 RED")]
pub struct Fbs {
    /// The player's team: 1 is red and 2 is blue.
    pub team: i32,
    /// How many players it has.
    pub members: i32,
    /// The red team's points.
    pub red_points: i32,
    /// The blue team's points.
    pub blue_points: i32,
    /// The small flags that the player's team holds.
    pub small_flags: i32,
    /// Its medium flags.
    pub medium_flags: i32,
    /// Its big flags.
    pub big_flags: i32,
    /// Its name.
    #[packet(to_end)]
    pub team_name: CompactString,
}

/// Tells of a change in a rainbow battle.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fbt")]
#[packet(example = "fbt 0 42 43")]
#[packet(example = "fbt 1 1")]
#[packet(example = "fbt 2 -1")]
#[packet(example = "fbt 3 42.100.90 43.55.100")]
#[packet(example = "fbt 5 1 420")]
#[packet(example = "fbt 6 2200 2 1")]
#[packet(example = "fbt 7 42 1")]
pub enum Fbt {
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
    /// The battle's clock changes.
    #[packet(tag = 5)]
    Clock {
        /// 2 before the battle, 1 at its start and 0 at its end.
        phase: i32,
        /// The time left.
        #[packet(optional)]
        seconds: Option<i64>,
    },
    /// A flag changes hands.
    #[packet(tag = 6)]
    Flag {
        /// The NPC that is the flag.
        id: EntityId,
        /// Which size of flag it is.
        size: i32,
        /// The team that holds it.
        team: i32,
    },
    /// A change that has no name here.
    Other {
        /// Its number.
        change: i32,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_1: Option<i64>,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_2: Option<i32>,
        /// A number of unknown meaning.
        #[packet(optional)]
        unknown_3: Option<i32>,
    },
}

/// Shows the place on a map that the character may return to.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rp", example = "rp 130 12 40 #u_i^1^42^2^7^1")]
pub struct Rp {
    /// The map.
    pub map: MapId,
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// What the client sends to go there.
    pub accept: ReturnPacket,
}
