//! The library's reader of logs, beside the command.

use std::io::{self, Read};

use packetdef::game::{Game, LogFormat};
use packetdef::prelude::*;
use packetdef::{json, log};
use packetdef_nostale::NosTale;
use packetdef_nostale::log::{Encoding, Message, Options, Outcome, Reader, Row, Sender};
use serde_json::{Value, json};

use crate::logs::{RBR, TAGS};
use crate::run;

/// Gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn outline(row: io::Result<Row>) -> Value {
    let Row { line, time, sender, raw, outcome, .. } = row.unwrap();
    let (mut fields, raw) = (Vec::new(), String::from_utf8(raw).unwrap());
    let (raw, error) = match &outcome {
        Outcome::Typed(message) => {
            let (_, packet) = match message {
                Message::Client(incoming) => incoming.packet.packet(),
                Message::Server(packet) => packet.packet(),
            };
            json::write(&packet.value(), &mut fields);
            (None, None)
        }
        Outcome::Unknown => (Some(raw), None),
        Outcome::Failed(error) => (Some(raw), Some(error.offset())),
    };
    let fields: Option<Value> = serde_json::from_slice(&fields).ok();
    json!([line, time, sender.map(Sender::name), fields, raw, error])
}

#[test]
fn it_gives_the_rows_of_the_command_however_the_input_arrives() {
    let log = TAGS.map(|[server, client]| {
        format!(
            "{server}{RBR}\r\nBeat him.\r\n\r\nDo it now.\n{client}say café\n##A\n{server}out 3 x\n\
             {server}{RBR}\n\n{client}31\n{server}out 3 1 // note\n{client}#ncif^3^1\n"
        )
    });
    let latin: Vec<_> = log.concat().chars().map(|character| character as u8).collect();
    let encoding = Encoding::for_label(b"windows-1252");
    for (flag, sender) in [("", None), (" --sender server", Some(Sender::Server))] {
        let rows = run(&format!("decode --json --encoding windows-1252{flag}"), &latin).rows();
        let outline_of = |row: &Value| {
            let offset = &row["error"]["offset"];
            json!([row["line"], row["time"], row["from"], row["fields"], row["raw"], offset])
        };
        let expected: Vec<_> = rows.iter().map(outline_of).collect();
        assert_eq!(expected.len(), 7 * TAGS.len());
        for step in [1, 7, 100, usize::MAX] {
            let options = Options { encoding, sender, ..Options::default() };
            let reader = Reader::with_options(Trickle(&latin, step), options).unwrap();
            assert_eq!(reader.map(outline).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn an_input_that_fails_loses_no_whole_line() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let log = format!("out 3 1\n{RBR}\nout 3 1");
    let reader = Reader::new(log.as_bytes().chain(Broken)).unwrap();
    let lines: Vec<_> = reader.map(|row| row.ok().map(|row| row.line)).collect();
    assert_eq!(lines, [Some(1), Some(2), None]);
}

#[derive(Packet, Debug)]
#[packet(header = "pet")]
struct Pet<'a> {
    name: &'a str,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Protocol, Debug)]
enum Pets<'a> {
    Pet(Pet<'a>),
}

struct Borrowing;

impl Game for Borrowing {
    type Client = Pets<'static>;
    type Server = Pets<'static>;

    const LOG: LogFormat = NosTale::LOG;
}

#[test]
fn no_name_or_extra_field_swallows_a_note_or_a_second_line() {
    for [tags, _] in TAGS {
        for (packet, expected) in [
            ("pet Rex 1 2".to_owned(), "Rex and 2"),
            ("pet a//b[x]".to_owned(), "a//b[x] and 0"),
            ("pet Rex // mine".to_owned(), "a note"),
            ("pet Rex 1 //mine".to_owned(), "a note"),
            (format!("pet Rex{tags}pet Tom"), "two log lines"),
            (format!("pet Rex 1 {tags}pet Tom"), "two log lines"),
        ] {
            let (line, mut found) = (format!("{tags}{packet}"), String::new());
            log::Reader::<Borrowing, _>::visit(
                line.as_bytes(),
                Options::default(),
                |_, outcome| {
                    found = match outcome {
                        Outcome::Typed(Message::Server(Pets::Pet(Pet { name, extra }))) => {
                            format!("{name} and {}", extra.len())
                        }
                        Outcome::Failed(error) => error.found().to_owned(),
                        other => panic!("{other:?}"),
                    };
                },
            )
            .unwrap();
            assert!(found.starts_with(expected), "{line:?}: {found}");
        }
    }
}
