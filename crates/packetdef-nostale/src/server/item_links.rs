//! Chat lines that show an item.

use packetdef::prelude::*;

use super::{ItemDescription, Pslinfo, SayStyle, Slinfo};
use crate::types::{EntityId, EntityKind, ItemVnum};

/// Shows a chat line with an item in it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sayitem", new)]
#[packet(example = "sayitem 1 42 17 Selling|{%s} IconInfo 1012")]
#[packet(example = "sayitem 1 42 17 {%s} e_info 8 302 4 6")]
#[packet(example = "sayitem 1 42 17 Sold")]
pub struct Sayitem {
    /// What speaks.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// How the line is shown.
    pub style: SayStyle,
    /// What is said and shown.
    #[packet(optional)]
    pub line: Option<LinkedLine>,
}

/// Shows a chat line with an item in it, and names the speaker and the item.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sayitemt", new)]
#[packet(example = "sayitemt 1 42 17 1 1012 Ann Selling|{%s}|cheap IconInfo 1012")]
#[packet(example = "sayitemt 1 42 16 5 302 Ann e_info 8 302 4 6")]
#[packet(example = "sayitemt 1 42 17 1 4325 Ann {%s} pslinfo  4325 1 20 30 2 10 0 5 0 0.0 0.0 0.0")]
#[packet(
    example = "sayitemt 1 42 17 1 903 Ann {%s} slinfo 0 903 4 1 35 5 0 0 0 0 0 0 0 2 0 4 0 0 0 1500 -1 6001 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"
)]
pub struct Sayitemt {
    /// What speaks.
    pub kind: EntityKind,
    /// Which one.
    pub id: EntityId,
    /// How the line is shown.
    pub style: SayStyle,
    /// 1 if the speaker wrote the line, and otherwise which announcement it is.
    pub occasion: i32,
    /// The item.
    pub vnum: ItemVnum,
    /// The speaker's name.
    #[packet(space = '^')]
    pub name: Option<CompactString>,
    /// What is said and shown.
    #[packet(optional)]
    pub line: Option<LinkedLine>,
}

/// The text and the item of a chat line, either of which may be missing.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum LinkedLine {
    /// An item alone.
    Item(ItemLink),
    /// A text, usually with an item.
    Text {
        /// The text, where `{%s}` stands for the item.
        #[packet(space = '|')]
        text: CompactString,
        /// The item.
        #[packet(optional)]
        item: Option<ItemLink>,
    },
}

/// The packet that describes a linked item, with its header.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum ItemLink {
    /// A plain item.
    #[packet(tag = "IconInfo")]
    Icon(ItemVnum),
    /// Equipment, a shell or a container.
    #[packet(tag = "e_info")]
    Item(ItemDescription),
    /// A specialist card.
    #[packet(tag = "slinfo")]
    Specialist(Box<Slinfo>),
    /// A partner's specialist card.
    #[packet(tag = "pslinfo")]
    PartnerCard(Box<Pslinfo>),
}
