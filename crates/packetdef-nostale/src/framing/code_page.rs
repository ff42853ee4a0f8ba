//! How text becomes bytes in each region.

use std::borrow::Cow;

use encoding_rs::Encoding;
use packetdef::{Error, ErrorKind, Result};

use crate::types::Region;

/// The character set of a connection. A character that it lacks is an error, never a substitute.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodePage {
    /// Central European.
    Windows1250,
    /// Cyrillic.
    Windows1251,
    /// Western European.
    #[default]
    Windows1252,
    /// Turkish.
    Windows1254,
    /// Traditional Chinese. It lacks the characters whose first byte is below 0xA1.
    Big5,
}

impl CodePage {
    /// The page of a region's clients; the default one for a region that has no name.
    pub const fn of_region(region: Region) -> Self {
        match region {
            Region::German | Region::Italian | Region::Polish | Region::Czech => Self::Windows1250,
            Region::Russian => Self::Windows1251,
            Region::Turkish => Self::Windows1254,
            Region::English | Region::French | Region::Spanish | Region::Other(_) => {
                Self::Windows1252
            }
        }
    }

    fn encoding(self) -> &'static Encoding {
        match self {
            Self::Windows1250 => encoding_rs::WINDOWS_1250,
            Self::Windows1251 => encoding_rs::WINDOWS_1251,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
            Self::Windows1254 => encoding_rs::WINDOWS_1254,
            Self::Big5 => encoding_rs::BIG5,
        }
    }

    pub(super) fn encode(self, text: &str) -> Result<Cow<'_, [u8]>> {
        self.encode_exactly(text).ok_or_else(|| {
            let expected = format!("a character of {}", self.encoding().name());
            let lacking = text
                .char_indices()
                .map(|(at, character)| at..at + character.len_utf8())
                .find(|span| self.encode_exactly(&text[span.clone()]).is_none());
            Error::new(ErrorKind::Unwritable, expected, "one that it lacks")
                .at(lacking.unwrap_or(0..text.len()))
        })
    }

    /// Reading back also catches the HTML entity that stands in for a missing character.
    fn encode_exactly(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, ..) = self.encoding().encode(text);
        self.decode(&bytes).is_ok_and(|read| read == text).then_some(bytes)
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        let encoding = self.encoding();
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.filter(|_| !(self == Self::Big5 && has_supplement(bytes))).ok_or_else(|| {
            Error::new(ErrorKind::Malformed, format!("{} text", encoding.name()), "other bytes")
        })
    }
}

/// Whether Big5 text has a character from below the standard's range. Vendors disagree on those, so
/// the encoder writes none, and what could not be written back is not read.
fn has_supplement(big5: &[u8]) -> bool {
    let mut bytes = big5.iter();
    while let Some(&lead) = bytes.find(|byte| !byte.is_ascii()) {
        if lead < 0xA1 {
            return true;
        }
        bytes.next();
    }
    false
}
