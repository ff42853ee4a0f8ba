//! Which rows are wanted.

use packetdef::ErrorKind;
use packetdef::game::{Outcome, Sender};
use packetdef::schema::PacketSchema;

use crate::row::{RawKind, Row};

/// Picks rows by header and sender. The default picks all.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Filter {
    /// The headers or aliases that are wanted; with none, all are.
    pub headers: Vec<String>,
    /// The sender that is wanted.
    pub from: Option<Sender>,
}

impl Filter {
    /// Whether `row` is wanted. So is a failed line that may have a wanted packet glued to it.
    #[inline(always)]
    pub fn admits(&self, row: Row<'_>) -> bool {
        self.from.is_none_or(|from| row.origin.sender == Some(from))
            && (self.headers.is_empty() || self.wants_header(row))
            || matches!(row.outcome, Outcome::Failed(_)) && self.may_hold_wanted(row)
    }

    #[inline]
    fn wants_header(&self, row: Row<'_>) -> bool {
        let is_wanted = |header: &str| self.headers.iter().any(|wanted| wanted == header);
        match row.origin.schema {
            Some(PacketSchema { headers: all @ [_, ..], .. }) => all.iter().any(|it| is_wanted(it)),
            _ => row.header().is_some_and(is_wanted),
        }
    }

    #[cold]
    fn may_hold_wanted(&self, row: Row<'_>) -> bool {
        let (Outcome::Failed(error), raw) = (row.outcome, row.origin.raw) else { return false };
        let is_glued = error.kind() == ErrorKind::Surplus && error.path().is_empty();
        let stands_later = |header: &String| {
            memchr::memmem::find_iter(raw, header).filter(|&at| at > 0).any(|at| {
                let ends = matches!(raw.get(at + header.len()), None | Some(b' ' | b'^' | b'\r'));
                ends && (is_glued || !raw[at - 1].is_ascii_alphabetic() && raw[at - 1] != b'_')
            })
        };
        // What was cut off may have held anything.
        row.origin.cut
            || row.kind == RawKind::Text
                && if self.headers.is_empty() {
                    is_glued
                } else {
                    self.headers.iter().any(stands_later)
                }
    }
}
