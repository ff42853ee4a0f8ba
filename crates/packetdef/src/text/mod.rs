//! The text wire: a header, then tokens between separators.
//!
//! A line is read in one pass with no splitting. Each value is told its `Place`: which separator
//! stands before it and which ones end it. It consumes that leading separator itself, so a value
//! that is absent or empty takes up nothing. The same `Place` drives the reader, the writer and the
//! compile-time check of the layout, which keeps the three in step.

#![expect(missing_docs, reason = "what only generated code calls is public, but not in the manual")]

mod check;
mod choice;
mod codec;
mod cursor;
mod form;
mod line;
mod list;
mod null;
mod number;
mod packet;
mod place;
mod reader;
mod record;
mod returned;
mod rules;
mod string;
mod value;
mod writer;

#[cfg(feature = "laws")]
pub(crate) use choice::LOOKALIKE;
pub use codec::Codec;
pub(crate) use line::read_tentatively;
pub use line::{FromText, Incoming, ToText};
pub use returned::ReturnPacket;

/// What the derives call.
pub(crate) mod generated {
    pub use super::check::{check_packet, check_value};
    pub use super::choice::{Probe, ReadVariant, read_choice, write_variant};
    pub use super::codec::Coded;
    pub use super::form::{Form, Formed, Parts};
    pub use super::number::{read_enum, write_enum};
    pub use super::packet::{
        TextPacket, dispatch, read_member, unknown_header, write_fallback, write_member,
    };
    pub use super::place::Place;
    pub use super::reader::{Failed, Reader as TextReader};
    pub use super::record::{RecordReader, RecordWriter};
    pub use super::returned::Returned;
    pub use super::rules::{judge_before_text, judge_text, start_of_ruled};
    pub use super::value::{Plain, ReadAs, ReadText, WriteAs, WriteText};
    pub use super::writer::Writer as TextWriter;
}
