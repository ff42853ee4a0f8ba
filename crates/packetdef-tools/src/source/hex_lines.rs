//! Binary messages as lines of hexadecimal digits.

use std::io::{self, Read};

use packetdef::game::Outcome;
use packetdef::log::{Chunk, Chunks, Origin};
use packetdef::{Error, ErrorKind, Result, quoted};

use super::{RowSource, message};
use crate::input::Input;
use crate::row::{RawKind, Row};

/// A binary message on each line, in hexadecimal or as a list of decimal numbers in brackets.
pub struct HexLines<R>(Chunks<R>);

impl<R: Read> HexLines<R> {
    /// Starts on `bytes`.
    pub fn new(bytes: R, input: &Input) -> io::Result<Self> {
        // Three digits, a comma and a space for each byte, and some padding.
        let longest = input.game.limits().binary_message.saturating_mul(5).saturating_add(1024);
        Chunks::new(bytes, input.encoding, longest).map(Self)
    }
}

impl<R: Read + Send + 'static> RowSource for HexLines<R> {
    type Batch = Chunk;

    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<Option<usize>> {
        Ok(self.0.fill(chunk)?.then(|| chunk.size()))
    }

    fn rows(chunk: &Chunk, input: &Input, visit: &mut dyn FnMut(Row<'_>)) {
        let mut bytes = Vec::new();
        for line in chunk.lines().filter(|line| !line.is_blank()) {
            match line.text().and_then(|line| parse_line(line, &mut bytes)) {
                Ok(raw) => message::read(line.number, raw, input, visit),
                Err(error) => {
                    let mut origin = Origin::default();
                    (origin.line, origin.sender) = (line.number, input.sender);
                    (origin.raw, origin.cut) = (line.bytes, line.cut);
                    visit(Row::new(&origin, Outcome::Failed(&error), RawKind::BadHex));
                }
            }
        }
    }
}

/// Reads `0a ff`, or what a program prints for those bytes: `[10, 255]` or `Bytes(10, 255)`.
fn parse_line<'b>(line: &str, bytes: &'b mut Vec<u8>) -> Result<&'b [u8]> {
    let inside = |open, close| {
        let (name, rest) = line.trim_ascii_end().strip_suffix(close)?.split_once(open)?;
        name.trim_ascii()
            .bytes()
            .all(|it| it.is_ascii_alphabetic())
            .then_some((name.len() + 1, rest))
    };
    let Some((mut offset, list)) = inside('[', ']').or_else(|| inside('(', ')')) else {
        return parse(line, bytes);
    };
    bytes.clear();
    for number in list.split(',').filter(|_| !list.trim_ascii().is_empty()) {
        let span = offset..offset + number.len();
        bytes.push(number.trim_ascii().parse().map_err(|_| {
            let found = quoted(number.trim_ascii());
            Error::new(ErrorKind::Malformed, "a byte from 0 to 255", found).at(span)
        })?);
        offset += number.len() + 1;
    }
    Ok(bytes)
}

/// Reads digits of either case into `bytes`. Spaces may stand between bytes, but not inside one.
pub(super) fn parse<'b>(line: &str, bytes: &'b mut Vec<u8>) -> Result<&'b [u8]> {
    bytes.clear();
    let mut offset = 0;
    for run in line.split([' ', '\t']) {
        let start = bytes.len();
        bytes.resize(start + run.len() / 2, 0);
        hex::decode_to_slice(run, &mut bytes[start..]).map_err(|_| flaw(run, offset))?;
        offset += run.len() + 1;
    }
    Ok(bytes)
}

#[cold]
fn flaw(run: &str, offset: usize) -> Error {
    let (expected, found, span) = match run.match_indices(|c: char| !c.is_ascii_hexdigit()).next() {
        Some((at, other)) => ("a hexadecimal digit", quoted(other), at..at + other.len()),
        None => ("two digits for each byte", "only one".to_owned(), run.len() - 1..run.len()),
    };
    Error::new(ErrorKind::Malformed, expected, found).at(offset + span.start..offset + span.end)
}
