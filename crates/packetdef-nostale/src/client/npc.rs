//! Dealing with NPCs.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Starts to talk to an NPC, or to look at a player's shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "npc_req")]
#[packet(example = "npc_req 2 2200")]
#[packet(example = "npc_req 2 2200 -1")]
pub struct NpcReq {
    /// What is addressed.
    #[packet(default = EntityKind::Npc)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i64>>,
}

/// Picks a choice in an NPC's dialog.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "n_run", new)]
#[packet(example = "n_run 16 1 2 2200")]
#[packet(example = "n_run 17 0 2 2200 1")]
#[packet(example = "n_run 23 0")]
pub struct NRun {
    /// What the choice does.
    pub action: NpcAction,
    /// Which variety of the action.
    #[packet(optional)]
    pub option: Option<i32>,
    /// What offers it.
    #[packet(optional)]
    pub kind: Option<EntityKind>,
    /// Which one.
    #[packet(optional)]
    pub id: Option<EntityId>,
    /// The answer, if the server asked to confirm.
    #[packet(optional)]
    pub confirmation: Option<i32>,
}

/// What a choice in an NPC's dialog does. Single quests and seasonal trades have no names here.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum NpcAction {
    /// Changes the character's class.
    ChangeClass = 1,
    /// Opens the window for upgrades.
    UpgradeItem = 2,
    /// Gives a partner.
    GetPartner = 3,
    /// Takes a mate along or sends it away.
    ManageMate = 4,
    /// Goes on with a time-space.
    TimeSpaceTimer = 5,
    /// Ends a time-space's dialog.
    TimeSpaceEnd = 6,
    /// Opens the window for cellons.
    AddCellon = 10,
    /// Opens the window that the option names.
    OpenWindow = 12,
    /// Opens the NPC's recipes.
    Craft = 14,
    /// Sets where the character revives.
    SetRevivalPoint = 15,
    /// Teleports.
    Teleport = 16,
    /// Enters the arena.
    EnterArena = 17,
    /// Uses the time circle.
    TimeCircleSkill = 18,
    /// Founds or disbands a family.
    Family = 23,
    /// Teleports to the desert.
    TeleportToAct5 = 26,
    /// Opens the list of raid teams.
    RaidList = 39,
    /// Goes to the wedding gazebo.
    WeddingGazebo = 45,
    /// Opens the bazaar.
    OpenBazaar = 60,
    /// Goes to Grenigas' temple.
    GrenigasTemple = 62,
    /// Registers for the talent arena.
    JoinTalentArena = 135,
    /// Registers for the arena of masters.
    JoinMasterArena = 136,
    /// Enters the Land of Chaos.
    LandOfChaos = 150,
    /// Opens the bank.
    UseBank = 321,
    /// Gives a savings book.
    GetBankBook = 322,
    /// Opens a player's shop.
    ShowPlayerShop = 900,
    /// Enters a time-space.
    EnterTimeSpace = 1000,
    /// Opens the family's warehouse.
    FamilyWarehouse = 1600,
    /// Opens the history of the family's warehouse.
    FamilyWarehouseHistory = 1601,
    /// Gives a quest.
    ReceiveQuest = 3000,
    /// Gives a quest of the main story.
    ReceiveMainQuest = 3001,
    /// Boards the ship to Glacernon.
    BoardAct4Ship = 5001,
    /// Leaves Glacernon.
    LeaveAct4 = 5002,
    /// Leaves the ship to Glacernon.
    LeaveAct4Ship = 5004,
    /// Boards the ship to the desert.
    BoardAct5Ship = 5011,
    /// Leaves the desert.
    LeaveAct5 = 5012,
    /// Leaves the ship to the desert.
    LeaveAct5Ship = 5014,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
