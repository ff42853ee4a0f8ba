//! The lines of a NosTale log.

use std::io::Read;

use encoding_rs::{BIG5, GB18030, ISO_2022_JP, UTF_8, UTF_16LE, WINDOWS_1252};
use packetdef::Limits;
use packetdef::game::{Game, classify};
use packetdef::log::longest_line;
use packetdef_nostale::NosTale;
use packetdef_nostale::log::{Encoding, Options, Outcome, Reader, Row, Sender};

use crate::memory::bounded;
use crate::pieces::Pieces;
use crate::text;

/// What the first byte of an input chooses from.
pub const ENCODINGS: [&Encoding; 6] = [UTF_8, WINDOWS_1252, UTF_16LE, BIG5, GB18030, ISO_2022_JP];
/// A reader's buffers, while they grow.
const BUFFERS: usize = 512 << 10;
/// The lines below an `rbr` that may be joined to it.
const MOST_JOINED: usize = 64;
const MARK: &str = "\u{FEFF}";

/// Three bytes that choose the encoding, the other options and the cuts, and then any log.
pub fn check(input: &[u8]) {
    let Some((&[encoding, choice, cuts], log)) = input.split_first_chunk() else { return };
    let encoding = ENCODINGS[usize::from(encoding) % ENCODINGS.len()];
    let text_packet = if choice & 4 == 0 { Limits::DEFAULT.text_packet } else { 64 };
    let options = Options {
        encoding: Some(encoding),
        sender: Sender::BOTH.get(usize::from(choice & 3)).copied(),
        limits: Limits { text_packet, ..Limits::DEFAULT },
    };
    bounded(log.len(), BUFFERS, || {
        Reader::visit(log, options, |_, _| ()).expect("a slice is read")
    });

    let rows = read(log, options);
    assert_eq!(
        format!("{rows:?}"),
        format!("{:?}", read(Pieces::new(log, cuts), options)),
        "the rows depend on how the input is cut"
    );
    rows.iter().for_each(|row| check_outcome(&row.0, &options.limits));
    account_for_lines(&as_utf8(log, encoding), &rows, longest_line(&options.limits));
}

/// A row whose `Debug` has its definition's name, and not the whole of that.
struct Shown(Row);

impl std::fmt::Debug for Shown {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = self.0.schema.map(|schema| schema.name);
        (name, Row { schema: None, ..self.0.clone() }).fmt(f)
    }
}

fn read(log: impl Read, options: Options) -> Vec<Shown> {
    let rows = Reader::with_options(log, options)
        .and_then(|rows| rows.map(|row| row.map(Shown)).collect());
    rows.expect("a slice is read")
}

/// A row says what its packet says alone, unless it fails for damage to its line.
fn check_outcome(row: &Row, limits: &Limits) {
    if let Outcome::Failed(error) = &row.outcome {
        return assert!(row.raw.get(error.span()).is_some(), "law 3: it points outside: {error}");
    }
    assert!(!row.cut, "law 2: line {} is cut, but has not failed", row.line);
    let packet = str::from_utf8(&row.raw).expect("law 2: only a failed row may not be text");
    assert_eq!(row.outcome, classify::<NosTale>(packet, row.sender, limits).outcome);
    match row.sender {
        Some(Sender::Server) => text::server(packet),
        _ => text::client(packet),
    }
}

fn as_utf8(log: &[u8], stated: &'static Encoding) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(log).unwrap_or((stated, 0));
    if encoding == UTF_8 {
        log[mark..].to_vec()
    } else {
        encoding.decode(log).0.into_owned().into()
    }
}

/// Law 2: each line is a row, is part of the row above it, or holds no packet.
fn account_for_lines(log: &[u8], rows: &[Shown], longest: usize) {
    let lines: Vec<_> = log.split(|&byte| byte == b'\n').collect();
    let mut next = 0;
    for (position, Shown(row)) in rows.iter().enumerate() {
        let start = row.line as usize - 1;
        let end = rows.get(position + 1).map_or(lines.len(), |below| below.0.line as usize - 1);
        assert!(
            next <= start && start < end && end <= lines.len(),
            "line {} is out of order",
            row.line
        );
        assert_no_packet(&lines[next..start]);
        let most = if row.raw.starts_with(b"rbr ") { 1 + MOST_JOINED } else { 1 };
        let own = &lines[start..end.min(start + most)];
        next = start + lines_of(row, own, longest);
    }
    assert_no_packet(&lines[next..]);
}

/// How many of `lines` make up `row`.
fn lines_of(row: &Row, lines: &[&[u8]], longest: usize) -> usize {
    if row.cut {
        let length: usize = lines.iter().map(|line| line.len() + 1).sum();
        assert!(length > longest || lines.len() > MOST_JOINED, "line {} is cut early", row.line);
        return lines.len();
    }
    let mut joined = Vec::new();
    let first = unescaped(lines[0]);
    let lines = first.as_ref().map_or(lines.to_vec(), |first| vec![first.as_bytes()]);
    for (line, count) in lines.iter().zip(1..) {
        joined.extend(trimmed(line));
        let mut starts = (0..=joined.len()).rev();
        if starts.any(|start| {
            let after = joined[start..].strip_prefix(&*row.raw);
            after.is_some_and(is_framing) && is_framing(&joined[..start])
        }) {
            return count;
        }
        joined.push(b'\r');
    }
    panic!("law 2: line {} reads as {:?}", row.line, row.raw.escape_ascii().to_string());
}

/// A line of JSON as the line with tags that it stands for.
fn unescaped(line: &[u8]) -> Option<String> {
    (NosTale::LOG.unescape_line)(str::from_utf8(trimmed(line)).ok()?)
}

fn trimmed(mut line: &[u8]) -> &[u8] {
    while let [rest @ .., b'\r'] = line {
        line = rest;
    }
    line.strip_prefix(MARK.as_bytes()).unwrap_or(line)
}

/// Whether `bytes` could be no more than a logger's time, tags and colours.
fn is_framing(bytes: &[u8]) -> bool {
    const WORDS: [&str; 9] =
        ["m", "recv", "send", "manual_send", "server", "client", "world", "login", MARK];
    bytes
        .split(|byte| byte.is_ascii_digit() || b"[]:.; \t\x1b<>-+".contains(byte))
        .filter(|word| !word.iter().all(|byte| b"TZ".contains(byte)))
        .all(|word| WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes())))
}

fn assert_no_packet(lines: &[&[u8]]) {
    for line in lines {
        let line = unescaped(line).unwrap_or_else(|| String::from_utf8_lossy(trimmed(line)).into());
        let is_empty = match NosTale::split_line(line.trim_start_matches(MARK)) {
            Some(parts) => parts.packet.trim_ascii().is_empty(),
            None => line.contains('#') || line.contains("==="),
        };
        assert!(is_empty, "law 2: {line:?} has no row");
    }
}
