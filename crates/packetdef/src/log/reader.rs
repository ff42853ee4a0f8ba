//! The packets of a log, one at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::marker::PhantomData;

use encoding_rs::Encoding;

use super::{Breaks, Chunk, Chunks, Origin, longest_line};
use crate::game::{Game, Message, MessageOf, Outcome, Sender, TextGame};
use crate::limits::Limits;
use crate::shape::PacketSchema;

/// How a log is read. The defaults are those of the command.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// The encoding of a log with no byte-order mark, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Who sent the packets whose lines do not say. With none, both senders are tried.
    pub sender: Option<Sender>,
    /// How long a packet may be.
    pub limits: Limits,
}

/// One packet of a log, which borrows nothing from it.
#[derive(Debug, Clone)]
pub struct Row<M> {
    /// The number of its line, from 1.
    pub line: u64,
    /// The time as the logger spelled it.
    pub time: Option<String>,
    /// Its sender, unless none was given and neither knows its header.
    pub sender: Option<Sender>,
    /// Whether no sender was given, so that both were tried.
    pub guessed: bool,
    /// The definition that its header picked.
    pub schema: Option<&'static PacketSchema>,
    /// The packet without the logger's time and tags: UTF-8, unless it failed for not being so.
    pub raw: Vec<u8>,
    /// Whether its line was too long, so that `raw` is only its start.
    pub cut: bool,
    /// Whether it is a line of a handshake, and so may be a password, whatever it reads as.
    pub handshake: bool,
    /// What came of it. An error's span is within `raw`.
    pub outcome: Outcome<M>,
}

type Owned<G> = Message<<G as Game>::Client, <G as Game>::Server>;

/// An iterator over the packets of a log of the game `G`, in constant memory.
///
/// A damaged line is a row that has [failed](Outcome::Failed). An `Err` is the input's own, and is
/// the last item. If the game's packets borrow from their lines, use [`visit`](Self::visit).
pub struct Reader<G: Game, R> {
    /// `None` after the input has ended or failed.
    chunks: Option<Chunks<R>>,
    chunk: Chunk,
    options: Options,
    rows: VecDeque<Row<Owned<G>>>,
    game: PhantomData<fn() -> G>,
}

impl<G: TextGame, R: Read> Reader<G, R> {
    /// Starts on `input`, which needs no buffer, and reads its byte-order mark.
    pub fn new(input: R) -> io::Result<Self> {
        Self::with_options(input, Options::default())
    }

    /// The same with other options than the default ones.
    pub fn with_options(input: R, options: Options) -> io::Result<Self> {
        let chunks = open::<G, R>(input, &options)?;
        let (chunk, rows) = (Chunk::default(), VecDeque::new());
        Ok(Self { chunks: Some(chunks), chunk, options, rows, game: PhantomData })
    }

    /// Lends each packet of `input` to `visit`. It copies nothing, and packets may borrow.
    pub fn visit(
        input: R,
        options: Options,
        mut visit: impl for<'a> FnMut(&Origin<'a>, &mut Outcome<MessageOf<'a, G>>),
    ) -> io::Result<()> {
        let (mut chunks, mut chunk) = (open::<G, R>(input, &options)?, Chunk::default());
        while chunks.fill(&mut chunk)? {
            chunk.visit::<G>(options.sender, &options.limits, &mut visit);
        }
        Ok(())
    }
}

fn open<G: TextGame, R: Read>(input: R, options: &Options) -> io::Result<Chunks<R>> {
    let chunks = Chunks::new(input, options.encoding, longest_line(&options.limits))?;
    Ok(chunks.with_breaks(Breaks::between_packets::<G>()))
}

impl<G: TextGame, R: Read> Iterator for Reader<G, R>
where
    for<'a> MessageOf<'a, G>: Into<Owned<G>>,
{
    type Item = io::Result<Row<Owned<G>>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.rows.is_empty() {
            let filled = self.chunks.as_mut()?.fill(&mut self.chunk);
            if !matches!(filled, Ok(true)) {
                self.chunks = None;
                return filled.err().map(Err);
            }
            let Options { sender, limits, .. } = &self.options;
            self.chunk.visit::<G>(*sender, limits, |origin, outcome| {
                self.rows.push_back(Row {
                    line: origin.line,
                    time: origin.time.map(str::to_owned),
                    sender: origin.sender,
                    guessed: origin.guessed,
                    schema: origin.schema,
                    raw: origin.raw.to_vec(),
                    cut: origin.cut,
                    handshake: origin.handshake,
                    outcome: match std::mem::replace(outcome, Outcome::Unknown) {
                        Outcome::Typed(message) => Outcome::Typed(message.into()),
                        Outcome::Unknown => Outcome::Unknown,
                        Outcome::Failed(error) => Outcome::Failed(error),
                    },
                });
            });
        }
        self.rows.pop_front().map(Ok)
    }
}
