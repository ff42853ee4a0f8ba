//! Rows as lines of JSON, edited or not.

use std::borrow::Cow;
use std::io::{self, Read};

use packetdef::game::{Outcome, Sender};
use packetdef::json::{Document, Node};
use packetdef::log::{Chunk, Chunks, Line, Origin, longest_line};
use packetdef::reflect::Source;
use packetdef::schema::{PacketSchema, Wire};
use packetdef::{Error, ErrorKind, Result, Step, quoted};

use super::{RowSource, hex_lines};
use crate::input::Input;
use crate::row::{RawKind, Row};

/// How much longer than its packet a row may be: two bytes of a list can become a named record.
const GROWTH: usize = 128;
/// What a row is written with. Any other key may be a misspelled one, which must not pass unnoticed.
const KEYS: [&str; 11] = [
    "line", "time", "from", "header", "fields", "guessed", "returned", "raw", "raw_hex", "error",
    "file",
];
const ONE_BODY: &str = r#"an object with one of "fields", "raw" and "raw_hex""#;

/// What the sink [`JsonLines`](crate::sink::JsonLines) writes.
///
/// A row with fields is typed, and its raw bytes are what those are written as. One that was stored
/// raw, or in a layout that has been superseded, is unknown. A row's line is that of its JSON.
pub struct JsonLines<R> {
    chunks: Chunks<R>,
    has_begun: bool,
}

impl<R: Read> JsonLines<R> {
    /// Starts on `bytes`.
    pub fn new(bytes: R, input: &Input) -> io::Result<Self> {
        let limits = input.game.limits();
        let packet = if input.game.wire() == Wire::Text {
            longest_line(limits)
        } else {
            limits.binary_message
        };
        let chunks = Chunks::new(bytes, input.encoding, packet.max(1024).saturating_mul(GROWTH))?;
        Ok(Self { chunks, has_begun: false })
    }
}

impl<R: Read + Send + 'static> RowSource for JsonLines<R> {
    type Batch = Chunk;

    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<Option<usize>> {
        let is_filled = self.chunks.fill(chunk)?;
        if !self.has_begun
            && let Some(first) = chunk.lines().find(|line| !line.is_blank())
        {
            self.has_begun = true;
            refuse_whole_document(first.bytes)?;
        }
        Ok(is_filled.then(|| chunk.size()))
    }

    fn rows(chunk: &Chunk, input: &Input, visit: &mut dyn FnMut(Row<'_>)) {
        let (mut document, mut bytes) = (Document::default(), Vec::new());
        for line in chunk.lines().filter(|line| !line.is_blank()) {
            let mut schema = None;
            let parsed = line.text().and_then(|text| document.parse(text, input.game.limits()));
            let read = parsed
                .and_then(|()| read(&line, document.root(), input, &mut bytes, &mut schema, visit));
            if let Err(error) = read {
                let mut origin = Origin::default();
                (origin.line, origin.raw, origin.cut, origin.schema) =
                    (line.number, line.bytes, line.cut, schema);
                visit(Row::new(&origin, Outcome::Failed(&error), RawKind::BadJson));
            }
        }
    }
}

/// Each line of an array or of indented JSON would fail, with an error that misses the cause.
fn refuse_whole_document(first_line: &[u8]) -> io::Result<()> {
    let found = match first_line.trim_ascii() {
        [b'[', rest @ ..] if matches!(rest.trim_ascii_start(), [] | [b'{' | b']', ..]) => {
            "an array (`jq -c '.[]'` gives its rows)"
        }
        b"{" => "an object over several lines (`jq -c .` joins them)",
        _ => return Ok(()),
    };
    let message = format!("expected a row of JSON on each line, found {found}");
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

/// Visits the row of `object`. `schema` is set as soon as it is known which packet that is.
#[inline]
fn read(
    line: &Line<'_>,
    object: Node<'_>,
    Input { game, sender, .. }: &Input,
    bytes: &mut Vec<u8>,
    schema: &mut Option<&'static PacketSchema>,
    visit: &mut dyn FnMut(Row<'_>),
) -> Result<()> {
    let [_, time, from, header, fields, guessed, returned, raw, raw_hex, ..] =
        object.members(&KEYS)?.map(|member| member.filter(is_given));
    let from = text(from, "from")?.map(|name| {
        Sender::from_name(name)
            .ok_or_else(|| malformed("from", r#""server" or "client""#, quoted(name)))
    });
    let mut origin = Origin::default();
    (origin.line, origin.time) = (line.number, text(time, "time")?);
    (origin.sender, origin.guessed) = (from.transpose()?.or(*sender), flag(guessed, "guessed")?);
    let is_text = game.wire() == Wire::Text;
    let (raw, kind) = match (fields, text(raw, "raw")?, text(raw_hex, "raw_hex")?) {
        (Some(fields), None, None) => {
            let lacking =
                || Error::new(ErrorKind::Missing, r#"a "header" beside "fields""#, "none");
            let header = text(header, "header")?.ok_or_else(lacking)?;
            let pick = game.pick(origin.sender, header, flag(returned, "returned")?)?;
            *schema = Some(pick.definition.schema);
            let Err(error) = game.build(pick, fields, |packet| {
                packet.write(bytes, game.limits())?;
                let mut origin = origin;
                origin.raw = if is_text { one_line(bytes, "")? } else { bytes };
                (origin.sender, origin.schema) = (pick.definition.sender, *schema);
                let kind = if is_text { RawKind::Text } else { RawKind::Bytes };
                visit(Row::new(&origin, Outcome::Typed(packet), kind));
                Ok(())
            }) else {
                return Ok(());
            };
            *bytes = game.superseded(pick, fields).ok_or(error)?.into_bytes();
            origin.sender = pick.definition.sender;
            (one_line(bytes, "")?, RawKind::Text)
        }
        (None, Some(raw), None) => (
            one_line(raw.as_bytes(), "raw")?,
            if is_text { RawKind::Text } else { RawKind::BadHex },
        ),
        (None, None, Some(digits)) => {
            let raw = hex_lines::parse(digits, bytes)
                .map_err(|_| malformed("raw_hex", "pairs of hexadecimal digits", "other text"))?;
            (if is_text { one_line(raw, "raw_hex")? } else { raw }, RawKind::Bytes)
        }
        (None, None, None) => return Err(Error::new(ErrorKind::Missing, ONE_BODY, "none of them")),
        _ => return Err(Error::new(ErrorKind::Surplus, ONE_BODY, "several")),
    };
    origin.raw = raw;
    visit(Row::new(&origin, Outcome::Unknown, kind));
    Ok(())
}

/// `packet`, which stands under `key`, if it makes exactly one line.
#[inline]
fn one_line<'p>(packet: &'p [u8], key: &'static str) -> Result<&'p [u8]> {
    let found = if memchr::memchr(b'\n', packet).is_some() {
        "a line feed, which would start a second packet"
    } else if packet.ends_with(b"\r") {
        "a carriage return at its end, which would be read as the line's end"
    } else if packet.trim_ascii().is_empty() {
        "a blank"
    } else {
        return Ok(packet);
    };
    Err(Error::new(ErrorKind::Unwritable, "one line of text", found).within(Step::Field(key)))
}

/// A null counts as no member, since a table's export gives every row every column.
fn is_given(member: &Node<'_>) -> bool {
    !member.source().is_null()
}

#[inline]
fn text<'d>(member: Option<Node<'d>>, key: &'static str) -> Result<Option<&'d str>> {
    member
        .map(|it| it.as_str().ok_or_else(|| malformed(key, "a string", "another value")))
        .transpose()
}

#[inline]
fn flag(member: Option<Node<'_>>, key: &'static str) -> Result<bool> {
    member
        .map_or(Some(false), Node::as_bool)
        .ok_or_else(|| malformed(key, "true or false", "another value"))
}

#[cold]
fn malformed(
    key: &'static str,
    expected: &'static str,
    found: impl Into<Cow<'static, str>>,
) -> Error {
    Error::new(ErrorKind::Malformed, expected, found).within(Step::Field(key))
}
