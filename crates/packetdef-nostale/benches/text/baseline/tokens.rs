//! Splitting a line, and parsing the values that take one token.

use packetdef::prelude::*;
use packetdef::reflect::Enumerated;
use packetdef_nostale::server::*;
use packetdef_nostale::types::*;

/// The first word, and what follows the one space after it.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// Takes the next word off `text`, for packets that end in free text.
pub fn take_word<'a>(text: &mut &'a str) -> Option<&'a str> {
    let word;
    (word, *text) = first_word(text.trim_start_matches(' '));
    (!word.is_empty()).then_some(word)
}

pub fn words(text: &str) -> impl Fields<'_> {
    text.split(' ').filter(|word| !word.is_empty())
}

/// The tokens of a packet or of a record.
pub trait Fields<'a>: Iterator<Item = &'a str> + Clone {
    fn field<T: Token>(&mut self) -> Option<T> {
        T::parse(self.next()?)
    }

    fn optional<T: Token>(&mut self) -> Option<Option<T>> {
        self.next().map_or(Some(None), |token| T::parse(token).map(Some))
    }

    fn three<T: Token>(&mut self) -> Option<[T; 3]> {
        Some([self.field()?, self.field()?, self.field()?])
    }

    /// A text in which `^` is a space and `-` is none.
    fn name(&mut self) -> Option<Option<CompactString>> {
        match self.next()? {
            "" => None,
            "-" => Some(None),
            name => with_spaces(name).map(Some),
        }
    }

    fn list<T: Token>(&mut self) -> Option<Vec<T>> {
        self.map(T::parse).collect()
    }

    fn extra<T: Token>(&mut self) -> Option<Extra<T>> {
        let mut extra = Extra::NONE;
        for token in self {
            extra.push(T::parse(token)?);
        }
        Some(extra)
    }

    /// What `read` gives. If it fails, no token is taken.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// `value`, if no token is left over.
    fn end<T>(&mut self, value: T) -> Option<T> {
        self.next().is_none().then_some(value)
    }
}

impl<'a, I: Iterator<Item = &'a str> + Clone> Fields<'a> for I {}

pub fn text(text: &str) -> Option<CompactString> {
    (!text.contains('\n')).then(|| text.into())
}

pub fn with_spaces(name: &str) -> Option<CompactString> {
    if name.contains('^') { text(&name.replace('^', " ")) } else { text(name) }
}

pub trait Token: Sized {
    const NULL: &'static str = "-1";

    fn parse(token: &str) -> Option<Self>;
}

macro_rules! tokens {
    ($($type:ty),+ => |$token:ident| $parse:expr) => {$(
        impl Token for $type {
            fn parse($token: &str) -> Option<Self> {
                $parse
            }
        }
    )+};
}

tokens!(u8, i8, i16, i32, i64, usize => |token| token.parse().ok());
tokens!(
    EntityId, FamilyId, GroupId, MapId, MessageId, ItemVnum, NpcVnum, MorphVnum, SkillVnum,
    CardVnum, Rarity => |token| token.parse().ok().map(Self)
);
tokens!(
    EntityKind, MateKind, Faction, Class, Gender, HairStyle, Authority, Element, EquipmentSlot, Hit,
    SayStyle, Entrance, SkillRank, RaidMembership, RaidKind, MessageStyle
    => |token| Self::from_number(token.parse().ok()?)
);
tokens!(bool => |token| match token {
    "0" => Some(false),
    "1" => Some(true),
    _ => None,
});

impl Token for CompactString {
    const NULL: &'static str = "-";

    fn parse(token: &str) -> Option<Self> {
        if token.is_empty() { None } else { text(token) }
    }
}

impl<T: Token> Token for Option<T> {
    fn parse(token: &str) -> Option<Self> {
        if token == T::NULL { Some(None) } else { T::parse(token).map(Some) }
    }
}

tokens!(NpcName => |token| Some(match token {
    "-" => Self::Blank,
    "@" => Self::Stock,
    name => Self::Given { name: with_spaces(name)? },
}));

tokens!(UpgradeRarity => |token| {
    let last = token.len().checked_sub(1)?;
    let (upgrade, rarity) = token.split_at_checked(token.find('-').unwrap_or(last))?;
    if rarity == "-0" {
        return None;
    }
    let upgrade = if upgrade.is_empty() { 0 } else { upgrade.parse().ok()? };
    (rarity.len() <= 2).then_some(Self { upgrade, rarity: Token::parse(rarity)? })
});

/// Records whose fields are joined by dots.
macro_rules! dotted {
    ($f:ident: $($type:ident { $($fields:tt)* })+) => {$(
        tokens!($type => |token| {
            let $f = &mut token.split('.');
            let record = Self { $($fields)* };
            $f.end(record)
        });
    )+};
}

dotted! { f:
    Buff { card: f.field()?, level: f.optional()? }
    FamilyMembership { id: f.field()?, title: f.optional()? }
    PartnerGear { vnum: f.field()?, rarity: f.field()?, upgrade: f.field()? }
    PartnerSkill { vnum: f.field()?, rank: f.field()? }
    PartnerSpecialist { vnum: f.field()?, agility_percent: f.field()? }
    RaiderHealth { id: f.field()?, hp_percent: f.field()?, mp_percent: f.field()? }
    StoredGear { slot: f.field()?, gear: gear(f)? }
    WornItem { slot: f.field()?, gear: gear(f)? }
    Stack {
        slot: f.field()?, vnum: f.field()?, amount: f.field()?, unknown_1: f.optional()?,
        extra: f.extra()?,
    }
    Raider {
        level: f.field()?, morph: f.field()?, class: f.field()?, deaths: f.field()?,
        name: f.field()?, gender: f.field()?, id: f.field()?, hero_level: f.optional()?,
    }
    Outfit {
        hat: f.field()?, armour: f.field()?, main_weapon: f.field()?, secondary_weapon: f.field()?,
        mask: f.field()?, fairy: f.field()?, costume_suit: f.field()?, costume_hat: f.field()?,
        weapon_skin: f.optional()?, wing_skin: f.optional()?, mini_pet: f.optional()?,
    }
}

fn gear<'a>(f: &mut impl Fields<'a>) -> Option<Gear> {
    Some(Gear {
        vnum: f.field()?,
        rarity: f.field()?,
        upgrade: f.field()?,
        stone_upgrade: f.field()?,
        runes: f.optional()?,
        extra: f.extra()?,
    })
}

impl Token for GroupMember {
    fn parse(token: &str) -> Option<Self> {
        let f = &mut token.split('|');
        Some(match f.field::<u8>()? {
            1 => Self::Player {
                id: f.field()?,
                position: f.field()?,
                level: f.field()?,
                name: f.field()?,
                group: f.field()?,
                gender: f.field()?,
                class: f.field()?,
                morph: f.field()?,
                hero_level: f.optional()?,
                unknown_1: f.optional()?,
                extra: f.extra()?,
            },
            2 => Self::Npc {
                id: f.field()?,
                mate_kind: f.field()?,
                level: f.field()?,
                name: f.name()?,
                group: f.field()?,
                vnum: f.field()?,
                transformed: f.field()?,
                unknown_2: f.optional()?,
                unknown_3: f.optional()?,
                extra: f.extra()?,
            },
            _ => return None,
        })
    }
}
