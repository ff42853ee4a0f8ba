//! Windows, and the quick bars.

use packetdef::prelude::*;

use crate::types::{EntityId, ItemVnum, Secret};

/// Opens a window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "wopen")]
#[packet(example = "wopen 32 1 48")]
#[packet(example = "wopen  27 0")]
#[packet(example = "wopen 44 5 1")]
pub enum Wopen {
    /// The bazaar.
    #[packet(tag = 32)]
    Bazaar {
        /// The merchant's medal that the character has, or 0.
        medal: i32,
        /// How long the medal lasts.
        #[packet(optional)]
        time_left: Option<i64>,
    },
    /// A window that takes one number.
    Simple {
        /// Which one.
        #[packet(double_space)]
        window: WindowKind,
        /// What it opens on, such as a slot. Usually 0.
        #[packet(default = 0)]
        argument: i32,
    },
    /// A window that takes two.
    Detailed {
        /// Which one.
        window: WindowKind,
        /// What it opens on, such as a slot.
        argument: i32,
        /// A number of unknown meaning.
        unknown_1: i32,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
}

/// A window that [`Wopen`] opens.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum WindowKind {
    /// Converting an item for a partner.
    PartnerItem = 0,
    /// Upgrading an item.
    Upgrade = 1,
    /// Adding a cellon.
    Cellon = 3,
    /// Betting on rarity.
    Rarify = 7,
    /// Combining gloves or boots.
    SumResistances = 8,
    /// Upgrading a specialist.
    UpgradeSpecialist = 9,
    /// Upgrading an item with a scroll.
    ProtectedUpgrade = 20,
    /// Betting with a scroll.
    ProtectedRarify = 21,
    /// Taking an item apart.
    Dismantle = 23,
    /// Upgrading a cellon.
    UpgradeCellon = 24,
    /// Upgrading a specialist with the lesser scroll.
    LowSpecialistScroll = 25,
    /// Upgrading a specialist with the greater scroll.
    HighSpecialistScroll = 26,
    /// Crafting.
    Craft = 27,
    /// The second window for crafting.
    MoreCraft = 28,
    /// Examining relics.
    Relics = 29,
    /// Exchanging items.
    Exchange = 30,
    /// The second window for relics.
    MoreRelics = 33,
    /// Upgrading the chicken specialist.
    ChickenScroll = 35,
    /// The family's skills.
    FamilySkills = 37,
    /// Upgrading the pyjama specialist.
    PyjamaScroll = 38,
    /// Perfecting a specialist.
    PerfectSpecialist = 41,
    /// Upgrading the pirate specialist.
    PirateScroll = 42,
    /// Upgrading an item with the golden scroll.
    GoldScroll = 43,
    /// The golden holder for specialist cards.
    GoldenCardHolder = 44,
    /// Making Zenas' fairy.
    ZenasFairy = 50,
    /// Making Erenia's fairy.
    EreniaFairy = 51,
    /// Making Fernon's fairy.
    FernonFairy = 52,
    /// Fusing items.
    Fusion = 53,
    /// None: the open windows close.
    CloseAll = 99,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Opens the item mall.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mall", example = "mall 50")]
pub struct Mall {
    /// The state that the mall is to be in.
    pub state: i32,
}

/// Opens the fishing window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fishopen", example = "fishopen")]
pub struct Fishopen;

/// Closes a shop's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shopclose", example = "shopclose 1")]
pub struct Shopclose {
    /// How it closes.
    pub mode: Option<i32>,
}

/// Closes the windows that are open.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "p_clear", example = "p_clear")]
pub struct PClear;

/// Is sent on entering the world, for a purpose that is not known.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "zzim", example = "zzim")]
pub struct Zzim;

/// Shows an item that the character has won.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "rdi", new, example = "rdi 1012 5")]
pub struct Rdi {
    /// What it is.
    pub item: ItemVnum,
    /// How many.
    pub amount: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Answers a request about a piece of equipment with how it is bound.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "r_info", new, example = "r_info 35 1")]
pub struct RInfo {
    /// What it is.
    pub item: ItemVnum,
    /// How it is bound.
    pub binding: ItemBinding,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Whom a piece of equipment is bound to.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum ItemBinding {
    /// Nobody, as its rarity is not above 0.
    Plain = 0,
    /// The character.
    Own = 1,
    /// Not the character.
    Foreign = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// Lists the shortcuts on a quick bar.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qslot", example = "qslot 0 1.1.2 0.1.14 7.7.-1 0.-1.-1")]
pub struct Qslot {
    /// The bar.
    pub bar: i16,
    /// Each of its places.
    pub shortcuts: Vec<Shortcut>,
}

/// Sets one shortcut on a quick bar.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qset", example = "qset 0 3 1.1.5.0")]
pub struct Qset {
    /// The bar.
    pub bar: i16,
    /// The place on it.
    pub slot: i16,
    /// What is there now.
    pub shortcut: Shortcut,
}

/// A place on a quick bar.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, new, separator = '.')]
pub struct Shortcut {
    /// What it leads to.
    pub kind: ShortcutKind,
    /// The bag, or the group of skills.
    pub group: Option<i16>,
    /// The place in that, unless the shortcut is empty.
    pub position: Option<i16>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// What a [`Shortcut`] leads to.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum ShortcutKind {
    /// An item.
    Item = 0,
    /// A skill or a motion.
    Skill = 1,
    /// Nothing.
    Empty = 7,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Tells the client who it plays, for the game's web pages.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "twk")]
#[packet(example = "twk 1 42 ann Ann madeup")]
#[packet(example = "twk 1 42 ann Ann madeup en de")]
#[packet(example = "twk 11 42 ann Ann madeup en en 0")]
pub struct Twk {
    /// The number of the server.
    #[packet(default = 1, formerly = "kind")]
    pub server: i32,
    /// The character's id.
    pub id: EntityId,
    /// The account's name.
    pub account: CompactString,
    /// The character's name.
    pub name: CompactString,
    /// What the pages' addresses are signed with.
    pub salt: Secret,
    /// The server's language, such as `en`.
    #[packet(optional)]
    pub server_language: Option<CompactString>,
    /// The client's language.
    #[packet(optional)]
    pub client_language: Option<CompactString>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}
