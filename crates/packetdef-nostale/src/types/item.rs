//! What an item is worth, and where it is worn.

use std::fmt::{self, Write};

use packetdef::prelude::*;
use packetdef::text::Codec;

use super::ItemVnum;

/// The quality of a piece of equipment, from -2 to 8. An ordinary one has 0.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct Rarity(pub i8);

/// A weapon's or an armour's upgrade and rarity, as one token.
///
/// The rarity is the last digit and an upgrade of 0 is left out: `108` is +10 of rarity 8, and `5`
/// is +0 of rarity 5. A negative rarity keeps its sign, as in `-2` and `5-2`. A rarity above 9
/// cannot be written.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, with = Digits)]
pub struct UpgradeRarity {
    /// The upgrade, from 0 to 10.
    pub upgrade: u8,
    /// The rarity.
    pub rarity: Rarity,
}

impl UpgradeRarity {
    /// No upgrade and the ordinary rarity, which also stands for an empty slot.
    pub const PLAIN: Self = Self { upgrade: 0, rarity: Rarity(0) };
}

struct Digits;

impl Codec<UpgradeRarity> for Digits {
    const EXPECTED: &'static str = "an upgrade followed by a rarity, such as 108, 5 or 5-2";

    fn read(token: &str) -> Option<UpgradeRarity> {
        let (upgrade, rarity) = match token.as_bytes() {
            [.., b'-', b'0'] => return None,
            [.., b'-', _] => token.split_at_checked(token.len() - 2)?,
            _ => token.split_at_checked(token.len().checked_sub(1)?)?,
        };
        Some(UpgradeRarity {
            upgrade: if upgrade.is_empty() { 0 } else { upgrade.parse().ok()? },
            rarity: Rarity(rarity.parse().ok()?),
        })
    }

    fn write(value: &UpgradeRarity, token: &mut impl Write) -> fmt::Result {
        match value.upgrade {
            0 => write!(token, "{}", value.rarity.0),
            upgrade => write!(token, "{upgrade}{}", value.rarity.0),
        }
    }
}

/// Where a piece of equipment is worn.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(u8)]
pub enum EquipmentSlot {
    /// The main weapon.
    MainWeapon = 0,
    /// The armour.
    Armour = 1,
    /// The hat.
    Hat = 2,
    /// The gloves.
    Gloves = 3,
    /// The boots.
    Boots = 4,
    /// The secondary weapon.
    SecondaryWeapon = 5,
    /// The necklace.
    Necklace = 6,
    /// The ring.
    Ring = 7,
    /// The bracelet.
    Bracelet = 8,
    /// The mask.
    Mask = 9,
    /// The fairy.
    Fairy = 10,
    /// The amulet.
    Amulet = 11,
    /// The specialist card.
    Specialist = 12,
    /// The costume.
    CostumeSuit = 13,
    /// The costume's hat.
    CostumeHat = 14,
    /// The weapon's skin.
    WeaponSkin = 15,
    /// The wings' skin.
    WingSkin = 16,
    /// A number that has no name here.
    #[packet(other)]
    Other(u8),
}

/// The equipment that others can see on a character. An empty slot is `None`.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct Outfit {
    /// The hat.
    #[packet(default = None)]
    pub hat: Option<ItemVnum>,
    /// The armour.
    #[packet(default = None)]
    pub armour: Option<ItemVnum>,
    /// The main weapon.
    #[packet(default = None)]
    pub main_weapon: Option<ItemVnum>,
    /// The secondary weapon.
    #[packet(default = None)]
    pub secondary_weapon: Option<ItemVnum>,
    /// The mask.
    #[packet(default = None)]
    pub mask: Option<ItemVnum>,
    /// The fairy.
    #[packet(default = None)]
    pub fairy: Option<ItemVnum>,
    /// The costume.
    #[packet(default = None)]
    pub costume_suit: Option<ItemVnum>,
    /// The costume's hat.
    #[packet(default = None)]
    pub costume_hat: Option<ItemVnum>,
    /// The weapon's skin.
    #[packet(optional, default = Some(None))]
    pub weapon_skin: Option<Option<ItemVnum>>,
    /// The wings' skin.
    #[packet(optional, default = Some(None))]
    pub wing_skin: Option<Option<ItemVnum>>,
    /// The tiny pet that follows the character.
    #[packet(optional, formerly = "unknown_1", default = Some(None))]
    pub mini_pet: Option<Option<ItemVnum>>,
}

/// One of a character's bags or stores.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum Bag {
    /// Weapons, armour and accessories.
    Equipment = 0,
    /// Potions and other things to use.
    Main = 1,
    /// Food and materials.
    Etc = 2,
    /// Objects for the miniland.
    Miniland = 3,
    /// Specialist cards.
    Specialist = 6,
    /// Costumes.
    Costume = 7,
    /// What the character wears.
    Worn = 8,
    /// Mounts.
    Mount = 9,
    /// Raid items.
    Raid = 10,
    /// A bag that has no name here.
    #[packet(other)]
    Other(i8),
}
