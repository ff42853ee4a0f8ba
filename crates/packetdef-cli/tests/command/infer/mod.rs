//! `infer`. The draft of the made-up log is a snapshot, and a module of this test.

#[rustfmt::skip]
mod draft;

use packetdef::prelude::*;

use crate::run;

const LOG: &str = include_str!("made-up.plog");

#[test]
fn the_draft_is_current() {
    let run = run("infer --all", LOG);
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    snapbox::assert_data_eq!(run.text(), snapbox::file!["draft.rs": Text].raw());
}

#[test]
fn the_draft_reads_its_log() {
    for line in LOG.lines() {
        let read = match line.splitn(3, '\t').collect::<Vec<_>>()[..] {
            [_, "[Recv]", packet] => draft::Server::from_text(packet).map(drop),
            [_, _, packet] => Incoming::<draft::Client>::from_text(packet).map(drop),
            _ => panic!("{line:?} has no tags"),
        };
        assert_eq!(read, Ok(()), "{line}");
    }
}

#[test]
fn a_range_covers_every_line_of_every_chunk() {
    let usual = "novel 40 1\n".repeat(60_000);
    let run = run("infer", format!("{usual}novel 9000000000 1\n{usual}"));
    let field = "/// Seen: 40 to 9000000000 (40, 9000000000).\n    pub field_1: i64,";
    assert!(run.text().contains(field), "{}", run.text());
    assert!(run.text().contains("Drafted from 120001 lines."));
}

#[test]
fn a_known_header_is_compared_with_its_definition() {
    let run = run("infer", "out 3 17 5\nwalk 1 2 0\nout 3 18 5\n");
    let expected = "<stdin>:1: `out` has 3 fields, the definition 2; the new one is last \
        (and 1 more like it)\n<stdin>:2: `walk` has 3 fields, and lacks walk.speed\n";
    assert_eq!((run.status, run.messages.as_str()), (1, expected));
    assert!(!run.text().contains("struct"));
}
