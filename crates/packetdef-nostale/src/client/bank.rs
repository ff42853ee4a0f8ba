//! Using the bank.

use packetdef::prelude::*;

use crate::types::BankAction;

/// Pays gold into the bank, or takes it out.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gbox", example = "gbox 1 250 0")]
pub struct Gbox {
    /// What to do.
    pub action: BankAction,
    /// The gold, in thousands.
    pub thousands: i64,
    /// Whether the player has confirmed it.
    #[packet(default = false)]
    pub confirmed: bool,
}
