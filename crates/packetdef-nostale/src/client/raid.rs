//! Forming a raid team and starting its raid.

use packetdef::prelude::*;

use crate::types::EntityId;

/// Starts the raid of the team that the player leads.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mkraid", new, example = "mkraid 0 275")]
pub struct Mkraid {
    /// What is asked for.
    #[packet(optional)]
    pub action: Option<i32>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// Opens the raid window, for which the server lists the bag of raid items.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "raidopen", example = "raidopen")]
pub struct Raidopen;

/// Manages the player's raid team.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rd", new)]
#[packet(example = "rd 1 42")]
#[packet(example = "rd 1 42 1")]
pub struct Rd {
    /// What to do.
    pub action: RaidTeamAction,
    /// The player concerned.
    #[packet(optional)]
    pub player: Option<EntityId>,
    /// In answer to an invitation: 1 accepts it and 2 refuses it.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// What an [`Rd`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum RaidTeamAction {
    /// Invites a player, or answers their invitation.
    Invite = 1,
    /// Leaves the team.
    Leave = 2,
    /// Expels a player.
    Expel = 3,
    /// Disbands the team.
    Disband = 4,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Uses the list of raid teams that look for members.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rl", new)]
#[packet(example = "rl 0")]
#[packet(example = "rl 3 Ann")]
pub struct Rl {
    /// What to do.
    #[packet(optional)]
    pub action: Option<RaidListAction>,
    /// The leader of the team concerned.
    #[packet(optional)]
    pub leader: Option<CompactString>,
}

/// What an [`Rl`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum RaidListAction {
    /// Shows the list.
    Show = 0,
    /// Puts the player's team on it.
    Register = 1,
    /// Takes the team off it.
    Unregister = 2,
    /// Joins a team.
    Join = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
