//! Using, moving and wearing items.

use packetdef::prelude::*;

use crate::types::{Bag, EntityId, EntityKind, EquipmentSlot};

/// Destroys an item, once the player has confirmed it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "b_i", new)]
#[packet(example = "b_i 1 12")]
#[packet(example = "b_i 1 12 2")]
pub struct BI {
    /// Its bag.
    pub bag: Bag,
    /// Its place in the bag.
    pub slot: i16,
    /// The answer to the server's question.
    #[packet(optional)]
    pub step: Option<Option<DiscardStep>>,
}

/// How far the destruction of an item has come.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum DiscardStep {
    /// The player has said yes once.
    Requested = 1,
    /// The player has said yes again.
    Confirmed = 2,
    /// The player has said no.
    Declined = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Picks up an item from the ground.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "get", example = "get 1 42 90001")]
pub struct Get {
    /// What picks it up: the character or a mate.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// The item.
    pub item: EntityId,
    /// 1 once the wait for it is over.
    #[packet(optional)]
    pub delayed: Option<i32>,
}

/// Sorts a bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "isort", new)]
#[packet(example = "isort 1")]
#[packet(example = "isort 0 1")]
pub struct Isort {
    /// The bag.
    pub bag: Bag,
    /// 1 in answer to the server's question.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Moves an item to another bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mve", example = "mve 0 4 6 1")]
pub struct Mve {
    /// Its bag.
    pub bag: Bag,
    /// Its place in the bag.
    pub slot: i16,
    /// The bag that it goes to.
    pub to_bag: Bag,
    /// Its place there.
    pub to_slot: i16,
}

/// Moves an item from one bag to another, such as out of the bag of mounts.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mve2", example = "mve2 9 3 1 7")]
pub struct Mve2 {
    /// Its bag.
    pub bag: Bag,
    /// Its place in the bag.
    pub slot: i16,
    /// The bag that it goes to.
    pub to_bag: Bag,
    /// Its place there.
    pub to_slot: i16,
}

/// Moves items within a bag.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mvi", example = "mvi 1 4 20 9")]
pub struct Mvi {
    /// The bag.
    pub bag: Bag,
    /// Their place in it.
    pub slot: i16,
    /// How many to move.
    pub amount: i32,
    /// Their new place.
    pub to_slot: i16,
}

/// Closes the window that shows an item just made.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pdtclose", new, example = "pdtclose")]
pub struct Pdtclose {
    /// What some clients add.
    #[packet(extra)]
    pub extra: Extra,
}

/// Drops items on the ground.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "put", example = "put 2 7 15")]
pub struct Put {
    /// Their bag.
    pub bag: Bag,
    /// Their place in the bag.
    pub slot: i16,
    /// How many to drop.
    pub amount: i32,
}

/// Takes off a piece of equipment.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "remove", example = "remove 2 0")]
pub struct Remove {
    /// Where it is worn.
    pub slot: EquipmentSlot,
    /// 0 for the character, or the number of a partner.
    #[packet(default = 0)]
    pub wearer: i64,
}

/// Sorts the bags of specialist cards and costumes.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sortopen", example = "sortopen")]
pub struct Sortopen;

/// Uses an item.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "u_i")]
#[packet(example = "u_i 1 42 2 5 0 0")]
#[packet(example = "u_i 1 42 1 9 2")]
#[packet(example = "u_i 1 42 0 9 1 1 0 4")]
pub struct UI {
    /// What it is used on.
    #[packet(default = EntityKind::Player)]
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// Its bag.
    pub bag: Bag,
    /// Its place in the bag.
    pub slot: i16,
    /// 0 at first, and then what the server's dialog or delay says.
    #[packet(optional, default = Some(0))]
    pub mode: Option<i32>,
    /// A choice that the item needs.
    #[packet(optional, default = Some(Some(0)))]
    pub parameter: Option<Option<i32>>,
    /// The bag of an item that it is applied to or, for a partner's skill, where the card is worn.
    #[packet(optional)]
    pub target_place: Option<i16>,
    /// That item's place in its bag, or which of the card's skills.
    #[packet(optional)]
    pub target_slot: Option<i16>,
}

/// Puts on a piece of equipment.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "wear")]
#[packet(example = "wear 7 0")]
#[packet(example = "wear 7 0 1")]
pub struct Wear {
    /// Its place in the equipment bag.
    pub slot: i16,
    /// 0 for the character, or the number of a partner.
    #[packet(default = 0)]
    pub wearer: i64,
    /// 1 in answer to the server's question whether to bind it to the character.
    #[packet(optional)]
    pub confirmed: Option<i32>,
}

/// Gives a partner a specialist card to wear.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "wear_pc", example = "wear_pc 3 1")]
pub struct WearPc {
    /// Its place in the bag of specialist cards.
    pub slot: i16,
    /// The number of the partner, from 1.
    pub wearer: i64,
}
