//! A line of a log as a packet of a game.

use std::ops::Range;

use super::handshake::Handshakes;
use super::line::split;
use super::wrapped::{self, Extent};
use super::{Chunk, Line, Origin, damage};
use crate::error::Error;
use crate::game::{Game, LogLine, MessageOf, Outcome, Sender, TextGame, classify, recognise};
use crate::limits::Limits;

impl Chunk {
    /// Lends each of its packets to `visit`; a blank line or a label has none. An error's span is
    /// within [`Origin::raw`]. `sender` stands in where a line names none.
    #[inline]
    pub fn visit<G: TextGame>(
        &self,
        sender: Option<Sender>,
        limits: &Limits,
        mut visit: impl for<'a> FnMut(&Origin<'a>, &mut Outcome<MessageOf<'a, G>>),
    ) {
        let mut handshakes = Handshakes::default();
        self.lines_before().for_each(|line| _ = handshakes.follow_line::<G>(&line, sender));
        let mut lines = self.lines();
        while let Some(line) = &lines.next() {
            if let Ok(text) = line.text()
                && (G::LOG.unescape_line)(text).is_none()
            {
                let Some(parts) = split::<G>(text) else { continue };
                if !wrapped::may_go_on::<G>(&parts) {
                    let follow = |given, is_known| {
                        handshakes.follow::<G>(line.number, parts.packet, given, is_known)
                    };
                    read::<G>(line.number, text, parts, sender, limits, follow, &mut visit);
                    continue;
                }
            }
            read_rare::<G>(line, &mut lines, sender, limits, &mut handshakes, &mut visit);
        }
    }
}

/// `is_handshake` is told the sender as given, and whether the header is known.
#[inline(always)]
fn read<'a, G: TextGame>(
    line: u64,
    text: &'a str,
    parts: LogLine<'a>,
    sender: Option<Sender>,
    limits: &Limits,
    is_handshake: impl FnOnce(Option<Sender>, bool) -> bool,
    visit: impl FnOnce(&Origin<'a>, &mut Outcome<MessageOf<'a, G>>),
) {
    let given = parts.sender.or(sender);
    let mut reading = classify::<G>(parts.packet, given, limits);
    if damage::is_possible::<G>(&parts, &reading.outcome)
        && let Some(error) = damage::find::<G>(text, parts, &reading, limits)
    {
        reading.outcome = Outcome::Failed(error);
    }
    let origin = Origin {
        line,
        time: parts.time,
        sender: reading.sender,
        guessed: given.is_none(),
        schema: reading.schema,
        raw: parts.packet.as_bytes(),
        cut: false,
        handshake: is_handshake(given, reading.schema.is_some()),
    };
    visit(&origin, &mut reading.outcome);
}

/// Reads a line that is escaped or is not text, or whose packet may go on in the lines `below`.
#[cold]
#[inline(never)]
fn read_rare<'c, G: TextGame>(
    first: &Line<'c>,
    below: &mut (impl Iterator<Item = Line<'c>> + Clone),
    sender: Option<Sender>,
    limits: &Limits,
    handshakes: &mut Handshakes,
    visit: impl for<'a> FnOnce(&Origin<'a>, &mut Outcome<MessageOf<'a, G>>),
) {
    let mut handshake = handshakes.follow_line::<G>(first, sender);
    let extent = Extent::of::<G>(first, below.clone());
    let mut joined = Vec::new();
    let mut line = match &extent {
        Some(extent) => {
            let below = below.take(extent.further);
            let below =
                below.inspect(|line| handshake |= handshakes.follow_line::<G>(line, sender));
            first.joined(below, &mut joined)
        }
        None => *first,
    };
    let excess = extent.and_then(|extent| extent.excess());
    line.cut |= excess.is_some();
    match excess.map_or_else(|| line.text(), Err) {
        Ok(text) => {
            let unescaped = (G::LOG.unescape_line)(text);
            let text = unescaped.as_deref().unwrap_or(text);
            if let Some(parts) = split::<G>(text) {
                read::<G>(line.number, text, parts, sender, limits, |_, _| handshake, visit);
            }
        }
        Err(error) => {
            if let Some((origin, error)) = unreadable::<G>(&line, sender, error) {
                visit(&Origin { handshake, ..origin }, &mut Outcome::Failed(error));
            }
        }
    }
}

/// A line that is not text still has a time and a sender. They are found in a stand-in of the same
/// length, which has `?` for each bad byte.
#[cold]
fn unreadable<'a, G: Game>(
    line: &Line<'a>,
    sender: Option<Sender>,
    error: Error,
) -> Option<(Origin<'a>, Error)> {
    let mut stand_in = String::with_capacity(line.bytes.len());
    for run in line.bytes.utf8_chunks() {
        stand_in.push_str(run.valid());
        stand_in.extend(run.invalid().iter().map(|_| '?'));
    }
    let parts = match split::<G>(&stand_in) {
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
        handshake: false,
    };
    let span = error.span();
    let [start, end] =
        [span.start, span.end].map(|at| at.clamp(packet.start, packet.end) - packet.start);
    let error = if line.cut { error } else { error.at(start..end) };
    Some((origin, error))
}
