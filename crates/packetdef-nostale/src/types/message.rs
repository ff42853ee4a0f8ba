//! Messages that the client translates.

use std::fmt::{self, Write};

use packetdef::prelude::*;
use packetdef::text::Codec;

use super::MessageId;

/// A line of the client's table of messages, and what fills its gaps. It ends its packet.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct LocalisedMessage {
    /// Which line.
    pub id: MessageId,
    /// What fills its gaps.
    #[packet(optional)]
    pub arguments: Option<MessageArguments>,
}

/// What follows the id of a [`LocalisedMessage`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct MessageArguments {
    /// How the client reads the values. 0 is usual where there are no gaps.
    pub format: i32,
    /// One for each gap. Servers pad the list with zeros, usually to four.
    #[packet(separator = ' ', item_separator = ' ')]
    pub values: Vec<MessageArgument>,
}

impl LocalisedMessage {
    /// A message whose gaps are filled with `values`, which the client reads as `format` says.
    pub fn new(id: MessageId, format: i32, values: Vec<MessageArgument>) -> Self {
        Self { id, arguments: Some(MessageArguments { format, values }) }
    }

    /// A message with no gaps, padded as servers pad it.
    pub fn plain(id: MessageId) -> Self {
        Self::new(id, 0, vec![0.into(); 4])
    }

    /// What fills the gaps, with any padding.
    pub fn values(&self) -> &[MessageArgument] {
        self.arguments.as_ref().map_or(&[], |arguments| &arguments.values)
    }
}

/// What fills a gap in a [`LocalisedMessage`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum MessageArgument {
    /// An amount, a vnum or the id of another message.
    Number {
        /// The number.
        #[packet(with = PlainNumber)]
        value: i64,
    },
    /// A name or another word.
    Word {
        /// The word, as it stands on the wire.
        text: CompactString,
    },
}

impl From<i64> for MessageArgument {
    fn from(value: i64) -> Self {
        Self::Number { value }
    }
}

/// Refuses `007` and `+1`, which are names and would lose their spelling as numbers.
struct PlainNumber;

impl Codec<i64> for PlainNumber {
    const EXPECTED: &'static str = "an integer with no `+` or leading zero";

    fn read(token: &str) -> Option<i64> {
        match token.as_bytes() {
            [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] => None,
            _ => token.parse().ok(),
        }
    }

    fn write(value: &i64, token: &mut impl Write) -> fmt::Result {
        write!(token, "{value}")
    }
}
