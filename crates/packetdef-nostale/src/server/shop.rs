//! Shops and crafting.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, EntityKind, ItemVnum, MessageId, Rarity, SkillVnum};

/// Opens the window in which a player sets up a shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "ishop", example = "ishop")]
pub struct Ishop;

/// Lists what can be crafted, or gives one recipe.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "m_list")]
#[packet(example = "m_list 2 1002 1003 -100")]
#[packet(example = "m_list 3 5 2029 3 2097 1 -1")]
#[packet(example = "m_list 4 4000 4002 -100")]
#[packet(example = "m_list 5 1 2029 8 -1")]
pub enum MList {
    /// What can be crafted.
    #[packet(tag = 2)]
    Products(CraftingProducts),
    /// How one of them is made.
    #[packet(tag = 3)]
    Recipe(CraftingRecipe),
    /// What can be crafted in the second kind of window.
    #[packet(tag = 4)]
    SpecialProducts(CraftingProducts),
    /// How one of those is made.
    #[packet(tag = 5)]
    SpecialRecipe(CraftingRecipe),
}

/// What can be crafted in one place.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct CraftingProducts {
    /// The items.
    #[packet(separator = ' ', end = "-100")]
    pub vnums: Vec<ItemVnum>,
}

/// How an item is made.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct CraftingRecipe {
    /// How many it makes.
    pub amount: i32,
    /// What it uses up.
    #[packet(item_separator = ' ', end = "-1")]
    pub ingredients: Vec<CraftingIngredient>,
}

/// Items that a recipe uses up.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct CraftingIngredient {
    /// What they are.
    pub vnum: ItemVnum,
    /// How many it takes.
    pub amount: i32,
}

/// Lists what a shop sells.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "n_inv")]
#[packet(example = "n_inv 2 2200 0 100")]
#[packet(example = "n_inv 2 2200 0 100 0.0.35.2.0.900 1.1.1012.-1.300")]
#[packet(example = "n_inv 1 42 0 0 1.0.1012.20.300.-1 -1 -1")]
#[packet(example = "n_inv 2 2201 0 0 240 241")]
#[packet(example = "n_inv 2 2202 0 0 9600|1|0")]
pub struct NInv {
    /// What keeps the shop.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// The kind of shop, usually 100 for an NPC's items.
    pub shop_kind: i32,
    /// What it sells.
    pub entries: Vec<ShopEntry>,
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
        rarity: Rarity,
        /// Its upgrade or, if it can be dyed, its colour.
        upgrade: i16,
        /// Its price.
        price: i64,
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
        amount: Option<i32>,
        /// The price of one.
        price: i64,
        /// What a player's shop adds to match the length of equipment.
        #[packet(optional, range = -1..=0)]
        padding: Option<i8>,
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
    /// Its kind.
    pub category: i32,
    /// Its place in the shop.
    pub slot: i16,
}

/// Puts a shop's flag over a character, or takes it away.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pflag", example = "pflag 1 42 3")]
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
    pub shop: i64,
    /// The menu that it opens.
    pub menu: i32,
    /// The kind of shop.
    #[packet(optional)]
    pub shop_kind: Option<i32>,
    /// What the sign says.
    #[packet(optional, to_end)]
    pub name: Option<String>,
}

/// Closes a shop's window.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shop_end", example = "shop_end 1")]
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
#[packet(header = "sopen", example = "sopen 1")]
pub struct Sopen {
    /// The kind of window.
    pub window: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
