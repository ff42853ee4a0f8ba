//! A line of a log as a packet of a game.

use std::ops::Range;

use super::Line;
use crate::error::Error;
use crate::game::{Game, LogLine, MessageOf, Outcome, Sender, TextGame, classify, recognise};
use crate::limits::Limits;
use crate::schema::PacketSchema;

/// The most bytes that a log line may have: a packet, and room for a logger's time and tags.
pub const fn longest_line(limits: &Limits) -> usize {
    limits.text_packet.saturating_add(1024)
}

/// One packet of a log.
#[derive(Debug)]
pub struct Entry<'a, M> {
    /// Where it stands and what it says, whatever came of it.
    pub origin: Origin<'a>,
    /// What came of it. An error's span is within [`Origin::raw`].
    pub outcome: Outcome<M>,
}

/// What is known of a logged packet even if it cannot be read.
#[derive(Debug, Clone, Copy)]
pub struct Origin<'a> {
    /// The number of its line, from 1.
    pub line: u64,
    /// The time as the logger spelled it.
    pub time: Option<&'a str>,
    /// Its sender, unless none was given and neither knows its header.
    pub sender: Option<Sender>,
    /// Whether no sender was given, so that both were tried.
    pub guessed: bool,
    /// The definition that its header picked.
    pub schema: Option<&'static PacketSchema>,
    /// The packet, without the logger's time and tags.
    pub raw: &'a [u8],
    /// Whether its line was too long, so that `raw` is only its start.
    pub cut: bool,
}

impl<'a> Origin<'a> {
    /// The name of its definition or, with none, its first word if that is text.
    #[inline]
    pub fn header(&self) -> Option<&'a str> {
        if let Some(schema) = self.schema {
            return Some(schema.name);
        }
        let word = match self.raw {
            [b'#', returned @ ..] => returned.split(|&byte| byte == b'^' || byte == b' ').next(),
            plain => plain.split(|&byte| byte == b' ').next(),
        };
        str::from_utf8(word.filter(|word| !self.cut || word.len() + 1 < self.raw.len())?).ok()
    }
}

impl<'a> Entry<'a, ()> {
    /// Reads the packet of `line`; a blank line or a label has none.
    /// `sender` stands in where the line names none.
    #[inline]
    pub fn read<G: TextGame>(
        line: &Line<'a>,
        sender: Option<Sender>,
        limits: &Limits,
    ) -> Option<Entry<'a, MessageOf<'a, G>>> {
        let parts = match line.text() {
            Ok(text) => G::split_line(text).filter(|parts| !is_blank(parts))?,
            Err(error) => return unreadable::<G, _>(line, sender, error),
        };
        let given = parts.sender.or(sender);
        let reading = classify::<G>(parts.packet, given, limits);
        let origin = Origin {
            line: line.number,
            time: parts.time,
            sender: reading.sender,
            guessed: given.is_none(),
            schema: reading.schema,
            raw: parts.packet.as_bytes(),
            cut: false,
        };
        Some(Entry { origin, outcome: reading.outcome })
    }
}

#[inline]
fn is_blank(parts: &LogLine<'_>) -> bool {
    parts.packet.bytes().all(|byte| byte.is_ascii_whitespace())
}

/// A line that is not text still has a time and a sender. They are found in a stand-in of the same
/// length, which has `?` for each bad byte.
#[cold]
fn unreadable<'a, G: Game, M>(
    line: &Line<'a>,
    sender: Option<Sender>,
    error: Error,
) -> Option<Entry<'a, M>> {
    let mut stand_in = String::with_capacity(line.bytes.len());
    for run in line.bytes.utf8_chunks() {
        stand_in.push_str(run.valid());
        stand_in.extend(run.invalid().iter().map(|_| '?'));
    }
    let parts = match G::split_line(&stand_in).filter(|parts| !is_blank(parts)) {
        // What was cut off may have held anything, so it is never passed over in silence.
        None if line.cut => LogLine::bare(&stand_in),
        parts => parts?,
    };
    let range_of = |part: &str| -> Option<Range<usize>> {
        let start = part.as_ptr().addr().checked_sub(stand_in.as_ptr().addr())?;
        Some(start..start + part.len()).filter(|range| range.end <= stand_in.len())
    };
    let packet = range_of(parts.packet).unwrap_or(0..stand_in.len());
    let given = parts.sender.or(sender);
    let known = Sender::BOTH
        .into_iter()
        .filter(|&sender| given.is_none_or(|given| given == sender))
        .find_map(|sender| Some((sender, recognise::<G>(parts.packet, sender)?)));
    let origin = Origin {
        line: line.number,
        time: parts.time.and_then(|time| str::from_utf8(&line.bytes[range_of(time)?]).ok()),
        sender: given.or(known.map(|(sender, _)| sender)),
        guessed: given.is_none(),
        schema: known.map(|(_, schema)| schema),
        raw: &line.bytes[packet.clone()],
        cut: line.cut,
    };
    let span = error.span();
    let [start, end] =
        [span.start, span.end].map(|at| at.clamp(packet.start, packet.end) - packet.start);
    let error = if line.cut { error } else { error.at(start..end) };
    Some(Entry { origin, outcome: Outcome::Failed(error) })
}
