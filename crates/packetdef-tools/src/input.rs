//! One input, and how it is to be read.

use packetdef::game::Sender;
use packetdef::log::Encoding;
use packetdef::schema::Wire;

use crate::filter::Filter;
use crate::game::AnyGame;

/// How packets stand in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Each is a line of text, perhaps after a logger's time and tags.
    Log,
    /// The file is one binary message.
    Message,
    /// Each is a binary message, spelled as a line of hexadecimal digits.
    HexLines,
    /// Each is a line of JSON, as the sink [`JsonLines`](crate::sink::JsonLines) writes it.
    JsonLines,
}

/// One input, and how it is to be read.
#[derive(Clone)]
#[non_exhaustive]
pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Whose packets it has.
    pub game: AnyGame,
    /// How they stand in it.
    pub format: Format,
    /// The encoding of its lines if it has no byte-order mark and they are not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Who sent the packets that do not say. With none, both senders are tried.
    pub sender: Option<Sender>,
    /// Which of its rows are wanted.
    pub filter: Filter,
    /// Whether output for people shows secrets.
    pub show_secrets: bool,
}

impl Input {
    /// A log of a text game or one message of a binary one, with all its rows and no secret shown.
    pub fn new(name: impl Into<String>, game: AnyGame) -> Self {
        let format = if game.wire() == Wire::Text { Format::Log } else { Format::Message };
        let (name, filter) = (name.into(), Filter::default());
        Self { name, game, format, encoding: None, sender: None, filter, show_secrets: false }
    }
}
