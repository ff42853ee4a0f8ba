//! The line formats of loggers. Each line is told apart by its own start, so files may be mixed.
//!
//! | Written by | Line |
//! |---|---|
//! | Rutherther's logger | `[12:00:01]<TAB>[Recv]<TAB>mv 3 17 40 52 5`, or `[Send]` |
//! | its anonymiser | `[Recv]<TAB>out 3 17` |
//! | a logger of 2017 | `[12:00:01] [RECV] mv 3 17 40 52 5`, or `[SEND]` |
//! | importers' `packet.txt` | `walk 20 26 1 11` |
//! | TaraJura | `12:00:01.250 [RECV] mv 3 17 40 52 5`, or `[MANUAL_SEND]` |
//! | NosCore.DeveloperTools | `[12:00:01.250] [World] [Server] mv 3 17 40 52 5`, or `[Client]` |
//! | Gilgames000 | `[12:00:01.250][RECV]: mv 3 17 40 52 5` |
//! | noszanou's sniffer | `[WORLD][RECV] mv 3 17 40 52 5`, or `[LOGIN]` |
//! | NostaleQuiM | `< mv 3 17 40 52 5`, or `>` |
//! | a server's own log | `21004 walk 20 26 1 11` |
//!
//! Those with brackets are one grammar: perhaps a time, perhaps a connection, a direction, and then the packet.
//! Any blanks may stand between these, since editors turn tabs into spaces.

use packetdef::Protocol;
use packetdef::framing::Payload;
use packetdef::game::{LogLine, Sender, Stray};

use crate::Client;

/// The loggers run in the client, so what they receive is the server's.
const DIRECTIONS: [(&str, Sender); 7] = [
    ("[Recv]", Sender::Server),
    ("[Send]", Sender::Client),
    ("[RECV]", Sender::Server),
    ("[SEND]", Sender::Client),
    ("[Server]", Sender::Server),
    ("[Client]", Sender::Client),
    ("[MANUAL_SEND]", Sender::Client),
];
const CONNECTIONS: [&str; 4] = ["[World]", "[Login]", "[WORLD]", "[LOGIN]"];
/// How far before its first bracket a line with a bare time starts.
const BARE_TIME: usize = "12:00:01.250 ".len();

/// The parts of a line, or `None` for a `##LABEL`, a `# comment` or a `=== banner ===`.
#[inline(always)]
pub(super) fn split(line: &str) -> Option<LogLine<'_>> {
    tabbed(line).or_else(|| split_any(line))
}

fn split_any(line: &str) -> Option<LogLine<'_>> {
    let line = skip_blanks(if line.starts_with('\x1b') { uncoloured(line) } else { line });
    match line.as_bytes().first() {
        Some(b'[' | b'0'..=b'9') => {
            Some(tagged(line).or_else(|| counted(line)).unwrap_or(LogLine::bare(line)))
        }
        Some(b'<' | b'>') => Some(pointed(line).unwrap_or(LogLine::bare(line))),
        Some(b'#' | b'=') if is_remark(line) => None,
        _ => Some(LogLine::bare(line)),
    }
}

/// Appends the tags of the commonest format.
pub(super) fn write_tags(time: Option<&str>, sender: Sender, line: &mut String) {
    line.extend(time.into_iter().flat_map(|time| ["[", time, "]\t"]));
    line.push_str(if sender == Sender::Server { "[Recv]\t" } else { "[Send]\t" });
}

/// What tags and notes start with.
pub(super) const STRAY_BYTES: [u8; 2] = *b"[/";

/// The first `//`, or the first tags of a log line, in a packet.
pub(super) fn find_stray(packet: &str) -> Option<Stray> {
    memchr::memchr2_iter(b'[', b'/', packet.as_bytes()).find_map(|at| {
        if packet.as_bytes()[at] == b'/' {
            return packet[at..].starts_with("//").then_some(Stray::Note(at));
        }
        tags_at(packet, at).map(Stray::Tags)
    })
}

/// Where the log line starts whose first bracket is at `bracket`, if there is such a line.
fn tags_at(text: &str, bracket: usize) -> Option<usize> {
    let mut starts = bracket.checked_sub(BARE_TIME).into_iter().chain([bracket]);
    starts.find(|&start| text.get(start..).and_then(tagged).is_some())
}

/// A remark that has another line glued to it must not take that line away with it.
#[cold]
fn is_remark(line: &str) -> bool {
    let is_banner = line.starts_with("===") && line.trim_ascii_end().ends_with("===");
    (line == "#" || line.starts_with("##") || line.starts_with("# ") || is_banner)
        && !line.contains('\r')
        && line.match_indices('[').all(|(at, _)| tags_at(line, at).is_none())
}

/// The commonest two formats, whose parts have fixed places. It is a short cut through [`tagged`].
#[inline(always)]
fn tabbed(line: &str) -> Option<LogLine<'_>> {
    let (time, rest) = match line.as_bytes().first_chunk::<11>()? {
        // A colon follows the digits in ASCII, and with no early exit all eight are tested at once.
        [b'[', time @ .., b']', b'\t']
            if time.iter().fold(true, |all, byte| all & matches!(byte, b'0'..=b':')) =>
        {
            (line.get(1..9), line.get(11..)?)
        }
        _ => (None, line),
    };
    let (sender, packet) = match rest.strip_prefix("[Recv]\t") {
        Some(packet) => (Sender::Server, packet),
        None => (Sender::Client, rest.strip_prefix("[Send]\t")?),
    };
    (*packet.as_bytes().first()? > b' ').then_some(LogLine { time, sender: Some(sender), packet })
}

/// A line from a console, without the codes of colours at its ends.
#[cold]
fn uncoloured(mut line: &str) -> &str {
    fn after_code(text: &str) -> Option<&str> {
        let rest = text.strip_prefix("\x1b[")?;
        rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
    }
    while let Some(rest) = after_code(line) {
        line = rest;
    }
    while let Some(at) = line.rfind('\x1b').filter(|&at| after_code(&line[at..]) == Some("")) {
        line = &line[..at];
    }
    line
}

fn tagged(line: &str) -> Option<LogLine<'_>> {
    let (time, rest) = clock(line).map_or((None, line), |(time, rest)| (Some(time), rest));
    let rest = CONNECTIONS.iter().find_map(|tag| rest.strip_prefix(tag)).map_or(rest, skip_blanks);
    let (sender, rest) =
        DIRECTIONS.iter().find_map(|&(tag, sender)| Some((sender, rest.strip_prefix(tag)?)))?;
    let rest = rest.strip_prefix(':').unwrap_or(rest);
    let packet = skip_blanks(rest);
    // An editor may have trimmed the blank before an empty packet.
    let is_apart = packet.len() < rest.len() || packet.is_empty();
    is_apart.then_some(LogLine { time, sender: Some(sender), packet })
}

/// A line that starts with `<` for the server or `>` for the client.
#[cold]
fn pointed(line: &str) -> Option<LogLine<'_>> {
    let (sign, rest) = line.split_at(1);
    let sender = if sign == "<" { Sender::Server } else { Sender::Client };
    let packet = skip_blanks(rest);
    let is_apart = packet.len() < rest.len() || packet.starts_with(char::is_alphabetic);
    (is_apart && !packet.is_empty()).then_some(LogLine { time: None, sender: Some(sender), packet })
}

/// A client's packet after its keep-alive counter, as a server logs it.
fn counted(line: &str) -> Option<LogLine<'_>> {
    let (counter, packet) = line.split_once(' ')?;
    let packet = skip_blanks(packet);
    // Before a header that is not known, a small number or a sentence is more likely to be prose.
    let is_counter = counter.parse::<u16>().is_ok()
        && (packet.pick(Client::SCHEMA).is_some()
            || counter.len() >= 3 && !packet.is_empty() && !packet.ends_with(['.', '!', '?']));
    is_counter.then_some(LogLine { time: None, sender: Some(Sender::Client), packet })
}

/// A leading time, in brackets or not, and what follows the blanks after it.
#[inline]
fn clock(line: &str) -> Option<(&str, &str)> {
    let inside = line.strip_prefix('[');
    let rest = inside.unwrap_or(line);
    // In brackets it may have a date and a zone, as in ISO 8601.
    let is_of_time =
        |byte| matches!(byte, b'0'..=b':' | b'.') || inside.is_some() && b"-+/ TZ".contains(&byte);
    let length = rest.bytes().position(|byte| !is_of_time(byte))?;
    let (time, rest) = rest.split_at(length);
    let rest = if inside.is_some() { rest.strip_prefix(']')? } else { rest };
    time.bytes().any(|byte| byte == b':').then(|| (time, skip_blanks(rest)))
}

#[inline]
fn skip_blanks(text: &str) -> &str {
    &text[text.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_gives_its_parts() {
        let (server, client) = (Some(Sender::Server), Some(Sender::Client));
        for (line, time, sender, packet) in [
            ("[12:00:01]\t[Recv]\tout 3 17", Some("12:00:01"), server, "out 3 17"),
            ("[9:00:01]\t[Send]\t#pjoin^3^5", Some("9:00:01"), client, "#pjoin^3^5"),
            ("[Recv]\tout 3 17 ", None, server, "out 3 17 "),
            ("[Recv]\trbr Title\rStory", None, server, "rbr Title\rStory"),
            ("[Send]\tsay [Recv]\tout 3 17", None, client, "say [Recv]\tout 3 17"),
            ("[Send]\t##shout", None, client, "##shout"),
            ("[12:00:01] [RECV] out 3 17", Some("12:00:01"), server, "out 3 17"),
            ("12:00:01.250 [MANUAL_SEND] say hi", Some("12:00:01.250"), client, "say hi"),
            ("[12:00:01.250] [Login] [Client] say hi", Some("12:00:01.250"), client, "say hi"),
            ("[12:00:01.250][SEND]: :hi all", Some("12:00:01.250"), client, ":hi all"),
            ("[WORLD][RECV] out 3 17", None, server, "out 3 17"),
            (" [12:00:01]    [Send]  30", Some("12:00:01"), client, "30"),
            ("[Recv]", None, server, ""),
            (
                "[2026-05-01T12:00:01+00:00]\t[Send]\t0",
                Some("2026-05-01T12:00:01+00:00"),
                client,
                "0",
            ),
            (
                "[2026-05-01 12:00:01] [RECV] out 3 17",
                Some("2026-05-01 12:00:01"),
                server,
                "out 3 17",
            ),
            ("< out 3 17", None, server, "out 3 17"),
            ("> say hi", None, client, "say hi"),
            ("21004 c_close 0", None, client, "c_close 0"),
            ("7 say hi.", None, client, "say hi."),
            ("21005 novel Ann", None, client, "novel Ann"),
        ] {
            assert_eq!(split(line), Some(LogLine { time, sender, packet }), "{line:?}");
        }
    }

    #[test]
    fn any_other_line_is_a_bare_packet() {
        for line in [
            "walk 20 26 1 11",
            "#pjoin^3^5",
            "say [Recv]\thi",
            "[12:00:01]\thi",
            "[Recv]x",
            "[é",
            "31",
            "3 foes wait",
            "500 gold. Take it.",
            "<3",
            "70000 walk 1",
        ] {
            assert_eq!(split(line), Some(LogLine::bare(line)));
        }
    }

    #[test]
    fn a_label_holds_no_packet() {
        assert_eq!(split("# a comment"), None);
        assert_eq!(split("##BEFORE_THE_BOSS"), None);
        assert_eq!(split("=== session started 2026-01-01 12:00:00 ==="), None);
    }
}
