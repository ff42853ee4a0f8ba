//! What the reader of logs must know of a game's loggers.

use crate::reflect::Source;
use crate::shape::Sender;

/// How a game's logs are written. Start from [`BARE`](Self::BARE), and set what differs.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct LogFormat {
    /// Splits a line, given without its line end. `None` is for one that holds no packet.
    pub split_line: fn(&str) -> Option<LogLine<'_>>,
    /// For a line whose packet is escaped, as in JSON: a line that says the same and can be split.
    /// It is asked of every line, so keep it quick.
    pub unescape_line: fn(&str) -> Option<String>,
    /// Appends what stands before a packet of this time and sender, if the game has tags.
    pub write_tags: Option<fn(Option<&str>, Sender, &mut String)>,
    /// The first thing in a packet that may be no part of it. The reader decides whether it is
    /// damage or a player's text.
    pub find_stray: fn(&str) -> Option<Stray>,
    /// A packet with neither of these bytes has no stray, and is not searched for one.
    pub stray_bytes: [u8; 2],
    /// The header of a server packet that holds CRs, which an editor may have made line ends.
    /// The prose below such a packet is joined to it again.
    pub wrapped_header: Option<&'static str>,
    /// Which line of a handshake a client's line looks like, if any.
    pub handshake_line: fn(&str) -> Option<HandshakeLine>,
    /// For a stored row that no longer fits its packet: the line that it stands for, if it fits a
    /// layout that an earlier release had. It is given the sender, the header, the fields, and
    /// whether the line had the `#` form.
    pub superseded: Superseded,
}

/// See [`LogFormat::superseded`].
pub type Superseded = for<'a> fn(Sender, &str, &mut dyn Source<'a>, bool) -> Option<String>;

impl LogFormat {
    /// Every line is a packet, with no time and no sender.
    pub const BARE: Self = Self {
        split_line: |line| Some(LogLine::bare(line)),
        unescape_line: |_| None,
        write_tags: None,
        find_stray: |_| None,
        stray_bytes: [b'\r'; 2],
        wrapped_header: None,
        handshake_line: |_| None,
        superseded: |_, _, _, _| None,
    };
}

/// The parts of a log line. Its texts are slices of that line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LogLine<'a> {
    /// The time as the logger spelled it.
    pub time: Option<&'a str>,
    /// The sender, if the line names one.
    pub sender: Option<Sender>,
    /// The packet.
    pub packet: &'a str,
}

impl<'a> LogLine<'a> {
    /// A packet with no time and no sender.
    pub const fn bare(packet: &'a str) -> Self {
        Self { time: None, sender: None, packet }
    }
}

/// What [`LogFormat::find_stray`] finds, with the byte at which it starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stray {
    /// The mark of a note, such as `//`.
    Note(usize),
    /// The time and tags of a log line.
    Tags(usize),
}

/// A line of a handshake, which has no header. A password can look like anything, so it is known
/// only by the lines before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandshakeLine {
    /// The first, which the account and then the password follow.
    Opening,
    /// The account, which the password follows.
    Account,
}
