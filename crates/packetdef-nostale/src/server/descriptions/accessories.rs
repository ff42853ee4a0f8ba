//! Descriptions of jewellery and fairies.

use packetdef::prelude::*;

use super::ItemEffect;
use crate::types::{Element, EntityId, ItemVnum};

/// Jewellery or a fairy, which share a kind and differ in shape.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum AccessoryDescription {
    /// A fairy.
    Fairy {
        /// What it is.
        vnum: ItemVnum,
        /// Its element.
        element: Element,
        /// Its strength in percent.
        element_rate: i16,
        /// Always 0, which tells it from jewellery with options.
        #[packet(range = 0..=0)]
        unknown_1: i32,
        /// Its experience.
        experience: i64,
        /// What it is worth.
        price: i64,
        /// 2 if it cannot be traded.
        binding: i32,
        /// 1 if it is at its strongest, and 2 if it can grow.
        growth: i32,
        /// What it needs to grow.
        #[packet(optional)]
        experience_left: Option<i64>,
        /// The character that it is bound to, or 0.
        #[packet(optional)]
        owner: Option<Option<EntityId>>,
        /// What has been added to it.
        #[packet(optional)]
        upgrades: Option<FairyUpgrades>,
    },
    /// A necklace, a ring, a bracelet or an amulet.
    Jewellery {
        /// What it is.
        vnum: ItemVnum,
        /// The level needed to wear it.
        min_level: i16,
        /// The best option that it takes or, for an amulet, its durability or time.
        max_option_level: i64,
        /// How many options it takes.
        max_options: i32,
        /// How many it has.
        option_count: i32,
        /// What it is worth.
        price: i64,
        /// Its first option.
        #[packet(optional)]
        option_1: Option<JewelleryOption>,
        /// Its second option.
        #[packet(optional)]
        option_2: Option<JewelleryOption>,
        /// Its third option.
        #[packet(optional)]
        option_3: Option<JewelleryOption>,
        /// Its fourth option.
        #[packet(optional)]
        option_4: Option<JewelleryOption>,
        /// Its fifth option.
        #[packet(optional)]
        option_5: Option<JewelleryOption>,
        /// Its sixth option.
        #[packet(optional)]
        option_6: Option<JewelleryOption>,
    },
    /// The same in the newest layout, which has one more number after the options.
    ExtendedJewellery {
        /// What it is.
        vnum: ItemVnum,
        /// The level needed to wear it.
        min_level: i16,
        /// The best option that it takes or, for an amulet, its durability or time.
        max_option_level: i64,
        /// How many options it takes.
        max_options: i32,
        /// How many it has.
        option_count: i32,
        /// What it is worth.
        price: i64,
        /// Its options, and the last number.
        options: JewelleryOptions,
    },
}

/// What newer servers tell of a fairy.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct FairyUpgrades {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// A number of unknown meaning.
    pub unknown_2: i32,
    /// Its effects.
    #[packet(optional, counted)]
    pub effects: Option<Vec<ItemEffect>>,
}

/// What a cellon adds to a piece of jewellery.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct JewelleryOption {
    /// What it does.
    pub effect: i32,
    /// The cellon's level.
    pub level: i32,
    /// How strong it is.
    pub value: i32,
}

/// The end of the newest jewellery, laid out by how many options it has.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub enum JewelleryOptions {
    /// No options.
    Zero {
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// One option.
    One {
        /// Its first option.
        option_1: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// Two options.
    Two {
        /// Its first option.
        option_1: JewelleryOption,
        /// Its second option.
        option_2: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// Three options.
    Three {
        /// Its first option.
        option_1: JewelleryOption,
        /// Its second option.
        option_2: JewelleryOption,
        /// Its third option.
        option_3: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// Four options.
    Four {
        /// Its first option.
        option_1: JewelleryOption,
        /// Its second option.
        option_2: JewelleryOption,
        /// Its third option.
        option_3: JewelleryOption,
        /// Its fourth option.
        option_4: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// Five options.
    Five {
        /// Its first option.
        option_1: JewelleryOption,
        /// Its second option.
        option_2: JewelleryOption,
        /// Its third option.
        option_3: JewelleryOption,
        /// Its fourth option.
        option_4: JewelleryOption,
        /// Its fifth option.
        option_5: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
    /// Six options.
    Six {
        /// Its first option.
        option_1: JewelleryOption,
        /// Its second option.
        option_2: JewelleryOption,
        /// Its third option.
        option_3: JewelleryOption,
        /// Its fourth option.
        option_4: JewelleryOption,
        /// Its fifth option.
        option_5: JewelleryOption,
        /// Its sixth option.
        option_6: JewelleryOption,
        /// A number of unknown meaning.
        unknown_1: i64,
    },
}
