//! The two messages that the original game lacks.

use packetdef::Packet;

use super::{Entity, Name, UpdateEntity};

/// Entities for the client to remove.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 200)]
pub struct RemoveEntities {
    /// Which ones.
    pub ids: Vec<u32>,
}

/// What a tick changed, or a part of a snapshot. Its fields take effect in their order.
#[derive(Packet, Debug, Clone, PartialEq, Eq)]
#[packet(id = 201)]
pub struct Changes<'a, N = Name<'a>> {
    /// Whether the client first removes every entity that it has, as a snapshot begins.
    pub reset: bool,
    /// Entities to remove.
    pub removed: Vec<u32>,
    /// Entities to spawn.
    pub spawned: Vec<Entity<'a, N>>,
    /// New values for entities.
    pub updated: Vec<UpdateEntity<'a, N>>,
}

impl<N> Default for Changes<'_, N> {
    fn default() -> Self {
        Self { reset: false, removed: Vec::new(), spawned: Vec::new(), updated: Vec::new() }
    }
}
