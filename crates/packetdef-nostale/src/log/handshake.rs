//! The lines that open a world connection, as a log has them.

use packetdef::game::HandshakeLine;

/// What follows the account on its line, before the number of the client's language.
const PLATFORMS: [&str; 2] = ["GF", "ORG"];

/// The session's number stands alone, or after a counter. The account is looked for anywhere in the line, so that it
/// is found behind the tags of a logger that is not known, too.
pub(super) fn recognise(line: &str) -> Option<HandshakeLine> {
    if line.trim_ascii().splitn(2, ' ').all(|word| word.parse::<i32>().is_ok()) {
        return Some(HandshakeLine::Opening);
    }
    let is_platform = |at: usize| {
        let rest = PLATFORMS.iter().find_map(|platform| line[at..].strip_prefix(platform));
        line[..at].ends_with(' ')
            && matches!(rest.map(str::as_bytes), Some([b' ', b'0'..=b'9', ..]))
    };
    memchr::memchr2_iter(b'G', b'O', line.as_bytes())
        .any(is_platform)
        .then_some(HandshakeLine::Account)
}
