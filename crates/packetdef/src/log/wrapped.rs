//! A packet whose CRs have become line ends, so that its text goes on in the lines below it.
//!
//! Which lines belong to it depends on those lines alone, never on where a chunk ends.

use std::borrow::Cow;

use super::line::{Line, Rules, lines};
use crate::error::{Error, ErrorKind};
use crate::game::{LogLine, Outcome, Sender, TextGame, classify};
use crate::limits::Limits;

/// The most lines of one packet. It bounds what is held back while the next line is awaited.
const MOST_LINES: usize = 64;

/// The start of a packet that may go on.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    tagged: bool,
}

/// How far a packet goes.
pub(super) struct Extent {
    /// The lines after its first.
    pub(super) further: usize,
    /// Whether a line that has not come yet could belong to it.
    open: bool,
}

impl Opening {
    /// A packet that still has a CR has lost none.
    #[inline]
    pub(super) fn of<G: TextGame>(parts: &LogLine<'_>) -> Option<Self> {
        let fields = parts.packet.strip_prefix(G::WRAPPED_HEADER?)?;
        (fields.starts_with(' ') && !fields.contains('\r') && parts.sender != Some(Sender::Client))
            .then_some(Self { tagged: parts.sender.is_some() })
    }

    pub(super) fn of_line<G: TextGame>(line: &Line<'_>) -> Option<Self> {
        Self::of::<G>(&G::split_line(&lossy(line)?)?)
    }

    /// Blank lines belong to the packet only if text of it follows them.
    #[cold]
    pub(super) fn extent<'a, G: TextGame>(self, below: impl Iterator<Item = Line<'a>>) -> Extent {
        let (mut further, mut seen) = (0, 0);
        for line in below.take(MOST_LINES) {
            seen += 1;
            match lossy(&line) {
                Some(text) if text.trim_ascii().is_empty() => {}
                Some(text) if self.goes_on_in::<G>(&text) => further = seen,
                _ => return Extent { further, open: false },
            }
        }
        Extent { further, open: seen < MOST_LINES }
    }

    /// In doubt a line is a packet: it then gets a row, where text would hide it.
    fn goes_on_in<G: TextGame>(self, line: &str) -> bool {
        let Some(LogLine { sender: None, packet, .. }) = G::split_line(line) else { return false };
        let mut words = packet.split_ascii_whitespace();
        let first = words.next().unwrap_or_default();
        let has_second_word = words.clone().next().is_some_and(|word| !is_numeric(word));
        let outcome = classify::<G>(packet, None, &Limits::DEFAULT).outcome;
        let looks_like_header = first.starts_with(['#', '$', '%'])
            || first.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        match outcome {
            _ if Self::of::<G>(&LogLine::bare(packet)).is_some() => false,
            Outcome::Typed(_) => self.tagged && has_second_word,
            _ if self.tagged => true,
            Outcome::Unknown if !looks_like_header => {
                words.clone().count() < 2 || !words.all(is_numeric)
            }
            _ => has_second_word && packet.trim_ascii_end().ends_with(['.', '!', '?']),
        }
    }
}

impl Extent {
    /// Why the packet cannot be read, if it goes on for too long.
    pub(super) fn excess(&self) -> Option<Error> {
        (self.further == MOST_LINES).then(|| {
            let expected = format!("a packet of at most {MOST_LINES} lines");
            Error::new(ErrorKind::Limit, expected, "a longer one")
        })
    }
}

/// How much of `bytes`, which are whole lines, no later line can add to.
pub(super) fn settled<G: TextGame>(bytes: &[u8], rules: Rules) -> usize {
    let ends = memchr::memrchr_iter(b'\n', bytes).skip(1);
    let starts = ends.map(|end| end + 1).chain([0]).take(MOST_LINES);
    for start in starts {
        let mut lines = lines(&bytes[start..], None, 0, rules);
        let Some(line) = lines.next() else { break };
        if Opening::of_line::<G>(&line).is_some_and(|opening| opening.extent::<G>(lines).open) {
            return start;
        }
        // Nothing above a line that no packet could take in is still open.
        if !(Opening { tagged: true }).extent::<G>([line].into_iter()).open {
            break;
        }
    }
    bytes.len()
}

/// A line in the wrong encoding still belongs to its packet, which then fails whole.
fn lossy<'a>(line: &Line<'a>) -> Option<Cow<'a, str>> {
    (!line.cut).then(|| String::from_utf8_lossy(line.bytes))
}

/// Whether a token is made of numbers, as `-1` and `3.17|2` are.
fn is_numeric(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}
