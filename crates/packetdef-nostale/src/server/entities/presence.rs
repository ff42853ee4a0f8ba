//! Entities coming into view and leaving it.

use packetdef::prelude::*;

use crate::types::{
    Appearance, Authority, Element, EntityId, EntityKind, Faction, FamilyMembership, GroupId,
    ItemVnum, MessageId, MorphVnum, NpcName, NpcVnum, Outfit, SkillVnum, UpgradeRarity,
};

/// Puts an entity on the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "in")]
#[packet(
    example = "in 1 Ann - 42 40 52 2 0 1 0 9 0 -1.12.1.8.-1.-1.-1.-1 100 100 0 -1 0 0 0 0 0 0 0 0 -1 - 1 0 0 0 0 7 0 0 0 10"
)]
#[packet(
    example = "in 1 Bob - 43 41 52 6 0 0 1 3 1 210.95.20.70.-1.800.-1.-1.-1 75 90 1 6 4 1 0 0 0 2 75 5-2 310 Otters(Member) 16 0 9 0 0 81 4 0 3 10 0"
)]
#[packet(
    example = "in 1 Cleo - 44 42 52 0 0 1 2 7 2 220.110.35.80.-1.802.-1.-1.-1.-1 100 60 0 -1 4 3 0 5 0 12 108 5 310.918 Sea^Otters 27 0 15 1 4 99 4 1|0|0 1 50 10 30 9310"
)]
#[packet(example = "in 2 333 7001 39 51 2 100 100 0 0 3 42 1 0 -1 Big^Otter 0 -1 0 0 0 0 0 0 0 0")]
#[packet(example = "in 2 305 2200 60 17 4 100 100 12 0 0 -1 1 0 -1 @ 0 -1 0 0 0 0 0 0 0 0 0 0 0")]
#[packet(example = "in 3 25 1701 70 33 5 80 100 0 0 0 -1 0 0 -1 - 2 -1 0 0 0 0 0 0 0 0 2400 Ann")]
#[packet(example = "in 9 1012 90001 71 33 3 0 0 -1")]
#[packet(example = "in 9 1012 90001 71 33 3 1 42")]
pub enum In {
    /// Another player's character.
    #[packet(tag = 1)]
    Player(Box<Player>),
    /// An NPC or a mate.
    #[packet(tag = 2)]
    Npc(Creature),
    /// A monster.
    #[packet(tag = 3)]
    Monster(Creature),
    /// An item on the ground.
    #[packet(tag = 9)]
    Object(GroundItem),
}

impl In {
    /// What comes into view and which one, as later packets refer to it.
    pub fn entity(&self) -> (EntityKind, EntityId) {
        match self {
            Self::Player(player) => (EntityKind::Player, player.id),
            Self::Npc(npc) => (EntityKind::Npc, npc.id),
            Self::Monster(monster) => (EntityKind::Monster, monster.id),
            Self::Object(item) => (EntityKind::Object, item.id),
        }
    }
}

/// A player's character as others see it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Player {
    /// Its name.
    pub name: CompactString,
    /// A text of unknown meaning, usually absent.
    pub unknown_1: Option<CompactString>,
    /// Its id.
    pub id: EntityId,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// Where it faces, from 0 to 7.
    pub direction: u8,
    /// The account's standing.
    pub authority: Authority,
    /// Its body.
    pub appearance: Appearance,
    /// What it wears.
    pub outfit: Outfit,
    /// Its health in percent.
    pub hp_percent: i32,
    /// Its mana in percent.
    pub mp_percent: i32,
    /// Whether it rests.
    pub sitting: bool,
    /// Its group.
    pub group: Option<GroupId>,
    /// The fairy that follows it.
    pub fairy: Fairy,
    /// The effect that it appears with, or 0.
    pub entry_effect: i32,
    /// The shape that it has taken.
    pub morph: MorphVnum,
    /// The quality of its main weapon.
    pub weapon: UpgradeRarity,
    /// The quality of its armour.
    pub armour: UpgradeRarity,
    /// Its family.
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^')]
    pub family_name: Option<CompactString>,
    /// Its reputation icon or, if negative, its dignity icon.
    pub icon: i16,
    /// Whether it is hidden.
    pub invisible: bool,
    /// The upgrade of its specialist card.
    pub morph_upgrade: i32,
    /// The side that it fights for.
    pub faction: Faction,
    /// The design of the specialist's wings.
    pub morph_design: i32,
    /// Its level.
    pub level: i16,
    /// The family's level.
    pub family_level: i16,
    /// The rest, as the server's version lays it out.
    pub badges: Badges,
}

/// The fairy that follows a character.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Fairy {
    /// How it moves, or 0 if there is none.
    pub movement: i16,
    /// Its element.
    pub element: Element,
    /// The booster on it, or 0.
    pub booster: i32,
    /// Its shape.
    pub morph: MorphVnum,
}

/// The end of a [`Player`], in front of which newer servers put the family's icons.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum Badges {
    /// The layout of 2023.
    WithIcons {
        /// Which of its icons the family shows.
        #[packet(separator = '|')]
        family_icons: [bool; 3],
        /// The character's own honours.
        standing: Standing,
    },
    /// The layout up to 2019.
    WithoutIcons {
        /// The character's own honours.
        standing: Standing,
    },
}

impl Badges {
    /// The character's own honours, in either layout.
    pub fn standing(&self) -> &Standing {
        let (Self::WithIcons { standing, .. } | Self::WithoutIcons { standing }) = self;
        standing
    }
}

/// A character's honours and size.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Standing {
    /// Whether it has won the arena.
    pub arena_winner: bool,
    /// The compliments that it has received.
    pub compliments: i32,
    /// Its size, where 10 is normal.
    pub size: i32,
    /// Its hero level.
    #[packet(optional)]
    pub hero_level: Option<i16>,
    /// The title that it shows, or 0.
    #[packet(optional)]
    pub title: Option<ItemVnum>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// An NPC, a mate or a monster.
// A third of all traffic, so it is not boxed. Above its 128 bytes it would enlarge `Server`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct Creature {
    /// What it is.
    pub vnum: NpcVnum,
    /// Its id.
    pub id: EntityId,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// Where it faces, from 0 to 7.
    pub direction: u8,
    /// Its health in percent.
    pub hp_percent: i16,
    /// Its mana in percent.
    pub mp_percent: i16,
    /// The dialog that it opens, or 0.
    pub dialog: i16,
    /// The side that it fights for.
    pub faction: Faction,
    /// 3 for a mate, and otherwise 0.
    pub group_effect: i16,
    /// The player whose mate it is.
    pub owner: Option<EntityId>,
    /// How it appears.
    pub entrance: Entrance,
    /// Whether it rests.
    pub sitting: bool,
    /// The shape that it has taken.
    pub morph: Option<MorphVnum>,
    /// What it is called.
    pub name: NpcName,
    /// 1 for a partner.
    pub partner_mask: i8,
    /// A number of unknown meaning, usually -1.
    pub unknown_1: i16,
    /// A number of unknown meaning.
    pub unknown_2: i16,
    /// A partner's specialist skills, or 0.
    #[packet(separator = ' ')]
    pub skills: [SkillVnum; 3],
    /// What marks the rank of each skill, or 0.
    #[packet(separator = ' ')]
    pub skill_ranks: [i16; 3],
    /// Whether it is hidden.
    pub invisible: bool,
    /// Its title, or 0.
    #[packet(optional)]
    pub title: Option<MessageId>,
    /// A player's name, which comes with some titles.
    #[packet(optional, null = "0", space = '^')]
    pub unknown_3: Option<Option<CompactString>>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_4: Option<i8>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra,
}

/// How a creature appears.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum Entrance {
    /// As if summoned.
    Summoned = 0,
    /// With no effect.
    Plain = 1,
    /// From the sky.
    Falling = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// An item that lies on the map.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct GroundItem {
    /// What it is.
    pub vnum: ItemVnum,
    /// Its id.
    pub id: EntityId,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// How many there are, or how much gold.
    pub amount: i64,
    /// Whether it belongs to a quest.
    pub for_quest: bool,
    /// Who may pick it up.
    pub claim: Claim,
}

/// The end of a [`GroundItem`], which has one number or two.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub enum Claim {
    /// The usual layout.
    Long {
        /// A number of unknown meaning.
        unknown_1: i64,
        /// The player that the item is kept for, or 0.
        owner: Option<EntityId>,
    },
    /// The layout of some logs of 2023.
    Short {
        /// The player that the item is kept for, or 0.
        owner: Option<EntityId>,
    },
}

impl Claim {
    /// The player that the item is kept for, in either layout.
    pub fn owner(self) -> Option<EntityId> {
        let (Self::Long { owner, .. } | Self::Short { owner }) = self;
        owner
    }
}

/// Takes an entity off the map.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "out", example = "out 3 1701")]
pub struct Out {
    /// What leaves.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}
