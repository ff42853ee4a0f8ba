//! Shops and crafting.

mod crafting;

pub use crafting::*;
use packetdef::prelude::*;

use crate::types::{Bag, EntityId, EntityKind, ItemVnum, MessageId, Rarity, SkillVnum};

/// Opens the window in which a player sets up a shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ishop", example = "ishop")]
pub struct Ishop;

/// Lists what a shop sells.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "n_inv")]
#[packet(example = "n_inv 2 2200 0 100")]
#[packet(example = "n_inv 2 2200 0 100 0.0.35.2.0.900 1.1.1012.-1.300")]
#[packet(example = "n_inv 1 42 0 0 1.0.1012.20.300.-1 -1 -1")]
#[packet(example = "n_inv 2 2201 0 0 240 241")]
#[packet(example = "n_inv 2 2202 0 0 9600|1|0")]
#[packet(example = "n_inv 2 2202 0 9600|1|0 9601|2|1")]
#[packet(example = "n_inv 1 42 0 0 0.0.35.2.0.900.3. 1.1.1012.20.300.-1.-1.-1 -1")]
pub struct NInv {
    /// What keeps the shop.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// What it sells.
    pub stock: ShopStock,
}

impl NInv {
    /// The items that an NPC sells.
    pub fn new(id: EntityId, entries: Vec<ShopEntry>) -> Self {
        Self { kind: EntityKind::Npc, id, unknown_1: 0, stock: ShopStock::goods(entries) }
    }
}

/// What a shop sells.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ShopStock {
    /// Items or skills.
    Goods {
        /// The kind of shop, usually 100 for an NPC's items.
        #[packet(default = 100)]
        shop_kind: i32,
        /// What it sells.
        entries: Vec<ShopEntry>,
    },
    /// A family's skills, which come with no kind of shop.
    FamilySkills {
        /// The skills.
        #[packet(item_separator = '|')]
        skills: Vec<ShopFamilySkill>,
    },
}

/// One thing that a shop sells.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ShopEntry {
    /// An empty slot of a player's shop.
    #[packet(tag = -1)]
    Empty,
    /// A piece of equipment.
    #[packet(tag = 0)]
    Gear {
        /// Its place in the shop.
        slot: i16,
        /// What it is.
        vnum: ItemVnum,
        /// Its rarity.
        #[packet(default = Rarity(0))]
        rarity: Rarity,
        /// Its upgrade or, if it can be dyed, its colour.
        #[packet(default = 0)]
        upgrade: i16,
        /// Its price.
        price: i64,
        /// How many runes are carved in it.
        #[packet(optional, null = "", default = Some(Some(0)))]
        runes: Option<Option<i64>>,
        /// 0 in an NPC's shop. In a player's it is empty, so the entry ends with a dot.
        #[packet(optional, null = "", default = Some(Some(0)))]
        unknown_1: Option<Option<i64>>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// Items that stack.
    Stack {
        /// The bag that they go in.
        bag: Bag,
        /// Their place in the shop.
        slot: i16,
        /// What they are.
        vnum: ItemVnum,
        /// How many are left, if they can run out.
        #[packet(default = None)]
        amount: Option<i32>,
        /// The price of one.
        price: i64,
        /// What a player's shop adds to match the length of equipment.
        #[packet(optional, range = -1..=0)]
        padding: Option<i8>,
        /// More of the same, or the empty field after a last dot.
        #[packet(optional, null = "")]
        padding_2: Option<Option<i64>>,
        /// More of the same, or the empty field after a last dot.
        #[packet(optional, null = "")]
        padding_3: Option<Option<i64>>,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A skill.
    Skill(SkillVnum),
    /// A family's skill.
    FamilySkill(ShopFamilySkill),
}

/// A family's skill in a shop.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '|')]
pub struct ShopFamilySkill {
    /// The skill.
    pub vnum: i32,
    /// 0 if the family may buy it, 1 if it has it, and 2 if it lacks what is needed.
    #[packet(formerly = "category")]
    pub state: i32,
    /// Its place in the shop.
    pub slot: i16,
}

/// Puts a shop's flag over a character, or takes it away.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pflag", new, example = "pflag 1 42 3")]
pub struct Pflag {
    /// What keeps the shop.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The shop's number on the map, or 0 for none.
    pub flag: i64,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Shows a text in the window of a shop or the bank.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "s_memo", example = "s_memo 1 Thank you, come again")]
pub struct SMemo {
    /// What it is about.
    pub style: ShopMemoStyle,
    /// The text.
    #[packet(to_end)]
    pub text: String,
}

/// Shows a translated message in the window of a shop or the bank.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "s_memoi", example = "s_memoi 2 310 0")]
pub struct SMemoi {
    /// The message.
    pub memo: ShopMemo,
}

/// Shows a translated message with arguments in the window of a shop or the bank.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "s_memoi2", example = "s_memoi2 4 2300 3 250,000 81,000")]
pub struct SMemoi2 {
    /// The message.
    pub memo: ShopMemo,
}

/// A translated message in the window of a shop or the bank.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ShopMemo {
    /// What it is about.
    pub style: ShopMemoStyle,
    /// The message.
    pub message: MessageId,
    /// How the arguments are to be read.
    pub argument_kind: i32,
    /// What fills the message's gaps.
    #[packet(separator = ' ')]
    pub arguments: Vec<CompactString>,
}

/// What a text in the window of a shop or the bank is about.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum ShopMemoStyle {
    /// A deal with an NPC went through.
    NpcSuccess = 0,
    /// A deal with a player went through.
    PlayerSuccess = 1,
    /// A deal with an NPC failed.
    NpcFailure = 2,
    /// A deal with a player failed.
    PlayerFailure = 3,
    /// The bank did as asked.
    BankSuccess = 4,
    /// The bank refused.
    BankFailure = 5,
    /// The bank informs.
    BankNotice = 6,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Tells a player what their shop has sold.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sell_list", example = "sell_list 1500 0.5.15")]
pub struct SellList {
    /// The gold that it has made.
    pub takings: i64,
    /// The slots that changed.
    pub sales: Vec<ShopSale>,
}

/// A sale from a slot of a player's shop.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct ShopSale {
    /// Its place in the shop.
    pub slot: i16,
    /// How many were sold.
    pub sold: i32,
    /// How many are left.
    pub left: i32,
}

/// Puts a shop's sign over its keeper, or takes it away.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shop")]
#[packet(example = "shop 2 2200 1 0 3 Seeds and Saplings")]
#[packet(example = "shop 1 42 0 0")]
pub struct Shop {
    /// What keeps the shop.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The shop, or 0 if it closes.
    #[packet(default = 1)]
    pub shop: i64,
    /// The menu that it opens.
    #[packet(default = 0)]
    pub menu: i32,
    /// The kind of shop.
    #[packet(optional, default = Some(0))]
    pub shop_kind: Option<i32>,
    /// What the sign says.
    #[packet(optional, to_end)]
    pub name: Option<String>,
}

/// Closes a shop's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shop_end", new, example = "shop_end 1")]
pub struct ShopEnd {
    /// Which one.
    pub window: ShopWindow,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// A window of a shop.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum ShopWindow {
    /// That of the player's own shop.
    Own = 0,
    /// The one on top of the shop's.
    Inner = 1,
    /// The shop's.
    Whole = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Opens a shop's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sopen", new, example = "sopen 1")]
pub struct Sopen {
    /// The kind of window.
    pub window: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
