//! Who a player's character is.

use packetdef::prelude::*;

use super::{FamilyId, MessageId};

/// A character's class.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum Class {
    /// The class that everyone starts in.
    Adventurer = 0,
    /// Fights with a sword.
    Swordsman = 1,
    /// Fights with a bow.
    Archer = 2,
    /// Fights with magic.
    Mage = 3,
    /// Fights with fists.
    MartialArtist = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// A character's gender.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum Gender {
    /// Male.
    Male = 0,
    /// Female.
    Female = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// A character's haircut.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum HairStyle {
    /// The first style.
    A = 0,
    /// The second style.
    B = 1,
    /// The third style.
    C = 2,
    /// The fourth style.
    D = 3,
    /// No hair.
    Bald = 4,
    /// A French braid.
    FrenchBraid = 10,
    /// Choppy bangs.
    ChoppyBangs = 11,
    /// The special style for women.
    FemaleSpecial = 12,
    /// A faux hawk.
    FauxHawk = 13,
    /// The special style for men.
    MaleSpecial = 14,
    /// Jelly rolls.
    JellyRolls = 15,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// An account's standing on the server.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum Authority {
    /// The account is closed.
    Closed = -3,
    /// The account is banned.
    Banned = -2,
    /// The account is not confirmed yet.
    Unconfirmed = -1,
    /// An ordinary player.
    User = 0,
    /// A moderator.
    Moderator = 1,
    /// A game master.
    GameMaster = 2,
    /// An administrator.
    Administrator = 3,
    /// The server's owner.
    Root = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// A character's body.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct Appearance {
    /// Its gender.
    #[packet(default = Gender::Male)]
    pub gender: Gender,
    /// Its haircut.
    #[packet(default = HairStyle::A)]
    pub hair_style: HairStyle,
    /// A place in the client's palette.
    #[packet(default = 0)]
    pub hair_colour: u8,
    /// Its class.
    #[packet(default = Class::Adventurer)]
    pub class: Class,
}

/// A character's place in a family: `5052`, or `20.915` from newer servers.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, new, separator = '.')]
pub struct FamilyMembership {
    /// The family.
    pub id: FamilyId,
    /// The name of the character's rank in it.
    #[packet(optional)]
    pub title: Option<MessageId>,
}
