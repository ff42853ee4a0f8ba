//! Notes and parcels.

use packetdef::prelude::*;

use crate::types::Mailbox;

/// Takes or deletes a parcel.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pcl", example = "pcl 4 3")]
pub struct Pcl {
    /// What to do.
    pub action: ParcelAction,
    /// The parcel.
    pub id: i64,
}

/// What is done with a parcel.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum ParcelAction {
    /// Its item goes into a bag.
    Take = 4,
    /// It is thrown away.
    Delete = 5,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}

/// Sends, opens or deletes a note.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "pst", new)]
#[packet(example = "pst 3 1 4")]
#[packet(example = "pst 1 1 0 -1 2 Bob Raid Meet me at noon")]
pub struct Pst {
    /// What to do.
    pub action: NoteAction,
    /// Where the note is.
    pub mailbox: Mailbox,
    /// The note.
    pub id: i64,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_1: Option<Option<i32>>,
    /// A number of unknown meaning.
    #[packet(optional)]
    pub unknown_2: Option<i32>,
    /// Who a new note is for.
    #[packet(optional)]
    pub receiver: Option<Option<CompactString>>,
    /// Its title, with vertical tabs for spaces.
    #[packet(optional)]
    pub title: Option<CompactString>,
    /// Its text.
    #[packet(optional, to_end)]
    pub text: Option<String>,
}

/// What is done with a note.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i32)]
pub enum NoteAction {
    /// It is sent.
    Send = 1,
    /// It is thrown away.
    Delete = 2,
    /// It is read.
    Open = 3,
    /// A number that has no name here.
    #[packet(other)]
    Other(i32),
}
