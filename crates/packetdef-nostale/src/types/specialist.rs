//! Specialist cards.

use packetdef::prelude::*;

/// Points in each of a specialist card's four strengths.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct SpecialistPoints {
    /// In attack.
    pub attack: i32,
    /// In defence.
    pub defence: i32,
    /// In its element.
    pub element: i32,
    /// In health and mana.
    pub energy: i32,
}
