//! A log of text packets.

use std::io::{self, Read};

use packetdef::log::{Chunk, Chunks, longest_line};

use super::RowSource;
use crate::input::Input;
use crate::row::Row;

/// A text packet on each line, perhaps after a logger's time and tags.
pub struct Log<R>(Chunks<R>);

impl<R: Read> Log<R> {
    /// Starts on `bytes`. It fails if the game is not on the text wire.
    pub fn new(bytes: R, input: &Input) -> io::Result<Self> {
        let logs =
            input.game.logs().ok_or_else(|| io::Error::other("only a text game has logs"))?;
        let chunks = Chunks::new(bytes, input.encoding, longest_line(input.game.limits()))?;
        Ok(Self(chunks.with_breaks(logs.breaks)))
    }
}

impl<R: Read + Send + 'static> RowSource for Log<R> {
    type Batch = Chunk;

    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<Option<usize>> {
        Ok(self.0.fill(chunk)?.then(|| chunk.size()))
    }

    fn rows(chunk: &Chunk, Input { game, sender, .. }: &Input, visit: &mut dyn FnMut(Row<'_>)) {
        let logs = game.logs().expect("`new` has seen to it");
        (logs.visit)(chunk, *sender, game.limits(), visit);
    }
}
