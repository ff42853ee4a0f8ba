//! Notes and parcels.

use packetdef::prelude::*;

use crate::types::{Bag, Class, Gender, HairStyle, ItemVnum, Mailbox, MorphVnum, Outfit};

/// Adds a parcel to the character's list, or takes one off it.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "parcel")]
#[packet(example = "parcel 1 1 3 0 0 2401311200 Ann 1012 20 1")]
#[packet(example = "parcel 7 1 3")]
pub struct Parcel {
    /// 1 if it arrives, 2 if it is taken, 5 if the bag has no room and 7 if it is deleted.
    pub action: i32,
    /// A number of unknown meaning.
    #[packet(default = 1)]
    pub unknown_1: i32,
    /// The parcel.
    pub id: i64,
    /// What a new parcel holds.
    #[packet(optional)]
    pub content: Option<ParcelContent>,
}

/// What a parcel holds.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ParcelContent {
    /// The kind of sender, which picks the title: 1 is the item mall, and 4 is usual.
    #[packet(default = 4)]
    pub origin: i32,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// When it was sent, as `yyMMddHHmm`.
    pub date: Option<CompactString>,
    /// Its title, or the sender's name.
    #[packet(space = '^')]
    pub title: Option<CompactString>,
    /// The item.
    pub vnum: ItemVnum,
    /// How many there are.
    pub amount: i32,
    /// The bag that they go in.
    pub bag: Bag,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Lists, shows or removes a note.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "post")]
#[packet(example = "post 1 1 4 0 0 2401311200 Ann Raid")]
#[packet(example = "post 2 1 4")]
#[packet(example = "post 5 1 4 0 0 2 1 -1 0 9 220.110.35.80.-1.802.-1.-1 Ann Raid Meet me at noon")]
#[packet(example = "post 1 1 5 0 2 1608201200 Bob Hello")]
pub enum Post {
    /// A note is added to a list.
    #[packet(tag = 1)]
    Listed {
        /// Which note.
        note: NoteHeading,
        /// When it was sent, as `yyMMddHHmm`.
        date: CompactString,
        /// Who sent it or, if it is the character's own, who it is for.
        correspondent: Option<CompactString>,
        /// Its title, with vertical tabs for spaces.
        #[packet(optional, to_end)]
        title: Option<String>,
    },
    /// A note is taken off a list.
    #[packet(tag = 2)]
    Removed {
        /// Where it was.
        mailbox: Mailbox,
        /// The note.
        id: i64,
    },
    /// A note is shown.
    #[packet(tag = 5)]
    Opened(Box<OpenedNote>),
}

/// Which note a packet is about.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct NoteHeading {
    /// Where it is.
    pub mailbox: Mailbox,
    /// Its id.
    pub id: i64,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i32,
    /// Whether it has been read.
    #[packet(default = NoteState::Unread)]
    pub state: NoteState,
}

/// Whether a note has been read.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum NoteState {
    /// Not yet.
    Unread = 0,
    /// It has.
    Read = 1,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// A note, with a portrait of its sender.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new)]
pub struct OpenedNote {
    /// Which note.
    pub note: NoteHeading,
    /// The sender's class.
    pub class: Class,
    /// The sender's gender.
    pub gender: Gender,
    /// The shape that the sender had taken.
    pub morph: Option<MorphVnum>,
    /// The sender's haircut.
    pub hair_style: HairStyle,
    /// A place in the client's palette.
    pub hair_colour: u8,
    /// What the sender wore.
    pub outfit: Outfit,
    /// The sender's name.
    pub sender: Option<CompactString>,
    /// Its title, with vertical tabs for spaces.
    #[packet(optional)]
    pub title: Option<CompactString>,
    /// Its text.
    #[packet(optional, to_end)]
    pub text: Option<String>,
}
