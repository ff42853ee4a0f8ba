//! An input that is one binary message.

use std::io::{self, Read, Take};

use packetdef::game::Outcome;
use packetdef::log::Origin;
use packetdef::{Error, ErrorKind};

use super::RowSource;
use crate::input::Input;
use crate::row::{RawKind, Row};

/// One binary message. Of one that is past the limit, only one byte too many is read.
pub struct Message<R>(Option<Take<R>>);

impl<R: Read> Message<R> {
    /// Starts on `bytes`.
    pub fn new(bytes: R, input: &Input) -> Self {
        Self(Some(bytes.take((input.game.limits().binary_message as u64).saturating_add(1))))
    }
}

impl<R: Read + Send + 'static> RowSource for Message<R> {
    type Batch = Vec<u8>;

    fn fill(&mut self, message: &mut Vec<u8>) -> io::Result<Option<usize>> {
        self.0.take().map(|mut bytes| bytes.read_to_end(message)).transpose()
    }

    fn rows(message: &Vec<u8>, input: &Input, visit: &mut dyn FnMut(Row<'_>)) {
        read(1, message, input, visit);
    }
}

/// Lends `visit` the row of the message on `line`.
pub(super) fn read(line: u64, raw: &[u8], input: &Input, visit: &mut dyn FnMut(Row<'_>)) {
    let (mut origin, most) = (Origin::default(), input.game.limits().binary_message);
    (origin.line, origin.sender, origin.raw, origin.cut) =
        (line, input.sender, raw, raw.len() > most);
    if !origin.cut {
        return input.game.read(&origin, visit);
    }
    let expected = format!("a message of at most {most} bytes");
    let error = Error::new(ErrorKind::Limit, expected, "a longer one");
    visit(Row::new(&origin, Outcome::Failed(&error), RawKind::Bytes));
}
