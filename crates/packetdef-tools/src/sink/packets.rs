//! Rows as the packets that they are.

use std::borrow::Cow;

use packetdef::game::{LogLine, Outcome};
use packetdef::log::Encoding;
use packetdef::{Error, ErrorKind, Result, Step};

use super::output::{Output, RowSink};
use super::page::Page;
use crate::game::AnyGame;
use crate::input::Format;
use crate::row::{RawKind, Row};
use crate::show::Reporter;

/// The raw bytes of each row that has not failed: a log, lines of hexadecimal digits, or a message.
#[derive(Debug, Clone)]
pub struct Packets {
    format: Format,
    with_tags: bool,
    encoding: Option<&'static Encoding>,
    /// What writes the failures.
    pub reporter: Reporter,
}

impl Packets {
    /// Bare packets in UTF-8. With [`Format::Message`] nothing stands between two of them.
    pub fn new(format: Format) -> Self {
        Self { format, with_tags: false, encoding: None, reporter: Reporter::default() }
    }

    /// Writes each row's time and sender before it, unless its sender is unknown or was a guess.
    /// It fails if the logs of `game` have no tags.
    pub fn with_tags(self, game: &AnyGame) -> Result<Self> {
        match game.logs().and_then(|logs| logs.format.write_tags) {
            Some(_) => Ok(Self { with_tags: true, ..self }),
            None => Err(unwritable("a game whose logs have tags", game.name())),
        }
    }

    /// Writes lines in `encoding`. It fails for one that can only be read, such as UTF-16.
    pub fn with_encoding(self, encoding: &'static Encoding) -> Result<Self> {
        if encoding.output_encoding() != encoding {
            return Err(unwritable("an encoding that can be written", encoding.name()));
        }
        Ok(Self { encoding: Some(encoding), ..self })
    }

    fn write(&self, row: Row<'_>, game: &AnyGame, out: &mut Vec<u8>) -> Result<()> {
        let raw = row.origin.raw;
        match (self.format, row.kind) {
            (Format::Message, RawKind::Bytes) => {
                out.extend_from_slice(raw);
                return Ok(());
            }
            (Format::Message, _) => {
                let error = Error::new(
                    ErrorKind::Malformed,
                    r#"the bytes of a message, in "raw_hex""#,
                    "text",
                );
                return Err(error.within(Step::Field("raw")));
            }
            (Format::HexLines, RawKind::Bytes) => {
                let start = out.len();
                out.resize(start + 2 * raw.len(), 0);
                hex::encode_to_slice(raw, &mut out[start..]).expect("two digits for each byte");
            }
            (_, kind) => {
                let packet = match self.encoding {
                    Some(encoding) if kind != RawKind::Bytes => transcode(raw, encoding)?,
                    _ => raw.into(),
                };
                if self.with_tags {
                    out.extend_from_slice(tags(row, game)?.as_bytes());
                }
                out.extend_from_slice(&packet);
            }
        }
        out.push(b'\n');
        Ok(())
    }
}

impl RowSink for Packets {
    type Part = Page;

    const FAITHFUL: bool = true;

    fn add(&mut self, row: Row<'_>, Output { input, part: page, .. }: &mut Output<'_, Page>) {
        page.rows += 1;
        if let Outcome::Failed(_) = row.outcome {
            page.fail(|out| self.reporter.write(input, row, out));
        } else if let Err(error) = self.write(row, &input.game, &mut page.data) {
            page.fail(|out| self.reporter.write_bare(input, row.origin.line, &error, out));
        }
    }
}

/// What stands before the packet of `row`. The reader is asked whether it gives the same back.
fn tags(row: Row<'_>, game: &AnyGame) -> Result<String> {
    let (mut line, origin) = (String::new(), row.origin);
    let Some(sender) = origin.sender.filter(|_| !origin.guessed) else { return Ok(line) };
    let Some((logs, write)) = game.logs().and_then(|it| Some((it, it.format.write_tags?))) else {
        return Ok(line);
    };
    write(origin.time, sender, &mut line);
    let (length, packet) = (line.len(), &*String::from_utf8_lossy(origin.raw));
    line.push_str(packet);
    if (logs.split_line)(&line) != Some(LogLine { time: origin.time, sender: Some(sender), packet })
    {
        return Err(unwritable(
            "a time and a packet that a log can hold",
            "ones that would not read back",
        ));
    }
    line.truncate(length);
    Ok(line)
}

/// No error quotes the text, which may be a secret.
fn transcode<'t>(text: &'t [u8], encoding: &'static Encoding) -> Result<Cow<'t, [u8]>> {
    let Ok(text) = str::from_utf8(text) else { return Ok(text.into()) };
    // What it lacks is written as an entity, and a few characters as others that look alike.
    let reads_back =
        |text: &str, bytes: &[u8]| encoding.decode_without_bom_handling(bytes).0 == text;
    let (bytes, ..) = encoding.encode(text);
    if reads_back(text, &bytes) {
        return Ok(bytes);
    }
    let mut characters = text.match_indices(|_| true);
    let at =
        characters.find(|(_, it)| !reads_back(it, &encoding.encode(it).0)).map_or(0, |(at, _)| at);
    Err(unwritable(format!("text that {} can spell", encoding.name()), "another character")
        .at(at..at))
}

fn unwritable(expected: impl Into<Cow<'static, str>>, found: &'static str) -> Error {
    Error::new(ErrorKind::Unwritable, expected, found)
}
