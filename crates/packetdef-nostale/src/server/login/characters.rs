//! The screen on which a character is chosen.

use std::fmt::{self, Write};

use packetdef::prelude::*;
use packetdef::text::Codec;

use crate::types::{Appearance, Class, Gender, HairStyle, ItemVnum, NpcVnum};

/// Starts the list of the account's characters.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "clist_start", example = "clist_start 0")]
pub struct ClistStart {
    /// A number of unknown meaning, usually 0.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Describes one of the account's characters.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "clist")]
#[packet(
    example = "clist 0 Ann 0 1 0 9 0 2 81 12 -1.12.1.8.-1.-1.-1.-1.-1 50  1 1 0.333.2.318.-1.-1 0 0"
)]
#[packet(example = "clist 1 Bob 0 0 1 3 0 1 15 -1.12.1.8.-1.-1.-1.-1 9  1 3 -1.-1 0 0")]
#[packet(example = "clist 2 Cleo 0 1 0 9 0 0 1 0 -1.12.1.8.-1.-1.-1.-1 1  1 1 -1.-1. 0 1")]
pub struct Clist {
    /// The character's place in the account's list, from 0.
    pub slot: u8,
    /// Its name.
    pub name: CompactString,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// Its gender.
    pub gender: Gender,
    /// Its haircut.
    pub hair_style: HairStyle,
    /// A place in the client's palette.
    pub hair_colour: u8,
    /// A number of unknown meaning.
    pub unknown_2: i32,
    /// Its class.
    pub class: Class,
    /// Its level.
    pub level: i16,
    /// The rest, as the server's version lays it out.
    pub era: ClistEra,
}

impl Clist {
    /// A character in today's layout, with no hero level, equipment or pets.
    pub fn new(slot: u8, name: &str, appearance: Appearance, level: i16) -> Self {
        let Appearance { gender, hair_style, hair_colour, class } = appearance;
        let details = ClistDetails {
            equipment: vec![None; 10],
            job_level: 1,
            quest_completion: 1,
            quest_part: 1,
            pets: ClistPets { slots: [None; 26].into(), trailing_dot: false },
            hat_design: 0,
            rename: 0,
        };
        let era = ClistEra::WithHeroLevel { hero_level: 0, details, extra: Extra::default() };
        let name = name.into();
        Self {
            slot,
            name,
            unknown_1: 0,
            gender,
            hair_style,
            hair_colour,
            unknown_2: 0,
            class,
            level,
            era,
        }
    }

    /// The hero level, unless the layout has none.
    pub fn hero_level(&self) -> Option<i16> {
        match self.era {
            ClistEra::WithHeroLevel { hero_level, .. } => Some(hero_level),
            ClistEra::WithoutHeroLevel { .. } => None,
        }
    }

    /// What follows the levels in every layout.
    pub fn details(&self) -> &ClistDetails {
        let (ClistEra::WithHeroLevel { details, .. } | ClistEra::WithoutHeroLevel { details }) =
            &self.era;
        details
    }

    /// The [details](Self::details), to change them.
    pub fn details_mut(&mut self) -> &mut ClistDetails {
        let (ClistEra::WithHeroLevel { details, .. } | ClistEra::WithoutHeroLevel { details }) =
            &mut self.era;
        details
    }
}

/// The end of a [`Clist`], in front of which newer servers put the hero level.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ClistEra {
    /// Today's layout.
    WithHeroLevel {
        /// The character's hero level.
        hero_level: i16,
        /// What it has.
        details: ClistDetails,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// The oldest layout.
    WithoutHeroLevel {
        /// What the character has.
        details: ClistDetails,
    },
}

/// What a character in a [`Clist`] has and has done.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ClistDetails {
    /// What it wears, in the order of an [`Outfit`](crate::types::Outfit). Servers differ in how
    /// many slots they send.
    pub equipment: Vec<Option<ItemVnum>>,
    /// Its job level.
    pub job_level: i16,
    /// How far it is in the main quest.
    #[packet(double_space)]
    pub quest_completion: i32,
    /// The part of the quest that it is in.
    pub quest_part: i32,
    /// Its mates.
    pub pets: ClistPets,
    /// The colour of its hat.
    pub hat_design: i32,
    /// 1 if the player is to give it a new name.
    pub rename: i32,
}

/// The mates in a [`Clist`], as one token: `skin.vnum` for each, and `-1` for an empty slot.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, with = Dotted)]
pub struct ClistPets {
    /// The slots, usually 26.
    pub slots: SmallVec<[Option<ClistPet>; 26]>,
    /// Whether the last slot is followed by a dot, as from some servers.
    pub trailing_dot: bool,
}

/// A mate in a [`Clist`].
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ClistPet {
    /// Its skin, or 0.
    pub skin: i32,
    /// What it is.
    pub vnum: NpcVnum,
}

struct Dotted;

impl Codec<ClistPets> for Dotted {
    const EXPECTED: &'static str = "pets such as 0.333 and empty slots of -1, joined by dots";

    fn read(token: &str) -> Option<ClistPets> {
        let mut parts = token.split_terminator('.');
        let mut slots = SmallVec::new();
        while let Some(part) = parts.next() {
            slots.push(match part.parse().ok()? {
                -1 => None,
                skin => Some(ClistPet { skin, vnum: NpcVnum(parts.next()?.parse().ok()?) }),
            });
        }
        Some(ClistPets { slots, trailing_dot: token.ends_with('.') })
    }

    fn write(pets: &ClistPets, token: &mut impl Write) -> fmt::Result {
        let mut dot = "";
        for slot in &pets.slots {
            match slot {
                Some(pet) => write!(token, "{dot}{}.{}", pet.skin, pet.vnum.0)?,
                None => write!(token, "{dot}-1")?,
            }
            dot = ".";
        }
        token.write_str(if pets.trailing_dot { "." } else { "" })
    }
}

/// Ends the list of the account's characters.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "clist_end", example = "clist_end")]
pub struct ClistEnd;

/// Confirms a change to the account's characters.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "success", example = "success")]
pub struct Success;

/// Accepts the chosen character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "OK", example = "OK")]
pub struct OK;

/// Plays a cut scene.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "scene", new, example = "scene 40")]
pub struct Scene {
    /// Which one.
    pub scene: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
