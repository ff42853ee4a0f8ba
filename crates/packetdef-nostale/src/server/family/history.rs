//! What has happened in a family and its warehouse.

use packetdef::prelude::*;

use crate::types::{FamilyAuthority, FamilyRight, ItemVnum};

/// Lists the family's history, newest first.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ghis")]
#[packet(
    example = "ghis 0 1|Ann|gone\x0Bfishing|0 2|3|1 3|Herons|2 4|Bob|500|4 5|7|9 6|Bob|80|12 7|Ann|35|9|20"
)]
#[packet(example = "ghis 8|Ann|2|1|1|30 9|Ann|2|Bob|31 10|Cleo|40 11|Ann|Dan|41")]
#[packet(example = "ghis 12|9004|50 13|9018|52 14|Ann|30|60 15|Bob|5060|61")]
pub enum Ghis {
    /// The first line.
    #[packet(tag = 0)]
    First {
        /// What happened.
        entries: Vec<FamilyHistoryEntry>,
    },
    /// A line that goes on from the one before.
    Further {
        /// What happened.
        entries: Vec<FamilyHistoryEntry>,
    },
}

/// Tells that the family's history has changed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fhis_stc", example = "fhis_stc")]
pub struct FhisStc;

/// A line of a family's history.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct FamilyHistoryEntry {
    /// What happened.
    pub event: FamilyEvent,
    /// When.
    pub hours_ago: i64,
}

/// Something that happened in a family.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum FamilyEvent {
    /// A member wrote a message of the day.
    #[packet(tag = 1)]
    DailyMessage {
        /// The member.
        name: CompactString,
        /// The message.
        #[packet(null = "", space = '\x0B')]
        message: Option<CompactString>,
    },
    /// The family won a raid.
    #[packet(tag = 2)]
    RaidWon {
        /// Which one.
        raid: i32,
    },
    /// The family fought a rainbow battle.
    #[packet(tag = 3)]
    RainbowBattle {
        /// The other family.
        opponent: CompactString,
    },
    /// A member earned experience for the family.
    #[packet(tag = 4)]
    Experience {
        /// The member.
        name: CompactString,
        /// How much.
        experience: i64,
    },
    /// The family gained a level.
    #[packet(tag = 5)]
    FamilyLevel {
        /// Its new level.
        level: i16,
    },
    /// A member gained a level.
    #[packet(tag = 6)]
    MemberLevel {
        /// The member.
        name: CompactString,
        /// Their new level.
        level: i16,
    },
    /// A member upgraded an item.
    #[packet(tag = 7)]
    ItemUpgraded {
        /// The member.
        name: CompactString,
        /// The item.
        vnum: ItemVnum,
        /// Its new upgrade.
        upgrade: i16,
    },
    /// A member changed a right.
    #[packet(tag = 8)]
    RightChanged {
        /// The member.
        name: CompactString,
        /// The right as it is now.
        right: FamilyRight,
    },
    /// A member changed another's authority.
    #[packet(tag = 9)]
    AuthorityChanged {
        /// Who changed it.
        name: CompactString,
        /// The new authority.
        authority: FamilyAuthority,
        /// Whose it is.
        target: CompactString,
    },
    /// A member left.
    #[packet(tag = 10)]
    FamilyManaged {
        /// The member concerned.
        name: CompactString,
    },
    /// A member took in another.
    #[packet(tag = 11)]
    MemberManaged {
        /// Who decided.
        name: CompactString,
        /// The member concerned.
        target: CompactString,
    },
    /// The family completed a mission.
    #[packet(tag = 12)]
    Mission {
        /// The item that stands for it.
        vnum: ItemVnum,
    },
    /// The family earned an achievement.
    #[packet(tag = 13)]
    Achievement {
        /// The item that stands for it.
        vnum: ItemVnum,
    },
    /// A member gained a hero level.
    #[packet(tag = 14)]
    HeroLevel {
        /// The member.
        name: CompactString,
        /// Their new hero level.
        level: i16,
    },
    /// A member used an item for the family.
    #[packet(tag = 15)]
    ItemUsed {
        /// The member.
        name: CompactString,
        /// The item.
        vnum: ItemVnum,
    },
}

/// Lists what was put into the family's warehouse and taken from it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fslog_stc")]
#[packet(example = "fslog_stc -1 0|Ann|1012|20|2 1|Bob|2010|5|31")]
pub struct FslogStc {
    /// -1 on the first line, which empties the window.
    #[packet(default = -1)]
    pub page: i32,
    /// The transfers, newest first.
    pub transfers: Vec<FamilyTransfer>,
}

/// Items put into a family's warehouse or taken from it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct FamilyTransfer {
    /// Which of the two.
    pub direction: FamilyTransferKind,
    /// Who moved what.
    pub items: FamilyItems,
    /// When.
    pub hours_ago: i64,
}

/// Whether items entered a family's warehouse or left it.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyTransferKind {
    /// They were put in.
    Deposit = 0,
    /// They were taken out.
    Withdrawal = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Items that a member moved to or from the family's warehouse.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct FamilyItems {
    /// The member.
    pub name: CompactString,
    /// What they are.
    pub vnum: ItemVnum,
    /// How many there were.
    pub amount: i32,
}
