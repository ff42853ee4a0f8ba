//! Recipes, and what they make.

use packetdef::prelude::*;

use crate::types::ItemVnum;

/// Lists what can be crafted, or gives one recipe.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "m_list")]
#[packet(example = "m_list 2 1002 1003 -100")]
#[packet(example = "m_list 3 5 2029 3 2097 1 -1")]
#[packet(example = "m_list 4 4000 4002 -100")]
#[packet(example = "m_list 5 1 2029 8 -1")]
#[packet(example = "m_list 2 1002 1003")]
pub enum MList {
    /// What can be crafted.
    #[packet(tag = 2)]
    Products {
        /// The items.
        products: CraftingProducts,
    },
    /// How one of them is made.
    #[packet(tag = 3)]
    Recipe(CraftingRecipe),
    /// What can be crafted in the second kind of window.
    #[packet(tag = 4)]
    SpecialProducts {
        /// The items.
        products: CraftingProducts,
    },
    /// How one of those is made.
    #[packet(tag = 5)]
    SpecialRecipe(CraftingRecipe),
}

/// What can be crafted in one place.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum CraftingProducts {
    /// The usual layout, which ends with `-100`.
    Ended {
        /// The items.
        #[packet(separator = ' ', end = "-100")]
        vnums: Vec<ItemVnum>,
    },
    /// The layout with no end mark.
    Open {
        /// The items.
        #[packet(separator = ' ')]
        vnums: Vec<ItemVnum>,
    },
}

impl CraftingProducts {
    /// The items, in either layout.
    pub fn vnums(&self) -> &[ItemVnum] {
        let (Self::Ended { vnums } | Self::Open { vnums }) = self;
        vnums
    }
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
