//! The standing of a family's members.

use packetdef::prelude::*;

/// What a member may do in a family.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyAuthority {
    /// The head.
    Head = 0,
    /// A deputy of the head.
    Deputy = 1,
    /// A keeper.
    Keeper = 2,
    /// An ordinary member.
    Member = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// The kinship that a member is given in a family. It carries no rights.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum FamilyTitle {
    /// No title.
    Untitled = 0,
    /// Great-uncle.
    GreatUncle = 1,
    /// Great-aunt.
    GreatAunt = 2,
    /// Father.
    Father = 3,
    /// Mother.
    Mother = 4,
    /// Uncle.
    Uncle = 5,
    /// Aunt.
    Aunt = 6,
    /// Brother.
    Brother = 7,
    /// Sister.
    Sister = 8,
    /// Spouse.
    Spouse = 9,
    /// The second title for a brother.
    SecondBrother = 10,
    /// The second title for a sister.
    SecondSister = 11,
    /// Eldest son.
    EldestSon = 12,
    /// Eldest daughter.
    EldestDaughter = 13,
    /// Middle son.
    MiddleSon = 14,
    /// Middle daughter.
    MiddleDaughter = 15,
    /// Youngest son.
    YoungestSon = 16,
    /// Youngest daughter.
    YoungestDaughter = 17,
    /// Eldest grandson.
    EldestGrandson = 18,
    /// Eldest granddaughter.
    EldestGranddaughter = 19,
    /// Grandson.
    Grandson = 20,
    /// Granddaughter.
    Granddaughter = 21,
    /// Middle grandson.
    MiddleGrandson = 22,
    /// Middle granddaughter.
    MiddleGranddaughter = 23,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// A right that all members of one authority have or lack.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct FamilyRight {
    /// Whose right it is.
    pub authority: FamilyAuthority,
    /// Which of their rights it is.
    pub right: i32,
    /// What it is set to.
    pub value: i32,
}
