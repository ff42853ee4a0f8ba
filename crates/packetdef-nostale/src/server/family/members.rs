//! Families and their members.

use packetdef::prelude::*;

use crate::types::{
    Class, EntityId, EntityKind, FamilyAuthority, FamilyMembership, FamilyTitle, Gender,
};

/// Tells that a member of the family has come or gone.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gcon", example = "gcon 42|1")]
pub struct Gcon {
    /// The member.
    pub member: FamilyPresence,
}

/// Whether a member of a family is playing.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new, separator = '|')]
pub struct FamilyPresence {
    /// The member.
    pub id: EntityId,
    /// Whether they are playing.
    pub online: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the experience that each member has earned for the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gexp", example = "gexp 42|15000 43|0")]
pub struct Gexp {
    /// The members.
    pub members: Vec<FamilyContribution>,
}

/// The experience that a member has earned for a family.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '|')]
pub struct FamilyContribution {
    /// The member.
    pub id: EntityId,
    /// The experience.
    pub experience: i64,
}

/// Shows the family of a character on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gidx")]
#[packet(example = "gidx 1 42 -1 - 0")]
#[packet(example = "gidx 1 43 310 Otters(Member) 4")]
#[packet(example = "gidx 1 44 310.918 Sea^Otters 4 1|0|0")]
#[packet(example = "gidx 1 44 310 Otters Old^Hand 4 1|0|0")]
pub struct Gidx {
    /// What it is.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its family.
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^')]
    pub family_name: Option<CompactString>,
    /// The rest, as the server's version lays it out.
    pub badge: FamilyBadge,
}

/// What is shown beside the name of a character's family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum FamilyBadge {
    /// The family's level.
    Plain {
        /// The level.
        level: i16,
        /// Which of its icons are lit.
        #[packet(optional, separator = '|')]
        icons: Option<Vec<bool>>,
    },
    /// The character's rank, then the family's level.
    Ranked {
        /// The family's own name for the rank.
        #[packet(space = '^')]
        rank: Option<CompactString>,
        /// The level.
        level: i16,
        /// Which of its icons are lit.
        #[packet(separator = '|')]
        icons: Vec<bool>,
    },
}

/// Describes the player's family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ginfo", new)]
#[packet(example = "ginfo")]
#[packet(example = "ginfo Otters Ann 1 4 12000 190000 18 50 3 1 1 0 1 2 1 0 Raid^at^nine!")]
pub struct Ginfo {
    /// The family, if the player has one.
    #[packet(optional)]
    pub family: Option<FamilyDetails>,
}

/// A family as its members see it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct FamilyDetails {
    /// Its name.
    #[packet(space = '^')]
    pub name: Option<CompactString>,
    /// The name of its head.
    pub head: Option<CompactString>,
    /// The gender in which the head is addressed.
    pub head_gender: Gender,
    /// Its level.
    pub level: i16,
    /// Its experience.
    pub experience: i64,
    /// The experience that the next level takes.
    pub next_level_experience: i64,
    /// How many members it has.
    pub members: i32,
    /// How many it may have.
    pub max_members: i32,
    /// The player's authority.
    pub authority: FamilyAuthority,
    /// Whether keepers may invite players.
    pub keepers_invite: bool,
    /// Whether they may set the notice.
    pub keepers_set_notice: bool,
    /// Whether they may shout.
    pub keepers_shout: bool,
    /// Whether they may see the warehouse's history.
    pub keepers_see_history: bool,
    /// How they may use the warehouse.
    pub keepers_warehouse: FamilyWarehouseRight,
    /// Whether ordinary members may see its history.
    pub members_see_history: bool,
    /// How they may use it.
    pub members_warehouse: FamilyWarehouseRight,
    /// The family's notice.
    #[packet(to_end, space = '^')]
    pub notice: CompactString,
}

/// How a member may use the family's warehouse.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyWarehouseRight {
    /// Not at all.
    Denied = 0,
    /// To put items in.
    Deposit = 1,
    /// To put items in and take them out.
    Full = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Lists the members of the family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gmbr")]
#[packet(example = "gmbr 0 42|19030112|Ann|81|2|0|0|1|0 43|19022820|Bob|99|1|3|7|0|30")]
#[packet(example = "gmbr 0 42|24013112|Ann|81|2|0|0|1|0|-1 43|24020109|Bob|99|1|3|7|0|30|52")]
pub struct Gmbr {
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// The members.
    pub members: Vec<FamilyMember>,
}

/// Empties the family's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fclear", example = "fclear")]
pub struct Fclear;

/// A member of a family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new, separator = '|')]
pub struct FamilyMember {
    /// Their id.
    pub id: EntityId,
    /// When they joined, as `yyMMddHH`. Some servers put the family's id here.
    pub joined: CompactString,
    /// Their name.
    pub name: CompactString,
    /// Their level.
    pub level: i16,
    /// Their class.
    pub class: Class,
    /// Their authority.
    pub authority: FamilyAuthority,
    /// Their title.
    pub title: FamilyTitle,
    /// Whether they are playing.
    pub online: bool,
    /// Their hero level.
    #[packet(optional)]
    pub hero_level: Option<i16>,
    /// The hours since they last played, unless they are playing.
    #[packet(optional)]
    pub hours_away: Option<Option<i64>>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists the members' messages of the day.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gmsg", example = "gmsg 42|gone\x0Bfishing 43|")]
pub struct Gmsg {
    /// The messages.
    pub messages: Vec<FamilyDailyMessage>,
}

/// A member's message of the day.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct FamilyDailyMessage {
    /// The member.
    pub id: EntityId,
    /// The message.
    #[packet(to_end, space = '\x0B')]
    pub message: CompactString,
}

/// Opens the window for the player's message of the day.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "today_stc", example = "today_stc")]
pub struct TodayStc;
