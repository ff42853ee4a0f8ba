//! Events that players join.

use packetdef::prelude::*;

/// What a player is invited to.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum InvitationKind {
    /// Nothing in particular.
    Dialog = 0,
    /// An instant combat.
    InstantCombat = 1,
    /// The ice breaker.
    IceBreaker = 2,
    /// A call from the family.
    FamilyCall = 3,
    /// The sheep raid.
    SheepRaid = 4,
    /// A tournament.
    Tournament = 5,
    /// The meteor raid.
    MeteorRaid = 6,
    /// A battle royale.
    BattleRoyale = 7,
    /// A rainbow battle.
    RainbowBattle = 8,
    /// The Bushi King's raid.
    BushiKingRaid = 9,
    /// A player's raid.
    Raid = 100,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}
