//! What a hand or a logger has added to a packet: a note, or a second line.
//!
//! A packet with a text or an `extra` field at its end would read such a line without complaint,
//! and any other would blame a field. Both get an error that names the real cause.

use wide::u8x16;

use super::wrapped::is_numeric;
use crate::error::{Error, ErrorKind, quoted};
use crate::game::{LogLine, Message, MessageOf, Outcome, Reading, Sender, Stray, TextGame};
use crate::game::{classify, recognise};
use crate::limits::Limits;
use crate::packet::Protocol;
use crate::reflect::ValueRef;
use crate::shape::Presence;
use crate::text::{FromText, Incoming};

/// Each try reads the packet again, so a bound on them keeps the time linear.
const MOST_TRIES: usize = 16;
/// A second packet is looked for only under a header of at most this many bytes.
const LONGEST_HEADER: usize = 32;

/// Whether [`find`] could find anything. Nearly every line stops here.
#[inline]
pub(super) fn is_possible<G: TextGame>(
    parts: &LogLine<'_>,
    outcome: &Outcome<MessageOf<'_, G>>,
) -> bool {
    let [first, second] = G::LOG.stray_bytes;
    has_any([first, second, b'\r'], parts.packet.as_bytes())
        || matches!(outcome, Outcome::Unknown)
        || parts.sender.is_none() && has_surplus::<G>(outcome)
}

/// A packet is so short that `memchr3` would spend most of its time on starting.
#[inline(always)]
fn has_any(wanted: [u8; 3], bytes: &[u8]) -> bool {
    let in_block = |&block: &[u8; 16]| {
        let [a, b, c] = wanted.map(|byte| u8x16::from_array(block).simd_eq(u8x16::splat(byte)));
        (a | b | c).any()
    };
    match bytes.last_chunk() {
        Some(last) => bytes.as_chunks().0.iter().any(in_block) || in_block(last),
        None => bytes.iter().any(|byte| wanted.each_ref().contains(&byte)),
    }
}

/// The damage to `line`, which has these `parts` and gave this `reading`.
#[cold]
#[inline(never)]
pub(super) fn find<G: TextGame>(
    line: &str,
    parts: LogLine<'_>,
    reading: &Reading<MessageOf<'_, G>>,
    limits: &Limits,
) -> Option<Error> {
    let suspect = Suspect::<G> { line, parts: &parts, reading, limits };
    (suspect.bare_cr().or_else(|| suspect.stray()))
        .or_else(|| suspect.second_packet())
        .or_else(|| suspect.odd_space())
}

struct Suspect<'s, 'a, G: TextGame> {
    line: &'s str,
    parts: &'s LogLine<'s>,
    reading: &'s Reading<MessageOf<'a, G>>,
    limits: &'s Limits,
}

impl<G: TextGame> Suspect<'_, '_, G> {
    /// A CR is part of its packet unless another packet follows it, as in a file whose lines end in CR.
    fn bare_cr(&self) -> Option<Error> {
        let packet = self.parts.packet;
        // The prose that such a packet is meant to hold may start with any word.
        let holds_prose =
            self.reading.schema.is_some_and(|it| Some(it.name) == G::LOG.wrapped_header);
        let is_packet = |text: &str| {
            G::split_line(text).is_some_and(|LogLine { sender, packet, .. }| {
                let has_header = |sender| recognise::<G>(packet, sender).is_some();
                let has_number = || packet.split(' ').nth(1).is_some_and(is_numeric);
                sender.is_some()
                    || self.reads_as(packet, None)
                    || !holds_prose && (Sender::BOTH.into_iter().any(has_header) || has_number())
            })
        };
        let starts = memchr::memchr_iter(b'\r', packet.as_bytes()).map(|at| at + 1);
        let lines = starts.filter_map(|at| Some((at, packet[at..].split('\r').next()?)));
        let mut tries = lines.filter(|(_, line)| !line.is_empty()).take(MOST_TRIES);
        tries.find(|(_, line)| is_packet(line)).map(|(at, _)| glued(packet, at))
    }

    fn stray(&self) -> Option<Error> {
        let packet = self.parts.packet;
        let mut from = 0;
        for _ in 0..MOST_TRIES {
            let stray = (G::LOG.find_stray)(packet.get(from..)?)?;
            let (Stray::Note(at) | Stray::Tags(at)) = stray;
            let at = from + at;
            // A fault further to the left comes first, and leaves it open whether this is text.
            if matches!(&self.reading.outcome, Outcome::Failed(error) if error.span().end <= at) {
                return None;
            }
            match stray {
                Stray::Note(_) if self.is_note(at) => return Some(note(packet, at)),
                Stray::Tags(_) if self.is_second_line(at) => return Some(glued(packet, at)),
                Stray::Note(_) => from = packet.ceil_char_boundary(at + 1),
                // The end of one format's tags may be the whole of another's.
                Stray::Tags(_) => from = packet.len() - G::split_line(&packet[at..])?.packet.len(),
            }
        }
        None
    }

    /// A name or an address may hold a note's mark too, but then no whole packet stands before it.
    fn is_note(&self, at: usize) -> bool {
        let (before, note) = self.parts.packet.split_at(at);
        let mark = note.split(' ').next().unwrap_or(note);
        let stands_alone = before.ends_with(' ') && !mark.contains(char::is_alphanumeric);
        let ends_token = before.ends_with(|c: char| c.is_ascii_whitespace() || c.is_ascii_digit());
        self.reading.schema.is_some()
            && self.free_text_start(at).is_none()
            && (stands_alone || ends_token && self.is_whole(before.trim_ascii_end()))
    }

    /// A player can type tags. In text they count only if they are just what a lost line end would
    /// leave: tags like the line's own, with text just before them and a known header after them.
    fn is_second_line(&self, at: usize) -> bool {
        match self.reading.schema.map(|_| self.free_text_start(at)) {
            Some(None) => return true,
            Some(Some(start)) if start == at => return false,
            _ => {}
        }
        let (before, second) = self.parts.packet.split_at(at);
        let Some(next @ LogLine { sender: Some(sender), .. }) = G::split_line(second) else {
            return false;
        };
        let is_alike = match self.parts.sender {
            Some(_) => punctuation(self.line, self.parts).eq(punctuation(second, &next)),
            None => self.reading.schema.is_none(),
        };
        is_alike && !before.ends_with(' ') && recognise::<G>(next.packet, sender).is_some()
    }

    /// With no tags, a lost line end shows only as one whole packet after another.
    fn second_packet(&self) -> Option<Error> {
        if self.parts.sender.is_some() || !has_surplus::<G>(&self.reading.outcome) {
            return None;
        }
        let packet = self.parts.packet;
        let starts_with_header = |&at: &usize| {
            let start = &packet[at..packet.floor_char_boundary(at + LONGEST_HEADER)];
            let word = start.split(' ').next().unwrap_or(start);
            Sender::BOTH.into_iter().any(|sender| G::schema(sender).find(word).is_some())
        };
        let is_seam = |&at: &usize| {
            self.is_whole(packet[..at].trim_ascii_end()) && self.reads_as(&packet[at..], None)
        };
        let letters = (1..packet.len()).filter(|&at| packet.as_bytes()[at].is_ascii_alphabetic());
        let seam = letters.filter(starts_with_header).take(MOST_TRIES).find(is_seam)?;
        Some(glued(packet, seam))
    }

    /// A web page or a word processor may have changed the space after a known header.
    fn odd_space(&self) -> Option<Error> {
        let packet = self.parts.packet;
        let (at, space) = packet.match_indices(char::is_whitespace).next()?;
        let is_header = |sender| G::schema(sender).find(&packet[..at]).is_some();
        (space != " " && self.reading.schema.is_none() && Sender::BOTH.into_iter().any(is_header))
            .then(|| {
                Error::new(ErrorKind::Malformed, "a plain space after the header", quoted(space))
                    .at(at..at + space.len())
            })
    }

    fn is_whole(&self, packet: &str) -> bool {
        self.reads_as(packet, self.reading.sender)
    }

    fn reads_as(&self, packet: &str, sender: Option<Sender>) -> bool {
        matches!(classify::<G>(packet, sender, self.limits).outcome, Outcome::Typed(_))
    }

    /// The start of the field at byte `at`, if it takes spaces. A word is added so that this shows.
    fn free_text_start(&self, at: usize) -> Option<usize> {
        let longer = format!("{} x", self.parts.packet);
        let limits = &Limits { text_packet: longer.len(), ..*self.limits };
        let spans = if self.reading.sender == Some(Sender::Client) {
            Incoming::<<G::Client as Protocol>::At<'_>>::explain_text(&longer, limits).spans
        } else {
            <G::Server as Protocol>::At::explain_text(&longer, limits).spans
        };
        let mut ranges = spans.into_iter().map(|span| span.range);
        ranges
            .find(|range| range.contains(&at) && longer[range.clone()].contains(' '))
            .map(|range| range.start)
    }
}

/// What tells one logger's tags from another's.
fn punctuation<'a>(line: &'a str, parts: &LogLine<'_>) -> impl Iterator<Item = u8> + use<'a> {
    let tags = line.bytes().take(line.len().saturating_sub(parts.packet.len()));
    tags.filter(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')
}

/// Whether the packet failed, or has something in an `extra` field at its end.
#[inline]
fn has_surplus<G: TextGame>(outcome: &Outcome<MessageOf<'_, G>>) -> bool {
    let mut value = match outcome {
        Outcome::Typed(Message::Client(incoming)) => incoming.packet.packet().1.value(),
        Outcome::Typed(Message::Server(packet)) => packet.packet().1.value(),
        Outcome::Unknown => return false,
        Outcome::Failed(_) => return true,
    };
    while let ValueRef::Record(fields) = value
        && let Some((field, last)) = fields.iter().next_back()
    {
        if field.presence == Presence::Extra {
            return !matches!(last, ValueRef::Absent);
        }
        value = last;
    }
    false
}

fn note(packet: &str, at: usize) -> Error {
    surplus(packet, at, "the end of the packet", "a note after it")
}

fn glued(packet: &str, at: usize) -> Error {
    let cause = if packet[..at].ends_with('\r') {
        "two log lines glued together by a bare CR (save the file with LF or CR LF)"
    } else {
        "two log lines glued together"
    };
    surplus(packet, at, "a line end", cause)
}

fn surplus(packet: &str, at: usize, expected: &'static str, cause: &str) -> Error {
    let found = format!("{cause}: {}", quoted(&packet[at..]));
    Error::new(ErrorKind::Surplus, expected, found).at(at..packet.len())
}
