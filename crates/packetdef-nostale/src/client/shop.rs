//! Buying, selling and crafting.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, EntityKind, ItemVnum, SkillVnum};

/// Buys from a shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "buy", example = "buy 2 2200 4 10")]
pub struct Buy {
    /// What keeps the shop.
    #[packet(default = EntityKind::Npc)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The item's place in the shop, or a skill's vnum.
    pub slot: i32,
    /// How many to buy.
    #[packet(optional)]
    pub amount: Option<i32>,
}

/// Tells the server that a window has closed.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "c_close", new)]
#[packet(example = "c_close")]
#[packet(example = "c_close 1")]
pub struct CClose {
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<i32>,
}

/// Opens or closes the character's own shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "m_shop")]
#[packet(
    example = "m_shop 0 1 4 20 300 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 Cheap seeds"
)]
#[packet(example = "m_shop 1")]
#[packet(example = "m_shop 2")]
pub enum MShop {
    /// The shop opens.
    #[packet(tag = 0)]
    Open(Box<OwnShop>),
    /// The shop closes.
    #[packet(tag = 1)]
    Close,
    /// The player wants to set one up.
    #[packet(tag = 2)]
    Prepare,
}

/// The shop that a player opens.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new)]
pub struct OwnShop {
    /// Its slots. An empty one has an amount of 0.
    #[packet(item_separator = ' ')]
    pub items: [OwnShopItem; 20],
    /// Its name.
    #[packet(optional, to_end)]
    pub name: Option<String>,
}

/// What a player puts in a slot of their shop.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct OwnShopItem {
    /// The items' bag.
    pub bag: Bag,
    /// Their place in the bag.
    pub slot: i16,
    /// How many to sell.
    pub amount: i32,
    /// The price of one.
    pub price: i64,
}

/// Asks for a recipe, or crafts by it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pdtse", new)]
#[packet(example = "pdtse 1 1002")]
#[packet(example = "pdtse 0 4000 -1 3 0")]
pub struct Pdtse {
    /// 0 to craft, and otherwise which kind of recipe to show.
    pub action: i32,
    /// What the recipe makes.
    pub vnum: ItemVnum,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i32>>,
    /// Where in its bag the equipment is that the recipe uses up.
    #[packet(optional)]
    pub slot: Option<Option<i16>>,
    /// A choice that the recipe needs.
    #[packet(optional)]
    pub option: Option<i32>,
}

/// Sells items to a shop, or gives up a skill.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sell")]
#[packet(example = "sell 2 2200 1 4 10")]
#[packet(example = "sell 2 2200 240")]
pub struct Sell {
    /// What keeps the shop.
    #[packet(default = EntityKind::Npc)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// What is sold.
    pub goods: SoldGoods,
}

/// What a player sells to a shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum SoldGoods {
    /// Items from a bag.
    Items {
        /// Their bag.
        bag: Bag,
        /// Their place in the bag.
        slot: Option<i16>,
        /// How many to sell.
        amount: Option<i32>,
    },
    /// A skill.
    Skill(SkillVnum),
}

/// Leaves a shop.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shopclose", example = "shopclose")]
pub struct Shopclose;

/// Asks for what a shop sells.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "shopping", example = "shopping 1 0 2 2200")]
pub struct Shopping {
    /// Which of its lists.
    pub tab: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// What keeps the shop.
    #[packet(default = EntityKind::Npc)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
}
