//! The line formats of loggers. Each line is told apart by its own start, so files may be mixed.
//!
//! | Written by | Line |
//! |---|---|
//! | Rutherther's logger | `[12:00:01]<TAB>[Recv]<TAB>mv 3 17 40 52 5`, or `[Send]` |
//! | its anonymiser | `[Recv]<TAB>out 3 17` |
//! | importers' `packet.txt` | `walk 20 26 1 11` |

use packetdef::game::{LogLine, Sender};

/// The parts of a line, or `None` for a `##LABEL`.
#[inline]
pub(super) fn split(line: &str) -> Option<LogLine<'_>> {
    if line.starts_with("##") {
        return None;
    }
    Some(tabbed(line).unwrap_or(LogLine::bare(line)))
}

#[inline]
fn tabbed(line: &str) -> Option<LogLine<'_>> {
    let (time, rest) = clock(line).map_or((None, line), |(time, rest)| (Some(time), rest));
    // The loggers run in the client.
    let (sender, rest) = match rest.strip_prefix("[Recv]") {
        Some(rest) => (Sender::Server, rest),
        None => (Sender::Client, rest.strip_prefix("[Send]")?),
    };
    // An editor may have trimmed the tab before an empty packet.
    let packet = rest.strip_prefix('\t').or(rest.is_empty().then_some(rest))?;
    Some(LogLine { time, sender: Some(sender), packet })
}

/// The time in a leading `[12:00:01]<TAB>`, and what follows that.
#[inline]
fn clock(line: &str) -> Option<(&str, &str)> {
    let rest = line.strip_prefix('[')?;
    let length = rest.bytes().position(|byte| !matches!(byte, b'0'..=b'9' | b':' | b'.'))?;
    let (time, rest) = rest.split_at(length);
    Some((time, rest.strip_prefix("]\t")?)).filter(|_| length > 0)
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
            ("[Recv]", None, server, ""),
        ] {
            assert_eq!(split(line), Some(LogLine { time, sender, packet }), "{line:?}");
        }
    }

    #[test]
    fn any_other_line_is_a_bare_packet() {
        for line in
            ["walk 20 26 1 11", "#pjoin^3^5", "say [Recv]\thi", "[12:00:01]\thi", "[Recv]x", "[é"]
        {
            assert_eq!(split(line), Some(LogLine::bare(line)));
        }
    }

    #[test]
    fn a_label_holds_no_packet() {
        assert_eq!(split("##BEFORE_THE_BOSS"), None);
    }
}
