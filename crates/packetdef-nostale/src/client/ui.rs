//! Options, shortcuts and small interactions.

use packetdef::prelude::*;

use crate::types::{EntityId, EntityKind};

/// Switches one of the game's options.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "gop", example = "gop 4 1")]
pub struct Gop {
    /// Which one.
    pub option: GameOption,
    /// Its new state.
    pub enabled: bool,
}

/// An option that the server keeps for a character.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum GameOption {
    /// Refuse trades.
    BlockTrades = 1,
    /// Refuse friendships.
    BlockFriendRequests = 2,
    /// Refuse invitations to a family.
    BlockFamilyRequests = 3,
    /// Refuse whispers.
    BlockWhispers = 4,
    /// Refuse invitations to a group.
    BlockGroupRequests = 5,
    /// Revive a pet at once.
    RevivePet = 6,
    /// Revive a partner at once.
    RevivePartner = 7,
    /// Share loot in the group.
    GroupSharing = 8,
    /// Lock the mouse's aim.
    LockMouseAim = 9,
    /// Hide what heroes say.
    BlockHeroChat = 10,
    /// Get up quickly.
    QuickGetUp = 11,
    /// Hide emoticons.
    BlockEmoticons = 12,
    /// Hide health bars.
    HideHealth = 13,
    /// Hide buffs.
    HideBuffs = 14,
    /// Refuse invitations to a miniland.
    BlockMinilandInvites = 15,
    /// Hide the hat.
    HideHat = 16,
    /// Lock the windows in place.
    LockInterface = 17,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Reports or asks for one of many small interactions.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "guri")]
#[packet(example = "guri 5 1 42 60 3")]
#[packet(example = "guri 5 1 42 -1")]
#[packet(example = "guri 710 13 8 2200")]
#[packet(example = "guri 2")]
#[packet(example = "guri 306 9300 7")]
#[packet(example = "guri 4 1 0 0 Big Otter")]
pub enum Guri {
    /// A progress bar has moved.
    #[packet(tag = 5)]
    Progress {
        /// What is busy.
        #[packet(default = EntityKind::Player)]
        entity_kind: EntityKind,
        /// Which one.
        id: EntityId,
        /// How far it is, unless it was interrupted.
        percent: Option<i16>,
        /// A number of unknown meaning.
        #[packet(optional, default = Some(3))]
        unknown_1: Option<i32>,
    },
    /// A teleporter on the map is used.
    #[packet(tag = 710, new)]
    Teleport {
        /// The column to go to.
        x: i16,
        /// The row to go to.
        y: i16,
        /// The teleporter.
        #[packet(optional)]
        teleporter: Option<EntityId>,
    },
    /// Any other interaction. The action gives the rest its meaning.
    #[packet(new)]
    Other {
        /// What is done.
        action: GuriAction,
        /// Its variety, or what it is done with.
        #[packet(optional)]
        argument: Option<i64>,
        /// What it is done to, often an entity's id.
        #[packet(optional)]
        target: Option<i64>,
        /// A further number.
        #[packet(optional)]
        data: Option<i64>,
        /// What the player typed.
        #[packet(optional, to_end)]
        text: Option<CompactString>,
    },
}

/// What a client's [`Guri`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum GuriAction {
    /// Reports a new position.
    Position = 1,
    /// Starts to dance.
    Dance = 2,
    /// Hands in typed text, such as a pet's name or a speaker's message.
    Input = 4,
    /// Ends an animation.
    Animation = 6,
    /// Shows an emoticon.
    Emoticon = 10,
    /// Plays the first cutscene.
    FirstScene = 40,
    /// Plays the second cutscene.
    SecondScene = 41,
    /// Plays the third cutscene.
    ThirdScene = 42,
    /// Plays the fourth cutscene.
    FourthScene = 43,
    /// Plays the fifth cutscene.
    FifthScene = 44,
    /// Flies to a friend.
    FriendshipWings = 199,
    /// Uses a pet's basket.
    PetBasket = 201,
    /// Uses a partner's backpack.
    PartnerBackpack = 202,
    /// Resets a specialist's points.
    ResetSpecialistPoints = 203,
    /// Identifies a shell.
    IdentifyShell = 204,
    /// Uses perfume on equipment with a shell.
    Perfume = 205,
    /// Puts a mount in a bead.
    MountBead = 208,
    /// Puts a fairy in a bead.
    FairyBead = 209,
    /// Opens a box.
    OpenBox = 300,
    /// Learns a title.
    LearnTitle = 306,
    /// Gathers from an NPC.
    Collect = 400,
    /// Joins the ice breaker.
    JoinIceBreaker = 501,
    /// Frees a frozen player.
    Unfreeze = 502,
    /// Joins the rainbow battle.
    JoinRainbowBattle = 503,
    /// Returns to the base in a rainbow battle.
    RainbowBase = 504,
    /// Frees a frozen player in a rainbow battle.
    RainbowUnfreeze = 505,
    /// Joins the event that is waiting.
    JoinEvent = 506,
    /// Undoes Laurena's spell.
    RemoveLaurenaMorph = 513,
    /// Joins the sheep farm.
    JoinSheepFarm = 514,
    /// Answers a proposal.
    Wedding = 603,
    /// Searches for a hidden time-space.
    SearchTimeSpace = 700,
    /// Uses a teleporter to another map.
    TeleportToMap = 711,
    /// Takes a flag in a rainbow battle.
    CaptureFlag = 720,
    /// Changes sides.
    FactionEgg = 750,
    /// Teleports for a quest. The numbers are the map, the column and the row.
    QuestTeleport = 1000,
    /// Examines a relic.
    Relic = 1502,
    /// Opens a box that holds a random item.
    OpenRandomBox = 4999,
    /// Refuses to teleport for a quest.
    DeclineQuestTeleport = 9999,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Opens the item mall.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mall", example = "mall 50")]
pub struct Mall {
    /// The state that the mall is to be in.
    pub state: i32,
}

/// Changes a shortcut on the quick bars.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qset", new)]
#[packet(example = "qset 1 0 3 1 5")]
#[packet(example = "qset 3 0 3")]
pub struct Qset {
    /// What is done.
    pub action: ShortcutAction,
    /// The bar.
    pub bar: i16,
    /// The place on it.
    pub slot: i16,
    /// The bag or the group of skills or, for a move, the bar that it comes from.
    #[packet(optional)]
    pub group: Option<Option<i16>>,
    /// The place in that.
    #[packet(optional)]
    pub position: Option<Option<i16>>,
}

/// What a [`Qset`] does.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum ShortcutAction {
    /// Puts an item there.
    SetItem = 0,
    /// Puts a skill or a motion there.
    SetSkill = 1,
    /// Moves another shortcut there.
    Move = 2,
    /// Takes the shortcut away.
    Remove = 3,
    /// Empties the place.
    Reset = 7,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}
