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
#[packet(
    example = "in 2 333 7001 39 51 2 100 100 0 0 3 42 1 0 -1 @ 2 -1 0 0 0 0 0 0 0 0 0 0 0 1 0"
)]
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
    /// A new character that stands at a cell. [`Player::new`] lists its other fields.
    pub fn player(name: impl Into<CompactString>, id: EntityId, x: i16, y: i16) -> Self {
        Self::Player(Box::new(Player::new(name, id, x, y)))
    }

    /// An NPC that stands at a cell. [`Creature::new`] lists its other fields.
    pub fn npc(vnum: NpcVnum, id: EntityId, x: i16, y: i16) -> Self {
        Self::Npc(Creature::new(vnum, id, x, y))
    }

    /// An unhurt monster that stands at a cell. [`Creature::new`] lists its other fields.
    pub fn monster(vnum: NpcVnum, id: EntityId, x: i16, y: i16) -> Self {
        Self::Monster(Creature::new(vnum, id, x, y))
    }

    /// One item that lies on a cell, for anyone to pick up.
    pub fn object(vnum: ItemVnum, id: EntityId, x: i16, y: i16) -> Self {
        Self::Object(GroundItem::new(vnum, id, x, y))
    }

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
    #[packet(default = None)]
    pub unknown_1: Option<CompactString>,
    /// Its id.
    pub id: EntityId,
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// Where it faces, from 0 to 7.
    #[packet(default = 2)]
    pub direction: u8,
    /// The account's standing.
    #[packet(default = Authority::User)]
    pub authority: Authority,
    /// Its body.
    #[packet(default = Appearance::new())]
    pub appearance: Appearance,
    /// What it wears.
    #[packet(default = Outfit::new())]
    pub outfit: Outfit,
    /// Its health in percent.
    #[packet(default = 100)]
    pub hp_percent: i32,
    /// Its mana in percent.
    #[packet(default = 100)]
    pub mp_percent: i32,
    /// Whether it rests.
    #[packet(default = false)]
    pub sitting: bool,
    /// Its group.
    #[packet(default = None)]
    pub group: Option<GroupId>,
    /// The fairy that follows it.
    #[packet(default = Fairy::new())]
    pub fairy: Fairy,
    /// The effect that it appears with, or 0.
    #[packet(default = 0)]
    pub entry_effect: i32,
    /// The shape that it has taken.
    #[packet(default = MorphVnum(0))]
    pub morph: MorphVnum,
    /// The quality of its main weapon.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub weapon: UpgradeRarity,
    /// The quality of its armour.
    #[packet(default = UpgradeRarity::PLAIN)]
    pub armour: UpgradeRarity,
    /// Its family.
    #[packet(default = None)]
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^', default = None)]
    pub family_name: Option<CompactString>,
    /// Its reputation icon or, if negative, its dignity icon.
    #[packet(default = 1)]
    pub icon: i16,
    /// Whether it is hidden.
    #[packet(default = false)]
    pub invisible: bool,
    /// The upgrade of its specialist card.
    #[packet(default = 0)]
    pub morph_upgrade: i32,
    /// The side that it fights for.
    #[packet(default = Faction::Neutral)]
    pub faction: Faction,
    /// The design of the specialist's wings.
    #[packet(default = 0)]
    pub morph_design: i32,
    /// Its level.
    #[packet(default = 1)]
    pub level: i16,
    /// The family's level.
    #[packet(default = 0)]
    pub family_level: i16,
    /// The rest, as the server's version lays it out.
    #[packet(default = Badges::with_icons())]
    pub badges: Badges,
}

/// The fairy that follows a character.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Fairy {
    /// How it moves, or 0 if there is none.
    #[packet(default = 0)]
    pub movement: i16,
    /// Its element.
    #[packet(default = Element::Neutral)]
    pub element: Element,
    /// The booster on it, or 0.
    #[packet(default = 0)]
    pub booster: i32,
    /// Its shape.
    #[packet(default = MorphVnum(0))]
    pub morph: MorphVnum,
}

/// The end of a [`Player`], in front of which newer servers put the family's icons.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum Badges {
    /// The layout since 2023.
    WithIcons {
        /// Which of its icons the family shows.
        #[packet(separator = '|', default = [false; 3])]
        family_icons: [bool; 3],
        /// The character's own honours.
        #[packet(default = Standing::new())]
        standing: Standing,
    },
    /// The layout up to 2019.
    WithoutIcons {
        /// The character's own honours.
        standing: Standing,
    },
}

impl Default for Badges {
    fn default() -> Self {
        Self::with_icons()
    }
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
    #[packet(default = false)]
    pub arena_winner: bool,
    /// The compliments that it has received.
    #[packet(default = 0)]
    pub compliments: i32,
    /// Its size. Normal is 100 in the current game, and was 10 in 2023.
    #[packet(default = 100)]
    pub size: i32,
    /// Its hero level.
    #[packet(optional, default = Some(0))]
    pub hero_level: Option<i16>,
    /// The title that it shows, or 0.
    #[packet(optional, default = Some(ItemVnum(0)))]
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
    #[packet(default = 2)]
    pub direction: u8,
    /// Its health in percent.
    #[packet(default = 100)]
    pub hp_percent: i16,
    /// Its mana in percent.
    #[packet(default = 100)]
    pub mp_percent: i16,
    /// The dialog that it opens, or 0.
    #[packet(default = 0)]
    pub dialog: i16,
    /// The side that it fights for.
    #[packet(default = Faction::Neutral)]
    pub faction: Faction,
    /// 3 for a mate, and otherwise 0.
    #[packet(default = 0)]
    pub group_effect: i16,
    /// The player whose mate it is.
    #[packet(default = None)]
    pub owner: Option<EntityId>,
    /// How it appears.
    #[packet(default = Entrance::Plain)]
    pub entrance: Entrance,
    /// Whether it rests.
    #[packet(default = false)]
    pub sitting: bool,
    /// The shape that it has taken.
    #[packet(default = None)]
    pub morph: Option<MorphVnum>,
    /// What it is called.
    #[packet(default = NpcName::Blank)]
    pub name: NpcName,
    /// 1 for a partner, 2 for a pet, and otherwise 0.
    #[packet(default = 0)]
    pub partner_mask: i8,
    /// A number of unknown meaning, usually -1.
    #[packet(default = -1)]
    pub unknown_1: i16,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i16,
    /// A partner's specialist skills, or 0.
    #[packet(separator = ' ', default = [SkillVnum(0); 3])]
    pub skills: [SkillVnum; 3],
    /// What marks the rank of each skill, or 0.
    #[packet(separator = ' ', default = [0; 3])]
    pub skill_ranks: [i16; 3],
    /// Whether it is hidden.
    #[packet(default = false)]
    pub invisible: bool,
    /// Its title, or 0.
    #[packet(optional, default = Some(MessageId(0)))]
    pub title: Option<MessageId>,
    /// The player whom its title names, such as a time-space's owner.
    #[packet(optional, null = "0", space = '^', formerly = "unknown_3", default = Some(None))]
    pub title_name: Option<Option<Box<CompactString>>>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_4: Option<i8>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_5: Option<i8>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_6: Option<i8>,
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
    #[packet(default = 1)]
    pub amount: i64,
    /// Whether it belongs to a quest.
    #[packet(default = false)]
    pub for_quest: bool,
    /// Who may pick it up.
    #[packet(default = Claim::long())]
    pub claim: Claim,
}

/// The end of a [`GroundItem`], which has one number or two.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub enum Claim {
    /// The usual layout.
    Long {
        /// A number of unknown meaning.
        #[packet(default = 0)]
        unknown_1: i64,
        /// The player that the item is kept for, or 0.
        #[packet(default = None)]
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
