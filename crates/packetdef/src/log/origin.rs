//! Where a logged packet stands, and what it says.

use crate::game::Sender;
use crate::shape::PacketSchema;

/// What is known of a logged packet even if it cannot be read.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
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
    /// Whether it is a line of a handshake, and so may be a password, whatever it reads as.
    pub handshake: bool,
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
