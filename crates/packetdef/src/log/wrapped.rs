//! A packet whose CRs have become line ends, so that its text goes on in the lines below it.
//!
//! Which lines belong to it depends on those lines alone, never on where a chunk ends.

use std::borrow::Cow;

use super::line::{Line, Rules, lines};
use crate::error::{Error, ErrorKind};
use crate::game::{Game, LogLine, Sender, recognise};

/// The most lines of one packet. It bounds what is held back while the next line is awaited.
const MOST_LINES: usize = 64;

/// Whether a packet may go on in the lines below it. One that still has a CR has lost none.
#[inline]
pub(super) fn may_go_on<G: Game>(parts: &LogLine<'_>) -> bool {
    let fields = G::LOG.wrapped_header.and_then(|header| parts.packet.strip_prefix(header));
    fields.is_some_and(|fields| fields.starts_with(' ') && !fields.contains('\r'))
        && parts.sender != Some(Sender::Client)
}

/// Whether `text` cannot be a packet: it has no tags and several words, of which the first is no
/// header and the second no number. In doubt a line is a packet, as it then gets a row of its own.
pub(super) fn is_prose<G: Game>(text: &str) -> bool {
    let Some(LogLine { sender: None, packet, .. }) = G::split_line(text) else { return false };
    let mut words = packet.split_ascii_whitespace();
    // So start the lines of a logger that is not known, and a packet that answers a dialog.
    let is_tag = |word: &str| {
        word.starts_with(['[', '#']) || is_numeric(word) && word.contains([':', '-', '/'])
    };
    words.next().is_some_and(|first| !is_tag(first))
        && words.next().is_some_and(|second| !is_numeric(second))
        && Sender::BOTH.into_iter().all(|sender| recognise::<G>(packet, sender).is_none())
        && (G::LOG.unescape_line)(text).is_none()
}

/// How far a packet goes.
pub(super) struct Extent {
    /// The lines after its first.
    pub(super) further: usize,
    /// Whether a line that has not come yet could belong to it.
    open: bool,
}

impl Extent {
    /// That of the packet on `line`, if it is one that may go on.
    #[cold]
    pub(super) fn of<'a, G: Game>(
        line: &Line<'a>,
        below: impl Iterator<Item = Line<'a>>,
    ) -> Option<Self> {
        may_go_on::<G>(&G::split_line(&lossy(line)?)?).then(|| Self::over::<G>(below))
    }

    /// Blank lines belong to the packet only if prose follows them.
    fn over<'a, G: Game>(below: impl Iterator<Item = Line<'a>>) -> Self {
        let (mut further, mut seen) = (0, 0);
        for line in below.take(MOST_LINES) {
            seen += 1;
            match lossy(&line) {
                Some(text) if text.trim_ascii().is_empty() => {}
                Some(text) if is_prose::<G>(&text) => further = seen,
                _ => return Self { further, open: false },
            }
        }
        Self { further, open: seen < MOST_LINES }
    }

    /// Why the packet cannot be read, if it goes on for too long.
    pub(super) fn excess(&self) -> Option<Error> {
        (self.further == MOST_LINES).then(|| {
            let expected = format!("a packet of at most {MOST_LINES} lines");
            Error::new(ErrorKind::Limit, expected, "a longer one")
        })
    }
}

/// How much of `bytes`, which are whole lines, no later line can add to.
pub(super) fn settled<G: Game>(bytes: &[u8], rules: Rules) -> usize {
    let ends = memchr::memrchr_iter(b'\n', bytes).skip(1);
    let starts = ends.map(|end| end + 1).chain([0]).take(MOST_LINES);
    for start in starts {
        let mut lines = lines(&bytes[start..], None, 0, rules);
        let Some(line) = lines.next() else { break };
        if Extent::of::<G>(&line, lines).is_some_and(|extent| extent.open) {
            return start;
        }
        // A line that is neither blank nor prose has ended any packet above it.
        if !Extent::over::<G>([line].into_iter()).open {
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
pub(super) fn is_numeric(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}
