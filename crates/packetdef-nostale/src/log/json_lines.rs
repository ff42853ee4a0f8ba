//! The log of NosCore.ClientLab: a JSON object on each line, of which the first is about the session.

use packetdef::Limits;
use packetdef::game::Sender;
use packetdef::json::Document;

use super::formats::{split, write_tags};

/// Such a line as one with tags. That of the session becomes a blank.
#[inline]
pub(super) fn unescape(line: &str) -> Option<String> {
    line.starts_with('{').then(|| parse(line))?
}

#[cold]
fn parse(line: &str) -> Option<String> {
    let mut document = Document::default();
    document.parse(line, &Limits::DEFAULT).ok()?;
    let text = |key| document.root().get(key)?.as_str();
    let Some(packet) = text("Raw") else { return (text("type")? == "session").then(String::new) };
    let sender = match text("Direction")? {
        "Send" => Sender::Client,
        "Receive" => Sender::Server,
        _ => return None,
    };
    let mut tagged = String::new();
    write_tags(text("Timestamp"), sender, &mut tagged);
    // A time that cannot stand in a tag leaves the line as it is, an unknown one.
    split(&tagged)?.sender?;
    // The game ends some packets with a line feed.
    Some(tagged + packet.trim_end_matches(['\r', '\n']))
}
