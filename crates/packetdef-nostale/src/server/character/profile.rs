//! What the windows about a character show.

use packetdef::prelude::*;

use crate::types::{
    Class, Element, FamilyMembership, Gender, MessageId, MorphVnum, Rarity, Resistances,
};

/// Gives the fighting values of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sc", new)]
#[packet(
    example = "sc 0 5 400 450 380 8 90 1 3 300 340 410 6 120 4 250 310 220 310 180 10 -5 20 0"
)]
pub struct Sc {
    /// Its main weapon.
    pub main_weapon: WeaponStats,
    /// Its secondary weapon.
    pub secondary_weapon: WeaponStats,
    /// Its armour.
    pub armour: ArmourStats,
    /// Its resistances.
    pub resistances: Resistances,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// How a character fights with one weapon.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct WeaponStats {
    /// Whether the weapon is for melee (0), range (1) or magic (2).
    pub attack_type: i32,
    /// The weapon's upgrade.
    pub upgrade: i32,
    /// The least damage that it does.
    pub min_damage: i32,
    /// The most damage that it does.
    pub max_damage: i32,
    /// How well it aims.
    pub hit_rate: i32,
    /// The chance of a critical hit, in percent.
    pub critical_chance: i32,
    /// What a critical hit adds, in percent.
    pub critical_damage: i32,
}

/// How a character defends itself.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ArmourStats {
    /// The armour's upgrade.
    pub upgrade: i32,
    /// Its defence in melee.
    pub melee_defence: i32,
    /// How well it dodges in melee.
    pub melee_dodge: i32,
    /// Its defence against ranged attacks.
    pub ranged_defence: i32,
    /// How well it dodges ranged attacks.
    pub ranged_dodge: i32,
    /// Its defence against magic.
    pub magic_defence: i32,
}

/// Gives more values of the player's own character, of unknown meaning.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "scr")]
#[packet(example = "scr 0 0 1 0 0 0")]
#[packet(example = "scr 0 0 1 0 0 0 0")]
pub struct Scr {
    /// Six numbers of unknown meaning.
    #[packet(separator = ' ', default = [0; 6])]
    pub unknown_1: [i32; 6],
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Gives the profile of another player's character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "tc_info")]
#[packet(
    example = "tc_info 81 Bob 1 40 2 0 310 Sea^Otters 16 1 1 7 8 1 5 6 1 6 7 12 3 52000 0 0 0 -1 20 9 1 0 0 4 150 0 0 0 2 Back\u{b}soon"
)]
pub struct TcInfo {
    /// Its level.
    pub level: i16,
    /// Its name.
    pub name: CompactString,
    /// Its fairy's element.
    #[packet(default = Element::Neutral)]
    pub element: Element,
    /// How strong the fairy is.
    #[packet(default = 0)]
    pub element_rate: i32,
    /// Its class.
    pub class: Class,
    /// Its gender.
    pub gender: Gender,
    /// Its family.
    #[packet(default = None)]
    pub family: Option<FamilyMembership>,
    /// The family's name. Older servers add the rank in brackets.
    #[packet(space = '^', default = None)]
    pub family_name: Option<CompactString>,
    /// The icon for its reputation.
    pub reputation_icon: i32,
    /// The icon for its dignity.
    #[packet(default = 1)]
    pub dignity_icon: i32,
    /// Its main weapon.
    pub main_weapon: ProfileGear,
    /// Its secondary weapon.
    pub secondary_weapon: ProfileGear,
    /// Its armour.
    pub armour: ProfileGear,
    /// The players that it has defeated in Glacernon.
    #[packet(default = 0)]
    pub glacernon_kills: i32,
    /// Its deaths in Glacernon.
    #[packet(default = 0)]
    pub glacernon_deaths: i32,
    /// Its reputation.
    pub reputation: i64,
    /// Three numbers. Some servers put the record from Glacernon here.
    #[packet(separator = ' ', default = [0; 3])]
    pub unknown_1: [i32; 3],
    /// The shape of its specialist card.
    #[packet(default = Some(MorphVnum(0)))]
    pub morph: Option<MorphVnum>,
    /// Its wins in the arena of talents.
    #[packet(default = 0)]
    pub talent_wins: i32,
    /// Its losses there.
    #[packet(default = 0)]
    pub talent_losses: i32,
    /// The fights that it has given up there.
    #[packet(default = 0)]
    pub talent_surrenders: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_2: i32,
    /// Its points in the arena of masters.
    #[packet(default = 0)]
    pub master_points: i32,
    /// The compliments that it has received.
    #[packet(default = 0)]
    pub compliments: i32,
    /// Its points in Glacernon.
    #[packet(default = 0)]
    pub glacernon_points: i32,
    /// Whether its main weapon is made for fighting players.
    #[packet(default = false)]
    pub pvp_main_weapon: bool,
    /// Whether its secondary weapon is.
    #[packet(default = false)]
    pub pvp_secondary_weapon: bool,
    /// Whether its armour is.
    #[packet(default = false)]
    pub pvp_armour: bool,
    /// Its hero level.
    #[packet(default = 0)]
    pub hero_level: i16,
    /// What the player says about it.
    #[packet(to_end, space = '\u{b}', default = "")]
    pub biography: CompactString,
}

/// A weapon or an armour in a profile.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ProfileGear {
    /// Whether the character has one.
    pub worn: bool,
    /// Its rarity.
    pub rarity: Rarity,
    /// Its upgrade.
    pub upgrade: i32,
}

/// Gives the class and name for the title of the client's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "tit")]
#[packet(example = "tit Archer Ann")]
#[packet(example = "tit 36 Ann")]
pub struct Tit {
    /// The character's class.
    pub class: ClassLabel,
    /// Its name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// The name of a class.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ClassLabel {
    /// The client translates it.
    Message {
        /// The message.
        id: MessageId,
    },
    /// The server has translated it.
    Text {
        /// The name.
        #[packet(space = '^')]
        name: CompactString,
    },
}

/// Turns the character's details and mates to a page.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "npinfo", example = "npinfo 1")]
pub struct Npinfo {
    /// The page, from 0.
    #[packet(default = 0)]
    pub page: i32,
}

/// Gives the gender of the player's own character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "p_sex", example = "p_sex 1")]
pub struct PSex {
    /// The gender.
    pub gender: Gender,
}

/// Makes the client forget what [`CInfo`](super::CInfo) told it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_info_reset", example = "c_info_reset")]
pub struct CInfoReset;

/// Gives one of the notices that the client shows in turn.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "bn", example = "bn 2 Welcome^to^the^village!")]
pub struct Bn {
    /// Its place among the notices.
    pub slot: i32,
    /// The notice.
    #[packet(to_end, space = '^')]
    pub message: CompactString,
}
